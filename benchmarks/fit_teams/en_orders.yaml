# Everyday bookings, where several agents sell tickets or make reservations.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.3
teams:
  outings:
    agents:
      ferries:
        description: Finds ferry crossings and sells ferry tickets.
        examples: |-
          I need a ferry to Nantucket on the 6th.
          Can you find me a ferry?
          I'm looking for ferry tickets for two people.
          Thanks. I also need a ferry from Anacortes that morning.
          What ferries leave Port Jefferson on Friday?
          Hi, I'd like to book a ferry please
          Help me find a ferry to Victoria for next Tuesday.
          No, not now. Can you look for a ferry to get there?
          I want to take the car over on the ferry on March 9th.
          search for ferries from Ludington
          I'm visiting my sister this weekend and need a ferry ticket.
          Okay. Now I need a ferry back.
          Is there a ferry to Block Island tomorrow?
          I need 3 tickets for the crossing to Lewes.
          Sounds good. Find me a one way ferry too.
          Now I'd like to get the tickets
      skiing:
        description: Finds and sells ski passes and lift tickets.
        examples: |-
          I want to buy a ski pass.
          Can you find ski passes for Killington on January 12th?
          I need lift tickets for four.
          Great. I also need a ski pass for those days.
          How much is a day ski pass near Salt Lake City?
          We're going skiing next week and need passes.
          Looking for a 3 day ski pass
          Not right now. Please look up lift tickets in Stowe.
          I'd like to go skiing on Saturday, can you get me a pass?
          Find me a ski pass in Tahoe.
          Do you have half day lift passes?
          Thanks, can you also get ski passes for the kids?
          hello i need a season ski pass
          I need a lift ticket to snowboard tomorrow.
          Help me find cheap ski passes for the 20th.
          Let's get the passes now.
      museums:
        description: Finds and sells museum passes.
        examples: |-
          I'd like a museum pass for Chicago.
          Can you find me a museum pass?
          I need two museum passes for the 14th.
          Thanks. Are there any museum passes for that city?
          I'll be in Boston next week and want a pass for the museums.
          Search for a family museum pass please.
          No thanks. I do want to buy a museum pass though.
          how much is a museum pass in seattle
          I'm looking for museum tickets for Sunday.
          Is there one pass that covers all the art museums?
          Okay, now get me a museum pass for the same day.
          I want an annual museum pass.
          Hi, can you help with student museum passes?
          We need 5 museum passes in Philadelphia.
          Good. I'd also like to look at museum passes.
          I want to buy tickets for while I'm there.
      parking:
        description: Finds and reserves parking spaces.
        examples: |-
          I need parking in downtown Portland.
          Find me a parking spot for tomorrow.
          Can you reserve parking for March 3rd?
          Thanks. I'll also need parking near there.
          I'm looking for a parking garage in Denver.
          Where can I park near the terminal?
          Not yet. First help me find parking.
          I want to book a parking space from 9 to 5.
          need overnight parking in New London
          I have a meeting in Oakland on Monday and need somewhere to park.
          Great, now find parking for the same dates.
          Is there any cheap parking near the harbor?
          Hello, I would like to make a parking reservation.
          I need somewhere to leave the car for a week.
          Can you also look for a parking lot?
          Please reserve a spot for me too.
      boats:
        description: Finds and reserves rental boats.
        examples: |-
          I want to rent a boat.
          Can you find a boat rental in Lake George?
          I'm looking to hire a boat for Saturday.
          Thanks. I'd also like to rent a boat while I'm there.
          Find me a pontoon boat for 8 people.
          We need a fishing boat for the 11th.
          No, that's fine. Are there any boat rentals nearby?
          boat hire in annapolis please
          It's my dad's birthday and we'd like to rent a boat for the day.
          How much is it to rent a sailboat?
          Help me reserve a small motorboat.
          Okay. Now I need a rental boat for Sunday afternoon.
          I need to hire a boat in Tampa, half day.
          Can I rent a boat there?
          Hi, show me boats for rent next weekend.
          Now please go ahead with the booking
      bikes:
        description: Finds and reserves rental bikes.
        examples: |-
          I need to rent a bike.
          Find me a bike rental in Monterey.
          Can I hire two bikes for tomorrow?
          Great. I also want to rent bikes there.
          I'm looking for an e-bike rental on the 18th.
          Where can I rent a mountain bike in Moab?
          Not now, thanks. Can you look for bike hire?
          i want a rental bike for 3 days
          We're in Madison this weekend and would like to rent bicycles.
          Please reserve a bike for Friday morning.
          Okay, and I need a bike for when I arrive.
          Help me find bike rentals with child seats.
          Are there any bikes for hire near the lake?
          Hello, I'd like to book a tandem.
          Thanks. Now search for a bike rental.
          I'll need something to ride around on.
      campsites:
        description: Finds and reserves campsites.
        examples: |-
          I'm looking for a campsite.
          Find me a campsite near Bend for June 4th.
          I need a campground for three nights.
          Thanks. Can you also find a campsite there?
          We want to go camping next weekend.
          Can you reserve a tent site in Bar Harbor?
          No, not yet. I need to find a campsite first.
          campsites with rv hookups near Flagstaff
          I have some time off and I'd like to book a campsite.
          Are there any campsites that allow dogs?
          Okay. Now I need a campsite for 4 people.
          Help me find a campground by the beach.
          I would like to make a campsite reservation from the 2nd to the 5th.
          Hi, I need somewhere to pitch a tent tonight.
          That's good. Look up campsites in the area too.
          I need to make a reservation for those nights.
      audiobooks:
        description: Finds, buys and plays audiobooks.
        examples: |-
          I want to listen to an audiobook.
          Find me a mystery audiobook.
          Can you recommend an audiobook for the drive?
          Thanks. I'd also like an audiobook.
          I'm looking for audiobooks by Helen Marsh.
          Search for a kids audiobook please.
          No thanks. Can you find me a good audiobook?
          play an audiobook
          I'm bored, are there any new audiobooks?
          Do you have The Salt Road as an audiobook?
          Okay, now help me find a history audiobook.
          I'd like to buy an audio book.
          Hi, I need an audiobook under five hours.
          Show me some popular audiobooks.
          Great. I need a book to listen to on the way.
          Find me something for the trip.
      courts:
        description: Finds and reserves tennis, pickleball and other courts.
        examples: |-
          I'd like to book a tennis court.
          Find me a pickleball court in Mesa.
          I need a squash court tomorrow at 6 pm.
          Thanks. Can you also reserve a tennis court?
          Are there any badminton courts free on Sunday?
          I'm looking for an indoor court in San Jose.
          Not at the moment. I want to find a tennis court there.
          book a court for 2 hours
          My friend is in town and we want to play tennis on the 8th.
          Can you help me reserve a basketball court?
          Okay. I also need a court for Thursday evening.
          Search for padel courts in Miami.
          Hello, I want to make a court reservation.
          Where can I get a tennis court this afternoon?
          Good. Now look for a pickleball court nearby.
          We need somewhere to play on Saturday.
      luggage:
        description: Finds and reserves luggage storage.
        examples: |-
          I need luggage storage in Boston.
          Can you find somewhere to store my bags?
          I'm looking for a luggage locker for tomorrow.
          Thanks. I also need to store my luggage that day.
          Find me bag storage near the waterfront.
          I want to reserve luggage storage for 3 suitcases.
          No, not now. Is there luggage storage nearby?
          left luggage in seattle
          We check out early on the 7th and need to leave our bags somewhere.
          How much is luggage storage for a day?
          Okay, now book a locker for my suitcase.
          Help me find luggage storage please.
          Hi, where can I leave my luggage in Savannah?
          I need to store two bags until 6 pm.
          Great. Can you search for luggage lockers too?
          I don't want to carry all this around.
    conversations:
      - |-
        ferries: I need to find a ferry. | From Hyannis to Nantucket. | On the 12th. | Two of us. | What else is there? | That one sounds good. | Great, buy the tickets. | Yes, that's correct. | No, that's all, thanks.
      - |-
        campsites: Can you find me a campsite near Traverse City? | July 8th to the 11th. | Does it have showers? | Okay, that works. | Yes, please reserve it. | Yes.
        bikes: Thanks. I'd also like to rent bikes there. | Two, on the 9th. | Can you make a reservation? | That's right. | No, thank you.
      - |-
        skiing: I'm looking for ski passes for next Saturday. | Somewhere near Denver. | 3 adults | How much are they? | Anything cheaper? | Fine, I'll take those tickets. | Yes please.
        parking: I also need parking there. | From 8 am. | Sounds good, reserve it. | Correct. | That's everything.
      - |-
        museums: Hi, I want to get a museum pass. | In Chicago. | Which museums does it include? | How long is it valid? | I'd like to buy tickets. | Four. | No, make it for the 15th. | Yes, that's it. | Thanks a lot, bye.
      - |-
        courts: I want to book a tennis court in Sacramento. | Tomorrow around 5. | What's the address? | Okay, make the reservation. | For one hour. | Yes. | What's their phone number? | Thanks, that's all I need.
      - |-
        boats: Help me find a boat rental for Sunday. | Lake Havasu. | There will be six of us. | Do I need a license? | That sounds good.
        campsites: Not right now. Can you look for a campsite nearby? | Saturday, one night. | That'll do. Book it. | Yes.
        boats: Now I'd like to book that boat. | 10 in the morning. | Yes, correct. | No thanks.
      - |-
        ferries: What ferries go from Port Angeles to Victoria on Friday? | Just me, with a car. | When does it get in? | Okay, get me a ticket. | Yes.
        audiobooks: Can you also find me an audiobook? | A thriller. | Who's the narrator? | Sure, buy it. | Yes. | That's all for now.
      - |-
        parking: i need parking in san diego | near the convention center | march 4, all day | is it covered | any others | ok that one | yes book it | yes | no thanks
      - |-
        luggage: I'm looking for luggage storage in Philadelphia. | Today until about 7. | Two bags. | Yes, reserve it please. | That's correct.
        museums: Great. I'd like a museum pass for today too. | Just one. | What does it cost? | Okay, buy the ticket. | Yes. | No, I'm all set.
      - |-
        audiobooks: I'd like to find an audiobook. | Something historical. | I've heard that one. What else? | How long is it? | The Glass Orchard sounds good. | Yes, play it. | On my phone. | Yes. | Thank you.
      - |-
        bikes: I need a bike rental in Santa Barbara. | This Thursday. | An electric one. | Does it come with a helmet? | Good. Please reserve it. | Pick up at 9:30. | Yes, that's right. | No, that will be all.
      - |-
        ferries: My family is going to Mackinac Island and we need ferry tickets. | From St. Ignace, August 2nd. | Five. | Can we bring bikes on board? | Okay, book them. | Yes.
        parking: Is there parking near the dock? | Same day, till the evening. | Can you make a reservation? | Confirmed. | Thanks for your help.
      - |-
        skiing: How much is a lift ticket in Park City? | February 6th. | What about for two days? | Does that include night skiing? | Okay. | Yes, I want to buy them. | Two tickets. | Sorry, three tickets. | Yes. | Nope, that's it.
      - |-
        campsites: We'd like to go camping near Asheville. | Next Friday for two nights. | A tent. | Show me another one. | Is there parking at the site? | Laurel Bend is fine. | Can you make a reservation? | 2 people. | Sounds right. | Thanks, goodbye.
      - |-
        museums: Find me museum passes in New York for the 21st. | Two adults and a child. | Can we skip the line with it? | That sounds good.
        luggage: Not yet. I need somewhere to store our luggage that day. | Midtown. | 10 to 4. | Book it. | Yes.
        museums: Okay, now buy the museum passes. | Yes, that's correct. | No, thanks.
      - |-
        courts: Are there any pickleball courts open in Tucson on Saturday? | 8 am | Is it outdoors? | How much per hour? | Go ahead and book it. | Yes. | Try 9 then. | Yes, that works. | That's all.
      - |-
        boats: I want to hire a sailboat in Newport. | June 14th, the whole day. | Four people. | What's the deposit? | Please make the reservation. | Yes it is.
        parking: Thanks. Now find me parking near the marina. | Yes, the same day. | That's fine. | No, don't reserve it yet. | No, that's all.
      - |-
        parking: Can you help me reserve a parking space? | In New London, by the ferry terminal. | The 3rd through the 6th. | Okay, book that. | Yes.
        ferries: I also need a ferry to Orient Point on the 3rd. | Late morning. | One passenger. | Yes, buy it. | Correct. | Thank you very much.
      - |-
        audiobooks: Do you have any audiobooks by Carl Whitlow? | What's it about? | Any others? | Yes, that one. | Buy it please. | Yes.
        campsites: I need a campsite for this weekend as well. | Near Duluth. | How much a night? | Okay, I'll think about it. | No, thanks.
      - |-
        ferries: Hello, I want buy ferry ticket. | I go to Catalina. | From Long Beach, tomorrow. | Is there more early one? | Yes it is good. | 2 person | Yes correct. | I need also return, on Sunday. | The last one. | Yes, buy the tickets. | Yes. | No thank you.
      - |-
        bikes: Where can I rent bikes in Burlington? | For the 17th, three bikes. | That place sounds fine. | Yes, book them. | Yes.
        boats: Can I rent a boat there too? | The day after. | Just a small motorboat. | Reserve it for 1 pm. | Right.
        campsites: And I need a campsite for both nights. | That one's good, book it. | Yes. | That's it, thanks.
      - |-
        luggage: Can you find a luggage locker in San Francisco? | Close to the Ferry Building. | Monday. | Three suitcases. | What time do they close? | Is there one open later? | Okay, make a reservation there. | Yes. | Great, thanks.
      - |-
        skiing: I need two ski passes for Mammoth. | From the 9th, for three days. | Are they refundable? | Great, buy the tickets. | Yes.
        audiobooks: Thanks. Find me an audiobook for the drive up. | Something funny. | That works. | Not now, I'll play it later. | No, that's all.
      - |-
        museums: I'm going to be in Houston and I'm interested in a museum pass. | The weekend of April 5th. | Is the science museum on it? | Is there a senior price? | That's good. | Yes, two please. | That is correct. | How do I get the tickets? | Okay. Thank you.
      - |-
        courts: I need a squash court for tonight. | Seattle. | 7:30 if possible. | Yes, reserve it. | Yep.
        parking: Where can I park near there? | From 7 to 9. | How much is that? | Book it. | Yep. | Nothing else.
      - |-
        campsites: Search for campgrounds on Orcas Island. | May 23rd, 3 nights. | Are dogs allowed? | I like that one.
        ferries: No, not yet. Is there a ferry that gets there that day? | From Anacortes. | Two adults and a car. | Get the tickets. | Yes.
        campsites: Now go ahead and reserve the campsite. | Yes, that's right. | That's all, thank you.
      - |-
        boats: looking for a pontoon rental | lake norman | saturday afternoon | 9 people | is gas included | what else do you have | first one was better | yes make the reservation | yes | thx
      - |-
        ferries: Find me a ferry from Cape May to Lewes. | Today after 3. | How long does it take? | Okay, good. | Yes, one ticket. | Yes.
        bikes: I'll need a bike when I get there. | Just until tomorrow. | Sure, reserve it. | That's fine. | No, bye.
      - |-
        parking: I'm looking for a parking garage in Boston for Wednesday. | Back Bay. | Noon to six. | That's too expensive. | Okay, that's better. | Yes, please. | Yes.
        museums: Can you get me a museum pass for that day as well? | One adult. | Great, buy the ticket. | Yes. | I appreciate it.
      - |-
        skiing: We want to go skiing on Sunday. Can you find passes? | Near Burlington. | What time do the lifts open? | Is parking included? | Alright. | Yes, get the tickets. | Two adults, two kids. | Correct. | No, that's everything.
      - |-
        bikes: I'd like to hire a mountain bike. | In Sedona, on October 10th. | What's the price? | Do they have a large frame? | Okay. Can you make a reservation? | Yes.
        courts: Also, are there any tennis courts I can book there? | The 11th at 9. | Yes, do that. | Perfect. | No, thanks.
      - |-
        audiobooks: Find a children's audiobook for me. | She's seven. | Something with animals. | How much is it? | Okay, get that one. | Yes. | Play it in the kitchen. | Thanks, that's all.
      - |-
        museums: Are there museum passes for Seattle? | This Friday. | Two. | Sounds good, purchase them. | Yes.
        ferries: I also want ferry tickets to Bainbridge for Saturday. | Around 10. | Great, buy the tickets. | Yes.
        luggage: One more thing, I need to store our bags on Saturday. | Near the pier. | Yes, reserve it. | Correct. | That's all.
      - |-
        courts: Could you find a badminton court in Fremont? | Next Monday evening. | Do they rent rackets? | Are there other places? | That works for me. | I'd like to make a reservation. | 6:45 pm. | No, two hours. | Yes. | No, thanks for the help.
      - |-
        luggage: I need to leave my bags somewhere in Key West on the 19th. | Two, from 11 am. | Okay. | Yes, book it. | Yes.
        boats: Good. Now I want to rent a boat for that afternoon. | Two people. | How much for four hours? | Hmm, not right now. | No, that's it.
      - |-
        campsites: I need an RV campsite in Moab. | Arriving September 3rd. | Four nights. | Does it have full hookups? | Book it please. | No, the 4th, not the 3rd. | Yes. | What's the total? | Okay, thanks. | No.

  household:
    agents:
      cleaners:
        description: Finds house cleaners and books cleanings.
        examples: |-
          I need a house cleaner.
          Can you find a cleaner in Naperville?
          I'd like to book a cleaning for Friday.
          Thanks. I also need someone to clean my apartment.
          I'm looking for a cleaning service.
          My in-laws are coming on the 10th and I need the house cleaned.
          No, not now. Can you find me a cleaner?
          need a deep clean next week
          Help me find a weekly cleaner in Tacoma.
          I want to make an appointment with a cleaner.
          Okay. Now I need a move-out cleaning.
          Are there any cleaners available tomorrow morning?
          Hi, how much is a house cleaning?
          Search for maid services near me.
          Great. Please book a cleaner for the same day.
          The place is a mess, can you send someone?
      tutors:
        description: Finds tutors and books lessons.
        examples: |-
          I'm looking for a math tutor.
          Find me a Spanish tutor in Austin.
          My son needs a tutor for chemistry.
          Thanks. Can you also help me find a tutor?
          I want to book a tutoring session on March 6th.
          Are there any online English tutors?
          Not yet. I need to find a tutor for my daughter.
          sat tutor in irvine
          I have an exam coming up and need a statistics tutor.
          Can you make an appointment with a reading tutor?
          Okay, now look for a French tutor.
          Hello, I need a private tutor twice a week.
          Help me find physics tutoring please.
          I'd like a piano tutor for Saturdays.
          Good. I also need a tutor in the same area.
          I'd like to set up a session.
      vets:
        description: Finds vets and makes appointments.
        examples: |-
          I need to find a vet.
          Can you book a vet appointment for my dog?
          I'm looking for a vet in Raleigh.
          Thanks. I also need a vet for my cat.
          My puppy needs his shots, find me a vet.
          Is there a veterinarian open on Sunday?
          No thanks. I do need a vet appointment though.
          vet near me tomorrow
          We just moved to Boise and need a vet.
          I'd like to see a vet on the 13th.
          Okay. Now help me find an animal clinic.
          Search for vets that see rabbits.
          Hi, my dog is limping and needs to be seen.
          Please find a veterinarian in Glendale.
          Great, can you get me a vet appointment too?
          I need to make an appointment for Max.
      podcasts:
        description: Finds and plays podcasts.
        examples: |-
          I want to listen to a podcast.
          Find me a true crime podcast.
          Can you recommend a podcast?
          Thanks. Now play a podcast for me.
          I'm looking for podcasts about science.
          Play the latest episode of Morning Ledger.
          Not now. I'd like to find a podcast.
          any good comedy podcasts
          I'm about to cook dinner and want a podcast on.
          Search for a sports podcast please.
          Okay. Can you also find a podcast about parenting?
          What podcasts are popular right now?
          Hi, I'd like a short news podcast.
          Help me find a podcast with Nina Okafor.
          Great. I also want a podcast for my commute.
          Put something on for me.
      audiobooks:
        description: Finds, buys and plays audiobooks.
        examples: |-
          I'm looking for an audiobook.
          Can you find me a fantasy audiobook?
          I want to buy an audiobook.
          Thanks. Can you look for an audiobook too?
          Find audiobooks by Ruth Calloway.
          I finished my last audiobook and need a new one.
          No, that's okay. Find me an audiobook instead.
          romance audiobooks
          Is Winter Harbor available as an audiobook?
          I'd like to listen to a book tonight.
          Okay, now I need an audiobook for the kids.
          Recommend a good nonfiction audiobook.
          Hello, please search for audiobooks in Spanish.
          What are the best selling audiobooks?
          Good. I'd also like to play an audiobook.
          I want something long to listen to.
      parking:
        description: Finds and reserves parking.
        examples: |-
          I need to find parking.
          Can you reserve a parking spot in Atlanta?
          I'm looking for parking on the 22nd.
          Thanks. Is there parking near there?
          Find me a parking garage downtown for tomorrow.
          I want monthly parking in Hoboken.
          Not yet. Can you check for parking first?
          parking for tonight in nashville
          I'm driving into the city on Thursday and need a parking space.
          Help me book parking near the hospital.
          Okay. I'll need parking for that too.
          Where can I park in Old Town?
          Hi, I'd like to reserve parking for two days.
          Search for a parking lot with EV charging.
          Great, now get me a parking space.
          Can you reserve me a space as well?
      courts:
        description: Finds and reserves sports courts.
        examples: |-
          I need a tennis court for Saturday.
          Can you find me a pickleball court?
          I want to reserve a racquetball court in Plano.
          Thanks. I'd also like to book a tennis court.
          I'm looking for a basketball court to rent.
          Any courts available tonight in Bellevue?
          No, not now. Look for a squash court please.
          tennis court 7am tomorrow
          Some coworkers and I want to play volleyball and need a court.
          Help me book a court on May 1st.
          Okay, now find an indoor tennis court.
          I'd like to play pickleball this weekend.
          Hello, can I reserve a badminton court?
          Search for tennis courts with lights.
          Great. I need a court for the same afternoon.
          I'd like to make a reservation for four players.
      haircuts:
        description: Finds barbers and hair salons and makes appointments.
        examples: |-
          I need a haircut.
          Find me a barber in Columbus.
          Can you book a hair appointment for Thursday?
          Thanks. I also want to get a haircut.
          I'm looking for a hair salon.
          I have an interview on Monday and need my hair cut.
          Not right now. Can you find me a barber?
          haircut for my son saturday
          I'd like an appointment with a hair stylist in Berkeley.
          Are there any barbers open late?
          Okay. Now search for a salon that does color.
          Help me find a hairdresser please.
          Hi, I want a haircut and beard trim.
          Book me a haircut on the 9th at noon.
          Good. I need a hair salon in that area too.
          I'd like an appointment for myself as well.
      movers:
        description: Finds moving companies and books moves.
        examples: |-
          I need to hire movers.
          Can you find a moving company in Richmond?
          I'm moving on June 1st and need movers.
          Thanks. I also need a moving company.
          I'm looking for movers for a one bedroom.
          How much would movers cost from Dayton to Cincinnati?
          No thanks. Help me find some movers.
          movers for next saturday
          I need two guys and a truck to move a couch.
          Please book movers for the 28th.
          Okay, now I need to find movers.
          Search for a moving service that packs too.
          Hello, I'd like a quote for a move.
          Find me cheap local movers.
          Great. Can you get me movers for the day before?
          Now please go ahead with the booking
      ferries:
        description: Finds ferries and sells ferry tickets.
        examples: |-
          I want to book a ferry.
          Find me a ferry to Martha's Vineyard.
          I need ferry tickets for Saturday.
          Thanks. Can you also check the ferry times?
          I'm looking for a ferry from Bridgeport on the 5th.
          When is the next ferry to Bremerton?
          Not now. I need to get a ferry ticket.
          ferry for 2 tomorrow morning
          We're going away for the weekend and need a ferry to Fire Island.
          Can you search for a round trip ferry?
          Okay. I also need a ferry that day.
          Help me buy ferry tickets please.
          Hi, is there a car ferry from Milwaukee?
          I'd like to take the ferry from Vallejo.
          Great, now find me a ferry home.
          I need tickets to get over there.
      plumbers:
        description: Finds plumbers and books visits.
        examples: |-
          I need a plumber.
          Can you find a plumber in Omaha?
          My sink is leaking, I need a plumber today.
          Thanks. I also need to book a plumber.
          I'm looking for a plumber to install a dishwasher.
          Are there any plumbers available on Sunday?
          No, not yet. Find me a plumber first.
          toilet is clogged need plumber
          I'd like to schedule a plumber for the 16th.
          Help me find a plumbing company.
          Okay. Now I need someone to fix my water heater.
          Search for emergency plumbers near me.
          Hi, I want to make an appointment with a plumber.
          Please get a plumber out tomorrow morning.
          Good. Can you look for a plumber too?
          I need somebody to come take a look.
    conversations:
      - |-
        vets: I'm looking for a vet for my dog. | In Durham. | What's their rating? | That sounds good. | Yes, make an appointment. | Tuesday at 10. | Yes, that's right. | What's the address? | No, that's all. Thanks.
      - |-
        movers: I need movers for the 30th. | From Arlington to Alexandria. | Two bedrooms. | How much do they charge? | Okay, book them. | Yes.
        cleaners: I also need a cleaner for the old apartment. | The day after. | That one's fine. | Yes, at 9 am. | Correct. | No, thank you.
      - |-
        podcasts: Can you find me a podcast? | Something about history. | What else is there? | Who hosts it? | Okay, that sounds good. | Yes, play it. | In the living room. | Yes. | That's all.
      - |-
        haircuts: I'd like to book a haircut. | Oakland. | Do you have any other places? | That one works. | Friday at 4:30. | Yes please.
        parking: Thanks. Can you find parking near the salon? | About an hour and a half. | Can you make a reservation? | Yes. | No, I'm good.
      - |-
        tutors: I need a math tutor for my daughter. | Eighth grade. | We're in Cary. | How much does he charge? | Is there anyone else? | She sounds good. | Can you make an appointment? | Next Wednesday at 5. | Yes. | Thanks, that's everything.
      - |-
        ferries: Can you look for a ferry to Nantucket? | Leaving from Hyannis on the 18th. | Three people. | Can we bring the dog? | Great, buy the tickets. | That's correct.
        vets: I also need a vet appointment before we go. | In Quincy. | The 15th, in the morning. | Yes, book it. | Yes. | No, thanks.
      - |-
        plumbers: i need a plumber asap | kitchen drain is backed up | toledo | how soon can they come | anyone sooner | ok book him | 48 Alder Street | yes | no thats it
      - |-
        courts: Find me a tennis court in Palo Alto. | Sunday at 10. | Is it free to use? | Okay. Can you make a reservation? | Yes.
        haircuts: Great. I need a barber too. | Same city. | That's fine. | Make an appointment for Sunday at 2. | Yes, correct. | Thanks, bye.
      - |-
        audiobooks: I'd like a new audiobook. | Science fiction. | How long is that one? | Anything shorter? | Who reads it? | Okay, buy it. | Yes. | Yes, start it now. | No, thanks.
      - |-
        cleaners: Can you help me find a house cleaner? | I'm in Scottsdale. | Three bedrooms, two baths. | Do they bring supplies? | Sounds good.
        plumbers: Not yet. I need a plumber first. | The shower is leaking. | Monday morning. | Yes, book that. | Yes.
        cleaners: Now book the cleaner for Tuesday. | 1 pm. | That's right. | That's all, thank you.
      - |-
        parking: I want to reserve parking in Chicago. | Near the Loop. | April 2nd from 8 to 6. | How much is it? | Can I go in and out? | That's fine. | Yes, reserve it. | Yes. | No, that's it for today.
      - |-
        vets: My cat isn't eating and I need a vet. | Spokane. | Today if possible. | 3:15 is fine. | Yes, please book it. | Her name is Pickles. | Yes. | Do they have parking? | Okay, thank you.
      - |-
        cleaners: I want to book a cleaning for this Saturday. | Jersey City. | Just a regular clean. | Go ahead. | Yes, 11 am.
        podcasts: Thanks. Now find me a podcast to listen to. | Comedy. | Not that one. | Sure, play it. | Yes. | No, that's all.
      - |-
        tutors: Are there any Spanish tutors in Denver? | For me, I'm a beginner. | Does she teach online? | Okay, I'd like to book. | Thursday at 7 pm. | Yes.
        audiobooks: Can you also find an audiobook for learning Spanish? | How much is it? | I'll take it. | Yes. | Thanks so much.
      - |-
        haircuts: Could you find a hair salon in Pasadena? | Is it unisex? | What's the phone number? | Okay, good. | I'd like to make an appointment. | The 7th at 11. | Actually, make it 11:30. | Yes, that's good. | No, thanks.
      - |-
        ferries: I need a ferry from Seattle to Bremerton tonight. | After 6. | One. | Yes, buy the ticket. | Yes.
        parking: I need parking by the terminal too. | Until tomorrow noon. | Book it. | Yes.
        podcasts: And find me a podcast for the ride. | Business. | That's good. | No, I'll play it later. | That's all.
      - |-
        movers: Hello, I am looking for moving company. | In Houston, same city. | It is on 14 of May. | Only studio, third floor. | They have insurance? | Please show other one. | This is okay. | Yes make the reservation. | Yes all correct. | No, thank you.
      - |-
        courts: I'd like to reserve a pickleball court. | In Naples, tomorrow morning. | Are there any indoor ones? | How much is that? | Okay, that works. | Yes, for 8:30. | Ninety minutes. | Confirmed. | Nothing else, thanks.
      - |-
        podcasts: Play a news podcast. | Today's episode. | On the bedroom speaker. | Yes.
        haircuts: I also need to get a haircut this week. | In Tempe. | Any other barbers? | Okay, make an appointment there. | Wednesday at 6. | Yes. | No, that'll be all.
      - |-
        plumbers: Find me a plumber in Madison please. | No hot water since yesterday. | Is there a call out fee? | That's okay. | Can you make an appointment? | Tomorrow at 8. | Yes, that's correct.
        cleaners: Thanks. I'd like a cleaner to come afterwards. | Around 2. | Yes, book it. | Yes. | That's all.
      - |-
        tutors: Help me find a chemistry tutor. | High school level, in Newton. | What are the reviews like? | Alright.
        courts: No, not now. I want to book a squash court. | Tonight at 8. | Yes, reserve it. | Yes.
        tutors: Let's go back and book that tutor. | Saturday at 10. | Correct. | No, thank you.
      - |-
        ferries: What time are the ferries to Block Island on Saturday? | From Point Judith. | Is there a faster one? | What's the fare? | That works. | Yes, I want tickets. | Four adults. | Yes. | Can I get return tickets for Sunday too? | The 5 pm. | Yes, buy them. | Thanks, that's all.
      - |-
        vets: Can you find a veterinarian in San Mateo? | It's for a checkup. | Okay, that one. | Book it for March 11th at 3. | Yes.
        haircuts: I'd like to find a hair stylist there as well. | Sounds good. | Yes, make an appointment. | The same day at noon. | That's right. | No, I'm done.
      - |-
        audiobooks: Search for audiobooks by Tom Eldridge. | Is that the first in the series? | Okay, I want the first one. | Yes, buy it. | Yes.
        podcasts: Are there any podcasts about books? | What else? | That one sounds good. | Not right now. | No, thanks.
      - |-
        cleaners: looking for a cleaner every other week | st paul | 2 bed apartment | how much | are they ok with cats | great | yes set up the appointment | monday 9am | yep | thanks
      - |-
        parking: Find me a parking space in Baltimore for Friday. | Inner Harbor, 5 pm to 11. | Is there anything closer? | Okay, make the reservation. | Yes.
        vets: Now I need to find a vet. | In Towson. | Are they open Saturdays? | Good to know. | No, I'll call them myself. | That's all.
      - |-
        movers: Can you get me a quote from some movers? | Portland to Salem, August 1st. | A three bedroom house. | Do they move pianos? | Okay, let's book. | Yes.
        plumbers: I'll need a plumber at the new house too. | To hook up the washer. | August 2nd. | Yes, make the appointment. | Yes. | No, that's everything.
      - |-
        haircuts: I need a barber for tomorrow. | Brooklyn. | How much is a cut? | Okay. | Yes, book it for 10. | Yes. | What other times do they have? | 12:15 is fine. | Thanks. | No.
      - |-
        courts: Is there a basketball court we can book in Tulsa? | The 20th, 6 to 8. | Ten people. | Great, reserve it. | Correct.
        tutors: Thanks. My son also needs a writing tutor. | He's eleven. | How much per hour? | Yes, make an appointment for the 22nd at 4. | Yes. | That's all I need.
      - |-
        podcasts: I'm in the mood for a podcast. | Maybe something on gardening. | How long are the episodes? | Find a different one. | Yes, Back Porch Growers. | Play the newest one. | The kitchen. | Yes, that's right. | Thank you.
      - |-
        ferries: I'd like two ferry tickets to Sausalito. | From San Francisco, this Sunday. | Around 11. | Sounds good.
        parking: Before I buy them, is there parking near the pier? | 10:30 to 5. | Reserve that. | Yes.
        ferries: Okay, now buy the ferry tickets. | Yes. | No, thanks a lot.
      - |-
        tutors: I want to find a French tutor. | Online is fine. | Is he a native speaker? | Does he do a trial lesson? | Perfect. | Yes, please schedule it. | The 3rd at 6 pm. | No, I said the 3rd. | Yes. | That's all, goodbye.
      - |-
        plumbers: Can you book a plumber for Thursday? | Fresno. | The toilet keeps running. | Afternoon is best. | Yes. | What's their number? | Will they call before they come? | Okay, thanks. That's it.
      - |-
        vets: I need to take my dog to the vet. | Fort Worth. | That's fine, make an appointment. | Friday at 9. | Yes.
        cleaners: Can you also find a cleaning service? | Friday afternoon. | Do they get pet hair out of carpets? | Book them. | Yes.
        audiobooks: Last thing, I want a mystery audiobook. | Sure, buy it. | Yes. | No, that's all.
      - |-
        audiobooks: Do you have the audiobook of The Quiet Mile? | Is it unabridged? | What's the price? | Okay, purchase it. | Yes.
        movers: I also need to find movers. | In Albany, on the 25th. | Just a few pieces of furniture. | That's more than I expected. | No, not now. | No, thanks anyway.
      - |-
        courts: book me a tennis court | san antonio | saturday 4pm | anything on the north side | ok | yes make a reservation | yes
        podcasts: also find a tennis podcast | sure | play it | no thats all

  concierge:
    agents:
      pools:
        description: Finds swimming pools and sells swim tickets.
        examples: |-
          I'm looking for a swimming pool.
          Can you get me pool tickets for Saturday?
          Find me an indoor pool in Leeds.
          Thanks. I'd also like to go swimming there.
          I want to book a lane swim tomorrow at 7.
          Are there any pools open on Sunday in Bristol?
          No, not now. Can you find a swimming pool?
          pool tickets for 2 adults 2 kids
          It's the school holidays and I want to take the children swimming.
          Help me find an outdoor pool.
          Okay. Now I need tickets for the pool.
          How much is a swim session in Reading?
          Hi, I'd like a day ticket for a pool on the 9th.
          Search for public pools near me.
          Great. Is there a swimming pool nearby?
          I'd like to get tickets for the afternoon session.
      garages:
        description: Finds garages and books car services and repairs.
        examples: |-
          I need to book my car in for a service.
          Find me a mechanic in Derby.
          Can you find a garage for an MOT?
          Thanks. I also need a car service before then.
          I'm looking for a garage to check my brakes.
          My car is making a noise, I need a mechanic.
          Not yet. Help me find a garage first.
          oil change tomorrow
          I'd like a garage appointment on the 12th.
          Are there any mechanics open on Saturday?
          Okay, now find somewhere to get my car repaired.
          Hello, I need two new tyres fitted.
          Search for car repair garages in Swindon.
          I want to get my car serviced next week.
          Good. Can you book a mechanic as well?
          I need to get it looked at.
      kennels:
        description: Finds and reserves kennels and catteries.
        examples: |-
          I need a kennel for my dog.
          Can you find dog boarding in Norwich?
          I'm looking for kennels from the 3rd to the 10th.
          Thanks. I also need to board my dog for those dates.
          Find me a cattery please.
          We're going on holiday and need kennels for two dogs.
          No thanks. I do need to find a kennel.
          dog kennels near york
          I'd like to make a kennel reservation for this weekend.
          How much is pet boarding per night?
          Okay. Now look for a kennel near home.
          Help me book my cat into a cattery.
          Hi, are there any kennels with space at Easter?
          I want to book boarding for my puppy.
          Great, can you find kennels too?
          I need somewhere for Bella to stay.
      campsites:
        description: Finds campsites and reserves pitches.
        examples: |-
          I want to book a campsite.
          Find me a campsite in Cornwall.
          Can you look for a campsite for August 5th?
          Thanks. I'll also need a campsite.
          I'm looking for a pitch for a campervan.
          We fancy going camping this weekend near Keswick.
          Not right now. Are there any campsites around there?
          campsite 2 nights tenby
          I need a family campsite with electric hook-up.
          Help me find somewhere to camp.
          Okay, now reserve a campsite for the same dates.
          Search for caravan and camping sites near Whitby.
          Hello, I'd like a tent pitch for Friday night.
          Which campsites are open in October?
          Good. Now I need a campsite on the island.
          Can you make a reservation for the week?
      skiing:
        description: Finds and sells ski passes.
        examples: |-
          I need a ski pass.
          Find me ski passes for Morzine.
          Can I buy lift passes for February 15th?
          Thanks. I also want to get ski passes.
          I'm looking for a six day ski pass.
          We're off to Aviemore on Friday and need lift tickets.
          No, not yet. How much are ski passes there?
          ski pass for 2 adults
          I'd like a family ski pass for half term.
          Help me find a beginner lift pass.
          Okay. Now search for ski passes.
          I want to go skiing tomorrow and need a ticket.
          Hi, do you sell ski passes for Andorra?
          Please get me a weekend ski pass.
          Great. I need lift passes for that week too.
          Now I want to buy the tickets.
      museums:
        description: Finds and sells museum passes.
        examples: |-
          I'm looking for a museum pass.
          Can you get me a museum pass for Paris?
          I need museum passes for three people.
          Thanks. I'd like a museum pass as well.
          Find me a two day museum pass in Berlin.
          I'm in Amsterdam on the 4th and want a museum card.
          Not now. Can you look up museum passes?
          museum pass prices vienna
          I want to buy museum tickets for tomorrow.
          Is there a museum pass for children?
          Okay, now find a museum pass for Saturday.
          Help me choose a museum pass.
          Hello, I would like a yearly pass for museums and galleries.
          Search for museum passes in Madrid please.
          Good. We also need passes for the museums.
          I need passes for the four of us.
      podcasts:
        description: Finds and plays podcasts.
        examples: |-
          Find me a podcast.
          I'd like to listen to a football podcast.
          Can you play a podcast?
          Thanks. Can you suggest a podcast too?
          I'm looking for a podcast about politics.
          I've got a long drive and need a good podcast.
          No, that's fine. Find me a podcast to listen to.
          podcasts about money
          Is there a new episode of The Long Table?
          Search for podcasts for kids.
          Okay. Now put on a podcast.
          Help me find a podcast to fall asleep to.
          Hi, what are the top podcasts this week?
          I want an interview podcast.
          Great. I'd also like a travel podcast.
          I'd like something to listen to.
      physios:
        description: Finds physiotherapists and makes appointments.
        examples: |-
          I need a physio.
          Can you find a physiotherapist in Sheffield?
          I'd like to book a physio appointment.
          Thanks. I also need to see a physio.
          I'm looking for a sports physio.
          I hurt my knee last week and need physiotherapy.
          Not yet. Can you find me a physio first?
          physio appointment monday
          Are there any physios available on the 19th?
          Help me find a physio for back pain.
          Okay, now search for a physiotherapy clinic.
          My mother needs a physio who does home visits.
          Hello, I want to see a physical therapist.
          Find me a physio near Croydon please.
          Good. Book me in with a physio as well.
          I need an appointment too.
      flowers:
        description: Finds bouquets and orders flower deliveries.
        examples: |-
          I want to order some flowers.
          Can you send flowers to my mum?
          Find me a florist in Bath.
          Thanks. I'd also like to send some flowers.
          I need a bouquet delivered on the 14th.
          It's our anniversary tomorrow and I need flowers.
          No thanks. Can you help me order flowers?
          dozen red roses delivered
          I'm looking for same day flower delivery.
          I'd like to buy flowers for a funeral.
          Okay. Now I need a florist.
          Show me bouquets under 40 pounds.
          Hi, can I get flowers delivered in Cardiff?
          Please search for birthday flowers.
          Great. Order some flowers for that day too.
          Now please go ahead with the order
      boats:
        description: Finds and reserves hire boats.
        examples: |-
          I'd like to hire a boat.
          Find me boat hire in Windermere.
          Can I rent a boat for the day on Sunday?
          Thanks. We also want to hire a boat.
          I'm looking for a narrowboat for a weekend.
          We're in Henley on the 21st and would like a rowing boat.
          Not now. Is there any boat hire there?
          day boat hire norfolk broads
          I need a boat for six people.
          How much does it cost to hire a motor boat?
          Okay, now look for a boat rental.
          Help me book a self drive boat.
          Hello, I want to reserve a boat for two hours.
          Search for canal boat hire near Chester.
          Good. Can you find us a boat for the next day?
          We'd like to get out on the water.
      ferries:
        description: Finds ferry sailings and sells tickets.
        examples: |-
          I'm looking for a ferry.
          I need a ferry from Dover to Calais.
          Can you book a ferry for July 20th?
          Thanks. I need ferry tickets as well.
          Find me a ferry to the Isle of Wight.
          I'm going to Dublin next week and want to take the ferry.
          No, not yet. What ferries are there that day?
          ferry oban to mull 2 passengers
          I'd like an overnight ferry with a cabin.
          Help me find a ferry for a car and two adults.
          Okay. Now I need to book the ferry.
          What time is the first ferry to Arran?
          Hi, I want to buy a return ferry ticket.
          Search for ferries from Portsmouth please.
          Great. Can you find a crossing for the Friday?
          I also need tickets to get there.
      bikes:
        description: Finds and reserves hire bikes.
        examples: |-
          I want to hire a bike.
          Can you find bike hire in Cambridge?
          I need two bikes for Saturday.
          Thanks. I'd like to hire bikes too.
          I'm looking for electric bike hire.
          We're in the New Forest on the 6th and want to rent bikes.
          No thanks. Is there a bike rental nearby?
          cycle hire for a week
          Find me a road bike to rent.
          How much is bike hire for a day?
          Okay, now reserve some bikes for us.
          Help me rent a bicycle in Oxford.
          Hello, do you have children's bikes for hire?
          Search for mountain bike hire please.
          Good. I also need a bike while I'm there.
          Can you reserve two for us as well?
    conversations:
      - |-
        physios: I'm looking for a physio in Nottingham. | It's for my shoulder. | How much is a session? | Is there anyone else? | That sounds good. | Yes, make an appointment. | Thursday at 2. | Yes, that's correct. | No, thank you.
      - |-
        ferries: I need a ferry to the Isle of Wight on the 8th. | From Southampton. | Two adults and a car. | Anything later? | Great, buy the tickets. | Yes.
        campsites: Can you also find a campsite there? | Three nights. | That one's fine. | Can you make a reservation? | Yes. | That's all, thanks.
      - |-
        pools: Can you find a swimming pool in Manchester? | Tomorrow afternoon. | Is it heated? | How much are tickets? | Okay, that works. | Yes, buy the tickets. | One adult and two children. | Correct. | No, that's it.
      - |-
        skiing: I'd like to buy ski passes for Tignes. | January 18th, six days. | Two adults. | Does it cover the whole area? | Okay, get them. | Yes.
        kennels: Thanks. I also need a kennel for that week. | Near Guildford. | One labrador. | Yes, reserve it. | That's right. | No, thanks.
      - |-
        garages: I need a garage to service my car. | Coventry. | It's a 2017 Focus. | What do they charge? | Can they do the MOT as well? | Fine. Can you make an appointment? | Next Monday at 8:30. | Yes. | What's the address? | Cheers, that's all.
      - |-
        flowers: I'd like to send flowers to my sister. | She's in Exeter. | On Friday. | Do you have anything with tulips? | That's lovely. | Yes, order it. | 14 Mill Lane. | Just put Happy Birthday from Jo. | Yes, that's right. | No, thanks.
      - |-
        museums: Find me a museum pass in Amsterdam. | For the 11th and 12th. | What's included? | Sounds good. | Yes, two tickets. | Yes.
        bikes: I want to hire bikes there too. | Same days. | How much is that? | Please make a reservation. | Yes. | That will be all.
      - |-
        podcasts: i want a podcast | true crime | heard it | what else | how many episodes | ok play that | from the start | yes | no ta
      - |-
        boats: Can you find a boat to hire in Wroxham? | This Saturday, all day. | Five of us. | Are dogs allowed on it? | Okay.
        kennels: Not yet. I'd better find a kennel for the dog. | In Ipswich, just Saturday. | Book that. | Yes.
        boats: Right, now reserve the boat. | From 9. | Yes. | No, that's everything.
      - |-
        kennels: I'm looking for a cattery in Stockport. | From June 2nd to the 9th. | Two cats. | Can they share? | Do they need proof of vaccinations? | That's fine. | I'd like to make a reservation. | Yes, correct. | Thank you, bye.
      - |-
        campsites: Help me find a campsite near St Ives. | The last weekend in July. | One tent, four people. | How far is it from the beach? | Good, book it. | Yes.
        pools: Is there a swimming pool in the area? | On the Sunday. | Great, buy the tickets. | Yes, four. | No, thanks.
      - |-
        ferries: Are there any ferries from Holyhead to Dublin tomorrow? | Foot passenger. | How long is the crossing? | Is there a cheaper one? | I'll take that. | Yes, book the ticket. | Yes. | What time is check in? | Okay, thanks. That's all.
      - |-
        garages: Find me a mechanic in Luton please. | The clutch is slipping. | That one will do. | Wednesday morning. | Yes.
        bikes: I'll need to hire a bike while the car's in. | Wednesday to Friday. | Is a lock included? | Reserve it. | Yes. | No, that's all.
      - |-
        physios: Can I get a physio appointment this week? | In Brighton. | Lower back. | Okay, book it. | Friday at 9. | Yes.
        pools: Thanks. I'd also like to find a pool for lane swimming. | Saturday, early. | Yes, one ticket. | Correct. | Nothing else, thank you.
      - |-
        skiing: How much are ski passes at Glenshee? | This Sunday. | Is there a student rate? | What about a half day? | The full day then. | Yes, buy the tickets. | Three. | Yes, that's right. | Thanks very much.
      - |-
        flowers: I need flowers delivered today. | Glasgow. | Around 30 pounds. | Yes, those. | 9 Kelvin Terrace. | Yes.
        podcasts: Now can you find me a podcast? | Something on cooking. | That'll do. | Yes, play it. | No, thanks.
      - |-
        museums: Good morning, I would like museum pass for Rome. | We are 2 persons. | From 16 April. | How many museums I can visit? | There is one for more days? | Ok this is good. | Yes I want to buy the tickets. | Yes, is correct. | No, thank you very much.
      - |-
        campsites: I need a campsite on Arran for two nights. | From May 9th. | That sounds nice. | Yes, reserve it. | Yes.
        ferries: Now find me a ferry to get there. | From Ardrossan, two people. | The 9:45. | Buy the tickets. | Yes.
        bikes: Can we hire bikes on the island? | On the 10th. | Okay, I'll leave it for now. | No, that's all.
      - |-
        bikes: I'm looking for bike hire in Bakewell. | Sunday. | Two adults and one child. | What time do they open? | Any other shops? | The first one, please. | Can you make a reservation? | 10 am. | Yes. | Great, thanks.
      - |-
        kennels: Can you book my dog into kennels next weekend? | Near Preston. | Friday to Monday. | How much is it a night? | Go ahead. | Yes.
        garages: I also need to get the car serviced. | Thursday if possible. | Yes, make the appointment. | That's correct. | No, I'm all done.
      - |-
        boats: We want to hire a rowing boat in Stratford. | Tomorrow about 2. | Three people. | Do they provide life jackets? | That's good. | Yes, make the reservation. | Just an hour. | Yes. | No, thank you.
      - |-
        pools: I want tickets for an outdoor pool in London. | Saturday morning. | Are there lockers? | That sounds fine.
        museums: Not just yet. Can you look for a museum pass for the same day? | Two adults. | Okay, buy those. | Yes.
        pools: And get the pool tickets for Sunday instead. | Yes, two. | Correct. | That's it, thanks.
      - |-
        podcasts: Can you recommend a science podcast? | Who presents it? | Okay, play the latest episode. | On my phone. | Yes.
        physios: I need to find a physio as well. | Leicester. | Do they take insurance? | Make an appointment for the 6th at 5 pm. | Yes. | No, thanks.
      - |-
        ferries: Please find a ferry from Hull to Rotterdam. | October 3rd. | Two passengers, no car. | Does that include a cabin? | Okay, book it. | Yes.
        museums: Great. I'd like museum passes for Rotterdam. | The 4th. | Great, buy the tickets. | Yes.
        kennels: I also need dog boarding in Hull. | The 3rd to the 6th. | Thanks, I'll ring them. That's all.
      - |-
        garages: need an mot booking | wigan | any day next week | how much | is there a cheaper garage | ok go with them | tuesday 11 | yes | no thanks
      - |-
        flowers: Can you find a florist in Harrogate? | I'd like a bouquet of lilies. | What's the delivery charge? | Okay, place the order. | The 23rd, to 5 Park Row. | Yes.
        boats: Thanks. I'd also like to hire a boat in Knaresborough that day. | For two, at 3. | Yes, book it. | Yes. | That's everything.
      - |-
        skiing: I need lift passes for four in Mayrhofen. | March 2nd to the 6th. | Two are children. | What's the total? | Okay, sounds good.
        physios: No, not now. I want to see a physio about my knee before we go. | In Woking. | Can you make an appointment? | February 20th at 10. | Yes. | No, that's all for now.
      - |-
        campsites: Are there any campsites near Betws-y-Coed? | This Friday, one night. | It's a campervan. | Can we have a fire? | Try another one. | Do they have bike storage? | That one then. | Yes, reserve it. | No, two adults. | Yes. | Thanks, bye.
      - |-
        physios: Find a physiotherapist for my husband. | We live in Perth. | He's had a hip operation. | Do they come to the house? | Good. | Yes please, book an appointment. | Monday at 11. | That is correct. | No, you've been very helpful.
      - |-
        bikes: I'd like to rent an e-bike in Edinburgh. | Tomorrow, 9 to 5. | Okay, reserve it. | Yes.
        museums: Can you also get me a museum pass? | For the day after. | Just me. | Is the gallery included? | Yes, buy it. | Yes. | No, thanks.
      - |-
        pools: Where can I take the kids swimming in Milton Keynes? | Today. | Has it got slides? | When's the next session? | Okay, get me three tickets. | Yes.
        flowers: I need to order some flowers too. | For my mum in Bedford, tomorrow. | The yellow ones. | 27 Castle Road. | Yes. | That's all.
      - |-
        ferries: I want to book a ferry to Calais. | From Dover on August 12th. | Four of us and a car. | Early morning. | Can the tickets be changed? | Alright. | Yes, go ahead with the booking. | Yes, that's right. | No, thank you.
      - |-
        boats: I'm looking for canal boat hire near Skipton. | September 5th for three nights. | Four adults. | We've never done it before, is that okay? | Can you make a reservation? | Yes.
        podcasts: Thanks. Find me a podcast about canals. | What else is there? | That sounds good. | No, not now. | No, that's it.
      - |-
        kennels: I need to find boarding kennels. | Chelmsford. | The 20th for five nights. | What are the reviews like? | Okay, good.
        ferries: Not yet. Can you check the ferries from Harwich on the 20th? | To Hook of Holland, two adults. | Great, buy the tickets. | Yes.
        kennels: Now reserve the kennels please. | One spaniel. | Yes. | Thanks, that's all.
      - |-
        museums: Do you sell museum passes for Lisbon? | Next Thursday. | How much is it? | Do I have to book time slots? | Okay. | Yes, I'd like one. | Actually make that two tickets. | Yes. | No, thanks for your help.
      - |-
        garages: Can you find a garage to look at my campervan? | In Taunton. | The battery keeps going flat. | Book it for the 14th at 9. | Yes.
        campsites: Good. Now I'm looking for a campsite in Devon. | The 16th to the 19th. | Does it have electric? | Yes, make a reservation. | Yes, that's right. | No, that's all, thank you.
