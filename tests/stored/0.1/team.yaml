format: 1
slug: shop
name: Shop · 商店
description: Orders and refunds.
public: true
instructions: You work for {{ company }}.
variables:
  company: Acme
  plan: pro
  customer_id: '007'
entry_agent: triage
default_model: small
summary_model: summary
router:
  mode: model
  model: router
  cooldown_turns: 3
  fallback_agent: billing
  back_phrases:
    - undo
max_handoffs_per_turn: 3
history_tokens: 3000
daily_budget: 12.5
conversation_budget: 2
retention_days: 36500
review: true
chat:
  title: Ask us
  greeting: Hello!
  colour: '#115e59'
  suggestions:
    - Where is my invoice?
  origins:
    - https://shop.example
providers:
  - slug: acme
    base_url: https://llm.example/v1
models:
  - slug: large
    provider: acme
    name: large
    fallback: small
  - slug: router
    provider: acme
    name: router
  - slug: small
    provider: acme
    name: small
    context_window: 16000
    input_price: 0.4
    output_price: 1.6
  - slug: summary
    provider: acme
    name: summary
    supports_tools: false
tools:
  - slug: refund
    description: Refund an order.
    method: POST
    url: https://shop.example/orders/{order_id}
    parameters:
      order_id: The order number
    variables:
      - customer_id
    approval: staff
    timeout: 9
  - slug: stock
    kind: mcp
    url: https://shop.example/mcp
    only:
      - lookup
agents:
  - slug: triage
    name: Front desk
    description: Greets people.
    system_prompt: Find out what they need.
  - slug: billing
    name: חשבונות
    model: large
    temperature: 0.2
    max_tokens: 512
    keywords:
      - chargeback
    examples:
      - I was charged twice
      - 'no'
    answers:
      - question: Where is my invoice?
        answer: Under Account.
        also_asked:
          - Invoice please
        source_url: https://shop.example/help
    no_answer: I do not know that one.
    tools:
      - refund
  - slug: retired
    enabled: false
    tools:
      - stock
  - slug: staff
    name: Support staff
    kind: human
    email: desk@shop.example
edges:
  - source: triage
    target: billing
    description: Anything about money.
    tool_name: to_accounts
    redact:
      - card
      - email
    notice_text: Over to accounts.
    requires:
      order_id: The order number
    when:
      plan: pro
    returns: true
  - source: triage
    target: staff
    context: recent
    notice: ask
    router: false
