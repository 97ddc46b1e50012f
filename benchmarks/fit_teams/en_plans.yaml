# Everyday bookings, where visitors shop around and go back to what they found earlier.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.3
teams:
  coast:
    agents:
      boats:
        description: Finds boats for hire and books them.
        examples: |-
          I'd like to hire a boat in Falmouth on Saturday
          Can you find me a boat for six people?
          I need to rent a motor boat for half a day
          boat hire near Dartmouth please
          Hi, are there any boats available tomorrow afternoon?
          Thanks. I also want to hire a boat while we're there.
          I'm looking for a small sailing boat for the 14th of June
          Can I hire a boat without a licence?
          Great, now find me a boat for that same day
          We want to rent a boat with a skipper.
          how much is it to hire a boat for 2 hours
          Not right now. Can you look for boat hire in Poole?
          Is there a boat rental close to that campsite?
          Please help me book a fishing boat for next Friday
          We'd like to potter up the river on our own for an afternoon
          ok and i need a boat aswell
      tides:
        description: Gives tide times and heights for a place and day.
        examples: |-
          What time is high tide in Whitby today?
          Can you check the tide times for Saturday?
          I need the tide table for Padstow
          when is low tide tomorrow
          Thanks. What are the tides like there that day?
          Hello, could you tell me the tides for Tenby on the 3rd?
          Is the tide in or out at noon in Weston?
          Before I book, can you check the tides?
          tide times bude
          I'd like to know when high water is at Lymington.
          How high is the tide tonight?
          No thanks. When is low tide at that beach?
          Please look up the tides for next weekend
          What time is it safe to cross the causeway on Monday?
          Also I need the tide times for Cromer, August 9th
          Is there a spring tide this week?
      parking:
        description: Finds car parks and reserves spaces.
        examples: |-
          I need parking in St Ives on Tuesday
          Can you find me a car park near the harbour?
          Where can I park in Brighton for the day?
          I'd like to reserve a parking space
          Thanks. I'll also need parking there.
          cheap parking in scarborough
          I'm looking for long stay parking from the 5th to the 12th
          Is there any parking near that surf school?
          Hi, I want to book parking for a van
          Not yet. Can you find me somewhere to park first?
          How much is parking in Salcombe?
          Find a car park with disabled spaces please
          ok now parking for the same day
          Where do I leave the car overnight?
          Please help me find parking in Swanage tomorrow from 9am
          I need a car park with electric charging
      campsites:
        description: Searches campsites and books pitches.
        examples: |-
          I'm looking for a campsite in Cornwall
          Can you find me a campsite for this weekend?
          I need a pitch for a tent, three nights from July 8th
          campsites near Woolacombe
          We want to go camping in Pembrokeshire in August.
          Thanks. Now I need a campsite nearby.
          Are there any dog friendly campsites in Dorset?
          I'd like to book a caravan pitch with electric
          Hello, please find a quiet campsite for two adults
          No, that's fine. Can you look for a campsite too?
          Is there a campsite close to that beach?
          i need campsite for 4 person next friday
          Somewhere to put the tent up tonight, near Filey
          Help me find a campsite that takes motorhomes
          Great. I also want to book a campsite for those dates.
          Any campsites with a pool around Newquay?
      kennels:
        description: Finds and books boarding kennels and catteries.
        examples: |-
          I need a kennel for my dog next week
          Can you find boarding kennels in Exeter?
          I'm looking for a cattery from the 10th to the 17th
          Thanks. I also need kennels for the dog while we're away.
          dog boarding near Truro
          How much are kennels per night?
          I'd like to book my two dogs into kennels
          Hi, do any kennels have space this weekend?
          Not now. Find me a kennel first please.
          I need a kennel for those same dates
          Who can have our spaniel for a few nights?
          Please search for a good cattery in Taunton
          Can I get a day kennel for Saturday?
          also need kennels for a labrador
          We're away at Easter and need to board the dog.
          Okay. Are there any kennels near there?
      surfing:
        description: Finds surf schools and books lessons.
        examples: |-
          I want to book a surf lesson
          Can you find a surf school in Croyde?
          I'm looking for surfing lessons for my kids
          surf lessons newquay saturday
          Thanks. I'd also like a surf lesson while I'm there.
          How much is a private surf lesson?
          Are there any beginner surf classes tomorrow?
          Hi there, two of us would like to learn to surf
          Is there a surf school near the campsite?
          Not yet, can you look up surfing lessons?
          I need a surf instructor for the 21st of July
          Please find me a weekend surf course
          Good. Now a surf lesson for that morning.
          My son wants someone to teach him to stand up on a board
          any surf schools in saltburn
          I'd like a group surf lesson for five adults.
      bikes:
        description: Finds bicycle hire and reserves bikes.
        examples: |-
          I'd like to hire two bikes for the day
          Can you find bike hire in Wadebridge?
          I need to rent a bike tomorrow
          Thanks. Can we hire bikes there as well?
          electric bike hire near Barnstaple
          I'm looking for bike rental with a child seat
          How much does it cost to hire a bike for a week?
          No thanks. I do need some bikes though.
          Hello, I want to reserve 4 bicycles for May 30th
          Is there bike hire near that car park?
          Where can I rent a mountain bike?
          ok find me bike hire for the sunday
          We want to ride the Tarka Trail but have nothing to ride
          Please book me a bike in Weymouth
          Does anyone hire out tandems?
          I also need bikes for the kids, same dates
      laundry:
        description: Finds launderettes and books service washes.
        examples: |-
          I need a launderette in Penzance
          Can you find me a laundry service?
          I'd like to book a service wash for tomorrow
          Thanks. Is there a launderette nearby?
          laundry pickup in torquay
          I'm looking for a launderette that's open on Sunday
          How much is a service wash?
          Hi, where can I get some laundry done today?
          Not at the moment. I need a launderette as well.
          Find a laundry close to that site please
          All our clothes are filthy and we've another week to go
          I want to get two sleeping bags washed
          Also can you book a laundry collection for Friday
          is there a laundrette in looe
          I need a same day laundry service.
          Great. Now I need somewhere to do the washing.
    conversations:
      - |-
        boats: I'd like to hire a boat in Fowey. | This Saturday, four of us. | How much is that one?
        tides: Not yet. What time is high tide there on Saturday? | And low tide?
        boats: Okay, go ahead and book the boat. | From 11 am. | Yes, that's right. | No, that's all, thanks.
      - |-
        campsites: Can you find me a campsite near Bude? | August 3rd for four nights | One tent, two adults | Does it have showers? | Please book it. | Yes
        kennels: Yes, I need a kennel for my dog for those dates. | In Bristol. | What do they charge? | Okay, I'll think about it. Thanks.
      - |-
        kennels: looking for kennels in plymouth | 12th to the 15th | one collie
        campsites: maybe. find me a campsite in st agnes for the same dates | small tent | anything cheaper | ok book that | yes
        kennels: yes book the kennels too | his name is Alfie | correct | no thanks
      - |-
        parking: I need parking in Whitby tomorrow. | From ten until about five. | Is it far from the harbour? | Reserve it please. | That's correct.
        boats: Can I hire a boat there too? | Just an hour, two people. | Is that walking distance from the car park? | No, we'll just turn up. Thank you.
      - |-
        surfing: Hi, I'm after a surf lesson in Polzeath | Thursday, complete beginner | Is the wetsuit included?
        parking: Sounds good. Is there any parking near there? | About three hours. | No need to reserve.
        surfing: Let's book that lesson. | The 2pm one. | Yes. | That's everything, bye
      - |-
        tides: When is low tide in Lyme Regis on Sunday? | What about Monday? | How low does it go?
        parking: Thanks. Find me a car park there for Monday. | 8 till 1 | Any others? | That one is fine, book it. | Yes please. | Nothing else.
      - |-
        bikes: I want to rent bikes in Padstow. | Two adults and a child. | On the 19th. | Do they come with helmets?
        boats: Let me think. How much is boat hire there the same day? | Half a day. | Oh, that's more than I thought.
        bikes: No. I'll take the bikes. | Pick up at 9:30. | Yes, all correct. | No, thank you.
      - |-
        laundry: Is there a launderette in Ilfracombe? | Do they do service washes? | Two bags, tomorrow morning. | Yes book it
        bikes: I also want to hire a bike while the washing's being done. | Just one. | An electric one if they have it. | Go ahead. | Yes. | Cheers, that's it.
      - |-
        campsites: We need a campsite in the Gower for the bank holiday. | Campervan, with hook up. | What else is there? | Three Oaks sounds nice.
        surfing: Not just yet. Are there surf lessons near it? | Two teenagers, on the Saturday. | Okay, good to know.
        campsites: Please reserve the pitch at Three Oaks. | Three nights. | Yes. | Thanks for your help.
      - |-
        kennels: I need a cattery in Dorchester. | From June 2nd for a week. | Two cats, they can share. | Do they need vaccination cards? | Fine, book it. | Yes that's right
        parking: I need parking in Weymouth for that week as well. | Near the marina. | How much in total? | Not now, thanks.
      - |-
        parking: find parking in salcombe for friday | all day | yes reserve it | yep
        boats: i need a boat for that day too | 5 people, self drive | is there an earlier slot | 8 is good, book it | yes
        parking: can you change the parking to start at 7.30 | yes | no thats all
      - |-
        boats: Good morning. I wish to hire a sailing dinghy in Lymington. | The 7th of July. | Two persons. | Are life jackets provided? | Please make the booking. | That is correct.
        tides: Could you also give me the tide times for that day? | Yes, Lymington. | Thank you, that will be all.
      - |-
        tides: Can you check the tides at Wells for the 22nd? | When's the evening high?
        boats: I'd like to rent a boat there that evening. | Three adults. | What's the deposit?
        tides: Hang on, what were the tides again? | And on the 23rd?
        boats: Right, book that boat for the 23rd. | 5 pm | Yes. | No, all done.
      - |-
        surfing: surf lessons for kids in Perranporth? | They're 8 and 11 | Next Wednesday | Morning is better | Yes please | Sorry, make it Thursday | Yes
        campsites: Can you also find a campsite near the surf school? | Wednesday night only | Whats their phone number | I'll ring them, thanks
      - |-
        campsites: I'm looking for a campsite around Swanage. | 9th to 11th May, two of us. | Do they allow dogs?
        kennels: Hmm. Can you find me a kennel in Wareham then? | Same dates, a beagle. | Yes, book that. | Confirmed.
        campsites: Yes, now book the campsite you found. | A grass pitch. | That's right. | No thanks.
      - |-
        bikes: How much is bike hire in Keswick? | Two mountain bikes | Tomorrow, all day | Is there another shop?
        laundry: No, leave it. I need a launderette in town. | Self service is fine. | What time do they close? | And the address? | Great, thanks.
      - |-
        laundry: I need a laundry service in Tenby | one big bag | can they collect?
        bikes: Not yet. Is there bike hire in Tenby too? | 2 bikes for tomorrow | book them please | yes
        laundry: And book the laundry as well | Tomorrow at 9 | Yes | That's all
      - |-
        campsites: Find me a campsite near Robin Hood's Bay please. | Tonight and tomorrow. | Just me and a small tent. | I'll take it. | Yes.
        tides: What are the tide times there tomorrow? | Is that the morning one?
        laundry: Thanks. Is there a launderette near the campsite? | How far is that? | Okay, thanks, bye.
      - |-
        boats: Any boats for hire in Poole on the 16th? | With a skipper, eight people. | What's it called?
        parking: I'll come back to that. I need parking by the quay. | Two cars, all day.
        kennels: Not now. Can you find a day kennel nearby too? | One labrador. | OK.
        boats: Right, I'd like to book the Sea Holly. | Ten o'clock. | Yes, go ahead. | No, that's it.
      - |-
        parking: Where can I park in Southwold? | Saturday afternoon. | Is there a height barrier? | OK that works. | No, I'll pay when I get there.
        bikes: I'd like to hire a couple of bikes there. | From 1 to 5. | Yes, reserve them. | Correct. | No thank you.
      - |-
        surfing: I want book surf lesson in Newquay | For one person, 4 August | Yes book please | Yes is correct
        tides: What time is the low tide this day? | On Fistral beach
        surfing: Please move my lesson to the afternoon | 3 pm | Yes | No, thank you very much
      - |-
        kennels: Are there any kennels near Kendal with space next weekend? | Friday to Monday. | A German shepherd. | How often do they walk them? | Any others? | The first one then. | Yes, book it. | Yes.
        campsites: I need a campsite as well, near Silloth. | Same weekend, caravan. | I'll ask my wife first. Thanks.
      - |-
        parking: I'm looking for a car park in Dartmouth | Monday to Wednesday | How much is it?
        campsites: Okay. What campsites are there near Dartmouth? | Same days, one tent | Is it on the river? | Book that one | Yes
        parking: Yes, reserve that parking space too | It's a Ford Focus | Yes | Nope, thanks
      - |-
        tides: tide times for west wittering saturday | and sunday
        surfing: ok any surf lessons there sunday | 3 adults | done it once before | does it depend on the tide | fine book the 10am | yes | ta
      - |-
        bikes: Can I hire a tandem in Rye? | Sunday the 11th. | What's the price for the day?
        parking: Before I book, is there parking near the shop? | From 9. | Is it free on Sundays?
        bikes: No need. Just book the tandem. | Under Hargreaves. | That's right. | No, thanks a lot.
      - |-
        boats: We'd like to rent a fishing boat in Looe. | Next Tuesday, three people. | Are rods included? | No, don't book yet.
        campsites: Can you look for a campsite in Looe? | Monday and Tuesday night. | A motorhome. | Yes, book it. | Yes. | No, I'll sort the boat out another time. Bye.
      - |-
        kennels: Hi, I need to board my dog in Norwich. | 20th to 24th September. | Yes, book Willow Farm. | Yes.
        campsites: I also need a campsite in Sheringham on those dates. | Two adults, tent. | Go on then, five nights for the offer price. | Correct.
        kennels: Can you add a night at Willow Farm? | Collecting on the 25th. | Yes. | That's all, thank you.
      - |-
        laundry: Can you find me a launderette in Brixham? | I need a duvet washed. | How long does it take? | Book it for Friday. | Yes.
        parking: Is there a car park near the launderette? | Only half an hour. | That's fine. | No, thanks.
      - |-
        campsites: any campsites near croyde for this weekend | 4 adults 2 tents | how much per night
        surfing: ok what about surf lessons there | saturday, all 4 of us | is that each?
        bikes: hold on. is there bike hire as well | sunday | nah too dear
        campsites: just book the campsite for now | yes | no thats it
      - |-
        boats: I need a motor boat in Windermere for tomorrow. | Two hours from noon. | Six of us. | Do they have one with a cabin? | Perfect, book it. | Yes.
        parking: And I need parking near the boat place. | 11:30 to 3. | Yes please. | That's right. | No, that's everything.

  household:
    agents:
      cleaners:
        description: Finds house cleaners and books visits.
        examples: |-
          I need a cleaner in Leeds
          Can you find me a house cleaner for Friday?
          I'm looking for an end of tenancy clean
          Thanks. I also need a cleaner.
          weekly cleaner near Stockport
          How much does a cleaner cost per hour?
          I'd like to book a deep clean for March 3rd
          Hi, I want someone to clean my flat
          Not right now. Can you look for a cleaning service?
          I need a cleaner for the day after the move
          Please find a carpet cleaner in Luton
          The place is a tip and my parents arrive on Sunday
          ok and a cleaner for the same address
          Are there any cleaners available tomorrow morning?
          Help me find an oven cleaning company.
          i need cleaning for 2 bedroom apartment
      removals:
        description: Gets removal quotes and books movers.
        examples: |-
          I need a removal company for the 28th
          Can you find me movers in Reading?
          I'm looking for a man with a van
          Thanks. Now I need a removals firm.
          removal quotes Derby to York
          How much would removals be for a three bed house?
          I'd like to book movers for next Saturday
          Hello, we're moving house in June and need a removal company
          No thanks. Can you find me some movers?
          I need movers to take it all to that storage place
          Please find a removals company that does packing
          I have to get a piano across town
          also need removals on the same day
          Are any movers free this weekend?
          I want a quote for moving my flat.
          Okay. Help me with removals next.
      storage:
        description: Finds and reserves self storage units.
        examples: |-
          I need a storage unit in Croydon
          Can you find me self storage for three months?
          I'm looking for cheap storage near Salford
          Thanks. I'll need some storage too.
          How much is a small storage unit?
          self storage with 24 hour access
          I'd like to reserve a storage unit from April 1st
          Hi, I need to store some furniture
          Not yet. What storage is there nearby?
          Find me a storage unit from that date please
          We've nowhere to keep our things between houses
          Is there student storage in Durham over the summer?
          ok now i need storage
          I want to rent a storage container.
          Are there any storage places near that address?
          Please look for a 50 sq ft unit in Ipswich
      plumbers:
        description: Finds plumbers and books call-outs.
        examples: |-
          I need a plumber
          Can you find me a plumber in Coventry?
          I'm looking for a plumber to fix a leaking tap
          Thanks. I also need a plumber this week.
          emergency plumber swindon
          How much is a plumber's call out?
          I'd like to book a plumber for Tuesday morning
          Hi, my toilet is blocked, I need a plumber today
          No, not now. Can you get me a plumber?
          I need a plumber to fit that dishwasher
          There's water coming through the kitchen ceiling
          Please find a good plumber near Hove
          and a plumber for the same day pls
          Are there any plumbers working on Sunday?
          I want someone to look at my boiler.
          Great. Next I need a plumber for the new place.
      prices:
        description: Compares shop prices for products and reserves them for collection.
        examples: |-
          Can you check the price of a Bosch washing machine?
          I'd like to compare prices on vacuum cleaners
          What's the cheapest price for a 50 inch TV?
          Thanks. Can you do a price check for me?
          price check on a dehumidifier
          I'm looking for the best price on a laptop
          How much is a double mattress at the moment?
          Hi, which shop has the cheapest fridge freezers?
          Not yet. Check the price of a new one first.
          Find me the best price on that model
          Is 240 too much for a tumble dryer?
          Please compare prices for printers in Bolton
          also whats the price of packing boxes
          I want to check prices on microwaves.
          Where can I buy a lawnmower cheapest?
          Okay. Now look up prices for a desk.
      tutors:
        description: Finds private tutors and books sessions.
        examples: |-
          I need a maths tutor for my son
          Can you find me a tutor in Harrow?
          I'm looking for a GCSE science tutor
          Thanks. I also want to find a tutor.
          online spanish tutor
          How much does an English tutor charge?
          I'd like to book a tutor for Wednesday evenings
          Hello, my daughter needs an 11 plus tutor
          No, that's okay. Can you search for tutors?
          Is there a French tutor in that area?
          My boy is falling behind with his reading
          Please find a private tutor for A level physics
          i need tutor for IELTS
          Are any tutors available over half term?
          Great, and now a piano tutor please.
          I want some private tuition in statistics
      opticians:
        description: Finds opticians and books eye tests and fittings.
        examples: |-
          I need an eye test
          Can you find me an optician in Watford?
          I'd like to book an eye test for Saturday
          Thanks. I also need an optician.
          opticians near me open late
          I'm looking for an optician for my daughter
          How much is an eye test?
          Hi, I want a contact lens appointment
          Not now. Can you book me an eye test?
          Is there an optician near that shop?
          I can't read small print any more
          Please find an optician who does home visits
          also an eye test on the 14th if possible
          I need an optician to fix my glasses.
          Any opticians in Chester with appointments today?
          Okay. Next thing is an optician's appointment.
      skips:
        description: Books skip hire and rubbish collections.
        examples: |-
          I need to hire a skip
          Can you find skip hire in Wigan?
          I'd like a skip delivered on Monday
          Thanks. I need a skip as well.
          mini skip prices nottingham
          I'm looking for a rubbish collection service
          How much is a skip for a week?
          Hi, I want to book a skip for garden waste
          Not yet, can you look at skip hire?
          I need a skip at the same address
          How do I get rid of an old sofa and two mattresses?
          Please find me a 6 yard skip for October 12th
          ok and a skip for the week before
          Can I get a skip tomorrow?
          We're clearing the garage and need a skip.
          Great. Now find someone to take the rubbish away.
    conversations:
      - |-
        removals: I need movers for the 30th of May. | From Leicester to Rugby. | A two bed flat. | Does that include packing?
        storage: Not yet. Can you find a storage unit in Rugby? | About two months. | Okay, that's not bad.
        removals: No, but go ahead and book the movers. | 8 am. | Yes, that's correct. | No, thanks.
      - |-
        tutors: I'm looking for a maths tutor in Ealing. | Year 9. | What's her rate? | Book Tuesday at 5. | Yes.
        opticians: Yes, my son also needs an eye test. | Any day but Tuesday, he's got the tutor. | Thursday's fine. | Correct. | That's all.
      - |-
        plumbers: need a plumber in Bury, washing machine is leaking | tomorrow | whats the call out fee
        prices: hmm. how much is a new washing machine | 8kg, any brand | anything under 250
        plumbers: no forget it, book the plumber | 10 is fine | yes | no ta
      - |-
        cleaners: Can you find me a cleaner in Bath? | Every other week. | Three hours. | Do they bring their own products? | Book her for next Monday. | Yes, that's right.
        skips: I also need to hire a skip. | A small one. | How long can I keep it? | I'll leave it for now, thanks.
      - |-
        opticians: I'd like an eye test in Guildford. | Friday if possible. | Is there anything later?
        prices: Let me think. Can you check prices on reading lamps? | A floor one. | Which shop is that?
        opticians: No thanks. I'll take that 4:30 eye test. | Margaret Doyle. | Yes. | No, that's everything.
      - |-
        prices: What's the best price on a Beko dishwasher? | Slimline. | Is it in stock in Crawley? | Reserve it please. | Yes.
        plumbers: Now I need a plumber to install it. | Saturday. | How much will he charge? | OK book him. | Yes. | Thanks, bye.
      - |-
        cleaners: I need an end of tenancy clean in Cardiff | One bedroom, on the 27th | Yes book it | Yes
        removals: I also need a man and van | Cardiff to Newport, the 26th | OK what about the 28th? | Book that | Yes
        cleaners: Can you move the clean to the 29th then | Same time | Yes | Nothing else thanks
      - |-
        storage: How much is self storage in Milton Keynes? | Enough for a studio flat. | From the 1st, six months. | Is insurance included? | Please reserve it. | Correct.
        removals: Can you find movers to take my things to the unit? | From Bletchley. | Any cheaper ones? | I'll get back to you. Thanks.
      - |-
        skips: Looking for skip hire in Preston. | 4 yard, next Thursday. | Do I need a permit?
        cleaners: Hold off on that. I need a cleaner for the Friday. | Whole house, one off. | Yes, book them. | Yes.
        skips: Yes, order the skip as well. | It can go on the drive. | That's right. | No, cheers.
      - |-
        opticians: find me an optician in slough | contact lens check | monday lunchtime | yes | yes thats right
        tutors: i also want a german tutor | for me, beginner | online | does he do weekends | not now thanks
      - |-
        tutors: Hello, I need a chemistry tutor for my daughter. | A level, in Solihull. | Is there anyone else? | Mr Anand sounds good.
        prices: Not just yet. What's the price of a graphing calculator? | Casio. | Okay, thanks.
        tutors: I'd like to book Mr Anand now. | Sunday at 11. | Yes please. | No, that's it.
      - |-
        plumbers: Can you get me a plumber in Hull today? | Burst pipe under the sink. | How soon can he come? | Yes, book it. | 14 Marlow Road. | Yes.
        cleaners: I'll need a cleaner tomorrow once the plumber's been. | Just the kitchen, two hours. | That's fine. | Yes. | No thank you.
      - |-
        storage: I'm looking for a storage unit in Dundee. | 75 square feet, from August. | What's that per month?
        removals: Okay. And how much would movers be? | Within Dundee, August 2nd.
        skips: I'll think about it. What about a skip? | The smallest, same week. | Right.
        storage: Let's reserve the storage unit first. | Three months. | Yes. | That's all for today.
      - |-
        removals: We need a removal company in Oxford. | Going to Banbury, 15 July. | Four bedrooms. | Are they insured? | Do they clean up afterwards? | Okay, book them. | Yes.
        tutors: I also need an English tutor in Banbury. | Age ten, from September. | Just send me her number. | Thank you.
      - |-
        prices: price check on a shark cordless vacuum | any shop in Sheffield | is that the cheapest
        cleaners: not yet. how much is a cleaner round here | 2 hrs a week | hm ok
        prices: no. reserve the vacuum for me | collect tomorrow | yes | thats all thx
      - |-
        skips: I want to book a skip in Gloucester. | Bathroom rubble. | Wednesday. | Can I put the old bath in it? | Good, book it. | Yes.
        prices: Can you compare prices on electric showers? | 9.5 kW. | Does that include delivery? | No, just looking. Thanks.
      - |-
        opticians: Please book me an eye test in Lincoln. | The 9th, in the morning. | 10:15 is good. | Yes.
        plumbers: I need a plumber too, for a dripping tap. | Is that the only slot he has? | All right, the 9th at ten. | Yes.
        opticians: I'd better change the eye test to the afternoon. | Three o'clock. | Correct. | No, thank you.
      - |-
        cleaners: I am looking for cleaner in Wembley | One time, deep cleaning | Saturday | How much it costs? | No, is too much
        storage: Can you find storage near Wembley? | Only ten boxes | One month | Yes reserve please | Yes | Thank you bye
      - |-
        removals: Can I get a removals quote? | Bristol to Exeter, small house. | November 6th. | Who's that with?
        cleaners: OK. I need a cleaner for the Bristol house too. | Same day, afternoon. | Do they do ovens?
        removals: Leave that for now. Book Parkin and Sons. | Yes, the 6th. | Yes.
        cleaners: And now book those cleaners. | Yes, 2 pm. | No, all done.
      - |-
        prices: How much are bunk beds at the moment? | Wooden. | Any other shops? | Okay, no need to reserve.
        skips: I need a rubbish collection for two old beds. | Stevenage. | Next Friday. | Yes, go ahead. | That's right. | No thanks.
      - |-
        plumbers: I'm looking for a plumber in Woking. | To replace a radiator. | What are his reviews like?
        skips: I'll decide in a minute. How much is a mini skip? | For next week. | No, don't book that.
        plumbers: Can you book that plumber for Wednesday? | Morning. | Yes, perfect. | No, that's all.
      - |-
        tutors: Do you have any French tutors in Norwich? | GCSE. | At our house. | Is she a native speaker? | Can we do a trial lesson? | Monday at 6. | Yes.
        cleaners: Can you also find a weekly cleaner? | Fridays. | What's the hourly rate? | I'll think it over. Bye.
      - |-
        storage: need a storage unit in Brighton from saturday | 25 sq ft | yes book it | yes
        removals: also need a man with a van that day | from Kemptown, sofa bed wardrobe and 30 boxes | does he think itll all fit | ok book him | yep
        storage: can i change the unit to a bigger one | 50 | yes | no thats it
      - |-
        opticians: Is there an optician open on Sunday in Bromley? | Two adults. | Do they sell glasses there too? | Book 11 and 11:30. | Yes.
        prices: What's the cheapest price for an air fryer in Bromley? | Dual drawer. | Is that shop near the optician? | Yes, reserve one. | Yes. | Thanks very much.
      - |-
        cleaners: Hi, can you find a carpet cleaner in Telford? | Three rooms. | When's their first opening?
        tutors: Not right now. I also need a guitar tutor. | For me, evenings. | Book him for Thursday at 7. | Yes.
        cleaners: Yes, the carpet people, I'll take that Monday slot. | 8 Ash Close. | Correct. | No, thanks.
      - |-
        removals: I need a removal van and two men in Glasgow. | This Friday. | Partick to Shawlands, third floor. | Book it. | Yes.
        skips: I need a skip before the move as well. | Wednesday. | That's too expensive, no.
        storage: Any cheap storage in Shawlands? | Smallest they have. | Okay, I'll call them. Thanks.
      - |-
        tutors: I want a physics tutor, online. | First year university. | Yes, book Dr Okafor for Saturday at 10. | Yes.
        opticians: Can you find me an optician in Leeds as well? | Just an eye test. | Only Saturday morning? OK, book it. | Yes.
        tutors: Please move the tutor to Sunday. | Same time. | That's right. | No, that's all.
      - |-
        plumbers: boiler's not working, need a plumber in Romford | asap | is he gas safe | yes book | yes
        prices: can you check prices on electric heaters | oil filled | nearest shop? | no ill just go in | thanks
      - |-
        prices: I'd like to check the price of a fridge freezer. | Frost free, under 400. | Do they take the old one away?
        skips: Oh. Then find me a rubbish collection for a fridge. | In Maidstone, Monday. | Yes, book that. | Yes.
        prices: Now reserve the Hisense one you found. | In white. | Yes, that's it. | Nothing else, thank you.
      - |-
        storage: Can you find me storage in Cambridge for the summer? | June 20th to September 25th. | A few boxes and a bike. | Do they collect? | Great, book it. | Yes.
        cleaners: I need a cleaner for my room on the 20th too. | After the storage people have been, say 3. | Yes please. | Correct. | No, that's all.

  mountain:
    agents:
      passes:
        description: Finds ski lift passes and books them.
        examples: |-
          I need ski passes for Morzine
          How much is a six day lift pass?
          I'd like to buy a ski pass for tomorrow
          Thanks. We also need lift passes.
          family ski pass prices la plagne
          Can you find me a half day ski pass?
          I'm looking for a season pass for Glenshee
          Hi, two adult lift passes from January 12th please
          Not yet. What do the ski passes cost?
          I need ski passes for the same days as the lessons
          What do we need to get on the gondola?
          Is there a cheaper ski pass for beginners?
          ok now the lift passes
          Please book ski passes for four in Soldeu
          Do children need a lift pass in Mayrhofen?
          I want a weekend ski pass.
      equipment:
        description: Finds and reserves ski and snowboard hire.
        examples: |-
          I need to hire skis and boots
          Can you find ski hire in Tignes?
          I'd like to rent a snowboard for three days
          Thanks. I also need ski rental.
          kids ski hire les gets
          How much is ski hire for a week?
          I'm looking for a ski rental shop near the main lift
          Hello, we need skis for four people from Feb 15th
          No thanks. Can you look at ski hire?
          I need to rent skis for those dates too
          The airline lost my gear and I'm on the slopes tomorrow
          Where can I hire a helmet and poles?
          and snowboard hire for 2 pls
          Please reserve cross country skis in Seefeld
          Is there ski hire near that school?
          I want to rent ski boots only.
      lessons:
        description: Books ski and snowboard lessons.
        examples: |-
          I'd like to book a ski lesson
          Can you find a ski school in Avoriaz?
          I need ski lessons for two children
          Thanks. I want some ski lessons as well.
          private ski instructor verbier
          How much are group ski lessons?
          I'm looking for a beginner snowboard lesson on Monday
          Hi, are there English speaking ski instructors in Ischgl?
          Not now. Can you find me a lesson first?
          I need ski school for that same week
          I've never skied and need someone to show me how
          Please book a two hour ski lesson for March 4th
          ok what about ski lessons
          My wife would like a refresher lesson.
          Any off piste lessons in Chamonix?
          Great. Now a snowboard instructor for my son.
      childcare:
        description: Finds babysitters and creche places.
        examples: |-
          I need a babysitter for Thursday night
          Can you find childcare in Meribel?
          I'm looking for a creche for my two year old
          Thanks. We also need a babysitter.
          nanny for a week in val d'isere
          How much is the creche per day?
          I'd like to book childcare for the mornings
          Hello, is there a nursery in the resort?
          Not yet. I need to sort out childcare.
          I need a babysitter during that lesson
          Who can watch the baby while we're out?
          Please find an English speaking babysitter
          also childcare for the 18th
          Are any babysitters free tonight?
          We want a creche place from December 27th.
          Okay. Can you look for a nanny too?
      massage:
        description: Finds spas and books massages.
        examples: |-
          I'd like to book a massage
          Can you find me a spa in Zell am See?
          I'm looking for a sports massage this evening
          Thanks. I also want a massage.
          couples massage saturday
          How much is an hour's massage?
          I need a massage for tomorrow at 5
          Hi, is there a spa with a sauna in Saalbach?
          No, not now. Find me a massage instead.
          Can I get a massage after that lesson?
          I fancy an afternoon of being pampered
          Please book a spa day for two on the 20th
          and a massage for my husband
          Does anyone do mobile massage in Courchevel?
          I want a deep tissue massage.
          Great. Are there any spas nearby?
      lockers:
        description: Reserves ski lockers and left luggage.
        examples: |-
          I need a ski locker for the week
          Can you find luggage storage in Chamonix?
          I'd like to reserve a locker by the lift
          Thanks. Are there lockers there too?
          left luggage st anton
          How much is a locker per day?
          I'm looking for somewhere to leave our luggage on Saturday
          Hi, I want a heated boot locker
          Not yet. Can you check for lockers?
          I need a locker near that hire shop
          We check out at ten and don't want to drag the cases around
          Please book two lockers from January 5th
          ok and a locker for the same days
          Are there overnight ski lockers in Flaine?
          I need to store three suitcases for a few hours.
          Good. Now find me a locker.
      physio:
        description: Finds physiotherapists and books appointments.
        examples: |-
          I need a physio
          Can you find me a physiotherapist in Morzine?
          I'd like a physio appointment tomorrow
          Thanks. I also need to see a physio.
          sports physio near les arcs
          How much is a physio session?
          I'm looking for a physio for my shoulder
          Hello, is there an English speaking physio in Kitzbuhel?
          No thanks. Can you look for a physio?
          Is there a physio close to that spa?
          I twisted my knee and want someone to look at it
          Please book physiotherapy for Friday the 7th
          also need physio for my back
          Do any physios do home visits?
          My son needs a physio today.
          Okay. Next I want to find a physio clinic.
      garages:
        description: Finds garages and books tyre fitting and car repairs.
        examples: |-
          I need a garage in Bourg St Maurice
          Can you find somewhere to fit winter tyres?
          I'm looking for a mechanic
          Thanks. I also need a garage for the car.
          garage open saturday aviemore
          How much does a garage charge for a new battery?
          I'd like to book my car in for a service
          Hi, I need a garage to fix a puncture
          Not now. Can you find me a garage?
          Is there a garage near there?
          It won't start, I think the cold has got to it
          Please book a tyre change for December 3rd
          and a mechanic to check the brakes
          Which garages sell and fit snow chains?
          I need car repair in Landeck today
          Right. Now find a garage for the day before we leave.
    conversations:
      - |-
        passes: How much are ski passes in Les Gets? | Two adults, six days. | From February 9th.
        equipment: Not yet. Can you find ski hire there too? | Both intermediate. | Does that include boots?
        passes: I'll think about it. Let's buy the passes. | Yes, six days. | That's correct. | No, that's all.
      - |-
        lessons: I want a ski lesson in Alpbach. | Private, Tuesday morning. | I'm a beginner. | Do I need a lift pass for it? | Okay, book it. | Yes.
        massage: I'd also like a massage that afternoon. | An hour. | Four is good. | Yes. | No thanks.
      - |-
        lessons: looking for ski lessons for me and my wife in la rosiere | mon to wed | what time do they finish
        childcare: ok i need a creche for those mornings | shes 2 | yes book it | yes
        lessons: yes book the lessons now | the group ones | correct | no thats it thanks
      - |-
        garages: Can you find me a garage in Moutiers? | Flat battery. | Today if possible. | Can they come out to me? | Yes, book it. | Yes.
        lockers: I need luggage storage while the car's being fixed. | Four bags. | What time does it close? | No need to book. Thanks.
      - |-
        massage: I'm looking for a massage in Val Thorens. | Tomorrow evening. | How much is it?
        physio: Hmm. Is there a physio in the resort? | It's my lower back. | Nothing before Friday?
        massage: No, that's too late. I'll take the massage. | 6 pm. | Yes. | That's all, thank you.
      - |-
        equipment: I need to rent a snowboard in Livigno | 4 days from the 13th | Boots too, size 44 | Reserve it | Yes
        lockers: Are there lockers near the hire shop? | Same four days | Will a board fit? | OK book one | Yes | Thanks bye
      - |-
        equipment: Can I hire skis in Aviemore this weekend? | One adult, one child. | Any other shops? | Cairn Sports sounds fine.
        passes: Before I book, how much are lift passes? | Saturday and Sunday. | Yes, get those. | Yes.
        equipment: Yes, reserve the skis at Cairn Sports. | She's 130 cm. | That's right. | No, thanks.
      - |-
        childcare: We need a babysitter in Megeve on Friday. | 7 until 11. | Two children, 4 and 6. | Does she speak English? | Please book her. | Yes.
        massage: Can you find a spa for that evening as well? | Two people. | Is the sauna included? | We'll decide later, thanks.
      - |-
        physio: I need a physio in St Anton. | Knee, tomorrow. | Book the 10 o'clock. | Yes.
        lessons: I also want a ski lesson for my son tomorrow. | He's 9. | Yes, 9:30 is fine, book it. | Correct.
        physio: Can you make my physio a bit later? | 11:30. | Yes. | Nothing else.
      - |-
        passes: i need a lift pass for bansko | just me, 3 days | starting thursday | is there a student discount | ok buy it | yes
        equipment: and ski hire for the same days | cheapest they have | where is the shop | ill just go in thanks
      - |-
        lockers: I'd like a ski locker in Solden. | For a week from the 4th. | How many pairs does it hold?
        equipment: Let me check something first. I need ski hire for three. | Same week. | Can they keep the skis overnight? | Book them anyway. | Yes.
        lockers: I'll have that locker too, then. | Just one. | Yes. | No, that's it.
      - |-
        massage: Please find me a massage in Bad Gastein. | Hot stone if possible. | Sunday at two. | Yes, book it. | That's right.
        childcare: I'll need a babysitter during the massage. | One baby, ten months. | What are her qualifications? | Fine, go ahead. | Yes. | Thank you, goodbye.
      - |-
        garages: I need winter tyres fitted in Annecy. | A VW Golf. | What's the price for all four?
        passes: I'll let you know. How much is a day pass at La Clusaz? | Two adults, Saturday.
        lessons: Not yet. Are there ski lessons there on Saturday? | Just one beginner. | Okay, noted.
        garages: Go back to the tyres, please book that. | Friday at 3. | Yes. | That's all.
      - |-
        physio: Is there a physio in Tignes who can see me today? | Sore wrist from a fall. | Do they take insurance? | Book it please. | Yes.
        lockers: I need a locker for my board while I'm there. | Two or three hours. | Do I pay by card? | Okay, thanks.
      - |-
        childcare: Can you find a creche in Les Menuires? | March 10th to 14th, he's three. | Is lunch included?
        passes: Not right now. I need lift passes for that week. | Two adults. | Is there a mornings only one? | No, I'll wait.
        childcare: I'd like to book the creche though. | Full days. | Yes, correct. | No thank you.
      - |-
        lessons: Snowboard lessons in Pas de la Casa? | Three of us, never done it. | January 21st. | How long is it? | Book it. | Yes.
        equipment: We need to hire boards too. | Same day. | Yes please. | Yes.
        passes: And how much are lift passes? | One day. | We'll get them there, thanks.
      - |-
        passes: I want buy ski pass for Zermatt | 2 person, 5 days from 16 December | Yes please | Yes correct
        lessons: Also I need ski instructor | Private, on 15 December | Afternoon | Ok book | Yes
        passes: Can you change the passes to start on 15? | Yes six days | Yes | No thank you
      - |-
        lockers: Where can I leave luggage in Kitzbuhel on Saturday? | Three cases. | 10 till 6. | Yes, reserve it. | Yes.
        massage: Is there a spa nearby? | Just a back massage, half an hour. | Anything earlier? | That works. | Confirmed. | No, that's everything.
      - |-
        equipment: how much is ski hire in sauze | 2 adults, a week from the 6th | with helmets?
        lessons: ok and ski lessons? | group, intermediate | how big are the groups
        equipment: not sure on that. book the ski hire | pick up sunday 9am | yes
        lessons: actually yeah book those lessons too | just 3 days | yes | cheers
      - |-
        garages: I'm looking for a mechanic in Fort William. | The brakes are squealing. | Monday. | How long will it take? | Book it in. | Yes.
        physio: I need a physio on Monday too. | My neck. | Is it walking distance from the garage? | 11 then. | Yes. | No, thanks.
      - |-
        massage: Can I get a couples massage in Alpe d'Huez? | Wednesday around 5. | Which spa is that?
        childcare: Hold on, I need to find a babysitter first. | Wednesday 4:30 to 7, one child. | Yes, book her. | Yes.
        massage: Great, now book the massage. | Sixty minutes. | That's right. | No, that's all.
      - |-
        passes: What's the price of a season pass at Glencoe? | One adult. | Does it cover weekends? | And a midweek one? | No, not today.
        garages: Can you find a garage in Stirling for winter tyres? | Skoda Octavia. | Any day next week. | Yes, book Tuesday. | Yes. | Thanks.
      - |-
        physio: I'd like to see a physiotherapist in Davos. | For my hip. | What does she charge?
        massage: I see. What would a sports massage cost? | Forty five minutes. | Not much in it, then.
        physio: No, book the physio please. | Thursday at nine. | Yes, that is correct. | No, thank you.
      - |-
        childcare: need a nanny in Arinsal next week | mon to fri 9 to 1 | twins, 18 months | anyone cheaper | ok her | yes
        lessons: also ski lessons for me while the nanny has them | beginner group | yes book | yes | thats all
      - |-
        lessons: I need ski school for my daughter in Ellmau. | She's seven, from the 17th. | Yes, book three days. | Yes.
        equipment: She needs to hire skis as well. | Oh, five days is the same price? | Five then. | Yes.
        lessons: Can you make the ski school five days too? | How much extra? | Fine. | No, that's it, thanks.
      - |-
        equipment: I'd like to rent touring skis in Argentiere. | Tomorrow only. | Do they come with skins? | What's the deposit? | Okay, reserve them. | Yes.
        passes: I need a lift pass for tomorrow too. | One adult. | Yes, buy it. | Correct. | All done, thanks.
      - |-
        lockers: Any luggage lockers in Morzine? | Sunday, two big bags. | How much?
        garages: OK. I also need a garage to look at my headlight. | Saturday morning. | Yes book that. | Yes.
        lockers: Yes please, the locker from before. | From 9. | Yep. | No thanks.
      - |-
        massage: any spas in Obergurgl | a massage, tonight | 8 is too late | no leave it
        physio: can you find a physio instead | calf strain | tomorrow first thing | yes | yes thats right | thank you
      - |-
        passes: We need a family ski pass for Serre Chevalier. | Two adults, two kids, Easter week. | Is the five year old free?
        childcare: Not yet. Is there childcare there? | For the youngest, afternoons.
        lockers: I'll keep that in mind. What about ski lockers? | For the week. | Okay.
        passes: Right, I'll take the family pass. | Starting April 6th. | Yes. | No, that's everything.
      - |-
        lessons: Hello, can you find me a private ski instructor in Wengen? | Friday, two hours. | I can do red runs. | Where do we meet? | Please book. | Yes.
        lockers: Is there a locker near the meeting point? | Only for my shoes and a bag. | No, I won't reserve. | Thanks for your help.

  occasions:
    agents:
      venues:
        description: Finds halls and function rooms and books them.
        examples: |-
          I need a venue for a birthday party
          Can you find me a hall to hire in Leicester?
          I'm looking for a wedding venue for 100 guests
          Thanks. I also need a venue.
          function room hire bolton
          How much is it to hire a village hall?
          I'd like to book a venue for June 21st
          Hi, we need a room for a work party
          Not yet. Can you look for a venue first?
          Is there a venue near that caterer?
          There are sixty of us and we won't fit in the house
          Please find a venue with a garden in Surrey
          ok now a hall for the same date
          Are any party venues free this Saturday?
          I want to hire a small venue for a christening.
          Great. Next I need a reception venue in York.
      caterers:
        description: Finds caterers and books food for events.
        examples: |-
          I need a caterer for 50 people
          Can you find me caterers in Bristol?
          I'm looking for buffet catering on the 12th
          Thanks. We need catering too.
          halal caterers birmingham
          How much is catering per head?
          I'd like to book a caterer for a wedding
          Hello, I need catering for an office lunch on Friday
          Not right now. Can you find a caterer?
          I need a caterer who can come to that hall
          Somebody has to feed all these people
          Please look for a hog roast caterer in Kent
          and catering for the same day
          Are there any vegan caterers in Brighton?
          I want a quote for party catering.
          Okay. Now help me with the catering.
      florists:
        description: Finds florists and orders flowers.
        examples: |-
          I need a florist in Harrogate
          Can you find me some flowers for Saturday?
          I'd like to order a bouquet
          Thanks. I also need flowers.
          wedding florist near Chelmsford
          How much are table flowers?
          I'm looking for a florist that delivers today
          Hi, I want to send flowers to my mum
          No thanks. Can you look for a florist?
          I need flowers delivered to that venue
          A dozen red roses for the 14th please
          Please find a florist for a funeral wreath
          also flowers for the same date
          Is there a florist open on Sunday?
          We need six buttonholes
          Great, now the flowers.
      photographers:
        description: Finds and books photographers.
        examples: |-
          I need a photographer for a party
          Can you find me a wedding photographer in Durham?
          I'm looking for a family photographer
          Thanks. I'd like a photographer as well.
          photographer for 2 hours saturday
          How much does a photographer cost?
          I'd like to book a photographer for September 6th
          Hi, I need a photographer for headshots
          Not yet. Are there any photographers free?
          Find a photographer near that venue please
          We want some decent pictures of the day
          Please search for an event photographer in Leeds
          ok and a photographer
          I want to book a photo shoot for my baby.
          Is there a photographer available on that date?
          i need photographer for graduation
      cakes:
        description: Finds bakers and orders celebration cakes.
        examples: |-
          I need a birthday cake for Saturday
          Can you find me a cake maker in Derby?
          I'd like to order a wedding cake
          Thanks. I also need a cake.
          gluten free cake near Sutton
          How much is a cake for 30 people?
          I'm looking for a bakery that does custom cakes
          Hello, I want to order a cake for May 9th
          Not now. Can you look at cakes?
          I need a cake delivered to that hall
          She'll want something to stick the candles in
          Please find me 40 cupcakes for Friday
          and a cake for the same day
          Can I get a cake made by tomorrow?
          We need an anniversary cake.
          Good. Now I want to order the cake.
      hairdressers:
        description: Finds hair salons and barbers and books appointments.
        examples: |-
          I need a hairdresser in Chester
          Can you book me a haircut for Friday?
          I'm looking for a hair salon near Clapham
          Thanks. I also need a hair appointment.
          barber open sunday
          How much is a cut and colour?
          I'd like to book a blow dry on the 18th
          Hi, I need a mobile hairdresser for a wedding
          Not yet. Can you find me a hairdresser?
          I want my hair done before that photo shoot
          My roots are showing badly
          Please find a good barber in Newcastle
          also a haircut that morning
          Any hair salons with a slot today?
          I want to find a stylist for curly hair.
          Okay. Now a hairdresser for my daughter.
      suits:
        description: Finds suit and formal wear hire and books fittings.
        examples: |-
          I need to hire a suit
          Can you find suit hire in Manchester?
          I'm looking to rent a dinner jacket for the 15th
          Thanks. I need a suit as well.
          kilt hire edinburgh
          How much is it to hire a morning suit?
          I'd like to book a suit fitting on Saturday
          Hello, we need five wedding suits to hire
          No, not now. Can you look for suit hire?
          I need to hire a suit for that date
          It says black tie and I've nothing to wear
          Please find formal wear hire in Swansea
          ok and a tux for me
          Does anyone hire out boys' suits?
          I want to rent a navy suit for a weekend.
          Is there a suit hire shop near the barber?
      printers:
        description: Finds print shops and orders invitations, signs and banners.
        examples: |-
          I need some invitations printed
          Can you find me a print shop in Reading?
          I'd like to order a printed banner
          Thanks. I also need invitations.
          same day printing nottingham
          How much is it to print 100 invites?
          I'm looking for a printer for wedding stationery
          Hi, I need posters printed by Thursday
          Not yet. Can you check printing prices?
          I need invitations printed with that address on
          We want a big sign saying Happy 60th
          Please find somewhere to print place cards
          also need 200 flyers printed
          Is there a print shop open on Saturday?
          I want to get thank you cards printed.
          Great. Now the invitations.
      marquees:
        description: Hires out marquees and gazebos.
        examples: |-
          I need to hire a marquee
          Can you find marquee hire in Norfolk?
          I'm looking for a marquee for 80 guests
          Thanks. We'll need a marquee too.
          gazebo hire for saturday
          How much is a marquee for the weekend?
          I'd like to book a marquee for July 19th
          Hi, I want a small marquee for my garden
          No thanks. What about hiring a marquee?
          I need a marquee at that venue
          We need some cover on the lawn in case it rains
          Please find a marquee with heating
          and a marquee for the same date
          Are there any marquee companies near Ludlow?
          I want to rent a party tent.
          Okay. Now get me a marquee quote.
    conversations:
      - |-
        venues: I'm looking for a party venue in Stockport. | October 11th, about 60 people. | Can we bring our own food?
        caterers: Not yet. Can you find me a caterer for that night? | A hot buffet. | What's that per head?
        venues: Okay, I'll think about it. Please book the hall. | 7 till midnight. | Yes, that's right. | No, that's all.
      - |-
        cakes: I want to order a birthday cake in Luton. | Chocolate, for 20. | Next Saturday. | Can they write Maya on it? | Order it please. | Yes.
        printers: I also need a banner printed. | Happy Birthday Maya, same as the cake. | How much? | No, I'll leave it. Thanks.
      - |-
        photographers: need a photographer in Bath on the 8th | engagement photos, an hour | what times has she got
        hairdressers: hang on, can you find a hairdresser that morning | blow dry | 10 is good, book it | yes
        photographers: now book the photographer for 1pm | yes | no thanks
      - |-
        suits: Can I hire a suit in Sheffield? | For a wedding on the 24th. | Grey, 42 chest. | Are shoes included? | Book it. | Yes.
        hairdressers: I need a barber too. | Same day I pick up the suit. | Any time after 4. | That's fine. | Yes. | Cheers.
      - |-
        marquees: How much is marquee hire in Hereford? | 70 guests, August 2nd. | Does that include a floor?
        venues: Hmm. What would a hall cost instead? | Same date and numbers. | Anything closer to town?
        marquees: No thanks. Let's go with the marquee. | Put up on the Friday. | Yes, correct. | That's everything.
      - |-
        florists: I'd like to send some flowers to Worthing. | Tomorrow. | Around 40 pounds, no lilies. | That sounds lovely. | Yes, order them. | Yes.
        cakes: Can you find a cake shop there too? | A small lemon one. | Do they deliver? | Never mind then, thank you.
      - |-
        caterers: I need caterers in Leicester for 120. | Vegetarian, on the 5th of April. | Who else is there? | Saffron Table sounds good.
        florists: Not just yet. I need a florist as well. | Twelve table arrangements. | Okay, thanks.
        caterers: No. Can you book Saffron Table now? | Serving at 6. | Yes. | No, thank you.
      - |-
        venues: Find me a function room in Wakefield | Retirement do, 40 people | Friday the 13th | Is there a bar? | Book it | Yes
        printers: Now I need invitations printed | 40, with the venue address on | When would they be ready? | Go ahead | Yes | That's all
      - |-
        cakes: Can you find a cake maker in Ipswich? | Christening cake for 25, on the 16th. | Yes, order it. | Yes.
        venues: I need a hall for that day too. | What's the biggest they have? | Good, we can have 45 then. Book it. | Correct.
        cakes: Can you make the cake bigger? | For 45. | Yes, that's fine. | No, that's it.
      - |-
        hairdressers: I need a hair appointment in Exeter. | Cut and highlights. | Thursday afternoon. | How long will it take? | OK book it. | Yes.
        photographers: I'm also looking for a photographer for headshots. | Friday, while my hair still looks nice. | How many pictures do I get? | I'll think about it, bye.
      - |-
        printers: How much to print 80 wedding invitations? | A5, with envelopes. | How long do they take?
        venues: Wait, I should find a venue first. | Near Warwick, 80 guests, May 17th. | Does it do ceremonies? | Reserve it. | Yes.
        printers: Yes, go ahead with the invitations. | The ivory card. | That's right. | No thanks.
      - |-
        caterers: office catering in Leeds for wednesday | 15 people, sandwiches | 2 are gluten free | does it come with cake | ok book | yes
        florists: also need flowers for someone leaving | about 30 quid | same address | yes | thanks thats all
      - |-
        suits: I'm looking for kilt hire in Perth. | Three of us, June 7th. | What's included?
        hairdressers: Okay. Is there a barber near there? | The day before, for all three.
        photographers: Not yet. Can you find a photographer for the 7th? | Half a day. | That's a bit steep.
        suits: No. Just book the kilts for now. | Fitting this Saturday. | Yes. | That's all, thanks.
      - |-
        marquees: I'd like to hire a gazebo in St Albans. | This Sunday. | For about 20. | Do they put it up? | Yes, book it. | Yes.
        caterers: Can you find a barbecue caterer for Sunday as well? | Same numbers. | Do they need to be under the gazebo? | Fine, book them. | Correct. | Nothing else.
      - |-
        florists: I need a wedding florist in Truro. | A bridal bouquet and two small ones. | September 20th. | Can she do dahlias?
        cakes: Let me think. I also need a wedding cake. | Two tiers. | Do they do tastings?
        florists: Not now. I'll go with that florist though. | Delivered by 10. | Yes. | No, thank you.
      - |-
        photographers: I am looking for photographer in Coventry | Graduation, 15 July | One hour, with my parents | Yes please book | Yes
        suits: Also I need to rent a suit | Black, medium size | What is the address? | I will go there myself | Thank you
      - |-
        hairdressers: Can you book me a hairdresser in Putney? | Hair up, Saturday at 11. | Yes, that one. | Yes.
        florists: I need a bouquet to pick up on Saturday too. | Something pink. | They shut at noon? Okay, 11:30. | Yes.
        hairdressers: Can you move my hair appointment earlier? | 9:30. | Yes. | No, that's all.
      - |-
        printers: I need a print shop in Salisbury. | 60 orders of service. | By Tuesday. | Can I email the file? | Please order them. | Yes.
        florists: I also need a florist for a wreath. | White, for Wednesday morning. | St Mark's church. | Yes. | No. Thank you for your help.
      - |-
        venues: any halls for hire in Croydon on the 22nd | kids party, 25 | how much for 3 hours
        cakes: ok. i need a cake too | dinosaur one | is it nut free
        venues: hold on, book the hall first | 2 to 5 | yes
        cakes: and order that cake | collect in the morning | yes | no ta
      - |-
        venues: We need a venue for our Christmas party in Cardiff. | 90 staff, December 12th. | Do they have parking? | What else is available? | I'll have to ask my manager.
        photographers: Can you also look for an event photographer? | That evening, three hours. | What's his website? | Don't book yet. | That's all for now.
      - |-
        cakes: I'm after an anniversary cake in Lancaster. | Fruit cake, for 30. | How much notice do they need?
        printers: Right. Can you find somewhere to print a banner? | Two metres, gold lettering. | Yes, order that. | Yes.
        cakes: Yes, I'd like the cake as well. | For the 28th. | That's correct. | No, thanks.
      - |-
        hairdressers: barber in Digbeth today | skin fade | anything before 3 | yeah book it | yes
        suits: need to hire a tux as well | friday night | 40 regular | when do i bring it back | ok reserve it | yes | thanks
      - |-
        caterers: Please find a caterer in Taunton. | Afternoon tea for 40, on June 14th. | Yes, book them. | Yes.
        marquees: I need a marquee for that day too. | In our garden. | Would it seat 50? | Good, book it. | That's right.
        caterers: Could you change the catering to 50 people? | What's the new total? | That's fine. | No, that's all.
      - |-
        florists: Is there a florist in Ayr that delivers today? | New baby, something yellow. | Can I add a card? | Yes, order it. | Yes.
        photographers: I'd like to find a newborn photographer too. | In a couple of weeks. | Does she come to the house? | I'll pass her number on. Thanks.
      - |-
        photographers: How much is a wedding photographer in Norwich? | Full day, 3rd of May. | Anyone else? | I like the sound of Tom Avery.
        suits: Not yet. I need to look at suit hire too. | Four navy suits. | Is that with waistcoats?
        photographers: I'll leave those for now. Book Tom Avery please. | From 11. | Yes. | No, that's everything.
      - |-
        marquees: Looking for a marquee near Skipton. | 150 people, July 26th. | Is lighting extra? | I'll get back to you.
        caterers: Can you find a hog roast caterer for that date? | Yes, 150. | Book it. | Yes.
        printers: I also need some signs printed. | Six, A2. | Okay, not today. Thanks.
      - |-
        suits: I'd like to hire a dinner suit in Oxford. | The 19th. | Yes, reserve it, I'll collect on the 18th. | Yes.
        hairdressers: Can you find me a haircut near the shop? | The 18th if possible. | The 17th will do. | Yes.
        suits: Can I collect the suit on the 17th instead? | Is there an extra charge? | Okay, change it. | No, thank you.
      - |-
        cakes: Can I order cupcakes in Swindon? | Three dozen for Friday. | Half vanilla, half red velvet. | Yes please. | Correct.
        venues: I need a small room to hire on Friday too. | Baby shower, 18 people. | Is it near the bakery? | Book 2 to 5. | Yes. | That's it, thanks.
      - |-
        printers: need 200 flyers printed in Hackney | A5 colour | cheapest?
        marquees: not yet. how much to hire a gazebo | 3 by 3, next saturday | ok book it | yes
        printers: yeah do the flyers too | ready for thursday | yes | no thats all
      - |-
        caterers: Good afternoon, I require a caterer in Winchester. | A dinner for twelve on the 30th. | Three courses. | Do they provide waiting staff? | Kindly book them. | Yes.
        florists: I should also like flowers for the table. | Two low arrangements. | Delivered before the caterers arrive, by four. | Yes, that is right. | No, thank you.
