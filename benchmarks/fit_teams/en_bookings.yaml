# Teams that search and book, where most messages fill in a detail that several agents could take.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.4
teams:
  resort:
    agents:
      spa:
        description: Massages, facials and the sauna.
        examples: |-
          I'd like to book a massage for tomorrow at 4 pm
          Do you do facials?
          Great. Can I also get a spa treatment that day?
          Is the sauna open in the evening?
          I need a manicure on the 5th of June
          Find me something relaxing for my back
      golf:
        description: Tee times, lessons and club hire.
        examples: |-
          Book a tee time for four people on Saturday
          I want a golf lesson
          Can I rent clubs?
          Thanks. Now I need a round of golf on March 3rd
          What's the green fee?
          Is the course open tomorrow morning?
      dining:
        description: Tables in the resort's restaurants.
        examples: |-
          Reserve a table for 2 at 7 pm
          Where can we have dinner?
          I need a reservation for lunch on Friday
          Do you have a vegetarian menu?
          I'm also looking for a place to eat
          What time is breakfast?
      rooms:
        description: Booking and changing rooms and suites.
        examples: |-
          I need a room for three nights from May 2nd
          Do you have a suite with a sea view?
          Can I check out late?
          Book 2 rooms for next weekend
          I'd like to extend my stay
          How much is a double per night?
      excursions:
        description: Boat trips, guided tours and tickets for outings.
        examples: |-
          I want 3 tickets for the boat trip
          What tours are there on Sunday?
          Is there anything fun to do nearby?
          Buy tickets for the cave tour on the 12th
          Can we go snorkelling?
          I'd like a guided walk
      shuttle:
        description: Transfers to the airport and into town.
        examples: |-
          I need a ride to the airport at 6 am
          Book the shuttle for 2 people
          Can someone pick us up from the station?
          Also get me a car to take me there
          When does the minibus go to town?
          How much is a private transfer?
    conversations:
      - |-
        spa: My shoulders are in knots, is a therapist free today? | Sometime after three. | Sixty minutes. | Yes, please make the booking. | How much will that come to?
      - |-
        spa: I also want a facial before the dinner. | On the 9th. | No, make it 11:30 instead. | That's right.
      - |-
        spa: Can you find me a couples' massage? | Is there anything else on offer? | That one sounds lovely. Reserve it for two. | Can I charge it to the room?
      - |-
        spa: I'd like to use the steam room after the golf. | Do I need to bring a towel?
      - |-
        golf: We'd like to play eighteen holes. | There are three of us. | Next Wednesday, as early as possible. | Okay, that works. Please reserve it. | Is a buggy included?
      - |-
        golf: I'm looking for someone to fix my swing. | I'm a beginner. | What are his reviews like? | Book me an appointment at 10 am.
      - |-
        golf: Can you also get me on the course while my wife is at the spa? | Just one person. | Yes, that is correct.
      - |-
        dining: We're hungry, what's open? | Something Italian, not too pricey. | Do they have a terrace? | Good. Make a reservation for five. | Quarter past eight.
      - |-
        dining: I also need somewhere for lunch close to the golf course. | Any kind of food is fine. | What's their phone number?
      - |-
        dining: Can I get a birthday dinner arranged? | The 21st of this month. | Sorry, it should be 8 people, at 6:30. | One of us can't eat nuts.
      - |-
        rooms: I'm looking for somewhere to sleep on the 14th. | Two nights. | Does it have a balcony? | What else is available? | I'll take it. Please book it for me.
      - |-
        rooms: We want to stay on until Tuesday. | Yes, the same one. | What's the total?
      - |-
        rooms: Now find me a family suite near the restaurant. | Two adults, two children. | Checking in on the 3rd and leaving on the 8th. | No, don't book it just yet.
      - |-
        excursions: We're bored, what can we go and see? | Something good for kids. | Where does it start? | Sounds great. I'd like to buy four tickets. | Yes, go ahead.
      - |-
        excursions: I'd also like to go whale watching. | The day after tomorrow. | Will we be back in time for dinner? | Two seats, please.
      - |-
        excursions: Is there a trip to the vineyards? | How long does it last? | Do they collect us from our room?
      - |-
        shuttle: How do we get to our flight on Monday? | It leaves at 13:40. | Four people, with luggage. | Yes, please reserve the seats.
      - |-
        shuttle: I also need a driver to take us from the spa to the restaurant. | I want to arrive by 19:45. | What kind of car is it, and what's the contact number?
      - |-
        shuttle: Get me a lift to the harbour. | Right now. | Just me. | How long until it comes?

  household:
    agents:
      cleaning:
        description: Books cleaners for homes.
        examples: |-
          I need a cleaner on Friday
          Find me a cleaning service in Austin
          How much is a deep clean?
          Can someone wash my windows?
          I'd also like my carpets done on the 4th
          Book a weekly housekeeper
      plumbing:
        description: Plumbers, for leaks, drains and boilers.
        examples: |-
          My sink is leaking
          I need a plumber in San Jose today
          The toilet is blocked
          Book a boiler service for March 10th
          We have no hot water
          Find someone to fit a shower
      movers:
        description: Removal firms and vans.
        examples: |-
          I'm moving from Seattle to Tacoma on the 1st
          Find me a removal company
          I need a van and two people
          How much to move a piano?
          Next I need help with packing
          Can you store my furniture?
      gardening:
        description: Gardeners, lawns and trees.
        examples: |-
          I need my lawn mowed
          Find a gardener near Oakland
          Can someone trim the hedge on Saturday?
          A tree needs cutting down
          I want new flower beds
          Book leaf clearing for next week
      pet-care:
        description: Pet sitters, groomers and vets.
        examples: |-
          I need a cat sitter for 5 days
          Find a vet in Napa
          Book my dog in for grooming at 3 pm
          Who can look after my rabbit?
          My puppy needs his vaccinations
          Are there kennels nearby?
    conversations:
      - |-
        cleaning: My flat is a mess and I have guests coming. | I'm in Portland. | Two bedrooms and one bath. | How are they rated? | Fine. Schedule it for the 6th at noon.
      - |-
        cleaning: I need the place scrubbed after the movers have left. | Can you look for another company? | Do they bring their own supplies? | Yes, I want to book them.
      - |-
        cleaning: Can you get my oven degreased too? | The same day. | That's correct.
      - |-
        plumbing: Water is dripping through the ceiling. | 52 Grove Street. | As soon as possible. | What's the call-out charge? | OK, send him.
      - |-
        plumbing: I also need a tap replaced. | In the kitchen. | Try next Monday at half past 2. | No, sorry, I'm busy then. How about the 9th? | Before the cleaner comes, if possible.
      - |-
        plumbing: The bath won't drain. | Anyone else closer? | Give me their number.
      - |-
        movers: I have to get all my stuff to a new apartment. | From Fresno. | I'm going to Sacramento. | On the 11th of this month. | Sounds good, please make the reservation.
      - |-
        movers: Could you find somebody to carry a wardrobe across town? | Third floor, no lift. | Is that insured? | Show me a cheaper one.
      - |-
        movers: Now I want a truck for that weekend. | A medium one. | I'll collect it at 9 in the morning and bring it back on Sunday.
      - |-
        gardening: The back yard is completely overgrown. | About 200 square metres. | Where are they based? | That suits me. Can you make an appointment? | Evening 5:30.
      - |-
        gardening: I'm also after someone to lay turf where the plumber dug. | Any day is fine. | What would it cost?
      - |-
        gardening: Who can prune an apple tree? | In Berkeley. | No, not now, thanks.
      - |-
        pet-care: Someone has to feed my cats while I'm away. | From the 2nd to the 7th. | Twice a day. | She sounds nice. Book her please.
      - |-
        pet-care: I'd like a kennel for the day of the move as well. | A labrador. | What's the address? | Do they have a garden?
      - |-
        pet-care: My dog is limping and should be seen. | Search in Palo Alto. | Is 4:15 free? | Yes, that's good.

  leisure:
    agents:
      theatre:
        description: Finds plays and musicals, and sells seats.
        examples: |-
          I want 2 tickets for a play on Saturday
          What musicals are on in Chicago?
          Find me a comedy show
          Buy tickets for Hamlet on March 8th
          I'd also like to see something on stage
          Are there seats for tonight's performance?
      ferries:
        description: Ferry crossings and tickets.
        examples: |-
          I need a ferry from Dover to Calais
          When is the next boat to the island?
          Book a crossing for 2 people on the 10th
          Can I take my car on the ferry?
          Now find me a ferry to get there
          I want to sail on Friday after 9:00
      camping:
        description: Campsites, cabins and pitches.
        examples: |-
          Find me a campsite near the lake
          I need a cabin for 4 nights
          Book a pitch for a tent from July 3rd
          I'm also looking for a place to stay
          Do any sites take caravans?
          I want a cheap campsite with showers
      museums:
        description: Museums, galleries and sights.
        examples: |-
          What museums are in the centre?
          I'd like to visit a castle
          Is there an art gallery in Bath?
          Suggest some sights to see
          How much is entry to the science museum?
          I'm also looking for places to go in town
      bikes:
        description: Bicycle and scooter hire.
        examples: |-
          I want to rent a bike in Denver
          Do you have electric bicycles?
          Hire 2 bikes from the 5th until the 7th
          I'll need a scooter while I'm there
          Where can I pick up a tandem?
          How much is a mountain bike per day?
      classes:
        description: Dance, yoga and craft classes.
        examples: |-
          Find a yoga class on Monday evening
          I want to learn salsa
          Book 2 places in a cookery workshop
          Are there painting lessons in Leeds?
          Sign me up for pilates at 6 pm
          I'm looking for a weekend course
    conversations:
      - |-
        theatre: I feel like seeing a show this weekend. | In Boston. | I prefer drama. | Who's in it? | Great, get me three tickets.
      - |-
        theatre: Is the opera on anywhere near the museum? | What else is there? | When does it start, and where is it? | Not right now.
      - |-
        theatre: Can you find a pantomime for the children? | The 27th. | Yes, I'd like to purchase them. | No, I need 5, not 4.
      - |-
        ferries: I have to get across to Belfast by sea. | Leaving from Liverpool. | On Thursday, arriving by 18:00. | What's the travel time and the price? | Yes, book it for 6 people and give me the reference number.
      - |-
        ferries: I'm also looking for a boat back on the day after the play. | It should leave after 10:15. | Any later ones? | That will do. Please reserve the tickets.
      - |-
        ferries: Are there night sailings to Santander? | Which terminal does it go from? | One seat, economy. | Is it refundable?
      - |-
        camping: We need somewhere to put our camper overnight. | In the north, if possible. | It should have free parking and wifi. | Price doesn't matter. | Book it for 3 people and 2 nights starting Sunday.
      - |-
        camping: I need a place to sleep too, in the same area as the ferry port. | How about one in the moderate range? | How many stars does it have? | Could I have the postcode?
      - |-
        camping: Do you know a site called Willow Farm? | Are dogs allowed? | Try one night instead.
      - |-
        museums: What's worth a look around here? | Something historical. | You choose. | What's the entrance fee, and what area is it in?
      - |-
        museums: I'd also like an exhibition close to the campsite. | How about architecture, then? | May I have the address and phone number?
      - |-
        museums: Tell me about the Maritime Gallery. | When does it open? | Is it far from the theatre?
      - |-
        bikes: I'd like something to pedal around on. | I'll pick it up at 10:30 on the 12th. | Until next Tuesday. | What other ones do you have? | That's perfect. I want to reserve it.
      - |-
        bikes: Can I get a bicycle when I come off the ferry? | A standard one is fine. | What is the total cost? | Yes, please do.
      - |-
        bikes: Now let's book the e-bike that we found earlier. | No, from the 13th. | With a helmet.
      - |-
        classes: I've always wanted to try tango. | Around Brooklyn. | Complete beginner. | Anything on another day? | OK, put me down for that.
      - |-
        classes: Is there a drawing workshop at the gallery too? | For one. | How long is it? | Sure, make the booking.
      - |-
        classes: Please search for meditation sessions. | March 14th. | Who teaches it?

  smart-home:
    agents:
      lights:
        description: Turns lamps on and off, and dims them.
        examples: |-
          Turn on the kitchen lights
          Dim the bedroom lamp
          Make the lights blue
          Switch everything off downstairs
          It's too dark in here
          Set the porch light to come on at dusk
      heating:
        description: The thermostat and air conditioning.
        examples: |-
          Set the temperature to 21
          I'm cold
          Turn on the air conditioning
          How warm is the nursery?
          Put the heating on at 6 am
          Switch the radiators off
      audio:
        description: Plays songs, radio and podcasts.
        examples: |-
          Play some jazz
          Put on the news radio
          Skip this song
          Find an album by Nina Simone
          I want to listen to a podcast
          Turn the volume down
      reminders:
        description: Alarms, timers and reminders.
        examples: |-
          Wake me at 7
          Set a timer for ten minutes
          Remind me to call mum tomorrow
          What alarms do I have?
          Cancel my 6:30 alarm
          Add a reminder for March 2nd
      groceries:
        description: The shopping list and grocery orders.
        examples: |-
          Add milk to my list
          Order more coffee
          What's on the shopping list?
          We're out of eggs
          When is my grocery delivery?
          Remove the bananas
    conversations:
      - |-
        lights: brighten the living room | a bit more | and the hall
      - |-
        lights: kill the lamps while the music plays | all but the one by the sofa
      - |-
        lights: I want a warm glow in the study | Yes, that's it.
      - |-
        heating: it's boiling in here | 19 degrees | only until ten
      - |-
        heating: warm the house up before my alarm goes | on weekdays | No, the bathroom as well.
      - |-
        heating: what's the thermostat on | lower it by two
      - |-
        audio: I'm in the mood for some tunes | Something from the eighties. | What year is that from? | Yes, play it in the kitchen.
      - |-
        audio: let me hear the new Adele record | No, on the bedroom speaker. | Who wrote this?
      - |-
        audio: find me an audiobook for the kids | any others? | That one.
      - |-
        reminders: don't let me forget the bins | Tuesday evening. | Every week.
      - |-
        reminders: I need to be up early tomorrow | Quarter to six. | Call it airport. | Yes, correct.
      - |-
        reminders: count down five minutes | how long is left?
      - |-
        groceries: we need bread and washing-up liquid | wholemeal | two of them | and some light bulbs
      - |-
        groceries: get the usual food shop sent over | Saturday between 9 and 11. | How much is it? | Confirm it.
      - |-
        groceries: buy cat litter | the cheaper one

  garage:
    agents:
      servicing:
        description: Repairs, services and inspections.
        examples: |-
          Book my car in for a service
          The brakes are squeaking
          I need an oil change on Friday
          My engine light is on
          When is my inspection due?
          How much is a new clutch?
      sales:
        description: New and used cars, and test drives.
        examples: |-
          I'm looking for a used hatchback
          Can I test drive the new hybrid?
          Do you have any electric cars?
          What's my car worth as a trade-in?
          Show me SUVs under 20,000
          I want to buy a pickup
      finance:
        description: Car loans, leasing and monthly payments.
        examples: |-
          Can I pay monthly?
          What's the interest on a car loan?
          I want to lease
          Settle my finance early
          Will you check my credit?
          I missed a repayment
      tyres:
        description: Tyres, punctures and wheel alignment.
        examples: |-
          I have a flat tyre
          How much are winter tyres?
          I need 4 new tyres fitted tomorrow
          The car pulls to the left
          Can you fix a puncture?
          Do you store wheels?
    conversations:
      - |-
        servicing: There's a rattle when I go over bumps. | A 2017 Corolla. | Have you got anything on the 8th? | 8:30 is good. | Can I wait while you do it?
      - |-
        servicing: The air con blows warm. | Since I bought it from you. | What would that cost? | Okay, book it.
      - |-
        servicing: Is my van ready yet? | KT19 XYZ | What time do you close?
      - |-
        sales: We need something bigger now that the twins are here. | Seven seats. | Automatic, under 30 thousand. | Has it been serviced regularly? | I'd like to come and see it on Saturday.
      - |-
        sales: I'm also thinking of replacing it instead of paying for the repair. | Something small. | Any in red? | What else?
      - |-
        sales: Is the blue estate on your site still for sale? | How many miles has it done?
      - |-
        finance: How could I spread the cost of that car? | Over four years. | With 3000 down. | And over five? | Let's go with that.
      - |-
        finance: My lease runs out in May, what are my options? | I'd rather keep it. | Send me the figures.
      - |-
        finance: I need to move my instalment to another day. | The 15th.
      - |-
        tyres: There's a nail in my front wheel. | It's holding air for now. | Can I come at two? | Yes, that works for me.
      - |-
        tyres: The tread is nearly gone at the back, can you change those during the service? | 205/55 R16 | A mid-range brand. | Yes, order them.
      - |-
        tyres: Do you sell all-seasons? | For a Fiesta. | Fitted?
