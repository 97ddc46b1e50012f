# Hard: assistants that book things, with follow-ups that sound like another agent's subject.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.05
teams:
  getaway_helper:
    agents:
      ferries:
        description: Searches ferry crossings and books passengers and vehicles on them.
        examples: |-
          I need a ferry from Port Angeles to Victoria on the 6th.
          Can you find a crossing for two adults and a car?
          What time does the first boat leave for Nantucket?
          Great. Now I have to get over to the island somehow.
          looking for overnight sailings to holland
          No, don't reserve it yet. Check the ferries for that day first.
          Please book three foot passengers from Oban to Mull.
          We are four persons and want go across the lake with our van.
          That works. Is there a boat back on Sunday evening?
          How much is it to take a motorcycle over to Vashon?
          I'd also like ferry tickets for the same number of people.
          Hi, could you help me get from Dover to Calais by sea?
          Yes, I need a way across the water to reach the campground.
          Any seats left on the fast catamaran tomorrow?
      campsites:
        description: Finds campgrounds and reserves tent and RV pitches.
        examples: |-
          Find me a campsite near Moab for three nights.
          We want to go camping the first weekend of June.
          I need a place to put up a tent once we arrive.
          Is there an RV spot with full hookups around Bend?
          Thanks. Can you also look for a campground there?
          pitch for 2 adults 2 kids in cornwall please
          Not right now. I'd like to find somewhere we can sleep in the camper.
          Which campgrounds on the lake allow fires?
          I would like to reserve a caravan pitch from the 4th to the 9th.
          Sounds good. Now we need a site close to where the ferry docks.
          Our scout group needs room for six tents.
          Can you help me plan a couple of nights outdoors, somewhere with showers?
          I want camp near the sea this friday
          Okay, and is there anywhere to camp on those dates?
      parking:
        description: Finds and reserves parking spaces by the hour or day.
        examples: |-
          I need a parking spot in downtown Denver tomorrow.
          Where can I leave my car near the terminal?
          Reserve me a space from 9 to 5 on Monday.
          Yes, please find parking close to that address.
          any garages near the courthouse with ev charging
          I'll be driving in, so I need somewhere for the car for a few hours.
          What does a weekend in the long stay lot cost?
          No thanks. Can you look for a car park instead?
          I'm looking for an accessible bay near the hospital.
          That's fine. We aren't taking the truck on the boat, so where can it go?
          Could you get me valet parking on Saturday night?
          I need to park a minivan in Boston for two days.
          Also find me a cheap lot around there.
          Hello, is possible to book the parking in advance?
      storage:
        description: Finds and reserves self-storage units and lockers.
        examples: |-
          I'm looking for a storage unit in Tacoma.
          I need somewhere to keep my furniture for six months.
          How much is a 10 by 10 with climate control?
          Thanks. I also have a lot of boxes that need to go somewhere while I'm gone.
          self storage near me with 24 hr access
          Can I rent a small locker starting on the first?
          No, shipping is too expensive. Find a place to store it all.
          My garage is full and I want to rent extra space.
          Please reserve a drive-up unit from March 3rd.
          Good. Next, where could I keep the camping gear over the winter?
          Our shop needs a secure room for spare stock.
          I am student and need keep my things during summer.
          Not yet. Are there any lock-ups in that town?
          I'd like to look at storage for the same dates.
      petsitters:
        description: Finds and books people to look after pets.
        examples: |-
          I need a dog sitter in Austin this weekend.
          Can someone feed my cats while I'm away?
          Find a sitter for two rabbits from the 8th to the 12th.
          Great. Now I need someone for the dog on those days.
          who can board a puppy overnight
          I'm looking for a person to walk my beagle at lunchtime.
          No, that's okay. Our parrot can't come along, so he needs looking after.
          Please show me pet sitters with good reviews.
          My old cat needs pills twice a day and I'll be out of town.
          The kids are covered, but the animals aren't. Can you help?
          I would like to book drop-in visits for my pets.
          Since the campground doesn't take dogs, who could keep ours?
          Need somebody stay with my husky for 3 night
          Yes, I also want a pet sitter in the same city.
      babysitters:
        description: Finds and books babysitters and short-term nannies.
        examples: |-
          I need a babysitter for Friday night.
          Can you find someone to watch my two kids in Raleigh?
          Looking for a sitter for a toddler from 6 to 11 pm.
          Thanks. I also need childcare that day.
          My son gets out of school at three and nobody will be home.
          need a nanny for next week
          That's good. Now what about someone for the children?
          Is anyone with infant experience available tomorrow?
          Not now. First I have to get my daughter looked after.
          We would like an overnight sitter for our twins.
          The dog is sorted, so let's do the same for the baby.
          Please, I search a lady for care my child on mornings.
          Our usual babysitter just cancelled on us.
          Yes, one more thing, someone has to stay with the boys while I'm there.
      florists:
        description: Finds bouquets and arrangements and orders flower deliveries.
        examples: |-
          I want to send flowers to my mother.
          Order a dozen red roses for delivery on Thursday.
          Can you find a florist in Savannah?
          Great, and I'd like a bouquet waiting when we get there.
          need a funeral wreath by monday
          Who has peonies at this time of year?
          No, leave that. I want to send my sister some tulips.
          I'd like an orchid delivered to an office.
          Please find a get well arrangement under fifty dollars.
          Okay. Can I send the sitter something to say thanks, daisies maybe?
          My son needs a corsage for prom.
          I forgot our anniversary, is same day flower delivery possible?
          Also have some lilies sent to that same address.
          I need three centerpieces with fresh blooms.
      audiobooks:
        description: Searches for audiobooks and buys or borrows them.
        examples: |-
          Find me a good mystery audiobook.
          I'd like a novel to listen to on the drive.
          Do you have The Salt Orchard on audio?
          Thanks. Now I need a story to keep the kids quiet on the boat.
          anything narrated by Helen Marsh
          I want to buy an audio biography.
          Not at the moment. Can you suggest a book I can listen to?
          What can I get with my listening credit this month?
          I'm looking for an unabridged history of Rome.
          That's done, so help me find something read aloud, about five hours long.
          I learn English and want easy book with voice.
          Can I give an audiobook as a gift?
          Search for new science fiction recordings, please.
          Yes, get me the next one in the series I've been listening to.
      parcels:
        description: Compares couriers and books parcel collections and shipping.
        examples: |-
          I need to send a package to Chicago.
          How much does it cost to ship a ten pound box?
          Can a courier pick something up from my house tomorrow?
          Thanks. I also have a present to mail.
          cheapest way to post a guitar to leeds
          These documents have to be in Miami by noon on Friday.
          No, I don't want that. Can I send our bags ahead instead?
          I would like to arrange an international shipment.
          Please get me a label for a return.
          Okay. Now I need to get my spare keys to her.
          I sold a lamp and must get it to the buyer.
          Want send two box to my family in Manila
          Could you have some cartons shipped from the storage place to my new address?
          Yes, book a parcel collection for the same morning.
    conversations:
      - |-
        ferries: I would like to find a ferry to Friday Harbor. | We're leaving from Anacortes on the 12th. | There will be three of us and a car. | Is there anything later in the morning? | Yes, please book that one. | That is correct.
        campsites: Yes, I also need somewhere to pitch our tent over there. | For two nights. | How far is it from the ferry landing? | That sounds fine, reserve it. | Yes. | No, that's everything, thanks.
      - |-
        petsitters: Can you help me find someone to watch my dog? | I live in Columbus. | From next Tuesday until the 19th. | Does she have a fenced yard? | Who else is available? | Does he have kids at home? Rufus is nervous around toddlers. | Okay, Martin sounds right. | Yes, go ahead and book him. | No, drop-off should be at 8 am. | Yes, that's it. | No thank you.
      - |-
        parking: need parking in seattle on saturday | near pier 52 | from 7 am to about 9 at night | how much is it | ok
        ferries: not yet, first check theres a boat to bainbridge around 7:30 | just me, walking on | yes book it | correct
        parking: now go ahead and reserve that garage | yes | no thats all
      - |-
        florists: I want to have some flowers delivered to my aunt. | She's in Dayton, at 41 Kessler Road. | Something yellow, for under sixty dollars. | What comes in the Sunny Porch? | Can the courier leave it at the door if she's out? | Good, order it for Thursday. | The card should say Happy 80th from Dana. | Yes, that's right. | That will be all.
      - |-
        babysitters: I'm looking for a sitter for my two girls. | They are four and seven. | This Saturday from 2 pm, in Madison. | Until around midnight. | What does she charge per hour? | Please book her. | Yes, that's correct.
        petsitters: Yes, I need one for our puppy that day too. | He would have to go to their place. | The same hours. | That's good, book it. | Confirmed, thanks a lot.
      - |-
        storage: I need to rent a storage unit. | In Fresno, please. | It's about one bedroom's worth of furniture. | Is there room to park a truck in front of it? | What is the monthly rate? | That seems reasonable.
        parcels: Not right now. I do have two boxes that need to get to Portland, though. | About twenty pounds each. | Pick them up on Monday. | The cheaper one is fine. | Yes, that's all correct. | No, I appreciate the help.
      - |-
        audiobooks: I'm in the mood for a thriller I can listen to. | No particular author. | I've heard that one already. What else is there? | What is The Last Ferry Home about? | Who reads it? | Okay, I'll buy that. | Yes, use my credit. | Can you find another by the same writer? | I'll leave that for next month. | Nothing else, bye.
      - |-
        campsites: Hello, we want go camping near Lake Tahoe. | Four persons, one tent. | We arrive 3 July and leave 6 July. | It is possible to bring dog? | Hmm, okay. It is still the best one. Please reserve. | Yes, is correct.
        petsitters: So now I need somebody for keep the dog these days. | In Sacramento. | She is small, 6 kilos. | How much for all the nights? | Okay, book please. | Yes. Thank you very much.
      - |-
        parcels: I have a package that needs to go to Atlanta. | It's going from Tulsa and weighs six pounds. | When would it get there? | I need it sooner than that. | Yes, book the two day service. | That's right.
        florists: Could you also get some carnations to the same person? | On the same day, if possible. | Pink would be nice. | Order those. | Yes. That's all for today.
      - |-
        ferries: What sailings are there from Hyannis to Nantucket on Friday? | Two adults. | How long does the trip take? | I'll take the 9:15. | Yes, that's right.
        parking: We'll need to leave the car somewhere on the Hyannis side. | Friday morning until Sunday at six. | Can we walk to the boat from there? | Fine, reserve it. | Yes.
        audiobooks: One more thing, I'd like a short book to listen to on the way over. | Something funny. | Sure, get that one. | Yes, thanks, I'm all set.
      - |-
        parking: Find me a place to park in Philadelphia. | Close to Jefferson Hospital. | On March 9th at 10:30. | Three hours should do it. | What is the height limit there? | My van won't fit. Are there any others? | That one works. | Yes, reserve it. | Actually make it four hours. | Correct. | No, thanks.
      - |-
        storage: I'm going abroad and need a place to keep my things. | I'm in Minneapolis. | From August 1st, for five months. | A 5 by 10 should be enough. | Please reserve it. | Yes, that's correct.
        petsitters: My cat also needs somewhere to stay for the first two weeks. | Yes, starting on the same date. | Has she done long stays before? | I'll think about it. | No, that's it for now.
      - |-
        florists: I need a dozen roses for tomorrow. | Red, delivered in Tampa. | 208 Bayliss Court. | Yes, order them. | That's right.
        babysitters: I'm taking her out tomorrow too, so somebody has to stay with our son. | He's five. | Six thirty to ten. | Is Rose certified in CPR? | Great, book her. | Yes.
        parking: And a spot for the car near the Riverwalk for those hours. | That'll do, reserve it. | Yes, thank you, goodbye.
      - |-
        campsites: I'm looking for an RV site around Flagstaff. | It's a 28 foot motorhome. | Arriving on the 14th for four nights. | Can we park a second car next to it? | Do they have food storage lockers? | What's their phone number? | Okay, I'd like to reserve it. | There are two of us. | Yes, that's all correct. | No, you've been very helpful.
      - |-
        audiobooks: can you find a kids audiobook | they are 6 and 9 | something with dragons | how long is it | ok buy it | yes
        ferries: also need to get us from ludington across to manitowoc | june 20, 1 adult 2 kids and the car | whats the total | ouch. no ill wait | no thanks
      - |-
        babysitters: I need childcare on Wednesday afternoon. | In Boise, for one three year old. | From noon to five. | We have two cats, so it can't be anyone with allergies. | How many years has she been doing this? | Would she need a parking space? | All right, let's book her. | Sorry, I meant Thursday. | Yes, that's right now. | No, that is all I needed.
      - |-
        campsites: Are there any campgrounds on Mull with space next weekend? | Two people, Friday to Monday. | Does it have hot showers? | That sounds lovely.
        ferries: Before I book, can we actually get there from Oban on Friday? | In the afternoon, with a small car. | Yes, book the 3:55. | That's correct.
        campsites: Right, now reserve the pitch you found. | Yes, three nights. | Brilliant, that's everything.
      - |-
        parcels: I need to ship a painting. | From Santa Fe to Boston. | It's 24 by 36 inches and around nine pounds. | Can I insure it for 800 dollars? | Will they store it for a few days if nobody's home? | Okay, schedule the pickup for the 5th. | Any time after one. | Yes, that's correct. | Can you check the price to Denver for the same size? | Good to know. That's all.
      - |-
        petsitters: I need someone to look in on my cats in Richmond. | Two of them, once a day. | The 22nd through the 27th. | Would she bring in my packages as well? | Perfect, book her. | Yes.
        parcels: I'll have to get my house key over to her. Can someone take it? | Just an envelope, on the 20th. | That price is fine. | Yes, confirm it. | No, thanks again.
      - |-
        parking: I need a space in Portsmouth from the 2nd to the 9th. | It's for a hatchback, near the port. | Is it covered? | Book it, please. | Yes.
        storage: Can you also find space in Portsmouth for a sofa and some boxes? | From the 2nd, for a couple of months. | Is there anything cheaper? | What are the access hours? | No, don't book it yet. | That's all, cheers.
      - |-
        ferries: Good morning. I wish to book a passage from Hull to Rotterdam. | On the 17th of April, for my wife and myself. | We shall be bringing a caravan. | Is a cabin included in that fare? | May our spaniel stay in the cabin with us? | Very well, please proceed. | Those details are correct. | I should also like a return on the 30th. | Yes, the same arrangements. | Correct. | Nothing further, thank you.
      - |-
        florists: I'm looking for a sympathy arrangement. | It's for a service in Omaha on Monday. | White lilies if they have them. | Yes, send it to Harmon Funeral Chapel by ten. | That's correct.
        parking: I'll be driving there myself. Is there a lot nearby? | From 10:30 until two. | Go ahead and reserve it. | Yes.
        babysitters: I don't want to bring the baby, so I need someone for that time as well. | She's eleven months. | Okay, book Teresa. | Yes. Thank you for your help.
      - |-
        storage: how much are storage units in el paso | 10x15 | starting the first of next month | is it air conditioned | show me one that is | do they accept deliveries for me there | ok ill take the one at Mesa Keep | yep | nope thats it
      - |-
        babysitters: Can you find an overnight nanny in Spokane? | For May 10th to the 12th. | Three children, ages 2, 6 and 8. | What would the total be? | That sounds good to me.
        campsites: Don't book her yet. I want to see if there's a tent site at Priest Lake for those nights. | Just the two adults. | Is it on the water? | Yes, reserve it. | Correct.
        babysitters: Okay, now we can go ahead with the nanny. | Yes, that's right. | No, that's all.
      - |-
        audiobooks: I want an audiobook about gardening. | More about flowers than vegetables. | How is A Year of Roses rated? | Buy it for me, please. | Yes.
        florists: That reminds me, I should send my grandma some real ones. | She lives in Mobile. | Any day this week is fine. | What other choices are there? | The peach bouquet, please. | Yes, to 17 Alder Lane. | No, I'm done.
      - |-
        campsites: We need a group campsite for twelve people. | Somewhere near Asheville. | October 6th, for two nights. | No, that's too far out. Try again. | Are campfires allowed at Laurel Fork? | How much is it per night? | What about the weekend after? | Okay, book that weekend. | Yes, but it's fourteen people now. | That's right. | No, thanks for the help.
      - |-
        parcels: Hi, I want send a box to Toronto. | From Buffalo, 4 kilos. | Inside is clothes and some books. | I need to fill a customs paper? | Okay, I take this one. | Yes, tomorrow morning is good.
        audiobooks: Also my brother has birthday, can I gift him a book for listening? | He likes history of war. | This one is good. Buy it. | Yes, correct. | No more, thanks.
      - |-
        ferries: I need four tickets for the boat to Catalina. | From Long Beach, this Sunday. | The earliest one. | Can we bring our camping gear on board? | Book them. | Yes.
        campsites: Now find us a site at Two Harbors for that night. | Yes, all four of us. | Reserve it. | That's right.
        petsitters: And someone will have to feed the guinea pigs back in Torrance. | One visit on Sunday evening. | Sure, book him. | Yes, and that's everything.
      - |-
        petsitters: Looking for a dog walker in Brooklyn. | Weekdays around noon, starting Monday. | He's a big baby, a ninety pound mastiff. | Does she take several dogs at once? | I'd prefer someone who does solo walks. | What's his rate? | Okay, book one week to begin with. | Yes, that's correct. | No, nothing else.
      - |-
        parking: Where can I park near the convention center in San Diego? | On the 11th, all day. | Can I go in and out? | Yes, I want that one. | Correct.
        parcels: I've also got display materials that have to be there by the 10th. | Three cartons from Phoenix, fifteen pounds apiece. | Does that come with tracking? | Book it. | Yes, thanks. Bye now.
      - |-
        storage: My daughter needs to store her dorm stuff over the summer. | She's at school in Ann Arbor. | May 5th through August 25th. | How much would that come to altogether? | Hmm, I see.
        parcels: No, hold off. What would it cost just to send it all home? | Six boxes to Nashville, maybe thirty pounds each. | That's even worse.
        storage: Let's go with the unit after all. | Yes, put it under Kayla Whitford. | That's correct. | No, that does it.
      - |-
        florists: i need a corsage for saturday | im in lubbock | her dress is dark blue | can i pick it up instead of delivery | is there parking at the shop | ok order it for 3pm | yeah thats right | oh and add a matching boutonniere | yes | no im good
      - |-
        ferries: Is there a ferry from Cape May to Lewes tomorrow evening? | One passenger and a pickup. | How early do I need to be in line? | Okay, thanks for checking.
        audiobooks: No, I'll buy it at the dock. I could use a good western for the drive, though. | Unabridged, please. | Is there one with a different narrator? | That one sounds good. | Yes, purchase it. | That's all I need.
      - |-
        petsitters: I need a sitter in Tucson from the 3rd to the 5th. It's for a tortoise and a dog. | At my house, please. | What do the reviews say? | She'll do. Book it. | Yes.
        babysitters: Can you find someone for my nine year old on the 2nd? | From four to eight. | Could he help with homework? | Yes, please book him. | That's right. | No, thanks.
      - |-
        campsites: Find a place to camp in the Lake District, please. | A campervan and two adults, on the 21st. | Just one night. | Is there an electric hook-up? | Yes, book it. | All correct.
        parking: The next day we're stopping in Keswick and need to put the van somewhere for a few hours. | Eleven till three. | Lovely, reserve that.  | Yes.
        campsites: Actually, could we stay a second night at that farm? | Yes, please add it. | Great, that's the lot.
      - |-
        audiobooks: Do you have anything by Miriam Oakes on audio? | Which is the first in the series? | Is The Babysitter's Secret a standalone? | How many hours is that? | Can I borrow it rather than buy it? | Then I'll borrow it. | Yes, for 21 days. | That's all, thank you.
      - |-
        babysitters: our sitter cancelled and i need someone for the twins tonight | charlotte, from 7 | theyre 3 | back by 11 | yes book whoever is closest | correct
        florists: can you get a get well bouquet over to our regular girl, she has the flu | tomorrow is fine | 92 Pell Street, her name is Lily | the cheaper one | yes | no thats it thx
      - |-
        storage: I'd like to find a small unit in Duluth for our tents and skis. | From November 1st. | Is it on the ground floor? | Yes, reserve it for me. | That is correct.
        ferries: I also want to go over to Madeline Island that weekend. | On Saturday from Bayfield, two people. | When is the last one back? | No need to book, I only wanted the times. | No, that's all.
      - |-
        parcels: Can I get a courier to collect a return? | It's a pair of boots, going to Northampton. | I'm in Bristol. | I'm only home after five. | Do I have to print anything? | Go on then, book it. | Yes, Wednesday. | No, that's it, ta.
      - |-
        parking: I want to reserve parking at the Mackinaw City docks. | July 8th to the 10th. | That's fine, book it. | Yes.
        ferries: Now the crossing itself, for five people. | Around 10 am on the 8th. | Does the fare include parking, or did I just pay twice? | Okay good, book it. | Yes, that's right.
        florists: It's my parents' anniversary, so I'd love some hydrangeas waiting for them on the island. | At 6 Cadotte Lane, that afternoon. | Yes, place the order. | Correct. Thanks for everything.

  everyday_booker:
    agents:
      courts:
        description: Finds and books tennis, badminton, squash and other sports courts.
        examples: |-
          I want to book a tennis court for Saturday.
          Are there any pickleball courts free tonight?
          Find somewhere for four of us to play badminton.
          Thanks. Can you also get me a squash court?
          need an indoor basketball court for 2 hours
          No, not that. We'd rather play padel.
          Where can we have a game of volleyball in Irvine?
          I would like to reserve a court at 7 am.
          That works. I'd also like to hit some balls with a friend that day.
          We are ten and look for place to play futsal.
          Is there anywhere floodlit for doubles after work?
          Okay, now find racquetball near the pool.
          Can I get a clay court this week?
          Yes, my son wants somewhere to practice his serve.
      pools:
        description: Finds swimming pools and reserves lanes and swim sessions.
        examples: |-
          I'd like to reserve a swim lane tomorrow morning.
          Find a public pool in Mesa.
          Is there a family swim on Sunday for four people?
          Great. We'd like to go for a dip afterwards.
          lap swim at 6am anywhere?
          Not now. Can you check for a heated pool?
          I want to get some lengths in before work.
          Our club needs three lanes on Thursday evening.
          Where can I take the kids swimming?
          Forget tennis, it's too hot. Get us in the water somewhere.
          Please book two places at the lido.
          I search women only swimming hours.
          Thanks. Is there a 50 meter pool in that city?
          I also need a slot at the aquatic center for the same time.
      tutors:
        description: Finds and books tutors for school subjects and languages.
        examples: |-
          I need a math tutor for my daughter.
          Can you find someone to teach me Spanish?
          My son is failing chemistry and needs help.
          Thanks. I'd also like to set up some SAT prep.
          online physics lessons for a level
          Not yet. Is there anyone who could go over my essay with me?
          I'm looking for an hour of reading help for a second grader.
          I want improve my English with private teacher.
          That's good. She also needs lessons in French.
          Who teaches college statistics in Albany?
          Please book a tutoring session for Tuesday at four.
          The book won't be enough, I need a person to explain calculus.
          I have an accounting exam in two weeks and I'm lost.
          Yes, find a biology teacher for the same afternoon.
      driving:
        description: Finds driving instructors and books driving lessons.
        examples: |-
          I want to book a driving lesson.
          Find an instructor for my teenager, she just got her permit.
          Can somebody teach me stick shift?
          Okay. He also needs lessons behind the wheel.
          driving schools in leicester
          My road test is next month and I need practice.
          No thanks. I'd like to work on getting my license.
          I haven't driven in ten years and want a refresher.
          Is there a female instructor with an automatic?
          Once the car is fixed I need to learn to use it. Who teaches that?
          I need help with parallel parking before my test.
          I am new in this country and need class for drive.
          How much is a block of ten driving lessons?
          Good. Now find me a teacher for highway practice.
      tools:
        description: Finds and reserves tools and equipment for hire.
        examples: |-
          I need to rent a pressure washer.
          Where can I hire a floor sander for the weekend?
          Do you have a tall ladder available tomorrow?
          No, that's too much. I'll do it myself if I can get a tile cutter.
          cement mixer hire in derby
          Thanks. I also need a generator for that day.
          How much is a mini digger per day?
          I'd like to borrow a hammer drill for a few hours.
          Can you find a carpet cleaning machine for rent?
          That's fine. Now I need something to cut up a fallen tree with.
          Please reserve a tiller for Friday pickup.
          I want rent machine for spray paint.
          Not yet. Does anyone rent out jacks and axle stands?
          Yes, I'm also after some scaffolding.
      handyman:
        description: Books tradespeople for small repairs and jobs around the home.
        examples: |-
          I need someone to fix a leaky faucet.
          Can you find a handyman in Plano?
          I've got a wardrobe that needs putting together.
          Thanks. I also need a TV mounted.
          back door wont shut properly, can someone come
          On second thought I'd rather pay someone to do the sanding.
          Who can patch a hole in drywall this week?
          I would like my gutters cleared.
          No, skip the ladder. Send a person who has one.
          Please book somebody to hang shelves on Saturday.
          Two of my fence panels blew down.
          I need a man for repair the kitchen cabinet.
          Great. The porch steps have to be fixed before the guests come, too.
          Is anyone free to install a ceiling fan?
      cakes:
        description: Finds bakeries and orders celebration cakes and cupcakes.
        examples: |-
          I want to order a birthday cake.
          Find a bakery that does gluten free cakes in Reno.
          I need three dozen cupcakes for Friday.
          Great. We'll also need something to put the candles on.
          chocolate cake for 20 ppl
          Can I get a sheet cake with a photo on it?
          Not right now. Let's look at wedding cakes.
          My daughter wants a unicorn one with pink frosting for her birthday.
          Who can deliver a cheesecake tomorrow?
          The lunch is sorted, so now a cake for the same number.
          I would like order a torte with writing.
          How much is a two tier red velvet?
          Yes, I'd like something baked to celebrate him passing.
          Please get me a retirement cake for the office.
      caterers:
        description: Finds and books caterers for parties, meetings and gatherings.
        examples: |-
          I need a caterer for forty people.
          Can you arrange lunch for an office meeting on the 9th?
          Looking for a barbecue buffet for a family reunion.
          Thanks. Now I have to feed all those guests.
          sandwich platters delivered in leeds
          We want a taco bar at our house on Saturday.
          No, that's fine. What about the main meal for the party?
          Who does halal catering in Dearborn?
          I'd like canapes and two servers for a reception.
          Okay. The players will need food after the tournament.
          How much per head for a plated wedding dinner?
          I need somebody cook for 25 person at my home.
          Besides the cake we need some hot appetizers.
          Please book a breakfast spread for our training day.
      library:
        description: Searches library catalogues and places holds on books.
        examples: |-
          Does the library have The Glass Harbor?
          I'd like to put a book on hold.
          Find me a novel to borrow.
          Thanks. Can I also check out a study guide for that?
          any large print mysteries at the main branch
          I'm looking for picture books about dinosaurs.
          No, don't book it. Is there a repair manual I could borrow?
          Please reserve the newest Alan Petrie for me.
          Which branch has a copy of Jane Eyre?
          That's good. Now I need something to read while I wait.
          My book club needs five copies of the same title.
          I want take a grammar book from library.
          Too expensive. Find me a baking book and I'll make it myself.
          Can you request a title from another library?
      mechanics:
        description: Finds garages and books car servicing and repairs.
        examples: |-
          I need an oil change.
          Find a mechanic in Toledo for Thursday.
          My brakes are squeaking.
          Thanks. I also need the car looked at before then.
          check engine light is on who can see it today
          Can I book an inspection for my Corolla?
          Not now. I have to get two tires replaced first.
          Is there someone who can come out and fix a car that won't start?
          How much is a full service for a diesel van?
          Okay. The other thing that's broken is the AC in my truck.
          My car make strange noise when turning.
          I would like a wheel alignment on Saturday morning.
          She'll be practicing in our Honda, so it needs a checkup.
          Yes, please find a garage that does clutches.
    conversations:
      - |-
        courts: I'd like to find a tennis court in Pasadena. | This Thursday at six in the evening. | There will be four of us. | Does it have lights? | Yes, book it for ninety minutes. | That's correct.
        pools: Is there somewhere nearby we could swim afterwards? | Only two of us for that. | What time do they close? | Okay, reserve it. | Yes. | No, that's all.
      - |-
        tutors: My son needs help with algebra. | He's in ninth grade, and we're in Durham. | In person would be better. | Could they meet at the library? | What are her qualifications? | Does she mind driving out to the north side? | Let's try Monday at 4:30. | Yes, please book it. | That's right. | No, thank you.
      - |-
        tools: I want to rent a tile saw. | In Akron, for this weekend. | How much is the deposit? | Is it hard to use if you've never done it? | Hmm, all right.
        handyman: No, don't reserve it. What would someone charge to do the backsplash for me? | It's about thirty square feet. | Does he bring his own saw? | Book him for Saturday at nine. | Yes, that's correct. | That's all, thanks.
      - |-
        caterers: I'm looking for catering for a graduation party. | It's on June 8th in Naperville. | About 35 people. | Italian would be good. | Does that include dessert? | That's okay. Book them for 5 pm. | Yes.
        cakes: Then I'll need a cake for the same crowd. | Vanilla with raspberry filling. | Have it say Congratulations Owen. | Yes, order it. | Correct, and that's everything.
      - |-
        mechanics: my car is shaking when i brake | 2015 mazda 3 | im in glendale | tomorrow morning if possible | how long will it take | is it ok to keep driving till then | ok book it | yes 8:30 | no thanks
      - |-
        driving: I want to take some driving lessons. | I'm a complete beginner, in Coventry. | Automatic, please. | Is there anyone with better reviews? | Yes, book her for Wednesday at two. | That's right.
        library: Can I borrow a copy of the Highway Code from somewhere? | The central branch is closest. | Please put it on hold. | Yes. | No, that's it.
      - |-
        library: Can you see if the library has Winter at Corrigan's? | The author is Beth Lindqvist. | I use the Eastside branch. | How many people are ahead of me? | What about in large print? | Yes, reserve that copy. | Correct. | I'd also like The Mechanic's Daughter. | Yes, the same branch. | That's right. | No, I'm all set.
      - |-
        pools: I need a lane for lap swimming in Eugene. | Tomorrow at 6:30 am. | Just myself. | Is it a saltwater pool? | That's fine, book it. | Yes.
        courts: Could you get me racquetball on Friday at the same time? | For two. | Is that in the same building as the pool? | Great, reserve it. | Yes, that's correct. Thanks.
      - |-
        cakes: I need to order a cake for my daughter's birthday. | It's on the 15th, and we live in Frisco. | Enough for sixteen kids. | Can they decorate it like a swimming pool? | It has to be nut free. | How much would that be? | Try another bakery, please. | That's better. I'll order from Sugar Finch. | I'll pick it up at eleven. | Yes, that's all correct. | No, thanks so much.
      - |-
        handyman: I need someone to repair my garage door. | I'm in Wichita. | Any time on Tuesday. | What's the call-out fee? | Okay, book him. | Yes.
        mechanics: I backed into it, so the tail light needs fixing too. | It's a 2019 Ford Escape. | Wednesday afternoon would work. | Do they have a waiting room? | Yes, make the appointment. | That's right. | No, that's enough for one day.
      - |-
        tutors: Hello, I look for English teacher. | For me, I am intermediate level. | Online is okay. | Evening after 7, Monday. | She is native speaker? | Good, please book. | Yes, correct.
        driving: I need also teacher for the car, I have exam in May. | In Houston. | Saturday morning. | He speaks Portuguese maybe? | Okay, no problem, book it. | Yes. Thank you, bye.
      - |-
        courts: We're running a badminton tournament and need three courts. | In Fremont on the 23rd. | From nine until one. | Can we rent rackets there? | Go ahead and reserve them. | Yes.
        caterers: Everyone is going to be hungry afterwards. Can you get lunch brought in? | Twenty-four people, and six are vegetarian. | Will they deliver right to the courts? | Book that. | That's correct.
        courts: Oh, and extend our playing time until two. | Yes, all three. | Thanks, that's all.
      - |-
        tools: Where can I hire a wallpaper steamer? | Near Stockport. | From Friday, for three days. | Do they deliver? | I'll collect it then. | I need a stepladder as well. | Yes, from the same shop. | What's the total? | Fine, reserve both. | Yes. | No, cheers.
      - |-
        mechanics: I need to schedule an oil change in Lansing. | It's a Subaru Outback. | Friday at ten. | Can they rotate the tires too? | Yes, book it. | Correct.
        library: I'd like to pick up a book to pass the time there. | A biography, maybe. | Who wrote that? | Sure, hold it at the downtown branch. | Yes, thanks. That's it.
      - |-
        caterers: I need food for a staff meeting. | Eighteen people, next Wednesday at noon. | Our office is in Bellevue. | Something other than sandwiches, please. | What is the price per person? | Does the dessert tray have cake or just cookies? | Do they clean up afterwards? | All right, let's book Saffron Table. | Make that twenty people. | Yes, that's right. | No, that's all for now.
      - |-
        pools: is there a family swim in reading on sunday | 2 adults 3 kids | afternoon | do they have a shallow bit for toddlers | ok sounds good
        cakes: dont book yet. its my eldests birthday that day so i need some cupcakes | 12, chocolate | collect saturday | yes order them | yep
        pools: right go ahead with the 2pm session | yes 5 of us | no thats all ta
      - |-
        driving: My daughter just got her permit and needs an instructor. | We are in Cary. | After school, so four or later. | Do they pick her up at home? | Does he go over basics like checking the oil and tires? | How much is the six lesson package? | Just book a single one for now. | The 14th. | Yes, her name is Priya. | That's correct. | No, thank you.
      - |-
        library: I'm looking for a book on building decks. | Any branch in Salem is fine. | When was that one published? | Okay, put it on hold. | Yes.
        tools: I'm going to need a post hole digger, too. | A gas powered one, for the 18th. | Will it fit in a sedan? | Reserve it for the day. | That's right.
        handyman: Can I get somebody to tear out the old deck the day before? | It's ten by twelve. | Let me think about that price. | No, nothing else.
      - |-
        tutors: I need a chemistry tutor in Irvine. | It's for a college course. | Tuesday at five, for two hours. | Which textbook does he use? | That works for me. | Yes, book the session. | Correct.
        courts: I'd also like to play some pickleball on Wednesday at five. | Yes, in Irvine, for four people. | No, I'll check with the others first. | That's all, bye.
      - |-
        handyman: Can you send someone to assemble a bunk bed? | The address is 14 Tennis Court Road in Cambridge. | Thursday or Friday. | Do I need to provide any tools? | Could he put up two bookshelves while he's here? | How long would it all take? | Yes, book Friday at one. | That's right. | No, that's everything.
      - |-
        cakes: I'd like to look at wedding cakes in Charleston. | For eighty guests on September 21st. | Three tiers, lemon if possible. | Do they offer tastings? | That sounds perfect.
        caterers: Not just yet. Who could do the dinner for that many? | We'd like Southern food. | Are servers included? | Will they cut and serve the cake if it's from somewhere else? | Good, reserve them for 6 pm. | Yes.
        cakes: Now you can put in the order for the lemon one. | Yes, that's all correct. | No, thank you so much.
      - |-
        courts: squash court tonight | manchester | 8pm, 2 people | anything closer to didsbury | how much | do i need to be a member | book it | yes | same again next week please | yes | no
      - |-
        mechanics: Our old Civic needs a safety inspection. | In Scranton, on Monday. | Anything after three. | Yes, that one's fine. | Correct.
        driving: My son will be learning in it, so I need someone to teach him. | He's sixteen and has had no lessons. | Can they use our car? | Book the following Saturday at ten. | Yes.
        tutors: He could use some lessons in geometry, too. | Online, on Sunday evenings. | Okay, book the first one. | Yes, that's it. Thanks.
      - |-
        pools: Good afternoon. I would like to find a warm pool for gentle exercise. | I live in Sarasota. | A weekday morning, when it is quiet. | Are there steps, or only a ladder? | Is there a discount for seniors? | Please reserve Tuesday at ten. | My sister will come too, so two people. | Yes, that is correct. | No, you have been most kind.
      - |-
        tools: I need a generator for an outdoor party. | In Boulder on the 4th. | It only has to run some lights and speakers. | How loud is it? | Reserve it, please. | Yes.
        caterers: Now find me someone to do barbecue there. | Fifty people, at about four o'clock. | Would they need to plug into the generator? | Okay, book them. | That's right. | No, that's all.
      - |-
        handyman: my kitchen sink is dripping underneath | oakland | today if you can | wow thats a lot. anyone cheaper | ok
        tools: no forget it, can i just rent a pipe wrench somewhere | for a few hours this afternoon | yes hold it for me | correct | no thanks
      - |-
        library: My daughter needs To Kill a Mockingbird for school. Is there a copy we can borrow? | We're in Dayton. | How long can we keep it? | Yes, reserve it. | That's correct.
        tutors: She has to write a paper on it and could use somebody to guide her. | She's in tenth grade. | Next Thursday, around six. | Has he taught that book before? | Great, set it up. | Yes. | Nothing else, thanks.
      - |-
        driving: I failed my road test and want a couple of lessons before I retake it. | I'm in Queens. | Mostly parking and three point turns. | Sunday would be best. | What's her pass rate? | Can I use the school's car for the test? | Okay, book two hours at noon. | No, I said Sunday. | Yes, that's it. | No, wish me luck.
      - |-
        pools: I want to book two lanes for our triathlon group. | In Tempe, Saturday at seven. | Eight swimmers. | Is it outdoors? | Yes, book them. | Correct.
        caterers: Could we have breakfast for the eight of us delivered at nine? | Burritos and coffee would be fine. | Is there a minimum order? | That's okay, go ahead. | Yes, thanks a bunch.
      - |-
        cakes: Can I get a carrot cake by tomorrow? | In Hartford. | It's for about ten coworkers. | Can they write Happy Retirement Lou on it? | Could they add some plates and forks? | Yes, order it for delivery at two. | It's 300 Asylum Street, fourth floor. | That's correct. | No, that's all.
      - |-
        courts: Find an indoor basketball court in Newark. | For ten people on Sunday. | Around 3 pm, for two hours. | Is it a full court? | I'd like to book it. | Yes.
        mechanics: I'm driving half the team and my van has a slow leak in one tire. | It's a Toyota Sienna. | Saturday, as early as they open. | Yes, book that. | Right. | No, I'm good.
      - |-
        tutors: I'd like to learn some Italian before a trip. | I'm a beginner. | Either is fine, but I'm in Providence. | What does she charge? | I see, thank you.
        library: No, I think I'll start with a phrasebook I can borrow. | Does it come with audio lessons? | Hold that one for me. | Yes, at Rochambeau.
        tutors: You know what, let me try one lesson with that woman anyway. | Friday at eleven. | Yes, that's right. | That's all, thanks.
      - |-
        mechanics: Hi, my van is not starting. | It is at my house in Lowell, so they must come to me. | Ford Transit, 2014. | I think is battery. | They bring all tools and new battery? | What time he can come? | Okay, please book. | Address is 77 Bridge Court. | Yes, all is right. | No, thank you.
      - |-
        caterers: I'm hosting a baby shower and want some finger food catered. | Twenty guests, on April 13th in Tulsa. | One o'clock. | What's on their menu? | Book it, please. | Yes.
        handyman: The railing on my front steps is loose and I want it fixed before they all come. | Any day the week before. | That's fine, book him. | Correct.
        cakes: Last thing, two dozen cupcakes for the shower. | Half pink and half blue. | Yes, order them for that morning. | Yes. We're done.
      - |-
        tools: How much does it cost to rent a stump grinder? | I'm in Knoxville. | Just for one day, the 27th. | Does someone show me how to run it? | Do I need a trailer? | Is there a smaller model? | What happens if it breaks down? Do they send a mechanic? | Okay, reserve the small one. | Yes, that's right. | No, thanks.
      - |-
        courts: I want a padel court in Miami for Saturday at noon. | Four players. | Don't they have anything indoors? | That's a shame.
        pools: No, it'll be too hot. See if the four of us can go swimming instead. | Same day and time. | Do they have lockers? | Sounds good, book it. | Yes, that's correct. | No, that will be all.
      - |-
        driving: Can somebody teach me to drive a manual? | I already have a license. I'm in Denver. | Next Friday afternoon. | How many lessons does it usually take? | Yes, book it. | That's right.
        mechanics: I've been practicing in my own Jeep and I think I burned the clutch. | It's a 2011 Wrangler. | Sometime before the lesson. | What's the estimate? | Okay, make it Tuesday. | Yes, thank you.
      - |-
        handyman: I need a few pictures and a heavy mirror hung. | In Alexandria, on the 6th. | The morning is better. | Is he insured? | Please book him. | That's correct.
        tools: I'd also like a carpet cleaner for that afternoon, just the machine. | Does it come with the shampoo? | Yes, reserve it. | Correct. | No, that's all I need.
      - |-
        library: any cookbooks available at the westgate library | baking mainly | whats the one called Cakes for a Crowd like | is it on the shelf now | ok reserve it | yes | how long do they hold it for | great thats all
      - |-
        pools: Can you find a swim session for me and my son in Leeds? | Saturday at ten. | Yes, that one. Book it. | Correct.
        tutors: He also needs someone for maths that afternoon. | He's ten and doing the eleven plus. | Two o'clock, at our house. | Yes, book her. | That's right.
        pools: Sorry, could you move the swimming to nine? | Yes, still two of us. | Lovely, nothing else.

  city_concierge:
    agents:
      desks:
        description: Finds and books coworking desks and small meeting rooms.
        examples: |-
          I need a desk in Austin for tomorrow.
          Find a coworking space with day passes.
          Can I book a meeting room for six people?
          Thanks. I also need somewhere quiet to work that day.
          hot desk near shoreditch
          No, not now. Is there a private office I can have for a week?
          I have to interview candidates and need a room with a screen.
          My internet is out and I have video calls all afternoon.
          That works. Where can I sit with my laptop until it's done?
          We are three colleague and need workplace for Monday.
          How much is a dedicated desk per month?
          Please reserve a conference room from two to four.
          Okay, and a workspace for the same dates.
          I need a professional place to meet a client.
      halls:
        description: Finds and reserves halls and function rooms for parties and celebrations.
        examples: |-
          I'm looking for a hall for a birthday party.
          Find a wedding reception venue for 120 guests.
          Is there a community center we can rent on Saturday?
          Thanks. We also need a place for the party that evening.
          function room for 50 in glasgow
          Not yet. First I need somewhere to hold the reunion.
          We need a space with a dance floor for a quinceanera.
          How much is it to hire a village hall?
          I'd like to book a room for a baby shower.
          After the meeting we're celebrating with sixty people. Where can we do that?
          I search big salon for engagement of my son.
          Our charity needs a banquet room in November.
          Good. Now find somewhere for everyone to gather after the funeral.
          My apartment is too small for thirty guests, what can I rent for the night?
      haircuts:
        description: Finds salons and barbers and books hair appointments.
        examples: |-
          I need a haircut.
          Find a barber in Oakland for this afternoon.
          Can I get highlights on Saturday?
          Thanks. I'd also like my hair done before that.
          kids trim near me
          No, leave it. My roots need doing, can you find someone?
          I'm looking for a stylist who knows curly hair.
          Please book an updo for three bridesmaids.
          That's good. I should get my beard tidied up too.
          I want cut my hairs tomorrow.
          Who does box braids in Memphis?
          I'd like a blowout right after the massage.
          Is there a salon open late on Thursday?
          Yes, I look shaggy and need to fix that before the interview.
      massage:
        description: Finds massage therapists and books treatments.
        examples: |-
          I'd like to book a massage.
          Find a deep tissue therapist in Portland.
          Is there a couples massage available on Friday?
          Great. I'll be sore afterwards, so find someone to work on my back.
          60 min swedish today
          Not right now. I could use a hot stone treatment, though.
          My neck and shoulders are full of knots.
          I'm looking for a prenatal massage.
          Can a therapist come to my home with a table?
          Okay. I also want an hour at a spa to relax.
          How much is reflexology around here?
          I want thai massage for two person.
          After the haircut I'd like a back rub somewhere close.
          Yes, please get me a sports massage for the next day.
      movers:
        description: Gets quotes from moving companies and books moves.
        examples: |-
          I need movers for the end of the month.
          Get me a quote for moving a two bedroom apartment.
          Can someone take a piano from my mom's house to mine?
          Thanks. The rest of the furniture has to go to the new place.
          man and van for saturday
          We're relocating from Dallas to Tulsa and need help.
          No, I've decided to keep the couch. Who can bring it to my sister's?
          I'm looking for a company that packs and moves everything.
          Our office is changing buildings in May.
          I bought a dresser across town and can't get it home.
          I change apartment and need two men with truck.
          That's fine. Now book a removal firm for the same day.
          How much do movers charge per hour in Boston?
          Yes, I also need my things taken over to the new address.
      junk:
        description: Books collection and disposal of unwanted furniture, appliances and waste.
        examples: |-
          I need an old mattress hauled away.
          Find a junk removal service in Tampa.
          Who can take a broken fridge?
          Thanks. There's also some stuff I don't want to bring with me.
          garden waste pickup this week
          I'm clearing out my dad's garage and it all has to go.
          Not yet. First I need to get rid of a sofa.
          How much for a truckload to the dump?
          Can someone collect renovation debris on Friday?
          Okay. We'll need the trash taken away after the party.
          I want throw away old wardrobe, is very heavy.
          We have twelve dead monitors to dispose of.
          The movers won't take the old swing set, so who will scrap it?
          Please book a bulky item collection.
      bikes:
        description: Finds and reserves rental bicycles and e-bikes.
        examples: |-
          I want to rent a bike for the day.
          Are there e-bikes for hire in Santa Barbara?
          We need four bicycles on Sunday morning.
          Thanks. We'd also like to do some cycling there.
          mountain bike rental moab
          No, not on the water. Something with pedals instead.
          Can I get a tandem for two hours?
          I'm looking for a road bike, 56 cm frame.
          That works. I'll need two wheels to get to the office that week.
          Is possible rent bicycle with child seat?
          What does a beach cruiser cost per day?
          We want to ride the rail trail but have nothing to ride.
          Please reserve bikes for the same group.
          Okay, and find a cargo bike I can use on Saturday.
      kayaks:
        description: Finds and reserves kayaks, canoes and paddleboards.
        examples: |-
          I'd like to rent two kayaks.
          Where can we get a canoe near Ely?
          Find paddleboards for Saturday morning.
          Great. The next day we want to get out on the lake.
          tandem kayak 2 hrs today
          No thanks. Is there anywhere to go paddling?
          There are six of us who want to float down the river.
          How much is a sea kayak for a full day?
          After the bike ride we'd like to try something on the water.
          We want small boat with paddle for 3 person.
          Can I reserve a fishing kayak at sunrise?
          I need a canoe that fits two adults and a dog.
          Also check kayak rentals for the same date.
          Yes, my kids want to try stand up boards.
      groceries:
        description: Orders groceries for delivery or pickup.
        examples: |-
          I need to order some groceries.
          Can I get milk, eggs and bread delivered tonight?
          Find a supermarket with a delivery slot tomorrow.
          Thanks. The fridge will be empty when we get there, so I need some food.
          reorder my usual weekly shop
          Not now. We're out of diapers and coffee.
          I'd like to get ingredients for lasagna.
          Who delivers fresh produce in Tucson?
          Good. Now I need drinks and snacks for the party.
          I want buy rice, oil and chicken to my home.
          Can I set up a curbside pickup at five?
          Please send some basics to my mother's house.
          Okay, and we'll want picnic things to take along.
          Yes, I also need a bag of cat food and some dish soap.
      vets:
        description: Finds veterinary clinics and books appointments for pets.
        examples: |-
          I need a vet for my dog.
          My cat has stopped eating.
          Can I book a rabies shot for Friday?
          Thanks. The puppy needs an appointment too.
          vet open sunday in leeds
          No, that can wait. My lab is limping and someone should see him.
          Is there a clinic that treats rabbits?
          How much is it to get a kitten spayed?
          Before we move I need the dog microchipped.
          My parrot is lose feathers, I need doctor for him.
          I'd like to schedule an annual checkup for two cats.
          Okay. Also, Biscuit keeps scratching his ears and needs to be seen.
          Find an animal hospital that does dental cleaning.
          Yes, I need a health certificate for my pet.
    conversations:
      - |-
        movers: I'm moving next month and need to hire some help. | From Tacoma to Olympia. | It's a two bedroom apartment, on the 28th. | Do they supply boxes? | That sounds good, book them. | Yes, 8 am is right.
        junk: Yes, I have a couch and a mattress that aren't coming with me. | The day before would be best. | Do they carry it down the stairs? | Okay, schedule it. | That's correct. | No, that's all.
      - |-
        haircuts: I'd like to get my hair cut this week. | I'm in Scottsdale. | Thursday after four. | How is that salon rated? | Does the wash come with a scalp massage? | Can they do a gloss as well? | Yes, book it with Renee. | Could we make it 5:15 instead? | Yes, that's right. | No, thanks.
      - |-
        bikes: We'd like to rent bikes in Traverse City. | Two adults and one child. | On July 12th, from ten to two. | Are helmets included? | Please reserve them. | Correct.
        kayaks: Can we do something out on the bay the next day? Paddling, I mean. | The same three people at the same time. | Do they have a tandem? | Great, book that and a single. | Yes. | That's everything, thank you.
      - |-
        desks: I need a meeting room in Chicago on the 16th. | For twelve people, nine to four. | Does it have a projector? | How much for the day? | Yes, reserve it. | That's correct.
        halls: That evening their families join us for a party, so I need somewhere bigger. | About forty-five, starting at seven. | Is there a bar? | How far is it from the meeting room? | Book it, please. | Yes. That's all I needed.
      - |-
        vets: my dog has been throwing up since last night | im in fort worth | shes a 6 year old boxer | today please, as soon as they can | anything earlier than 3 | she got into the groceries and ate some bread dough if that matters | yes ill take the emergency one | her name is Pepper | correct | no thanks
      - |-
        groceries: I want to place a grocery order for delivery. | Milk, a dozen eggs, bananas and two pounds of ground beef. | Whole milk. | Add some trash bags too. | What's the total so far? | Tomorrow between five and seven. | Is there a delivery fee? | Okay, place the order. | Yes, 55 Hall Street. | No, that's it.
      - |-
        massage: Can you find me a massage in Nashville? | Deep tissue, for an hour. | Friday at one. | I'd prefer a female therapist. | That's fine, book it. | Yes.
        haircuts: I'd like a trim and blow dry afterwards. | Around 2:30. | Is it within walking distance of the spa? | Perfect, make the appointment. | That's right. | No, I'm all set.
      - |-
        halls: I'm looking for a place to hold my mother's 70th birthday. | In Baltimore, on May 18th. | Around sixty guests. | Can we bring our own food? | Do we have to move the tables and haul out the trash ourselves? | What other places are there? | Is the Linden Room wheelchair accessible? | Good, reserve it from two to seven. | Yes, that's correct. | No, thank you very much.
      - |-
        junk: I need someone to take away an old piano. | It's in Albany, on the ground floor. | Any day next week. | Would it just go to the landfill? | Oh, that's sad.
        movers: No, don't book it. What would it cost to take it to my niece in Troy instead? | It's an upright. | Are they insured? | Okay, book them for Wednesday. | Yes, that's right. | That's all, thanks.
      - |-
        kayaks: I want to rent a canoe. | Near Ann Arbor, this Saturday. | Two people, starting at eleven. | Do they shuttle us back to the start? | Can we leave our bikes at the dock? | Yes, reserve it. | Correct.
        groceries: I'd like to pick up some bread, cheese and fruit for the trip. | Saturday at 9:30. | Grapes and apples, and a six pack of water. | Yes, order it. | That's right, thank you.
      - |-
        desks: Hello, I need a desk for work in Lisbon. | From 4 to 8 of March. | Only one person. | There is place for make calls? | They have somewhere to lock a bike? | Okay, I book it. | Yes, correct.
        bikes: And I want rent the bicycle for these days also. | Electric, because of hills. | How much is the deposit? | Good, reserve please. | Yes. Nothing more, thanks.
      - |-
        vets: I need to get my cat's vaccinations updated. | In Spokane. | Tuesday morning if they have it. | How much is the visit? | Yes, book it. | That's correct.
        haircuts: I need an appointment for myself that afternoon, just a buzz cut. | Around three. | Any barber is fine. | Book it. | Yes.
        vets: Can you add a nail trim to the cat's visit? | Yes, that's right. | No, that's all.
      - |-
        movers: I need a quote for an office move. | We're staying within Cleveland, going from Euclid Avenue to Ohio City. | Fifteen desks, chairs and a conference table. | The weekend of the 9th. | Do they take the desks apart? | Is there another company to compare? | The first one was better. | Yes, go ahead and book. | That's all correct. | Nothing else, thanks.
      - |-
        halls: need a hall for a kids party in croydon | 25 kids plus parents | sat the 7th, 1 till 4 | is a bouncy castle allowed | yes book it | yep
        groceries: can i get crisps juice boxes and sausage rolls delivered that morning | enough for 30 | to the hall not my house | ok order it | yes
        junk: also got a broken trampoline i want gone | any weekday | ill leave it for now thanks
      - |-
        massage: I'd like to book a couples massage for our anniversary. | We'll be in Sedona on the 20th. | Late afternoon. | Ninety minutes, please. | Will we be in the same room? | My husband hurt his shoulder kayaking. Can they work around that? | What is the price for both? | All right, book it. | Yes, that is correct. | No, that will be all.
      - |-
        bikes: Find me a mountain bike rental in Bentonville. | Full suspension, size large. | Friday and Saturday. | Is there anything cheaper? | I'll take that one. | Yes.
        massage: My legs will be wrecked by Sunday. Can somebody work on them? | Around ten in the morning. | An hour is enough. | Yes, book him. | That's right. | No, thanks.
      - |-
        junk: I'm cleaning out a basement and need everything hauled off. | It's in Pittsburgh. | Probably half a truckload. | Will they take paint cans? | There are also two rusty bikes and a desk. | Do I have to move it all to the curb? | Monday at nine works. | Yes, book it. | That's correct. | No, I appreciate it.
      - |-
        haircuts: I need hair styling for a bride and three bridesmaids. | In Savannah on October 5th. | We have to be finished by noon. | Can they come to us? | That sounds great.
        halls: Hold off for a moment. I still need a venue for the reception that day. | Ninety people, from five o'clock. | Is there a room where we can get our hair done? | Reserve it, please. | Yes.
        haircuts: Now book those stylists, and have them come to that address. | At 8:30. | Yes, that's right. | No, that's everything.
      - |-
        groceries: Can you send some groceries to my father in Peoria? | Soup, crackers, tea and orange juice. | Low sodium if they have it. | This afternoon, to 19 Garner Street. | Yes, order it. | Correct.
        vets: His dog is overdue for a checkup, too. | An elderly dachshund. | Is there anyone who does house calls? | Thursday would be good. | Yes, please book it. | That's right, thanks.
      - |-
        desks: Is there a coworking space in Boise with day passes? | For tomorrow. | Just me. | What time do they open? | Are dogs allowed? | Do they have standing desks? | Okay, get me a pass. | Yes. | I also need a room there for four people at two. | One hour. | Correct. | No, that's all.
      - |-
        kayaks: any paddleboards for rent in austin today | 3 of us | around 4 | is it too windy for beginners | hmm ok
        bikes: nah dont book. what about cycling round the lake instead | yeah same time | regular ones are fine | how much for 2 hours | ok do it | yes | no thats it
      - |-
        movers: I need two guys and a truck on Saturday. | It's a studio, from Somerville to Quincy. | Third floor, no elevator. | What's the hourly rate? | Book them for nine. | Yes.
        groceries: I won't have any food at the new place. Can you get some delivered that night? | Frozen pizza, cereal, milk and coffee. | After seven, to 12 Beale Street. | Yes, place it.
        massage: And find me something for my back on Sunday, Swedish maybe. | Noon is good. | Yes, book it. | Correct, thanks a lot.
      - |-
        vets: Good morning, I am looking for a vet who sees rabbits. | We live in Norwich. | His teeth seem to be overgrown. | Would they shave the matted fur on his back at the same time? | What is the consultation fee? | Friday at 11:20 would suit me. | Yes, please do. | His name is Clover, not Clive. | That is correct. | No, thank you kindly.
      - |-
        halls: Our class reunion needs a venue in Des Moines. | August 17th, for about a hundred. | Is there a sound system? | What's the deposit? | I'll have to ask the committee.
        desks: No, but I do need a small room where the committee can meet next week. | Five people, on Tuesday at six. | Two hours. | Does it have a whiteboard? | Yes, book that one. | That's right. | No, that's it for now.
      - |-
        haircuts: barber in brixton today | skin fade and beard | after 5 | how much | whos cutting | ok book | yes | can my son get one right after me | hes 8 | yes thats right | no
      - |-
        junk: I have a washer and dryer to get rid of. | In Mesa. | Friday morning. | Is that price for both? | Okay, book the pickup. | Yes.
        movers: I bought a used set in Chandler and need them brought to my house. | Friday afternoon. | Will they hook them up? | That's fine. Book it. | Yes, that's correct.
        junk: Can the morning crew also haul off an old water heater? | Yes, add it. | No, we're done.
      - |-
        kayaks: I'm looking for sea kayaks in Bar Harbor. | Four adults, on August 2nd. | Half a day, in the morning. | We've all paddled before. | Do they provide dry bags? | What if it gets cancelled for fog? | Can you check the 3rd instead? | Let's do the 3rd. | Yes, two doubles. | That's correct. | No, thanks for your help.
      - |-
        desks: I need a private office in Atlanta on Monday. | It's for a video interview, from one to three. | Is it soundproof? | Reserve it, please. | Yes.
        haircuts: I should get cleaned up beforehand. Is there a barber close by? | Monday at eleven. | Just a regular cut and a shave. | That works. | Yes, confirm it. | No, that's all.
      - |-
        massage: I'm seven months pregnant and would love a massage. | In Sacramento. | Can they come to my home? | Wednesday at two. | Is she certified for prenatal? | Yes, book her. | Correct.
        halls: I also have to find a room for the baby shower. | Twenty-five people, on the 22nd at noon. | Anything with a garden? | That's pretty, but I'll wait. | No, thank you.
      - |-
        bikes: I would like to hire two bicycles in Cambridge. | Tomorrow, for the whole day. | One needs a child seat. | Where do we collect them? | Is that the shop next to the canoe place? | Can we return them after six? | What happens if we get a puncture? | Fine, please book them. | Yes, that's right. | No, that's all, thanks.
      - |-
        movers: We are move from Orlando to Charlotte and need company. | Three bedroom house. | 15 of June. | They can take also the cat in the truck? | Okay, I understand. How many days for arrive? | Yes, book it. | Correct.
        vets: Then she goes with us in car, so I need doctor to give her something for calm. | In Orlando, one week before. | Morning is better. | Yes, please. | Is correct, thank you.
      - |-
        groceries: I need ingredients for tacos for eight people. | Chicken, and corn tortillas. | I'll pick it up at the Elm Street store. | Today at 5:30. | Are the avocados on sale? | Then give me six. | Take off the sour cream, I have some. | And add a bottle of shampoo. | Yes, submit it. | That's right. | Nope, thanks.
      - |-
        kayaks: I'm planning a team outing and need kayaks for ten. | In Richmond, on the 14th at two. | Is there a group rate? | Okay, reserve them. | Yes.
        desks: We need somewhere to do our planning session that morning. | Same ten people, nine to twelve. | Somewhere near the boat launch, ideally. | Book it. | Correct.
        kayaks: Someone just dropped out, so make it nine boats. | Yes, that's right. | No, that's all.
      - |-
        vets: My puppy needs his second round of shots. | We're in Lincoln. | Saturday, if anyone is open. | Is Dr. Barber still at that clinic? | Great, book with her. | Yes.
        junk: He's destroyed an armchair, and I need it taken away. | Whenever is cheapest. | Can I just leave it in the driveway? | Okay, go ahead. | That's correct. Bye.
      - |-
        halls: I want to rent a banquet hall in Edison for an engagement. | 150 people. | Either November 9th or 16th. | Do they allow outside decorators? | How late can we stay? | That's over our budget. Is there anything under three thousand? | Tell me more about Maple Court. | Okay, book it for the 16th. | Yes, everything is correct. | No, thanks.
      - |-
        haircuts: Can you find someone to do balayage in Tampa? | Next Friday at ten. | How long does it take? | Book it, please. | Yes.
        massage: My sister is coming along. Could she get a hot stone treatment while I'm in the chair? | Sixty minutes, close to the salon. | Her name is Joanne. | Yes, book it. | That's right. | No, that's everything.
      - |-
        movers: I need my mother's furniture moved to her assisted living place. | Both addresses are in Roanoke. | A bed, a dresser and a recliner. | The 11th, in the morning. | Yes, book them. | Correct.
        junk: Whatever is left in the house after that needs to be cleared out. | About three rooms' worth. | Do they donate anything usable? | Could they come once the movers have gone, around two? | Yes, schedule it. | That's right. Thank you.
      - |-
        massage: need a sports massage in leeds | tonight or tomorrow | 30 mins, just calves | its from cycling, i did 100 miles sunday | is there one nearer the centre | whats the address | ok book the 6pm | yes | no ta
      - |-
        bikes: Are there beach cruisers for rent on Hilton Head? | Five of them, from the 3rd to the 7th. | Yes, reserve them. | Correct.
        kayaks: I'd like a couple of paddleboards on the 4th as well. | From nine, for three hours. | Is it the same company as the bikes? | Okay, book them. | Yes.
        groceries: Can we have breakfast things waiting when we arrive? | Bagels, eggs, bacon and juice, to 8 Heron Walk at four. | Yes, order that.
        bikes: I forgot, one of the cruisers needs to be kid size. | Yes, that's it. Thanks for everything.
      - |-
        desks: I need somewhere to work in Raleigh while my house is being painted. | Wednesday through Friday. | A shared desk is fine. | Is coffee included? | Okay, that sounds good.
        vets: Not yet. I just noticed my cat's eye is swollen and I want that seen first. | Today, at any time. | Yes, take the 4:40. | Correct.
        desks: All right, go ahead with that place for the three days. | Yes, that's correct. | No, that's all for today.
