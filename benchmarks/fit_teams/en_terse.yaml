# Terse visitors, who change the subject with "and ...?", and follow up in the same way.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.3
teams:
  campsite:
    agents:
      pitches:
        description: Booking pitches for tents and caravans.
        examples: |-
          Do you have a pitch for Saturday?
          How much is a tent per night?
          Can I bring a caravan?
          Is there an electric hook-up?
          I want to change my booking
          Which pitches are in the shade?
      dogs:
        description: Rules and fees for dogs and other pets.
        examples: |-
          Are dogs allowed?
          Is there a charge for pets?
          Must my dog be on a lead?
          Can I bring a cat?
          Where can I walk the dog?
          Is there a vet nearby?
      activities:
        description: Canoes, bikes, fishing and the pool.
        examples: |-
          Can we hire canoes?
          When is the pool open?
          Do you rent out bikes?
          Do I need a permit for fishing?
          What activities are there for children?
          Are there guided walks?
      shop:
        description: The shop, with bread, gas and firewood.
        examples: |-
          When does the shop open?
          Do you sell gas bottles?
          Can I order bread for the morning?
          Where do I get firewood?
          Do you have ice?
          Is there milk in the shop?
    conversations:
      - |-
        pitches: any pitch free this weekend? | two nights | and in August?
        dogs: and dogs? | two of them
        shop: and firewood?
      - |-
        activities: canoe hire? | and for kids?
        shop: and the shop? | on Sundays too?
        pitches: and caravans?
      - |-
        dogs: can the dog come | and the cost?
        pitches: and pitches? | with a view
        activities: and fishing? | thanks
      - |-
        shop: got any gas | the small one
        activities: bikes? | and helmets?
        dogs: ok and pets
      - |-
        pitches: price for a tent | and a week?
        activities: and the pool?
        pitches: and electric?
        shop: and bread?
      - |-
        activities: what is there to do
        dogs: what about cats?
        shop: and ice? | how much?
        activities: and canoes?
  library:
    agents:
      loans:
        description: Borrowing, renewing and reserving books.
        examples: |-
          How many books can I borrow?
          I want to renew a loan
          Can I reserve a title?
          When are my books due?
          Do you lend DVDs?
          Where do I return things?
      fines:
        description: Fines and charges for late or lost items.
        examples: |-
          How much is the fine?
          I lost a book
          Can I pay my fines online?
          Why do I have a late fee?
          The book got damaged
          Can you waive the charge?
      computers:
        description: Computers, wifi, printing and scanning.
        examples: |-
          Can I use a computer?
          What is the wifi password?
          How much is printing?
          Do you have a scanner?
          The printer is jammed
          Can I borrow a laptop?
      rooms:
        description: Study rooms and meeting rooms.
        examples: |-
          Can I book a study room?
          Is there a quiet desk?
          How big is the meeting room?
          Do rooms have a projector?
          Cancel my room
          I need space for a group
    conversations:
      - |-
        loans: how long can I keep a book | and after that?
        fines: and fines? | per day?
        computers: and wifi?
      - |-
        computers: I need to print something | and in colour?
        rooms: and study rooms? | and tomorrow?
        loans: and renewals?
      - |-
        rooms: room for six on Friday | and the price?
        computers: and laptops?
        rooms: and a projector?
      - |-
        fines: what do I owe
        loans: and DVDs? | how many
        computers: scanning?
        fines: and lost books?
      - |-
        loans: reserve Middlemarch please | and by when?
        rooms: ok and rooms
        computers: and printing? | ta
      - |-
        computers: any computers free
        fines: how about late fees?
        loans: and loans?
        rooms: and desks?
  garage:
    agents:
      tyres:
        description: Tyres, punctures and wheel alignment.
        examples: |-
          I need two new tyres
          Can you fix a puncture?
          Do you store winter tyres?
          How much is wheel alignment?
          My tyre keeps going flat
          Do you balance wheels?
      servicing:
        description: Services, oil changes, brakes and batteries.
        examples: |-
          My car is due a service
          How much is an oil change?
          The brakes squeak
          I need a new battery
          Do you change timing belts?
          The engine light is on
      bodywork:
        description: Dents, scratches, paint and windscreens.
        examples: |-
          Can you take out a dent?
          There is a scratch on the door
          My windscreen is chipped
          How much is a respray?
          The bumper is cracked
          Do you treat rust?
      payment:
        description: Invoices, cards and instalments.
        examples: |-
          Can I pay by card?
          Do you offer instalments?
          Send me the invoice
          Do you need a deposit?
          I need a receipt
          Do you take cash?
    conversations:
      - |-
        servicing: price of a full service | and for a diesel?
        tyres: and tyres? | all four
        payment: and instalments?
      - |-
        bodywork: small dent in the wing | and how long?
        servicing: and brakes?
        bodywork: and scratches?
      - |-
        tyres: got a puncture | and on Saturday?
        payment: and payment? | ok
        servicing: and oil?
      - |-
        payment: need last month's invoice
        bodywork: windscreens? | and for a van?
        tyres: and alignment?
      - |-
        servicing: battery is dead
        bodywork: and rust? | underneath
        payment: and the deposit?
        servicing: and servicing?
      - |-
        tyres: winter tyres in stock? | and cheaper ones?
        bodywork: ok and bodywork
        payment: cards?
        tyres: and wheels?
  school:
    agents:
      meals:
        description: Lunches, menus and allergies.
        examples: |-
          What is for lunch this week?
          My son has a nut allergy
          How do I pay for meals?
          Can she bring a packed lunch?
          Is there a vegetarian menu?
          Do you serve breakfast?
      uniform:
        description: Uniform, shoes and sports kit.
        examples: |-
          Where do I buy the uniform?
          Are trainers allowed?
          What sports kit does he need?
          Do you sell second-hand blazers?
          Is a tie compulsory?
          What colour shoes?
      clubs:
        description: After-school clubs and music lessons.
        examples: |-
          Which clubs are there?
          Can she join the choir?
          When is football practice?
          Do you offer piano lessons?
          Is there a chess club?
          How do I sign up for drama?
      holidays:
        description: Term dates, holidays and absence.
        examples: |-
          When does term start?
          What are the holiday dates?
          My daughter is ill today
          When is half term?
          How do I report an absence?
          Are you closed at Easter?
    conversations:
      - |-
        uniform: where to get a blazer | and for girls?
        meals: and lunches? | and the cost?
        clubs: and clubs?
      - |-
        holidays: first day of term? | and next year?
        uniform: and uniform?
        holidays: and Easter?
      - |-
        clubs: is there football | and on Fridays?
        uniform: and kit?
        meals: and allergies?
      - |-
        meals: menu for Monday | and Tuesday?
        holidays: and holidays?
        clubs: choir? | and what time?
      - |-
        holidays: he is off sick
        meals: ok and meals
        uniform: and shoes? | black only?
        clubs: and piano?
      - |-
        clubs: drama sign up
        holidays: and half term?
        meals: and breakfast?
        uniform: and ties?
  print_shop:
    agents:
      posters:
        description: Posters, banners and signs.
        examples: |-
          How much is an A1 poster?
          I need a banner
          Do you make signs?
          Can you laminate a poster?
          What is the largest size?
          Are banners waterproof?
      clothing:
        description: Printed shirts, hoodies and caps.
        examples: |-
          Can you print on shirts?
          I want twenty hoodies
          Do you embroider caps?
          What clothing sizes are there?
          Do you do aprons?
          Will the print survive washing?
      artwork:
        description: Files, fonts, proofs and design help.
        examples: |-
          Which file formats do you take?
          Can you design a logo?
          Will I see a proof?
          My fonts look wrong
          What resolution should artwork be?
          How much bleed do I add?
      delivery:
        description: Delivery, collection and tracking.
        examples: |-
          How long does delivery take?
          Can I collect my order?
          Where is my parcel?
          Do you ship abroad?
          What does postage cost?
          I need a tracking number
    conversations:
      - |-
        posters: ten posters, A2 | and glossy?
        delivery: and delivery? | and to Ireland?
        clothing: and shirts?
      - |-
        clothing: hoodies for a team | and in red?
        artwork: and the logo?
        posters: and banners?
      - |-
        artwork: is a PNG fine | and JPG?
        posters: signs?
        artwork: and proofs?
        delivery: and collection?
      - |-
        delivery: parcel not here yet
        clothing: and caps? | and fifty?
        artwork: ok and artwork
      - |-
        posters: banner for outside | and by Friday?
        artwork: and fonts?
        delivery: and postage?
        posters: and posters?
      - |-
        clothing: aprons price
        delivery: shipping?
        clothing: and hoodies?
        artwork: and file formats? | thanks
