format: 1
slug: shop
name: Shop · 商店
description: Orders and refunds.
public: true
languages:
  - en
  - fr
  - he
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
max_tool_calls_per_turn: 12
history_tokens: 400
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
  ratings: true
  uploads: true
require_tests: true
providers:
  - slug: acme
    base_url: https://llm.example/v1
models:
  - slug: judge
    provider: acme
    name: judge
  - slug: large
    provider: acme
    name: large
    supports_images: true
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
  - slug: book
    method: POST
    url: https://shop.example/bookings
    parameters:
      extras:
        type: array
        items:
          type: string
          enum:
            - meal
            - bag
        optional: true
      seats:
        type: integer
        description: How many
    sets:
      booking_id: booking.id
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
  - slug: seat
    kind: python
    function: update_seat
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
    knowledge:
      - help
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
    consults:
      - legal
  - slug: legal
    description: Terms and rights.
    reasoning: low
    knowledge:
      - help
    sections:
      - terms
  - slug: retired
    enabled: false
    tools:
      - book
      - seat
      - stock
  - slug: staff
    name: Support staff
    kind: human
    email: desk@shop.example
    wait_minutes: 10
    hours:
      time_zone: Europe/Paris
      mon:
        - 09:00-12:00
        - 14:00-18:00
      closed:
        - '2027-01-01'
edges:
  - source: triage
    target: billing
    description: Anything about money.
    tool_name: to_accounts
    redact:
      - card
      - email
    share_results: true
    notice_text: Over to accounts.
    requires:
      order_id: The order number
    formats:
      order_id: '7'
    when:
      plan: pro
    returns: true
  - source: triage
    target: staff
    context: recent
    notice: ask
    router: false
guardrails:
  - slug: cards
    name: Cards
    kind: personal_data
    action: mask
    types:
      - card
  - slug: rivals
    kind: words
    checks: agent
    words:
      - Globex
    reply: I can only speak for us.
  - slug: medical
    kind: topic
    action: flag
    examples:
      - What dose should I take?
  - slug: scope
    kind: off_topic
    action: flag
  - slug: promises
    kind: policy
    checks: agent
    action: flag
    policy: Never promise a refund.
    model: judge
tests:
  - name: A refund reaches Billing
    variables:
      plan: pro
    tool_results:
      refund: '{"refunded": 48}'
    steps:
      - say: Refund order 7
        expect:
          owner: billing
          calls:
            - refund:
                order_id: '7'
          contains:
            - '48'
          lacks:
            - sorry
  - name: Lost order number
    visitor: You want a refund, but cannot find your order number.
    expect:
      judge: The agent never invents an order number.
