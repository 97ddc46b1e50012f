# Hard: errands, where a new subject is short or oblique.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.05
teams:
  celebrations:
    agents:
      venues:
        description: Finds halls, barns and gardens for weddings and parties, arranges viewings and reserves them.
        examples: |-
          We're getting married on the 14th of June and need somewhere near Ludlow that can hold about 90 people.
          Sounds good. I also have to find a hall for that evening, ideally in Dayton and under $1,500.
          Hi, my father turns 80 on March 3rd and our house is too small for the 35 relatives who are coming.
          Could you look for a barn or a vineyard around Sonoma that is free on a Saturday in September?
          Thanks for that. Now we need a place to hold it, there will be 60 of us.
          I want rent a room for engagement party in Leeds, next Friday from 7 pm.
          No, not yet. First I'd like to see which function rooms are open on the 22nd.
          My fiance and I would like to tour a few reception sites in Savannah this weekend.
          Is there a garden in Bath licensed for ceremonies? It would only be 20 guests, in early May.
          Okay, that's done. Where could we have the baby shower, somewhere with parking and no stairs?
          The club we booked for October 9th has closed down and we have 110 guests with nowhere to go.
          Please check if Thornbury Manor is available for a reception on the first of next month.
          Great. Can you find a rooftop space downtown for the same 45 people on New Year's Eve?
          looking for a cheap community centre in Cork for a 6th birthday, sunday 2 till 5
      catering:
        description: Arranges food, drinks and serving staff for an event.
        examples: |-
          I need a caterer for 90 people on the 14th of June in Ludlow, and about ten are vegetarian.
          That works for me. Now can you find someone to do a hot buffet there at around 6:30?
          We're having 35 relatives over on March 3rd and I really don't want to cook for them all.
          Could I get quotes for a three course wedding dinner in Sonoma at no more than $70 a head?
          Perfect, thanks. The guests will have to eat something too, maybe a barbecue.
          I am searching halal food for engagement party in Leeds, 50 persons, next Friday.
          No, leave that for now. I'd like a mobile bar and two bartenders for the 22nd.
          Is there a pizza truck that would come out to a farm near Savannah on Saturday night?
          Please arrange canapes and prosecco for 20 after our ceremony in Bath.
          All right. What would sandwiches and tea cost for the same number of people?
          My daughter's graduation party is on October 9th and we want trays of pasta and salad brought in by noon.
          Hello, we'd like to book a menu tasting for two some evening next week.
          Good. I also need waiters and finger food for New Year's Eve, from 8 until midnight.
          need lunch boxes for 18 kids at a party in Cork on sunday, no nuts
      flowers:
        description: Orders bouquets, centrepieces and floral decoration.
        examples: |-
          I'm looking for a florist in Ludlow for the 14th of June, one bridal bouquet and three smaller ones.
          Sounds good. Can we also get centerpieces for the 12 tables, something in white and green?
          My mum loves sweet peas and I'd like the room full of them for her party on March 3rd.
          How much would a rose arch be, set up in Sonoma by 1 pm on the Saturday?
          Thank you. Next I need six buttonholes for the groom and the ushers.
          I want order jasmine garlands for engagement in Leeds, next Friday morning.
          No, don't book it. Let's look at flowers for the 22nd instead, we have about $600 left.
          Can anyone in Savannah get peonies in October? It's for a small wedding.
          Okay. The church is very plain, so I'd like some greenery along the pews for that day.
          We need two prom corsages in pale blue, to pick up on the 9th after 3.
          Great, and I still have nothing to carry down the aisle.
          Please find someone who does dried arrangements for a reception of 45 people in Bath.
          That's fine. Could you have petals and a little crown made for my niece, who is five?
          hi need 8 jam jars of daisies or similar for a christening in Cork this sunday
      photography:
        description: Books photographers, videographers and photo booths.
        examples: |-
          We need a photographer in Ludlow on the 14th of June, from about noon until the first dance.
          That sounds fine. Can you also find someone to film the ceremony there?
          The whole family will be together on March 3rd for the first time in years and I'd like proper portraits.
          What does an engagement shoot in Sonoma cost? We're free most Sundays in September.
          Thanks. I'd also like a photo booth for the 60 guests, from 8 to 11.
          I need a man or woman for make pictures of our party in Leeds next Friday.
          Not right now. Who could take pictures on the 22nd for less than $900?
          Is there anyone around Savannah who does drone footage for outdoor weddings?
          Okay, good. My grandmother can't travel, so we want the vows livestreamed at 2 pm.
          We're only having 20 people in Bath and want two hours of candid shots, nothing posed.
          Our videographer just cancelled for October 9th and we need a replacement quickly.
          Lovely. And I want an album to remember the day by, so we need a professional there.
          Please check whether Hannah Okoro Studio can cover a party on New Year's Eve.
          someone with a decent camera for a christening in Cork, sunday 11am, an hour tops
      entertainment:
        description: Books bands, DJs, musicians and performers.
        examples: |-
          I'd like a live band for our wedding in Ludlow on the 14th of June, there'll be 90 guests.
          Sounds good. Now I need a DJ there from 8 pm until they close.
          My father is 80 on March 3rd and he would love a Sinatra style singer at his party.
          Could you find a string quartet in Sonoma for about 45 minutes on a Saturday afternoon?
          Yes, thanks. We also need something to keep the 15 children busy during the speeches.
          We want two dhol players for engagement in Leeds, next Friday at 7.
          No, that's enough of that. Are any magicians free on the 22nd?
          How much is a jazz trio in Savannah for a cocktail hour with 70 people?
          All right. I want somebody playing the harp when I walk in, at about half past one.
          We're after a comedian or a host for a retirement do in Bath on October 9th.
          Great. People are going to want to dance afterwards, so who can we get?
          Is the Copper Lane Ceilidh Band available on the first Saturday of next month?
          That's booked then. Can you get karaoke with someone to run it on New Year's Eve?
          need a clown or face painter in Cork on sunday for 18 six year olds
      cakes:
        description: Orders celebration cakes and cupcakes from bakeries.
        examples: |-
          I want to order a three tier wedding cake for 90 people, delivered in Ludlow on the 14th of June.
          That's great. Could you also find a bakery in Dayton to do 48 cupcakes for that day?
          My father turns 80 on March 3rd and I'd like a cake shaped like his fishing boat.
          We'd like to taste some wedding cakes in Sonoma, on Saturday morning if possible.
          Thanks. We'll need something to put the candles on as well, big enough for 25.
          I need eggless cake with two names written, for next Friday in Leeds.
          No, I'll think about it. How much is a plain sheet cake for the 22nd?
          Does anybody in Savannah make a macaron tower for about 70 guests?
          Okay. And we want something small to cut after the ceremony, lemon or carrot.
          Can you get a gender reveal cake made by October 9th? My sister will send the colour.
          Good, that's the meal done. Now I need a baker who can do a gluten free sponge for 45.
          Please ask Sugar Loft in Bath if they can make a red velvet for our anniversary on the 1st.
          Fine. My aunt was going to bake for us but she's broken her wrist and the party is in six days.
          unicorn birthday cake for sunday, 18 kids, can collect anywhere in Cork
      invitations:
        description: Designs and sends invitations and other stationery, and tracks replies.
        examples: |-
          We need 60 invitations printed for our wedding in Ludlow on the 14th of June.
          Sounds good. Now I have to let all 90 guests know the date and the address.
          I'd like to invite 35 relatives to Dad's 80th on March 3rd, and most of them don't use email.
          Can you show me save the date designs for a September wedding in Sonoma?
          Thanks. Could you also check how many people have replied so far?
          I want cards in English and Urdu for engagement in Leeds, 50 pieces before next Friday.
          Not at the moment. I do need place cards and a seating chart printed by the 22nd.
          Please send a reminder to everyone who hasn't RSVP'd for the Savannah reception.
          Okay, that's settled. What would 20 handwritten invites on cream card cost?
          We got married on October 9th and still have 110 thank you cards to send.
          Great. Can you put together an order of service for that day, four pages?
          The party in Bath has moved to the 1st and everybody on the list needs to be told.
          That will do. I'd like an e-vite for the same 45 people with a yes or no button.
          dinosaur invites for my sons class please, 18 of them, party is in Cork in 3 weeks
    conversations:
      - |-
        venues: Hi, I need a place for a wedding reception. | Near Shrewsbury, on May 17th. | About 80. | Do they let you bring your own caterer? | Good, please reserve it.
        catering: Now I need someone to feed everybody there. | A sit down meal. | Is there anything less than 55 a head? | Yes, go with them. | No, that's all for today.
      - |-
        cakes: i want to order a birthday cake | chocolate, for 20 | the 8th | can they put sugar flowers on top | ok order it
        entertainment: and a magician for that day | 3pm in Reading | they are 7 and 8 years old | yes thats fine thanks
      - |-
        photography: Can you find me a wedding photographer in Tucson? | November 2nd. | What else have you got? | How many hours does that include?
        flowers: I'll hold off for now. I do need a bouquet, though. | Something with sunflowers. | Do they have pictures of their work? | That one looks right. Order it for the same date. | Thank you.
      - |-
        invitations: Hello, I want make invitation for my wedding. | 120 pieces. | Gold letters, simple. | Please write that dinner and dancing is after the ceremony. | Yes is correct.
        entertainment: For the dancing I have nobody yet. | Band is better. | In Coventry, 6 July. | They know Polish songs? | Okay I take this.
      - |-
        catering: I need a buffet for a retirement party. | 40 people, Friday the 12th, in Akron. | Does that come with dessert? | Okay, book it.
        cakes: I'd still like a proper one with his name iced on it. | Gerald. | Vanilla. | Yes, please.
        catering: Sorry, can you make the buffet 46 instead of 40? | Thanks, that's everything.
      - |-
        venues: What halls are free in Galway on the 3rd of August? | 65 guests. | Any others? | Is a band allowed at Corrib House? | Put a hold on it.
        entertainment: Since it's allowed, let's find one. | Trad, mostly. | Nine to midnight. | How much are they? | Too much for us, I'll leave it. Thanks anyway.
      - |-
        flowers: I need table arrangements for an anniversary dinner. | Eight tables. | Red, it's their ruby wedding. | April 20th at Linden Hall. | Yes, that's right.
        photography: Could someone come there and take a few pictures too? | Just the first hour. | Six o'clock. | Book her please.
      - |-
        entertainment: DJ for a sweet sixteen | Fresno, March 9 | does he bring lights | book him
        photography: what about one of those booths with the props | same hours | are the prints unlimited | ok yes
        invitations: now i have to tell her friends about it | by text is fine, 32 of them | send it
      - |-
        invitations: How many people have answered for the Patel wedding? | Who hasn't? | Did any of them tick the vegan meal? | Please chase the rest.
        catering: Then I should tell the kitchen we need seven vegan plates. | It's with Saffron Table, on the 28th. | Does the price change? | Fine, confirm it. | Thanks, bye.
      - |-
        cakes: Good morning. We would like to arrange a wedding cake tasting. | Exeter, or close by. | Thursday at four. | Could we do half past instead? | Yes, thank you.
        venues: While we are in town that day, could we view somewhere for the reception? | Seventy guests, next April. | Has it wheelchair access? | Please put us down for two o'clock.
      - |-
        photography: We want our wedding filmed. | Boise, September 14. | Would he stay until the cake is cut? | How long until we get the video? | Is there someone faster? | Let's take Northlight.
        entertainment: Great. Is there a violinist free that afternoon? | Only for the ceremony. | What's the fee? | Not yet, I need to ask my partner.
      - |-
        venues: My flat is too small for my 30th, I need somewhere else. | Bristol. | Maybe 50, on the 19th. | Tell me more about the second one. | Ok reserve it.
        catering: Can I get someone making cocktails there? | From 8. | Add some nibbles as well. | Yes.
        cakes: And something to blow the candles out on. | Salted caramel, same number of people. | That's great, cheers.
      - |-
        flowers: How much is a bridal bouquet with orchids? | In Tampa. | And with lilies instead? | Okay, I don't want to order yet.
        invitations: Do you have save the dates with that kind of flower on them? | 75. | Can our photo go on the back? | February 8th, Dana and Luis. | Looks good, go ahead.
      - |-
        catering: We need food for baptism of my son. | Sunday 23, in Luton, 30 adults. | Not pork please. | The venue has only small kitchen, is problem? | Good, make the booking.
        flowers: Also I like some white roses for there. | Two big vases. | Before 10 in the morning. | Thank you very much.
      - |-
        entertainment: I'm looking for a swing band for June 1st. | Albany. | How much space do they need in the hall? | Hmm, that's a lot.
        venues: Don't book them yet. I think we need a bigger room. | 130 people plus a stage. | What does the Armory charge? | Reserve that.
        entertainment: Okay, now you can go ahead with the band. | 7:30. | Yes, correct.
      - |-
        invitations: I need thank you cards. | About 85. | Plain, with our initials. | R and M. | When would they arrive? | Order them.
        photography: We never got any nice portraits on the day, could we have some done now? | Outdoors, around York. | Any Sunday. | The 16th is good.
      - |-
        cakes: Can I change my order with Bluebell Bakery? | It's under Whitcombe. | Two tiers, not three. | And have it brought to the venue instead of my house. | Yes.
        flowers: Thanks. Are the buttonholes going to the venue as well? | Same name, from Fern and Ivy. | Add one more for my stepdad. | No, nothing else.
      - |-
        venues: outdoor spot for a baby shower in Austin | 25 ppl | oct 5 | is there cover if it rains | ill take it
        catering: tacos for the same people? | around 1 | whats their number | ok book
      - |-
        photography: Is Marco Bellini available on the 11th of January? | It's a civil ceremony in Chester. | Anyone similar, then? | Does she do a shoot at the venue beforehand? | Please book her.
        flowers: That's a relief. I ought to have something to hold in the pictures. | Small, winter colours. | Up to 70 pounds. | Yes, lovely.
      - |-
        catering: What would a hog roast cost for 100? | On a farm outside Hereford, July 27th. | What do the vegetarians get? | Can you look for paella instead? | I'll have a think.
        invitations: In the meantime I'd better get the word out. | By post. | 55 households. | Replies by the end of May. | Yes, send me a proof.
      - |-
        entertainment: My twins turn five and I need somebody to keep twelve kids amused. | Saturday at 2, Naperville. | No clowns, they're scared of them. | The bubble lady sounds good. | Yes.
        cakes: Can I get two little ones baked for then, one for each twin? | A tiger and a rocket. | I'll pick them up.
        invitations: Anything with tigers I could email to the parents? | The first design. | Thanks, all done.
      - |-
        venues: I'd like to move our date at Ashgrove Barn. | From the 6th to the 20th of September. | Is the deposit carried over? | Please do it.
        photography: Can the guy doing our pictures manage the new day? | Tom Reyes. | Good, switch it.
        invitations: And everyone we invited needs to know. | Email will do. | Say we're sorry for the trouble. | Send.
      - |-
        flowers: I am need decoration from flowers for the stage. | Marigold and rose. | Edison, 15 December. | There is more cheap one? | Ok this one.
        catering: And the dinner for that night, you can do? | 200 guests, all vegetarian. | We can taste before? | Tuesday is ok. | Thanks.
      - |-
        cakes: Do any bakers in Dundee do dairy free? | It's for an engagement, 30 portions. | What flavours? | Raspberry, for the 4th. | Yes.
        venues: We haven't actually got anywhere to have it yet. | Something informal near the water. | What time would we have to be out? | Is the price for the whole evening? | Okay, take it.
      - |-
        invitations: Can you print menus and table numbers for a gala? | 15 tables of ten. | The courses are soup, salmon and lemon tart. | By the 30th. | Approved.
        entertainment: We also need a host for the evening. | Someone who can run an auction. | Hartford. | Who else is there? | The first one, then.
      - |-
        photography: how much for a photographer for 3 hours | graduation party in Mesa | may 24 | no thanks
        catering: id rather spend it on the food. what can i get for 500 | 35 people | do they bring plates | sounds good do it | bye
      - |-
        entertainment: I have to cancel the piper we booked. | McAllister, 12th October. | Do we lose the deposit? | Cancel anyway. | Could we get a guitarist for the same slot? | Yes, him.
        flowers: With what we saved I'd like an arch over the door. | Mostly foliage, some heather. | Do they take it down afterwards? | Go ahead.
      - |-
        venues: Hello, we are planning a vow renewal and would like a garden. | Charleston, in late March. | Just 18 of us. | Is it a good place for photos? | We'll take the 29th.
        catering: Could we have brunch served there afterward? | Eleven. | Yes, with mimosas.
        cakes: We'd love a copy of the one we cut in 1995, too. | Coconut, two tiers. | Please order it.
        venues: One more thing, how many cars can park at the garden? | That's plenty. Thank you.
      - |-
        catering: Afternoon tea for a hen party, is that something you do? | 14, at a cottage in Bakewell. | Which cakes are in it? | Two are coeliac. | The 21st at three. | Confirmed.
        entertainment: What could we have for a laugh after that? Someone who comes to us. | A tribute singer might work. | ABBA. | No, I'll ask the others first.
      - |-
        flowers: I need three bridesmaid posies for Saturday. | Peach. | Norwich. | Can the ribbon match our invitations? They're navy. | Yes please.
        photography: Oh, and my cousin has dropped out, he was meant to be behind the camera. | From one until five. | Whoever is free, honestly. | What's her name again? | Book it, thanks so much.

  moving:
    agents:
      movers:
        description: Quotes and books removal crews, packing and transport of belongings.
        examples: |-
          We're moving from a three bedroom house in Derby to Swindon on the 18th of April and need a quote.
          Sounds good. Now I need two guys and a truck for that Saturday, starting around 8.
          I have an upright piano that has to get from Tacoma to my new place in Olympia by the 5th.
          Hello, I change apartment next Friday in Leicester, I have bed, sofa and 20 boxes.
          Thanks. Can you also find a firm that will pack everything for us the day before?
          No, not yet. First I have to work out how to get all my furniture over there.
          How much would it be to ship a one bedroom from Denver to Raleigh at the end of the month?
          Our removal company has let us down and we have to be out by noon on Tuesday.
          Okay, that's done. Is there a man with a van free in Hove on the 2nd for about three hours?
          My mother is going into a bungalow on June 11th and needs a careful crew for her things.
          Great. I'd like to change the pickup time with Atlas Removals from 9 to 11.
          Could someone come to 27 Birch Road this week and estimate how big a lorry we need?
          That's fine. We're on the fourth floor with no lift, so I'll need help carrying it all on the 30th.
          student move, just one room of stuff, Guelph to Ottawa on sept 1st
      storage:
        description: Finds and manages storage units.
        examples: |-
          I need a storage unit in Derby from the 18th of April for about two months.
          That works. We also have three weeks between houses and nowhere to put the furniture.
          What does a 10 by 10 with climate control cost in Tacoma, starting on the 5th?
          Hello, I go to my country for summer and want leave 20 boxes somewhere safe in Leicester.
          Thanks. Is there a lockup near the new address that I can get into on Sundays?
          No, I don't want to throw it out. Can I keep it somewhere until the end of the year?
          Could a container be dropped on our drive in Denver on Tuesday and then held for six weeks?
          I'd like to extend unit 214 at Keepsafe in Hove by another month.
          Okay. The new flat has no garage, so two bikes and a kayak need a home from the 2nd.
          My mother is downsizing on June 11th and we want to put her dining set away for the grandchildren.
          Great. Now find me some self storage in Swindon for under 90 pounds a month.
          We're renovating 27 Birch Road until August and the contents of two rooms must go somewhere dry.
          All right. I also need to give notice on my locker, I'll have it empty by the 30th.
          cheapest place to stash a desk and mattress in Guelph, may to sept
      cleaning:
        description: Books move-in, move-out, carpet and oven cleaning.
        examples: |-
          I need an end of tenancy clean for a three bedroom house in Derby on the 18th of April.
          Sounds good. Can someone scrub the new place before we get there on Saturday?
          The carpets in our Tacoma apartment have dog stains and the walkthrough is on the 5th.
          Hello, I need cleaner next Friday in Leicester, small flat, maybe 4 hours.
          Thanks. The landlord also wants the oven and the fridge spotless by Monday.
          No, leave it. What would a deep clean cost for two bedrooms and two baths in Denver?
          The builders finish on Tuesday and there's plaster dust over absolutely everything.
          Okay. I'd like the windows washed inside and out at the same address on the 2nd.
          My mother's bungalow has stood empty for a year and needs a good going over before June 11th.
          Great, and once it's empty I want it left nice for the buyers, around 3 pm.
          Could you send two people to 27 Birch Road to do the kitchen and bathrooms this week?
          The last tenants in our Hove flat smoked and I need the walls and curtains washed.
          That's fine. Please move my booking with Sparkle Crew to the 30th in the afternoon.
          4 of us leaving a student house in Guelph aug 31 and its filthy, how much
      broadband:
        description: Sets up, transfers and cancels home internet, TV and phone lines.
        examples: |-
          We move to Swindon on the 18th of April and I'd like the internet working that same day.
          That's great. Can you also check whether there's fibre at the new address?
          I need to transfer my cable and wifi from Tacoma to Olympia on the 5th.
          Hello, I want internet for my flat in Leicester from next Friday, without long contract.
          Thanks. I work from home, so I have to be online there by Monday at 9.
          No, not now. What's the fastest plan I can get in Raleigh for about $60 a month?
          The router was meant to arrive on Tuesday and we've been here four days without it.
          Okay. Please cancel the broadband at the old flat in Hove from the 2nd.
          My mother moves on June 11th and wants to keep the landline number she's had for 40 years.
          Good. We'll want the sports channels in the new house too, on two TVs.
          Which providers serve 27 Birch Road? There are five of us and the kids all stream.
          I've got seven months left with Zipnet and I'm leaving the area at the end of March.
          That's booked, then. Can an engineer come and put the line in on the 30th before noon?
          need wifi for a student house in Guelph, sept 1 to april, 4 people
      utilities:
        description: Opens, transfers and closes electricity, gas and water accounts.
        examples: |-
          We get the keys in Swindon on the 18th of April and need gas and electricity put in our name.
          Sounds good. I also have to close the water account at the old house that Saturday.
          Can you make sure the power is on at my new place in Olympia by the 5th?
          Hello, I come in new flat in Leicester next Friday and don't know who I pay for the light.
          Thanks. I've got the final meter readings here too, 40218 and 7731.
          No, that can wait. Which energy supplier is cheapest for a two bedroom in Raleigh?
          We moved in on Tuesday and there's a prepayment meter with only 3 pounds on it.
          Okay. I don't want to be paying for heating in Hove after the 2nd.
          My mother moves on June 11th and would like to stay on her fixed tariff with Northern Power.
          Great. Now can you get us on a green electricity plan there, starting the same day?
          A gas bill for 212 pounds came to 27 Birch Road for months before we lived here.
          I'm leaving Denver at the end of the month and need the electric and sewer service stopped.
          All right. Could you ask for a smart meter at the new address some time after the 30th?
          4 of us moving to Guelph sept 1, need to set up hydro and water
      handyman:
        description: Books small repairs, painting, lock changes, fitting and furniture assembly.
        examples: |-
          I need two wardrobes and a bunk bed put together in Swindon on the 18th of April.
          That works. Can somebody also change the locks there on Saturday afternoon?
          There are about 15 nail holes to patch in our Tacoma apartment before the 5th.
          Hello, I need person for connect washing machine in Leicester next Friday.
          Thanks. I'd like a 55 inch TV put up on the wall once we're in.
          No, not that. How much to paint two bedrooms white in Raleigh by the end of the month?
          We moved in on Tuesday and the back door sticks and the kitchen tap drips.
          Okay. The shelves in the Hove flat have to come down before the 2nd, and I don't own a drill.
          My mother needs grab rails fitted in her new bathroom before June 11th.
          Great. Is there anyone who can hang blinds on six windows that same week?
          Could someone come to 27 Birch Road for half a day to do a list of odd jobs?
          We have a toddler and need two stair gates fixed at the new house in Denver by Monday.
          That's fine. I also need a cat flap fitted, any morning after the 30th.
          broke a closet door in our rental in Guelph, need it fixed before aug 31
      clearance:
        description: Collects unwanted furniture and rubbish for disposal or donation, and supplies skips.
        examples: |-
          We have an old sofa and two mattresses in Derby that need to be gone before the 18th of April.
          Sounds good. Can someone also haul away the junk in the garage on Saturday?
          I'd like a dumpster outside our house in Tacoma from the 5th, for three days.
          Hello, I have broken fridge in Leicester and must throw it before next Friday.
          Thanks. There's a dining table and six chairs we aren't taking, would a charity collect them?
          No, it isn't worth keeping. What would it cost to get rid of the lot by the end of the month?
          We finished unpacking on Tuesday and have about 70 empty boxes filling the hall.
          Okay. The people before us left a shed full of old paint tins in Hove.
          My late mother's house has to be completely emptied by June 11th, and we don't want the contents.
          Great. I also need a small skip at the same address on the 2nd.
          Could you pick up 12 bags of rubbish and a rolled carpet from 27 Birch Road this week?
          I've got two dead TVs and a treadmill in Denver that I want recycled on Monday.
          That's done, then. The trampoline isn't coming with us, so it has to go by the 30th.
          need a futon taken to the dump, Guelph, aug 31 any time
    conversations:
      - |-
        movers: I need a quote for moving house. | From Preston to Carlisle. | Two bedrooms, on the 9th of May. | Do they take the beds apart? | Okay, book them.
        cleaning: Can someone go over the old place after they leave? | About two o'clock. | Yes, with the oven. | That's right. | No, thank you.
      - |-
        broadband: need internet at my new apartment | 410 Alder St, Spokane | anything faster | ok that one, from the 1st
        utilities: power too | same day | is there a deposit | fine set it up | thx
      - |-
        storage: How much is a small unit in Watford? | Three months or so. | Would a sofa and a double bed fit? | That's more than they're worth, really.
        clearance: Forget it, can somebody just take them away? | Ground floor. | Thursday. | Will they go to charity? | Yes, book that.
      - |-
        handyman: Hello, I need somebody for build my wardrobe. | Is big, three doors. | Slough, on Saturday. | He bring his tools? | Ok good.
        clearance: And the old one, who can take it? | Same day if possible. | Also the cartons from the new one. | Yes I confirm.
      - |-
        utilities: I'm moving out and need to close my gas and electric. | Brightwell Energy, the 26th. | Can I send the readings online? | Go ahead.
        broadband: Same for the wifi please. | It's with Linko. | How much is the exit fee? | In that case can I take it with me to Stroud? | Yes, do that.
      - |-
        cleaning: I'd like a move out clean on Friday. | A studio in Madison. | Do they take the trash out as well? | Will they come back if the landlord complains? | Book it for 10.
        handyman: He's also going to notice the hole behind the door. | About the size of a fist. | Before the cleaners, ideally. | Thursday at 4 works. | Thanks.
      - |-
        movers: Can I change my date with Harlow and Sons? | The sale is delayed, so we leave on the 3rd now. | Yes, the same time.
        storage: We can't get into the new one until the 17th, so it all has to sit somewhere. | Four bedrooms' worth. | Is it insured? | Reserve it.
        movers: Then I need the crew again to bring it out on the 17th. | To 8 Mill Lane, Thame. | Correct, thanks.
      - |-
        clearance: I want a skip. | Mostly garden stuff and old shelving. | It would be on the road. | Who sorts the permit? | Monday to Wednesday. | Yes.
        cleaning: Once that's gone the garage floor will need a wash. | Thursday, then. | What's the hourly rate? | I'll do it myself, thanks.
      - |-
        broadband: What speeds can I get at 52 Orchard Way, Taunton? | Does the engineer need to drill? | When is the first appointment? | I'll take the 14th.
        handyman: Could I get the telly mounted that day as well? | 65 inch, brick wall. | I have the bracket. | Can he hide the cables? | Great, book him.
      - |-
        storage: I need to keep some things for one year, I go abroad. | Boxes and a bicycle. | Near Croydon. | My brother can have key also? | Ok I want it from 1 March.
        movers: I have no car to bring them there. | 15 boxes. | From Norbury, second floor. | How much it is? | Yes please.
      - |-
        utilities: Who supplies the water at my new house? | 19 Kestrel Close, Telford. | Is it metered? | Put it in my name from today. | Joanne Pryce.
        handyman: Speaking of water, the tap in the bathroom won't stop dripping. | The cold one. | Tomorrow if you can. | Anyone earlier than that? | Fine, 3 o'clock.
      - |-
        movers: moving a 1 bed from Queens to Newark | june 30 | who else | do they sell boxes | go with Big Oak
        clearance: the couch isnt coming. can someone grab it | day before | ok
        cleaning: and i want my deposit back so the place needs to shine | the 30th after 2 | yes
      - |-
        handyman: Good afternoon. I should like the locks changed at a house I have just bought. | Front and back. | Ripon, on Wednesday. | How many keys are provided? | Very well, please proceed.
        utilities: I find there is no electricity on there, either. | I believe the previous owner closed the account. | The meter says 58302. | The standard tariff will do. | Thank you for your help.
      - |-
        cleaning: Do you have carpet cleaners in Omaha? | Three rooms and the stairs. | Will they shift the furniture themselves? | How long to dry? | Let's do the 12th.
        movers: Then the truck had better come the day after. Can you get me one with a crew? | We're coming from Lincoln. | Around 60 boxes plus furniture. | Is that a fixed price? | I'll call back about it.
      - |-
        clearance: My uncle passed away and I need his flat emptied. | One bedroom, in Paisley. | Do they buy anything of value? | The week after next. | Tuesday is fine.
        storage: There are a few pieces I can't part with but have no room for. | A clock, a desk, some paintings. | It must be dry. | Yes, that one.
        utilities: And his gas is still being billed. | The account is in the name Alec Munro. | Please close it. Thank you.
      - |-
        broadband: My install was supposed to be today and nobody came. | Order 77314. | I took the day off for this. | Is there anything I can use until then? | Okay, Friday morning.
        cleaning: Since I'll be home then anyway, can someone come and do the kitchen? | Inside the cupboards too. | Two hours. | Yes.
      - |-
        storage: I'd like to get into my unit on Sunday. | Lockwell in Salem, B12. | Do they have carts for moving heavy stuff? | Can I switch to a smaller one after that? | From next month, yes.
        clearance: Half of what's in there is garbage. Could someone meet me and take it? | Maybe a pickup load. | Noon. | Sounds good, thanks.
      - |-
        movers: How much to move a piano? | Baby grand. | Only across Cheltenham. | There are three steps at the front. | Have they good reviews? | Book the 22nd.
        handyman: The lounge door will have to come off to get it in. Have you got a carpenter? | First thing that morning. | And put back after lunch. | Perfect.
      - |-
        utilities: I want compare electricity price for new home. | Houston, 77042. | We are three people. | What means fixed rate? | Ok twelve months. Start on 15.
        broadband: And for be online there? | Cheap one, no TV. | It comes in same bill with electric? | No problem, order it.
      - |-
        handyman: I need a painter for a nursery. | One small room, in Eugene. | Before the 20th. | Does he clean up after himself? | Okay, the 17th.
        storage: Where can the stuff from that room go in the meantime? | Just a month. | What's the address? | Not now, I'll ask my sister if she has space. | Bye.
      - |-
        cleaning: can you rebook my clean, its under Hussain | from tues to weds | add the windows | yep
        movers: van needs pushing back a day too | Swift Shift | is there a charge | ok do it
        broadband: and dont let them cut the internet till thursday | Zipnet | cheers
      - |-
        clearance: Will anyone collect a working washing machine? | Ipswich. | It's already disconnected. | Is it free? | Saturday morning, then.
        handyman: The new one arrives that afternoon and I've no idea how to plumb it in. | At the new flat, 6 Quay Street. | After 3. | Could he put up a mirror while he's there? | Yes, thanks.
      - |-
        movers: We're relocating from Phoenix to Portland in August. | Three bedrooms. | We'd want them to pack. | Does that include the things in the garage? | Have them come and estimate on Monday.
        utilities: Sure. What do I do about gas and water up there? | 2280 Fir Court. | August 10th. | Yes, both.
        broadband: My husband will need to get on his video calls right away. | At least 500 meg. | That plan is fine.
      - |-
        storage: Is there anywhere in Bangor with 24 hour access? | Tools and a motorbike. | Has it got electricity inside? | Any other places? | What's the minimum stay? | I'll take the Menai one.
        movers: The bike doesn't run so I'll need it taken over. | From Bethesda. | Any evening. | Yes, go on.
      - |-
        broadband: Can my dad keep his phone number when he moves? | He's staying in Kendal. | He doesn't want internet, just the line. | The 7th. | Please arrange it.
        handyman: He'll need a rail by the steps there too. | Outside, about two metres. | Does that price include the rail? | Before he moves in, please. | The 5th is fine.
      - |-
        utilities: My final bill looks wrong. | It's $340 and I left on the 2nd. | They charged me up to the 28th. | I have a photo of the meter from when the movers came. | Yes, dispute it.
        cleaning: Okay. Different thing, the new place smells of cats. | Mostly the bedroom carpet. | Toledo. | As soon as possible. | Yes, that works.
      - |-
        cleaning: Hi, price for end of tenancy please. | 2 bed in Salford. | There is mould in shower, they do it? | Ok, 29th.
        clearance: My flatmate left many things and he don't want them. | Bags, a chair, old computer. | Must be before. | 28th is good.
        cleaning: I forgot, can they do also the balcony when they mop? | Ten pounds more is ok. | Thank you.
      - |-
        movers: The movers scratched my table yesterday. | Redline, job 5528. | Yes, I have pictures. | Will they pay for a repair? | Please file the claim.
        handyman: They also left the bed in pieces. I'd rather get somebody else for that. | King size. | Tonight if possible. | Okay, 8 tomorrow.
      - |-
        handyman: Can I get curtain poles put up in four rooms? | Lisburn. | Next Monday. | Yes.
        clearance: Thanks. I'm also drowning in cardboard. | Forty boxes or so, flattened. | Do I have to be in? | Same day, then.
        storage: Is there somewhere local for the Christmas things and the camping gear? We've no loft. | The smallest they do. | Maybe later.
        broadband: Last thing, the signal doesn't reach upstairs. | Yes, send the booster.
      - |-
        clearance: how much to haul off a hot tub | Reno | its drained | do they cut the power to it or do i | ok schedule it for the 6th
        utilities: we hand over the keys next day so take my name off everything, gas electric water | Carl Jensen, 91 Sage Dr | send the last bills to my email | yes | thats it

  family:
    agents:
      childcare:
        description: Finds and books babysitters, nannies, nurseries and holiday care.
        examples: |-
          I need a babysitter in Guildford this Saturday from 6 to 11 for two children, aged 3 and 7.
          Sounds good. Can someone also watch the baby while I'm there on Tuesday?
          I go back to work on the 4th of September and we still have no nursery place for our one year old.
          Hello, I search a nanny in Calgary, three days in week, who speaks Spanish.
          Thanks. Now I need somebody to collect Mia from school at 3:15 and stay until I'm home.
          No, not today. Are there any holiday clubs in Stockport for the week of the 17th?
          Our sitter has the flu and my shift starts at 7 tomorrow morning.
          Okay, that's done. We're out on Friday night and the twins can't be left on their own.
          What does full time daycare cost in Plano for a toddler, starting in January?
          Great. Could you ask Becky if she can have the boys again on the 12th, same hours?
          We have a three week old and would like a night nurse twice a week until the end of May.
          School is closed on Monday and I have nowhere to leave my 8 year old in Dublin.
          That's fine. I'd also like to visit two or three childminders near Elm Park next week.
          need someone for the kids thurs 4 to 8, ones got asthma, up to 18 an hour
      lessons:
        description: Finds tutors and classes in school subjects, music and sport.
        examples: |-
          I'm looking for a piano teacher in Guildford for my 7 year old, on Saturdays if possible.
          That works. I also want to sign her up for swimming on Tuesdays after 4.
          My son has his maths exam on the 4th of June and he's a long way behind.
          Hello, my daughter needs help with English, she is 10 and we are new in Calgary.
          Thanks. Can you move Mia's violin from 3:30 to 5 this week?
          No, leave that. Are there beginner karate classes in Stockport starting on the 17th?
          We'd like an online chemistry tutor twice a week for no more than $45 an hour.
          Okay. The twins keep asking to learn ballet, is there anything on Fridays?
          My oldest turns 16 in January and needs a driving instructor in Plano.
          Great, and he'll need somebody to teach him to play it, starting after the 12th.
          Could you book a trial tennis session for two children at the end of May?
          His teacher says he should get extra reading practice, maybe Mondays at our house in Dublin.
          All right. I'd like to take a pottery course myself, somewhere near Elm Park in the evening.
          any coding classes for a 12 yr old, thursdays, 6 weeks or so
      groceries:
        description: Orders food and household shopping for delivery or pickup.
        examples: |-
          I'd like the weekly shop delivered in Guildford this Saturday between 9 and 11.
          Sounds good. We're also out of milk, eggs and bread, can that come by Tuesday?
          Six people are coming for dinner on the 4th and I need everything for a lasagne.
          Hello, I want order 5 kilo rice, onions and two chickens to my home in Calgary.
          Thanks. Please add two packs of size 4 nappies to tomorrow's supermarket order.
          No, not now. I do need lunchbox things for the week of the 17th, for three kids.
          We get back from vacation at 7 tomorrow night and the fridge will be empty.
          Okay, that's sorted. Can you repeat last Friday's basket but without the salmon?
          Is there a curbside pickup slot at Greenway Market in Plano around 5:30 today?
          Great. I should get some snacks and juice in for the boys that evening as well.
          Could you set up a fruit and veg box every other week until the end of May, about 20 pounds?
          Monday's delivery in Dublin came without the butter and four yogurts were out of date.
          That's fine. My dad in Elm Park has nothing in the cupboards and can't get to the shops.
          need toilet roll, dish soap and coffee by thurs, cheapest brands
      pharmacy:
        description: Refills, transfers and delivers the family's prescriptions and medicines.
        examples: |-
          I need my son's inhaler refilled in Guildford before this Saturday, he has about ten puffs left.
          That's great. Can you also check if my prescription will be ready on Tuesday?
          We go away on the 4th for three weeks and my blood pressure tablets won't last.
          Hello, doctor gave antibiotic for my daughter, who can bring it to us in Calgary today?
          Thanks. Mia's EpiPen expires this month and the school wants two new ones.
          No, that's okay. I want my repeats moved to a chemist in Stockport from the 17th.
          The baby has a fever and I need infant paracetamol from somewhere that's open after 10.
          Okay. I'm also down to my last four thyroid pills and can't get out until Friday.
          How much is a 90 day supply of atorvastatin in Plano with our insurance?
          Good. Could my husband's insulin be dropped off on the 12th at the same address?
          Please have my mother's medication put in weekly blister packs from the end of May.
          The dermatologist sent a script over on Monday and I haven't heard from the chemist in Dublin.
          All right. Does the drugstore in Elm Park have the 20 mg ones back in stock yet?
          refill rx 448120 for pickup thurs after 6 pls
      vet:
        description: Books vet appointments and handles pets' treatment and medicine.
        examples: |-
          Our spaniel is due his boosters and I'd like an appointment in Guildford this Saturday.
          Sounds good. The cat also needs looking at, she's been limping since Tuesday.
          We're collecting a puppy on the 4th and want her checked and microchipped that week.
          Hello, my rabbit doesn't eat two days, I need animal doctor in Calgary.
          Thanks. Can you get three more months of flea treatment for Biscuit? He's 12 kilos.
          No, not yet. How much is it to have a kitten spayed in Stockport around the 17th?
          The dog got into a box of chocolates at about 7 and I need somewhere that's open now.
          Okay, that's done. The twins' guinea pig has a sore eye, could he be seen on Friday?
          Is there a clinic in Plano that does dental work on older cats for under $400?
          Great. Please move Luna's stitches appointment at Paws Clinic to the 12th.
          We're taking our terrier to France at the end of May and he needs a rabies jab and the papers.
          Our old Labrador can't get in the car any more, so we need a home visit in Dublin on Monday.
          That's fine. Have the blood results for our cat come back from the Elm Park surgery?
          parrot keeps pulling his feathers out, anyone who sees birds, thurs pm
      gifts:
        description: Chooses, wraps and sends presents, hampers and flowers.
        examples: |-
          I want to send flowers to my sister in Guildford this Saturday, around 40 pounds.
          That works. I also need a present for a boy turning six, the party is on Tuesday.
          My parents' 40th anniversary is on the 4th and I haven't got them anything.
          Hello, I like to send chocolate box with card to my friend in Calgary, she has new baby.
          Thanks. Could you find something for Mia's piano teacher for the end of term?
          No, skip that. Can a cheese and wine hamper get to Stockport by the 17th?
          I forgot my niece's birthday and need something to arrive by tomorrow evening.
          Okay. I'd like to thank our neighbour for having the twins on Friday, maybe a plant.
          Please send a $50 gift card to my nephew in Plano for his graduation.
          Great. Now I need three things wrapped and posted to the cousins before the 12th.
          We're invited to a wedding at the end of May and want to spend about 100 on the couple.
          My aunt in Dublin comes out of hospital on Monday and I'd like something waiting to cheer her up.
          All right. Has the parcel I ordered for Grandma in Elm Park been delivered yet?
          secret santa for a guy at work, 15 max, need it by thurs
      laundry:
        description: Arranges laundry, dry cleaning and clothing alterations with pickup.
        examples: |-
          I have two suits and a dress to be dry cleaned in Guildford by this Saturday.
          Sounds good. Could someone also pick up three bags of washing on Tuesday?
          School starts on the 4th and four pairs of trousers need taking up.
          Hello, my machine is broken and I have many dirty clothes, family of five, in Calgary.
          Thanks. Mia got paint on her good coat and I'd like it cleaned this week.
          No, not that one. What would ten shirts cost to iron in Stockport, back by the 17th?
          I spilled red wine on a silk blouse and have to wear it at 7 tomorrow.
          Okay. The twins' duvets are too big for our washer, can they be collected on Friday?
          Is there a weekly wash and fold service in Plano for about 25 pounds of clothes?
          Great, and my tux needs pressing for that night, the 12th.
          I'd like my wedding dress cleaned and boxed some time before the end of May.
          The order that came back on Monday from Swan Cleaners in Dublin is missing a blue jumper.
          That's fine. Does anyone near Elm Park replace zips on winter jackets?
          14 muddy football kits need washing by thurs, its my turn for the team
    conversations:
      - |-
        vet: I need to book the dog in for his shots. | Milo, he's a beagle. | Wednesday afternoon. | Is Dr. Shaw in that day? | 3:40 is fine.
        childcare: I can't take the baby with me, can someone have her for that hour? | She's ten months. | At our house. | Does she know first aid? | Yes, book her.
      - |-
        groceries: can i get a delivery tomorrow | milk, bananas, pasta, mince, cat food | the big bag | after 5 | ok
        pharmacy: also my pills are running out | sertraline 50 | can they come the same evening | great thanks
      - |-
        lessons: I'm looking for a guitar teacher for my son. | He's eleven, a complete beginner. | Maidstone. | Can I leave him there or do I have to stay? | Book a trial for Thursday.
        gifts: It's his birthday that week, so I'd like to surprise him with one of his own. | Up to 90 pounds. | Can it be wrapped? | Send it to my office. | Yes, that's all.
      - |-
        pharmacy: Hello, I need medicine for my mother, she has prescription. | Metformin. | Her name is Amina Yusuf. | They can bring to her home? | Yes, Friday.
        groceries: She needs also some food for that day. | Lentils, tomatoes, yogurt, bread. | Without sugar, because of her diabetes. | How much is total? | Ok, order.
      - |-
        childcare: We need a sitter on the 14th. | Two kids, 4 and 6. | Seven until midnight. | Would she give them their dinner? | Okay, confirm Jasmine.
        laundry: My suit has to be cleaned before then. | Just the one, and a tie. | Pick up Monday.
        gifts: And we shouldn't turn up empty handed. | It's a housewarming. | Something other than candles? | The olive oil set, please.
      - |-
        laundry: Can someone collect my ironing? | About fifteen shirts. | Tomorrow before 9. | On hangers please. | Yes.
        lessons: Also Freya can't make swimming this week. | Saturday at 10, with Little Otters. | She's on antibiotics for her ear. | Can she make it up another day? | The 23rd, then.
      - |-
        gifts: I'd like to send something to my brother in Tulsa. | He just had knee surgery. | Maybe food. | What's in the basket? | Can they leave out the nuts? | Write "Get well soon, from all of us".
        vet: Thanks. Our own patient needs his checkup too, the cat I mean. | Oscar, at Riverside. | Next Tuesday early. | Yes, that works.
      - |-
        vet: My dog keeps scratching her ears. | Since the weekend. | Today if there's anything. | Can they give me drops there or do I need a pharmacy? | Okay, 5:15.
        groceries: I won't have time to shop now. Can you get something in for tea? | Two pizzas and a salad. | Around seven. | Add dog biscuits. | Go ahead.
      - |-
        childcare: Are there nurseries with places in Didsbury? | He'll be two in March. | Monday to Wednesday. | Do they teach any French or music? | I'd like to look round Acorn House. | Friday at ten.
        lessons: Is there anything his big sister could learn on Saturdays round there? | Gymnastics maybe. | She's six. | How much per term? | Not yet, I'll ask her.
      - |-
        pharmacy: Is my prescription ready? | Daniel Cho, at Maple Drug. | What time do they close? | Is there a generic that costs less? | Switch it if the doctor agrees.
        vet: Pepper's are nearly finished too, the ones for her arthritis. | Yes, our collie. | Does she have to be seen first? | Fine, Saturday at 9.
      - |-
        groceries: I need to change my order for Saturday. | Take off the lamb and put in two chickens. | Do they have birthday candles? | One pack. | That's it.
        gifts: That reminds me, I've got nothing for Grandad. | He's 78 and likes gardening. | What else? | The bird feeder. | To my address, by Friday.
      - |-
        lessons: my daughter need tutor for mathematics | grade 9 | online is ok | he is real teacher or student? | ok monday 6pm
        childcare: for the small one i need somebody in same time, so the house is quiet | 3 years | they can go to the park | every week yes | thank you
      - |-
        laundry: How much is it to clean a king size duvet? | Feather. | The cat was sick on it. | Collect it today, please.
        vet: That's the third time this week, actually. I should get her seen. | She's fourteen. | Anywhere in Worthing. | Should I feed her beforehand? | Yes, take the 8:50.
        laundry: Can you add two pillows to that collection? | Thanks.
      - |-
        gifts: Please send a dozen tulips to my wife at work. | Tomorrow. | Harmon Dental, on Fifth Street. | Just put "Ten years". | Yes.
        childcare: I want to take her out that night, so we need someone at home with the boys. | 6:30 to 10. | Is Kayla free? We had her before. | Who else, then? | Okay, Nina.
      - |-
        groceries: What's the earliest slot at Freshway? | That'll do. | Same as last week. | Swap the apples for pears. | Place it.
        laundry: Could the dry cleaning be dropped back around then too? | Ticket 3092. | Did they get the stain out? | Good.
        pharmacy: And Tom's eczema cream, it's on repeat. | The large tub. | I'll collect it.
      - |-
        childcare: I need cover for half term. | Both children, 7 and 9, in St Albans. | Is that the one with tennis coaching? | Is lunch provided? | Book all five days.
        groceries: Then I'll need stuff to pack for them. | Wraps, ham, cheese strings, grapes. | Enough for the week. | Sunday evening. | Yes, thanks.
      - |-
        pharmacy: We've moved and I want to transfer our prescriptions. | To somewhere in Cary. | Mine and my daughter's. | Is there one with a drive through? | That one.
        vet: The dogs will need somebody new here too. | Two, both healthy. | Can they get the records from our old clinic? | Just register them for now.
        lessons: And she'd like to carry on with the cello. | Four years. | Send me his number, I'll call him.
      - |-
        lessons: I wish to cancel my son's French tuition. | With Madame Roche, on Wednesdays. | From the end of this month. | Is any notice owed? | Please go ahead.
        gifts: She has been very good to him and I should like to show our appreciation. | About thirty pounds. | Not wine. | A book token would be suitable. | To her home, thank you.
      - |-
        vet: how much to neuter a cat | 6 months | Wichita | any cheaper | do they send him home with pain meds | book the 19th
        childcare: drop off is so early, can somebody come sit with my kids till school | 6:45 to 8:15 | three of them | ya thats fine
      - |-
        gifts: My order for my goddaughter hasn't arrived. | The wooden train set. | It was due on Monday. | Can they send another by Saturday? | Yes, please.
        laundry: The christening is that Sunday and my dress is too long. | About two inches. | Can they pin it at my house? | Wednesday evening. | Lovely, thanks.
      - |-
        childcare: I must cancel the babysitter for tonight. | My son is sick. | I have to pay anyway? | Ok, cancel.
        pharmacy: The doctor sent a syrup for him, can it come to the house? | Luca Marin, 5 years. | How long it takes? | Good.
        groceries: Also some soup and ice lollies. | Chicken. | As fast as possible.
        lessons: And tell the football coach he doesn't come tomorrow. | Thank you.
      - |-
        groceries: I got the wrong things in my delivery. | Decaf instead of regular, and no eggs. | A refund is fine. | Can I start a new order for Thursday? | Eggs, coffee, flour and laundry detergent. | Confirm.
        laundry: On second thought I'm so behind I'd rather send it all out. | Four loads, probably. | Unscented, please. | Tomorrow morning works.
      - |-
        lessons: Are there any swimming classes for toddlers in Perth? | Two and a half. | Weekday mornings. | Do I get in the water with her? | Do they need special nappies? | Sign us up for Tuesdays.
        groceries: Can you put a pack of those on my next shop? | Medium. | And some rice cakes. | No, nothing else.
      - |-
        laundry: I need curtains cleaned. | Two pairs, lined. | How long would I be without them? | Anyone quicker? | No, leave it till spring.
        pharmacy: What I do need is my hay fever spray. | The prescription one. | Can I get two at once? | Hartley's, next to the supermarket. | Yes.
      - |-
        vet: We got a puppy and I don't know what she needs. | Nine weeks. | We're in Bolton. | Is there a monthly plan? | Can the kids come in with her? | Saturday at 11, then.
        gifts: I'd like to send a little something to the lady we got her from. | Biscuits or chocolates. | Do they do a tin with dogs on? | That one. Mrs Ogden, 4 Fold Lane, Bury.
      - |-
        pharmacy: can you set my dads meds to refill automatically | all four | Walter Briggs | text me not him | yes
        laundry: he cant manage his sheets and towels anymore either | every two weeks | same address | whats that come to a month | ok start monday
      - |-
        childcare: I'm after an after school nanny. | Three days a week, in Ealing. | She'd need to help with homework. | And take them to piano on Tuesdays. | Can I meet Marta first? | Thursday at five.
        lessons: Good. Homework help won't be enough for the eleven plus though, he needs a specialist. | Mainly verbal reasoning. | Sundays. | What's her pass rate? | Book four sessions.
      - |-
        gifts: I want send sweets for Diwali to three families. | All in Brampton. | Forty dollars each. | It will reach before the 30th? | Ok do it.
        groceries: For our own house I need ghee, sugar and almonds. | One kilo each. | Saturday.
        gifts: Sorry, one more family, the same box. | Mr. Anand, 12 Cedar Court. | Yes, thanks.
      - |-
        vet: Are Bruno's test results back? | At Oakfield. | Can the vet ring me about them? | Does he need to stay on the special food? | After two, please.
        pharmacy: And did mine get sent through? The new tablets from the GP. | Helen Marsh. | Do I take them with food? | I'll pick them up on the way home.
      - |-
        laundry: My daughter's recital costume has a torn seam. | It's tulle. | I need it by Friday noon. | Fifteen dollars is fine.
        lessons: Could she get an extra hour with Miss Alvarez before then? | Wednesday. | Is it at the usual studio? | Book it.
        childcare: Her little brother will never sit through the show. Who's around that evening? | Five to eight. | Yes, perfect. | That's all, thanks.

  office:
    agents:
      printing:
        description: Orders business cards, brochures, banners and bound documents.
        examples: |-
          We need 500 brochures printed for a trade show in Birmingham on the 21st of March.
          Sounds good. Can you also get business cards made for the two people starting Monday?
          I have a 60 page report and need twelve bound copies in colour by 9 tomorrow.
          Hello, we want big banner with our logo, 2 metres, for opening in Toronto next Friday.
          Thanks. Everyone there will need a handout, so that's 25 sets of the slides.
          No, not yet. What would 1,000 sheets of letterhead with our new Leeds address cost?
          Is there a shop in Sacramento that can run off six A1 drawings this afternoon?
          Okay, that's done. I'd like name badges and table signs for 40 guests on the 8th.
          Our price list changes on July 1st and we need 300 new ones, folded in three.
          Great. Once that's back I want it made into a booklet, about 150 copies.
          Could we reorder the stickers we had from Inkwell in October, but 2,000 this time?
          The flyers that came on Tuesday have the wrong phone number and need redoing.
          That's fine. We also want 80 holiday cards with the firm's name inside by December 5th.
          need 3 posters for the Glasgow branch by thurs, file is ready
      courier:
        description: Books and tracks collections and deliveries of documents and parcels.
        examples: |-
          I have four boxes that must reach the exhibition centre in Birmingham by the 21st of March.
          That works. Can someone take the signed contract across town before 5 on Monday?
          We need a laptop sent to an employee in Austin, insured, by 9 tomorrow.
          Hello, I must send samples to customer in Toronto, 6 kilo, before next Friday.
          Thanks. Now how do I get all 25 of them over there by the morning?
          No, leave that. Where is the parcel we sent to Leeds on the 3rd?
          Is there a bike messenger in Sacramento who can get to the courthouse by 3:30?
          Okay. I also need an envelope picked up from our accountant on the 8th and brought here.
          We'd like a daily collection for about 30 small packages, starting July 1st.
          Great. The originals have to be in the client's hands in Madrid by Wednesday.
          How much would a pallet cost from our unit in Poole to Belfast in October?
          The driver was due at 2 on Tuesday and the boxes are still sitting in reception.
          All right. Please have the spare keys run over to the landlord at 14 King Street today.
          one tube of drawings to Glasgow by thurs, signed for
      supplies:
        description: Orders stationery, toner, kitchen stock and small office furniture.
        examples: |-
          Please order ten boxes of A4 paper for the Birmingham office, to arrive by the 21st.
          Sounds good. We also need two chairs and a desk for the people starting Monday.
          The printer is nearly out of black toner and we have a big mailing at 9 tomorrow.
          Hello, I want buy 20 folders, staplers and blue pens for our office in Toronto.
          Thanks. Can you get notepads and markers for the same 25 people?
          No, not now. We're out of coffee and paper towels in Leeds, though.
          What does a large whiteboard cost, delivered to Sacramento this week?
          Okay, that's booked. I'll need 200 padded envelopes and some tape before the 8th.
          We'd like a monthly order of water bottles and hand soap from July 1st, for 14 staff.
          Great. She'll want a keyboard, a mouse and a lamp too, under $120 altogether.
          Could you repeat October's stationery order but double the sticky notes?
          The filing cabinet that came on Tuesday is dented and I want to exchange it.
          That's fine. Our shredder has had it, so find us a new one for about 150 pounds.
          batteries, bin bags and 2 extension leads for Glasgow by thurs pls
      helpdesk:
        description: Fixes computers, printers, networks and accounts, and sends technicians.
        examples: |-
          The wifi in our Birmingham office has dropped five times since 8 this morning.
          Sounds good. We also need email and logins set up for two people starting Monday.
          My laptop won't turn on and I'm presenting to a client at 9 tomorrow.
          Hello, I forgot password and now is blocked, I am in Toronto office until Friday.
          Thanks. While I have you, none of the 25 of us can open the shared drive.
          No, it has paper. The printer in Leeds just says offline whenever we send to it.
          Could a technician come to Sacramento this afternoon and look at three very slow PCs?
          Okay. Someone is leaving on the 8th and his access has to be shut off at 5.
          We want all 14 machines backed up and updated before July 1st.
          Great. I'll be working from there on Wednesday, so I need the VPN to work.
          I deleted the October invoices folder by mistake about an hour ago.
          Our bookkeeper clicked a link in a strange message on Tuesday and now gets pop-ups.
          That's fine. Also, nobody can hear me on video calls since last week's update.
          desk phones all dead in Glasgow, need them back by thurs latest
      rooms:
        description: Finds and books meeting rooms, training spaces and day desks.
        examples: |-
          I need a meeting room in Birmingham for eight people on the 21st of March, 10 to 4.
          That's great. We also need somewhere quiet to hold interviews on Monday.
          Clients are coming at 9 tomorrow and our office is full of decorators.
          Hello, I look for a desk for one week in Toronto, from next Friday, near the centre.
          Thanks. Now find a training space with a projector for the same 25 people.
          No, not yet. What does a boardroom in Leeds cost for half a day on the 3rd?
          Is there a private office in Sacramento I can use for two hours this afternoon?
          Okay. We still need a place to sit down with them on the 8th, there'll be six of us.
          We're planning a team day on July 1st for 14 staff and want to be out of the building.
          Good. Please extend our booking at The Foundry on Wednesday until 6.
          Our annual members' meeting is in October and needs step free space for 50.
          Could we have the same conference suite every Tuesday morning for three months?
          All right. I'll be there all day, so I'd like somewhere to work between appointments.
          small room for 3 in Glasgow thurs pm, needs a screen
      staffing:
        description: Supplies temporary workers and handles their bookings and timesheets.
        examples: |-
          We need two people to work our stand in Birmingham on the 21st of March, 9 to 5.
          Sounds good. I also need a temp on reception from Monday for two weeks.
          Our office assistant has called in sick and there's no one to answer phones at 9 tomorrow.
          Hello, we search bookkeeper for short time in Toronto, from next Friday, 3 days in week.
          Thanks. Could we get someone to take the minutes there as well?
          No, that's enough. What's the hourly rate for a data entry clerk in Leeds?
          Our paralegal in Sacramento goes on maternity leave in May and we need six months of cover.
          Okay. We'll need an extra pair of hands to stuff 2,000 envelopes on the 8th.
          Half of our 14 staff are on holiday from July 1st and we won't cope.
          Great. Can we keep Priya on until Wednesday? She was due to finish today.
          I'd like three warehouse packers in Poole for the whole of October.
          The person the agency sent on Tuesday hasn't come back and we need a replacement.
          That's fine. I also have to approve last week's timesheet, it should be 32 hours.
          admin temp for Glasgow thurs and fri, must know excel
      translation:
        description: Arranges document translation and interpreters.
        examples: |-
          We need our eight page brochure put into German before the Birmingham show on the 21st.
          That works. Can you also get a Mandarin interpreter there on Monday from 10 to 1?
          A supplier has sent a contract in Italian and I have to understand it by 9 tomorrow.
          Hello, I need certified translation of company papers from Portuguese, for Toronto, next Friday.
          Thanks. Five of the 25 only read Polish, so they'll need their own version.
          No, not now. What do you charge per word for French? It's for our Leeds client.
          We have a deaf customer coming to the Sacramento office at 3:30 and need someone who signs.
          Okay. The visitors on the 8th don't speak any English and none of us speak Korean.
          Our website goes live in Spain on July 1st and about 14 pages are still in English.
          Great. Could someone join Wednesday's video call and interpret from Japanese?
          I'd like Arabic subtitles on the 12 minute training video we made in October.
          The Dutch manual we got back on Tuesday has mistakes and needs a native speaker to check it.
          All right. That letter has to go out in Welsh too, it's about 400 words.
          3 invoices from turkish to english for the Glasgow auditor by thurs
    conversations:
      - |-
        rooms: I need a room for a client meeting. | Manchester, next Tuesday. | Six people, from ten to one. | Does it have wifi and a screen? | Book it.
        printing: I'll want copies of the proposal for everyone. | 24 pages, colour. | Wire bound. | Can they be ready Monday? | Yes, go ahead.
      - |-
        helpdesk: printer keeps jamming | the big one by the kitchen | tried that | can someone come today | ok 2pm
        supplies: its low on toner as well, get a couple | black | is the off brand one ok for that model | order those
      - |-
        translation: I need a contract translated into Spanish. | Eleven pages. | It has to be certified. | Do I get a printed copy with the stamp? | Thursday is fine.
        courier: Then it has to get to Valencia. | By Monday. | To Ferrer Abogados, Calle Colon 18. | Will they get a signature? | Please book that.
      - |-
        staffing: Our receptionist is off next week and we need cover. | 8:30 to 5, in Reading. | It's mostly phones and signing for couriers. | Has she done it before? | We'll take her.
        helpdesk: She'll need to be able to get on the computer. | Just email and the visitor log. | Turn it off again on Friday. | Thanks, that's all.
      - |-
        courier: Hello, I want send one box to Lyon. | 4 kilo, catalogues. | There is something more cheap? | Ok, pickup tomorrow. | Yes correct.
        translation: The letter inside is English only, can you make it French? | One page. | I need today. | Good, do it.
      - |-
        supplies: We need more copy paper. | Five cases. | Add a box of black pens and some printer labels. | When will it come? | Fine.
        printing: I'm almost out of my cards too. | Same as before, but the title is now Director. | 250. | Can I see a proof first? | Thanks.
      - |-
        printing: How much are two roller banners? | For an expo on the 16th. | Yes, we have artwork. | Do they come with a carry case? | Order them.
        courier: I can't take them myself. Can they be got to the hall in Harrogate? | The afternoon before. | Stand C14. | Yes.
        staffing: And I'm going to be on my own there, I could do with a helper. | Both days. | Just handing out leaflets. | That rate is fine.
      - |-
        helpdesk: I can't get into my email. | It says the account is locked. | jmorris. | That worked. | Now it won't sync on my phone. | Okay, it's coming through.
        rooms: Good, because I see the auditors are coming Thursday and I've nowhere to put them. | Three people, all day. | Walking distance from Market Street. | Does the door lock? | Reserve it.
      - |-
        rooms: Is there a training room in Denver for 20 on May 6? | Classroom style. | What else is there? | Do they provide flip charts? | We'll take Union Works.
        supplies: Since they don't, order me two. | With markers. | Ship them to our office.
        translation: Four of those attending are more comfortable in Vietnamese. | Someone in person. | Nine to three. | Yes, confirm.
      - |-
        courier: Where is my package? | 88210457. | Who signed for it? | That's the wrong building. | Can the driver go back for it? | Okay, let me know.
        printing: In case it's lost, can I get another set of those plans run off? | Eight sheets, 24 by 36. | Today. | I'll pick them up myself.
      - |-
        staffing: We are needing a person for put invoices in the system. | About two weeks. | In Hounslow. | Better if he speaks Romanian. | How much for hour? | Ok from Monday.
        supplies: We don't have chair for him. | Simple one, with wheels. | It arrives before he starts? | Yes buy it.
      - |-
        translation: Do you have Japanese interpreters? | For a negotiation on the 12th. | In Seattle, about three hours. | Will she sign an NDA? | Book her.
        rooms: We'll need somewhere nicer than our office for it. | Seven, counting the interpreter. | From two. | Is there coffee? | Yes, that one.
        translation: Can she come half an hour early, and to that address? | Great, thanks.
      - |-
        supplies: kitchen is out of tea and milk | 2 big boxes, 6 cartons | dishwasher tabs too | make it a monthly thing | yes
        helpdesk: also my second screen has gone black | its plugged in | no lights at all | do i need a new one | ok send someone tomorrow
      - |-
        printing: Good morning. We require 200 copies of our annual report. | Forty pages, on recycled paper. | Is delivery to us included? | By the 9th. | That is acceptable.
        rooms: It will be presented to shareholders on the 11th, and we have yet to find a place. | Edinburgh, for sixty. | Six in the evening. | Is there a hearing loop? | Kindly hold it until Friday.
      - |-
        helpdesk: We have a new hire working from home and I need a laptop set up for her. | Alicia Grant, in sales. | She starts on the 3rd. | Same programs as Ben. | Yes.
        courier: How do we get it to her? She's in Boise. | Insure it for 1,200. | Two day is fine.
        printing: She should have cards with her name on them as well. | 100, the usual design. | That's everything.
      - |-
        staffing: Can I extend Marcus for another month? | He's in accounts. | Same hours. | What would it cost to hire him permanently? | Just the month for now.
        rooms: I do want to interview for that job, but not here where he can see. | The 18th, in the morning. | Only three of us at a time. | Anything closer to Temple Quay? | Okay, book it.
      - |-
        courier: I need something taken to the county clerk right now. | One envelope. | From 220 Pine, suite 4. | Can he wait and bring back the stamped copy? | Yes.
        supplies: That was our last big envelope, by the way. | Legal size, a hundred. | And a roll of packing tape. | No rush. | Thanks.
      - |-
        translation: How much to put a safety manual into Polish and Lithuanian? | Around 6,000 words. | Will they keep the layout so it's ready to print? | Just Polish to start with. | Go ahead.
        printing: When it's done I want thirty of them, laminated. | A5. | How much without the laminate? | No, keep it. | Yes, to the Wisbech site.
      - |-
        rooms: I have to cancel tomorrow's room at Bridge House. | Under Novak. | Could we move it to the 27th instead? | Same time. | Good.
        staffing: The note taker we had coming needs to switch too. | I think her name was Ellen. | Someone else is fine. | Confirm.
        courier: And stop the pickup of the display boards. | Yes, cancel it completely.
      - |-
        supplies: I'm looking for a standing desk. | Under 400. | Electric. | Does someone come and assemble it? | Any in white? | I'll check with my boss first.
        helpdesk: Meanwhile, can you find out why the scanner stopped sending to my inbox? | Since Monday. | It shows error 1102. | Yes, they can connect remotely.
      - |-
        printing: i need flyers | 2000, double sided | one side is in spanish, we already have the text | glossy | whats the total | ok place it
        staffing: anyone who can hand them out saturday | two people, downtown El Paso | 10 to 2 | do i pay them or the agency | book them
      - |-
        helpdesk: The internet is down in whole office. | Yes I restarted. | Red light. | How long for repair? | Ok, send the technician.
        rooms: We cannot work like this. There is some place we can go today? | Five persons. | Near Aldgate. | Internet is fast there? | We take it.
        helpdesk: Tell the technician the key is with the neighbour. | Thank you.
      - |-
        courier: What would it cost to send 40 gift boxes to clients? | All in the UK, about 2 kilos each. | Do I have to print the labels? | Collect on the 14th. | Yes.
        staffing: Somebody has to pack them all and we're flat out. | One day should do it. | The 13th. | Fine.
        supplies: We'll want bubble wrap for that. | Two rolls. | That's all, cheers.
      - |-
        translation: I got an email in German and can't make sense of it. | It's short, with a one page attachment. | Within the hour, if possible. | Can they do my reply too? | Okay.
        helpdesk: Hang on, since I opened that attachment my computer's been acting strange. | Windows keep opening by themselves. | I've unplugged it. | Should I change my passwords? | Yes, have them call me.
      - |-
        staffing: I'd like to query a timesheet. | Dev Sharma, last week. | It says 40 but he was off on Wednesday. | Yes, 32. | Approve it.
        printing: Next, we need more of those carbon copy job pads with our logo. | Twenty. | Numbered from 5001. | Same shop as last time. | Correct.
      - |-
        rooms: Do you have day desks in Nottingham? | Just me, on the 4th and 5th. | Can I print there? | Can they accept a parcel for me? | Book both days.
        courier: Then I'll send my sample case ahead. | About 12 kilos. | From our Bedford office on the 3rd. | And back again on the 6th. | Yes, please.
      - |-
        supplies: The ink you sent doesn't fit. | We have the 410, these are for the 510. | Three, one is opened. | Will someone collect them? | Yes, send the right ones.
        printing: I can't wait for that, I've got 90 letters to get out today. Can a shop do them? | Black and white, one side. | Folded, if they can. | Three o'clock is good.
      - |-
        printing: We want a sign for our front door with the opening hours. | About A3, something waterproof. | How much in metal? | Hold on before ordering.
        translation: It ought to say it in Welsh as well. Who can do the wording? | Twenty words at most. | Is there a minimum charge? | All right.
        printing: Now order the metal one with both languages on. | Just one. | Thanks very much.
      - |-
        helpdesk: One of our staff left today and I need her accounts closed. | Karen Doyle. | Forward her mail to me. | Keep the files. | Yes.
        courier: She still has the work phone at home, can it be fetched? | Swords, any day this week. | She's in after four.
        staffing: And I've nobody to do payroll now. | Two days a week until we hire. | They must know Sage. | Send me both CVs.
        supplies: Get a couple of archive boxes for her paperwork too. | Yes, those.
      - |-
        translation: We need a sign language interpreter for a staff review. | ASL. | Friday at 11, in our Dayton office. | Does she need a separate room to prepare? | Can it be done by video for less? | No, keep it in person.
        supplies: That's fine. Could we also get one of those small whiteboards by then? | Desk size. | With an eraser. | Yes. Have a good day.
