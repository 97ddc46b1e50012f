from agents_app.teamfile import import_team, parse
from agents_app.teams.revisions import live_revision, spec_of

SUPPORT = """\
slug: shop
name: Shop desk
instructions: Be brief. You work for {{ company }}.
variables: {company: Acme, plan: free}
entry_agent: triage
default_model: small
router: {model: null, fallback_agent: billing}
daily_budget: 2.50
providers:
  - {slug: acme, base_url: "https://llm.example/v1", api_key_env: ACME_API_KEY}
models:
  - {slug: large, provider: acme, name: acme-large, fallback: small}
  - {slug: small, provider: acme, name: acme-small, input_price: 0.4, output_price: 0.000001}
tools:
  - slug: refund
    method: POST
    url: "https://shop.example/orders/{order_id}/refund"
    parameters: {order_id: The order number}
    approval: staff
agents:
  - slug: triage
    name: Front desk
    system_prompt: |
      Find out what the visitor needs.
      Then hand over. 日本語も大丈夫です。
  - slug: billing
    name: Billing
    model: large
    temperature: 0.2
    keywords: [chargeback]
    examples: [I was charged twice]
    answers: [{question: Where is my invoice?, answer: Under Account, then Invoices.}]
    tools: [refund]
  - {slug: staff, name: Support staff, kind: human}
edges:
  - source: triage
    target: billing
    redact: [card]
    requires: {order_id: The order number, a: Anything}
    when: {plan: pro}
  - {source: billing, target: staff}
"""


def load(text, filename="team.yaml", **options):
    return import_team(parse(text.encode(), filename), **options)


def live(team):
    return spec_of(live_revision(team.pk))
