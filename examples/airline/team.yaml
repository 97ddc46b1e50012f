slug: airline
name: Plover Air
instructions: You work for Plover Air. Answer in one or two sentences.
variables: {flight: unknown, seat: unknown}  # until the hook finds the booking
default_model: gpt-4-1-mini
chat:
  greeting: Hello! Ask about your trip, or change your seat.
  suggestions: [How much luggage can I bring?, I would like a window seat]

providers:
  - {slug: openai, preset: openai, base_url: "https://api.openai.com/v1", api_key_env: OPENAI_API_KEY}
models:
  - {slug: gpt-4-1-mini, provider: openai, name: gpt-4.1-mini}
tools:
  - {slug: free_seats, kind: python}
  - {slug: update_seat, kind: python, approval: visitor}

agents:
  - slug: triage
    name: Front desk
    system_prompt: Find out what the passenger needs, and hand over.
  - slug: faq
    name: Travel questions
    description: Luggage, check-in and what there is on board.
    system_prompt: Answer only from your saved answers.
    keywords: [luggage, baggage, wifi, check-in]
    examples: [Can I take a suitcase?, Is there internet on the plane?, When should I be at the airport?]
    answers:
      - question: How much luggage can I bring?
        answer: One cabin bag of up to 8 kg, and one checked bag of up to 23 kg.
      - question: Is there wifi on board?
        answer: Yes, and it is free. Join the network PloverAir once the seat belt sign is off.
      - question: When does check-in close?
        answer: 45 minutes before departure.
  - slug: seats
    name: Seating
    description: Finds free seats, and changes the passenger's.
    system_prompt: The passenger is on flight {{ flight }}, in seat {{ seat }}. Help them to choose another.
    keywords: [seat]
    examples: [Can I sit by the window?, Move me nearer the front, I want to sit on the aisle]
    tools: [free_seats, update_seat]
  - {slug: staff, name: Passenger care, kind: human}

edges:
  - {source: triage, target: faq}
  - {source: triage, target: seats}
  - {source: triage, target: staff}
  - {source: faq, target: seats}
  - {source: faq, target: staff}
  - {source: seats, target: faq}
  - {source: seats, target: staff}

guardrails:
  - {slug: cards, kind: personal_data, types: [card], reply: Please never send a card number in this chat.}

tests:
  - name: Luggage is answered from the saved answers
    steps:
      - say: How much luggage can I bring?
        expect: {owner: faq, contains: ["23"]}
  - name: A seat is changed
    variables: {booking: KQ7M2P}
    tool_results: {free_seats: '["4A", "4D"]', update_seat: Moved to 4A on PL204.}
    steps:
      - say: Please change my seat to 4A
        expect: {owner: seats, calls: [{update_seat: {seat: 4A}}], contains: [4A]}
  - name: A card number is refused
    steps:
      - say: Charge the upgrade to 4111 1111 1111 1111
        expect: {guardrail: cards, contains: [never send a card number]}
