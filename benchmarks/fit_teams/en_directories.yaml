# Everyday information lines, where every agent searches by the same constraints.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.3
teams:
  wrenmouth:
    agents:
      gym:
        description: Finds gyms in Wrenmouth and books sessions.
        examples: |-
          I'm looking for a gym in the north of town.
          Can you help me find a cheap gym in Wrenmouth?
          I also need a gym with a swimming pool.
          Hi, I am new to Wrenmouth and need a gym in the moderate price range.
          Do you have any information on a gym called Ironworks?
          Thanks. I'm also looking for a 4 star gym with free parking.
          i need a gym that opens early on monday
          Is there a fitness centre in the same area?
          I am looking for a place to work out. It should be in the cheap price range.
          Yes, I need a gym in the centre of Wrenmouth, please.
          Could you book me a session at Pulse Fitness for Friday?
          Hello, are there any expensive gyms on the east side?
          Great, thank you. Can you also find me a gym with a sauna?
          I'm staying in Wrenmouth for a month and would like to join a gym.
          Please find me a 3 star gym in the west.
          Looking for somewhere to lift weights, not too pricey.
          I'd like a gym in the same price range as the salon.
          What gyms do you have in the south part of Wrenmouth?
      salon:
        description: Finds hair and beauty salons and books appointments.
        examples: |-
          I need a hair salon for Saturday morning.
          I'm also looking for a salon in the centre.
          That's great, thanks. I also need a beauty salon.
          Can you tell me about a salon called Curl Up?
          Yes, I would like to get a haircut while I'm there.
          I am looking for an expensive salon that does colouring.
          No, that's fine. Can you help me find a nail salon?
          Is there a hairdresser near the gym?
          Thank you. I need a salon as well, 4 stars if possible.
          hi looking for a cheap barber
          Okay. Now I need a salon in the same area as the dentist.
          Please book me in at Maison Odile on Thursday at 14:00.
          I want to find a salon that does manicures.
          Perfect. Are there any salons in the moderate price range?
          Could you recommend a good hair salon in Wrenmouth?
          Yes please, I'm also trying to find a salon for two people.
          My daughter needs her fringe trimmed, where can we go?
          One more thing, I need a salon that is open on Sunday.
      dentist:
        description: Finds dental practices and books appointments.
        examples: |-
          I need to find a dentist, please.
          I'm looking for a dentist that takes new patients.
          Can you give me the phone number of Quayside Dental?
          I also need a dentist on Tuesday after 15:00.
          Is there a dentist in the west of town?
          Hello, I need a dental check up for my two children.
          I have a terrible toothache and need to be seen today.
          Can you find me a dentist with a 5 star rating?
          i am looking for a cheap dentist
          Thanks. I need a dental clinic too.
          Are there any dentists open on Saturday?
          I'd like to book a dentist appointment for Wednesday.
          I am trying to find a particular dentist called Dr Amory.
          Please help me find a dentist with wheelchair access.
          I'm also looking for a dentist in the same area as the gym.
          Which dental practices do teeth whitening?
          Good morning, I want a moderately priced dentist in the south.
          I need some information on dentists.
      ferry:
        description: Books the river ferry between the landings nearest to places in town.
        examples: |-
          I also need a ferry to get between the two places.
          Can you book a ferry from the gym to the salon?
          I need a ferry leaving after 10:15 on Monday.
          Yes, I'll need a ferry to get to the dentist on time.
          I'm looking for a ferry from Mill Steps to North Pier.
          Thanks. I would also like a ferry that arrives by 16:00.
          Is there a boat that goes from the salon to the dentist?
          please book me a ferry for 3 people
          Finally, I need a ferry from Ironworks to Curl Up.
          I need to get from the first place to the second by noon.
          Hi, what ferries leave Wrenmouth Harbour on Sunday?
          Great. Can I get a ferry between the two?
          I want to take the ferry to Quayside Dental.
          I need a ferry, it should leave the gym by 18:30.
          Could you help me find a ferry going to the east side?
          Yes, one more thing. I need a ferry back from my appointment.
          How do I get across the river from there?
          I would like to book a ferry for the same day.
    conversations:
      - |-
        gym: I'm looking for a gym in the centre of Wrenmouth. | Something in the moderate price range, please. | Does that one have free parking? | Okay, book it for 1 person on Tuesday at 18:00.
        salon: I also need a salon in the same area as the gym. | Price doesn't matter, just pick a good one. | Can I get the phone number and postcode? | That's all I need, thank you.
      - |-
        dentist: Hello, I need a cheap dentist in the north. | How about the moderate price range then? | Please book that for Monday at 9:30.
        ferry: I also need a ferry to get there from Mill Steps. | It should arrive in time for my appointment. | What is the fare for that one? | Great, thanks for all your help.
      - |-
        salon: Can you help me find a salon called The Copper Comb? | Yes, book it for 2 people on Friday at 11:00. | Could you try 12:00 instead then?
        gym: Thanks. I'm also looking for a gym with a pool. | The same area as the salon would be best. | What is the entrance fee there?
        ferry: I need a ferry between the two places as well. | I want to leave the salon by 13:30. | Perfect, that will be all. Goodbye.
      - |-
        gym: i need a 4 star gym with a sauna | east side if you have one | ok what about 3 stars then | whats the address and postcode for it
        dentist: i also need a dentist for thursday | any time after 2 is fine | yes book it and give me the reference number | thanks thats all i need for today
      - |-
        ferry: I need a ferry from North Pier to Tanner's Wharf on Saturday. | I'd like to leave after 9:45. | Yes, please book it for 4 people.
        salon: I am also looking for an expensive hair salon. | Somewhere close to where the ferry gets in. | How many stars does it have? | No need to book, thank you very much.
      - |-
        dentist: I'm trying to find information on Bellweather Dental Practice. | What area of town is that in? | And how much do they charge for a check up?
        salon: Okay. Can you also find me a salon in that area? | I would prefer something in the cheap price range. | Book it for Wednesday at 15:15, just me. | Thank you, you have been very helpful.
      - |-
        salon: Hi, I'm looking for a nail salon in the south. | I don't mind about the price, but at least 4 stars. | That sounds good. Can I have their phone number?
        dentist: Yes, I also need a dentist in the same price range. | It doesn't have to be near the salon. | Please make an appointment for Friday at 10:00.
        ferry: Can you book me a ferry from the dentist to the salon? | I'd like to leave at about 11:15. | Thanks, that is everything I needed.
      - |-
        gym: Are there any cheap gyms in Wrenmouth? | Which of those is open on Sunday? | I'll take the one in the west. Book for 2 at 8:00, please.
        ferry: Great, I will need a ferry to get there too. | We will be leaving from Chandler's Quay. | How long does the crossing take? | Okay, thank you and have a nice day.
      - |-
        dentist: My son has chipped a tooth and we need someone to look at it. | We are in the east, but anywhere will do. | Today if possible, as early as they can. | Yes, book that. What's the reference number?
        ferry: We need a ferry from Eel Stairs to the dentist. | Two of us, one adult and one child. | Thank you so much for your help.
      - |-
        salon: I would like a moderately priced salon in the centre, please. | Do any of them do highlights? | Book the first one for Saturday at 13:00.
        gym: I'm also looking for a gym called Riverside Strength. | Could you give me the postcode and the day fee?
        salon: Sorry, can we change the salon booking to Sunday? | Same time is fine. Is the reference number the same? | That's all for now, thanks a lot.
      - |-
        gym: Hello, I am looking for a gym that has yoga classes. | I have no preference on the area. | Is there one that is less expensive? | Just the phone number for now, please.
        salon: Yes, I need to get my hair cut as well. | Same area and price range as the gym. | Monday at 17:30 for one person. | No, that's it. Thank you, bye.
      - |-
        ferry: Can you tell me if there's a ferry to Heron Point on Thursday? | From the harbour, and I need to arrive by 12:30. | What time does that one depart?
        dentist: Thank you. I also need to find a dentist in Wrenmouth. | A 5 star one in the north, ideally. | In that case the centre is fine. | Please send me the address and phone number. | Thanks, I will call them myself.
      - |-
        dentist: I need a dentist in the west that does whitening. | What is their fee for that? | Hmm, is there anything cheaper in another area? | Fine, book me in on Tuesday at 16:45.
        gym: Now I need a gym in the same area. | It should have 3 stars and free parking. | I don't need a booking, just the postcode. | Thank you, that's all I needed today.
      - |-
        salon: looking for a barber in wrenmouth, cheap please | north or centre either is ok | can you book it for saturday at 10
        gym: also is there a gym near there | yes that one sounds alright, how much is it | book me for the same day at 11:30 | cheers i think thats everything for now
      - |-
        gym: Please give me some information about the Old Boathouse Gym. | What price range is it in? | I'd like to book for 3 people on Wednesday at 19:00.
        dentist: I also need a dentist, preferably in the south. | Whichever one you recommend will be fine. | Wednesday as well, at 16:00 please.
        ferry: Lastly I need a ferry to go between the two. | I want to arrive at the gym by the booked time. | Can I have the contact number for that? | Wonderful, thank you for your help.
      - |-
        salon: Good afternoon. I am seeking a 5 star beauty salon. | The east of town would suit me best. | Then please try the centre, in the same price range. | Kindly reserve Thursday at 14:30 for two.
        ferry: We shall also require a ferry to the salon. | From Abbey Landing, arriving by 14:15. | Thank you, that will be all.
      - |-
        dentist: Hi there, can you find me a dentist open on Saturday? | Moderate price, and I need wheelchair access. | What's the postcode of the second one?
        gym: Got it, thanks. Do you have any gyms in the centre? | It also needs to have wheelchair access. | Do they charge a joining fee? | Okay, I'll think about it. Thanks for your help.
      - |-
        gym: I want find gym in south part, cheap price. | Is no problem if it has no pool. | Please book for Monday, 7 in morning.
        salon: I want also salon for my wife. | Same area like the gym, please. | She can come Monday at 10:00. | What is the reference number please? | Thank you very much, good bye.
      - |-
        ferry: I'd like to book a ferry leaving Tanner's Wharf after 17:00. | I'm going to North Pier on Friday. | Just one ticket, and the reference number please.
        gym: I also need a gym in the north that stays open late. | Expensive is fine as long as it has a steam room. | How far is it from the ferry landing? | Great, that's all I need. Thanks.
      - |-
        salon: I'm looking for a salon in the west with 4 stars. | Yes, could you book that for Tuesday at 9:00? | Is there another one in the same price range that has space? | That works. Please give me the reference number.
        dentist: I am also looking for a dentist called Larkfield Smiles. | I just need the area and the phone number. | That is all, thanks so much.
      - |-
        dentist: We just moved to Wrenmouth and need a family dentist. | Somewhere in the centre, not too expensive. | Can you book 4 people on Thursday at 15:30?
        gym: Excellent. I'd also like somewhere to work out in the mornings. | Same area as the dentist if possible. | What are the opening hours and the fee? | No booking today, thank you for the help.
      - |-
        gym: Can you recommend an expensive gym in the east? | Does it have a squash court? | Please book it for Sunday at 10:30 for 2 people.
        salon: Can you find a salon for the same day too? | Any area, but it should be 4 stars or more. | Book for the same two people at 14:00.
        ferry: Yes, I need to get from the gym to the salon. | We need to be there by 13:45. | Thanks, you've been a great help.
      - |-
        salon: Do you have the number for a salon named Tress and Co? | What part of town are they in?
        dentist: I need a dentist in the same area as the salon. | How about one in the moderate price range? | Yes please, Monday at 11:45 for one. | Thanks, I don't need anything else.
      - |-
        dentist: i need a dental appointment on wednesday morning | dont care about area, cheapest you have | 9:15 is good, go ahead and book
        ferry: can i get a ferry there from the harbour | is there a slightly later one
        dentist: oh and what was the dentists postcode again | and do they take card payments | ok thank you very much bye
      - |-
        gym: I'm looking for a gym with a climbing wall in Wrenmouth. | In that case a regular gym in the north will do. | Could I get the address and star rating?
        ferry: Thanks. I also need a ferry on Tuesday from Heron Point. | I'm going to the gym, leaving after 16:30. | What's the travel time and the price? | Sounds good, thank you. That's all.
      - |-
        salon: I need a cheap salon that can do a blow dry. | The centre would be best for me. | Friday at 8:30, for 3 people. | How about Friday at 9:30 instead?
        gym: Perfect. I also want to find a gym in the same price range. | No, the area doesn't matter to me. | What is the phone number there? | Thank you for your help today.
      - |-
        ferry: Hello, what ferries go from Mill Steps to Abbey Landing on Monday? | The earliest one you have, please. | Yes, I need 2 tickets for that.
        dentist: I'm also looking for a dentist near Abbey Landing. | It should have at least 4 stars. | Book it for Monday at 10:00, please. | That's everything I need, thanks and goodbye.
      - |-
        dentist: Are there any 4 star dentists in the south of Wrenmouth? | Do they have a hygienist there too? | Could you give me their postcode and fees?
        salon: Not right now. I do need a hair salon though. | In the south as well, expensive is fine. | Book me for Thursday at 12:15.
        ferry: I'd also like a ferry from the salon to the dentist. | Leaving any time after 13:30 is fine. | Great, thanks. Have a good day.
      - |-
        gym: Hi, I need a gym for Saturday, somewhere in the west. | I'd like it to be moderately priced. | Go ahead and book 9:00 for me.
        dentist: Yes, can you help me find a dentist as well? | Same area, and I just need the phone number.
        gym: Actually, can you add one more person to the gym booking? | What will the total fee be? | Okay, that's all. Thank you very much.
      - |-
        salon: I'd like to get my nails done somewhere in the north. | What's the price range on that one? | That's fine, book it on Wednesday at 16:00.
        ferry: I need a ferry home from the salon afterwards. | To Chandler's Quay, leaving after 17:15. | Please book it and send the reference number. | No, that's all I need. Thanks!

  haldersby:
    agents:
      garage:
        description: Finds car repair garages and books services.
        examples: |-
          I'm looking for a garage in Haldersby.
          I need a garage that can do an MOT on Friday.
          Can you find me a cheap garage in the east?
          I also need a garage to service my car.
          Do you have the address of Dunmore Motors?
          hi, need a mechanic for my brakes
          Is there a 4 star garage that fits tyres?
          My car is making a grinding noise, who can look at it?
          Thanks. I'm also looking for a garage in the same area.
          I would like to book my car into a garage on Monday.
          Please help me find a garage with a courtesy car.
          What garages are open on Saturday?
          I am looking for a car repair shop in the moderate price range.
          Yes, I need a garage too.
          Hello, can you recommend a garage for an oil change?
          I need information about a garage called Fenn and Sons.
          Are there any garages that work on electric cars?
          I want a garage near the nursery, please.
      nursery:
        description: Finds children's day nurseries and books visits and sessions.
        examples: |-
          Hi, we are moving to Haldersby and need a nursery in the north.
          I'm looking for a nursery in the centre in the moderate price range.
          Can you help me find a cheap nursery in Haldersby?
          I also need a nursery in the south for my two year old.
          Are there any 5 star nurseries on the west side of Haldersby?
          I am looking for a nursery called Little Acorns.
          Great, thanks. I also want an expensive nursery with a garden.
          i need daycare in the east part of town
          I start a new job in Haldersby and need childcare three days a week.
          Could you find a nursery in the same area and price range?
          I'd like to visit a nursery in the centre on Tuesday.
          Hello, I'm looking for a moderately priced day nursery in Haldersby.
          Is there a nursery in the north that takes babies?
          I need somewhere to leave my toddler while I'm at work.
          Please find me a 4 star nursery in the cheap price range.
          Yes, I'm also looking for a nursery in the west.
          What nurseries are there in Haldersby town centre?
          I need a nursery, it should be in the south and include meals.
      optician:
        description: Finds opticians and books eye tests.
        examples: |-
          I need an optician in the centre of town.
          Thank you. I also need to find an optician.
          Can I book an eye test for Thursday?
          I'm looking for a cheap optician that does contact lenses.
          Okay, great. Is there an optician in the same area as the garage?
          Could you tell me about Clearview Opticians?
          Yes, I'm also looking for an optician with 4 stars.
          my glasses broke and i need new ones
          That's all for that. Now I need an optician, please.
          Are there any opticians in Haldersby open on Sunday?
          I would like an optician who sees children.
          Perfect. Can you also help me find an optician in the north?
          Hello, I'm trying to find an expensive optician with designer frames.
          No thanks. I do need an eye test though.
          Please find an optician for me on the same day.
          I am looking for an optician, any area is fine.
          Sounds good. I need an optician in the moderate price range as well.
          Where can I get my eyes checked?
      vet:
        description: Finds veterinary surgeries and books appointments.
        examples: |-
          I'm looking for a vet for my dog.
          Can you find a vet in the west of Haldersby?
          I also need a vet that treats rabbits.
          Hi, I need a cheap vet for my cat's vaccinations.
          What's the phone number for Brookside Vets?
          Is there a veterinary clinic open on Sunday?
          Thanks. Can you find me a vet in the same price range?
          My puppy has been sick all night and needs seeing.
          I need a vet appointment on Wednesday at 10:00.
          looking for a 5 star vet with parking
          I am looking for a particular vet, it's called Paws Corner.
          Yes, I would also like to find a vet.
          Could you suggest a vet in the south?
          I need to register two cats with a vet.
          Are there any animal hospitals in town?
          Hello, please help me find a moderately priced vet.
          I'm also going to need a vet near there.
          I want to get my dog microchipped at a vet.
      courier:
        description: Books couriers to carry parcels and papers between places in town.
        examples: |-
          I also need a courier between the two places.
          Can you book a courier to pick up from the optician?
          I need a courier to arrive by 15:00.
          Yes, I need a courier from the garage to the nursery.
          I'd like to send a parcel across Haldersby today.
          Thanks. Could you get me a courier as well?
          i need a courier to collect from the vet after 11
          Please book a courier from Clearview Opticians to Little Acorns.
          Finally, I need my keys taken from the first place to the second.
          Is there a cheap courier available on Saturday?
          I'm looking for a same day courier.
          Great. I also want a courier to bring the medicine to my house.
          Hello, I need a package collected and delivered.
          Can I get a courier leaving at 9:30?
          I will need a courier to take some forms to the nursery.
          One last thing, a courier from there to my office please.
          Could someone pick them up and drop them off to me?
          I want to book a bike courier for Monday.
    conversations:
      - |-
        garage: I need a garage in the north of Haldersby, please. | I'd like one in the cheap price range. | Book it for Monday at 8:30 for a full service.
        optician: I'm also looking for an optician in the same area as the garage. | Yes, Monday too, at 10:00 if they can. | Can I have the reference number, please? | That's all I need, thank you.
      - |-
        nursery: Hello, I'm looking for a nursery with 4 stars. | The east would be best, and moderately priced. | What is the daily fee there? | Please book a visit for 2 people on Thursday at 10:30.
        vet: I also need to find a vet in the east. | It's for a cat, any price is fine. | Just the phone number and postcode, please. | Thanks for your help, goodbye now.
      - |-
        vet: Can you help me find a vet called Hollin Lane Surgery? | Could I get an appointment on Tuesday at 14:00? | How about an hour later then?
        courier: I also need a courier to take my dog's records there. | The pickup is from 12 Alder Road. | They need to arrive before the appointment. | Great, thank you. That is everything.
      - |-
        optician: I'm looking for a cheap optician in the centre. | How much do they charge for an eye test? | Okay, what's the address and postcode?
        nursery: Thanks. I also need information on a nursery called Busy Badgers. | What area is it in, and how many stars?
        courier: Can you book a courier from the optician to the nursery? | It's my son's glasses, collect after 13:00 please. | What is the contact number for the driver? | Perfect, thanks for all your help.
      - |-
        garage: hi i need a garage that does exhausts | south side, 3 stars or better | ok can you try the centre then | yes book wednesday at 9 please
        nursery: i also need a nursery for that morning | close to the garage if you can | one child, shes 3, from 8:30 | ok thanks thats all i needed
      - |-
        vet: I need an expensive vet in the west, preferably 5 stars. | Would there be one with 4 stars? | Do they have free parking there?
        garage: Good. I am also looking for a garage for an MOT. | The same area as the vet, please. | Book it for Friday at 11:15. | Thank you, that will be all today.
      - |-
        courier: I want to book a courier from Marl Street to the town hall. | It's one envelope, and it must arrive by 12:00. | How much is that going to cost?
        optician: That's fine. I also need an optician open on Saturday. | I don't have a preference on area. | Please book the second one for 9:45. | No, that's everything. Thanks a lot.
      - |-
        nursery: Are there any nurseries in the south of Haldersby? | I need one that takes babies under a year. | Is there anything in a lower price range? | Can I have their phone number, please?
        optician: I also need to get my eyes tested. | Somewhere in the same area as the nursery. | Tuesday at 16:30 for one person. | Thanks, you have been very helpful.
      - |-
        garage: I'm trying to find a garage called Pickering Autos. | What are their opening hours and postcode? | Please book me in for Thursday at 8:00.
        vet: Yes, I'm also looking for a moderately priced vet. | Any part of town, it's for a guinea pig. | I'll just take the address for now.
        courier: I need a courier from the garage to the vet. | I left the pet carrier in the car, so after 9:00 on Thursday. | That's great, thank you very much.
      - |-
        optician: Good morning, can you recommend an optician in Haldersby? | I'd like an expensive one in the north. | Do they fit contact lenses as well? | Book it for Wednesday at 13:15, please.
        courier: I'd also like a courier to bring the lenses to my office. | It's Corn House on Bridge Street, by 17:00 Friday. | Thanks, I don't need anything else.
      - |-
        vet: My dog is limping and I'd like someone to see him today. | We're in the centre but I can drive. | Yes, 15:45 is fine. What's the consultation fee?
        nursery: Okay. I also need a nursery that has space this afternoon. | Near the vet, for a four year old. | Yes, book it from 15:00 and give me the reference number. | Thank you so much, that's all.
      - |-
        nursery: I would like to find a cheap nursery in the west. | How about in the north instead? | Book a visit for Monday at 9:30, please.
        garage: Can you also find me a garage with 4 stars? | It needs to do air conditioning repairs. | What is the phone number for that one?
        nursery: Going back to the nursery, do they provide lunch? | And is that included in the fee? | Okay great, thanks for your help.
      - |-
        garage: Are there any garages in the east that are open on Sunday? | Saturday would be okay too, I suppose. | I need two new tyres. What do they charge? | Book it for 10:00 and send me the reference.
        vet: I need a vet on the same day as well. | Same area and same price range, please. | 12:30 would be good for me. | That's it for today, thank you.
      - |-
        optician: Please I need optician for my mother, not expensive. | She lives in south of the town. | It is possible Friday at 11:00?
        courier: Also I need courier for take her old glasses to there. | From 8 Weaver Close, on Thursday morning. | What is the price and reference number? | Thank you, you are very kind.
      - |-
        vet: I'm looking for a vet in the north with free parking. | Does it have a 4 star rating? | Please give me the postcode and phone number.
        optician: I am also looking for an optician called Iris and Webb. | Is that in the same area as the vet? | Could you book 2 people for Saturday at 14:00? | Thanks, that's all I needed today.
      - |-
        courier: Hi, can I get a courier to collect from Ashby Tyres? | It's going to 40 Kiln Lane, any time after 14:00. | What kind of vehicle will it be?
        garage: Thanks. Now I need a garage that can fit a towbar. | Moderate price range, in the west. | If there's none, the centre will do. | I'll ring them, what's the number? | Cheers, that's all I need for now.
      - |-
        nursery: Can you tell me about the Rainbow House nursery? | What price range are they in? | I'd like to book a trial day on Wednesday from 8:00.
        vet: I also need a vet in the same area as the nursery. | Whichever has the best rating, please. | Wednesday at 9:15, for one cat.
        courier: Last thing, I need a courier between the two. | From the vet to the nursery, arriving by 12:00. | Great, thank you and goodbye for now.
      - |-
        garage: My car won't start properly in the mornings. Who can check it? | Somewhere cheap, I don't mind where. | How many stars does that one have? | Alright, book it for Tuesday at 8:45.
        courier: I'll need a courier to get the spare key to the garage. | From my work, Haldersby Library, before 10:00. | Thanks very much for your help.
      - |-
        optician: i need an optician in the east with 4 stars | is there one in the moderate range | book it for monday 17:00 pls | try tuesday at the same time then
        garage: thanks, also looking for a garage nearby | just an oil change, nothing big | can i get the postcode for it | ok thats all thank you very much
      - |-
        vet: Hello, I need to find a vet that treats parrots. | The area and price don't matter. | What is their fee for a first visit?
        nursery: Thank you. I'm also looking for a nursery in the centre. | It should be expensive and have an outdoor play area. | Could I have the address, please? | No booking needed. Thanks for everything.
      - |-
        nursery: We need a nursery for our twins, somewhere in the north. | Moderate, and open until at least 18:00. | Yes, book a visit on Friday at 16:00.
        courier: Can you arrange a courier to take the enrolment forms over? | From 3 Rectory Gardens to the nursery, on Thursday. | Any time before noon is fine. | That's everything, thanks for your time.
      - |-
        garage: I'm looking for a 5 star garage in Haldersby. | Do they offer a courtesy car? | Great, please book Thursday at 9:00.
        optician: I need an optician too, in the same price range. | The centre, please. What's their phone number?
        garage: Sorry, I forgot to get the reference number for the garage. | And their postcode as well, please. | Got it, thank you very much.
      - |-
        optician: Do you have a listing for Northgate Eyecare? | I need an appointment for 3 people on Saturday at 10:15. | Is there another optician in the same area with room?
        vet: That works. Can you also find me a cheap vet? | I'd prefer the north, near the optician. | Just give me the phone number, please. | Thanks, that is all I need.
      - |-
        vet: I want to book my kitten in at a vet in the south. | Monday at 11:30 would be ideal. | What's the reference number for that?
        garage: I also need a garage that does bodywork. | No particular area, but at least 3 stars. | Do they charge for a quote? | Okay, thank you for the information.
      - |-
        courier: I need a courier on Wednesday, leaving after 10:30. | From Sunnybank Nursery to 17 Orchard Way. | It's just a bag of clothes. Please book it.
        vet: I'm also trying to find a vet in the west. | Something in the moderate price range. | What's the postcode and star rating? | Great, that's all. Have a nice day.
      - |-
        nursery: Hi, is there a 5 star nursery in the east? | Four stars would be fine as well. | What are the fees for a half day? | I'll think about it. What's their number?
        garage: Yes, I need a garage in the same area, please. | It's for a brake check on Friday at 13:00. | Yes, go ahead and book that. | Thank you, nothing else for today.
      - |-
        garage: Could you find me a moderately priced garage in the centre? | Which one would you recommend for a clutch? | Book it for Monday at 10:45, please.
        nursery: I'm also looking for a nursery called Tiny Steps. | I just need the address and postcode.
        courier: I need the child seat taken from the garage to the nursery. | It has to be there by 15:00. | Can I get the contact number too? | Thanks, you've been a big help.
      - |-
        optician: I'd like to book an eye test somewhere in the west. | Cheap if possible, on Thursday after 15:00. | Yes, that's fine. Reference number, please.
        nursery: Can you help me find a nursery in Haldersby too? | Same area as the optician, 3 stars or more. | Do they take children in nappies? | Alright, thanks. That's all I wanted.
      - |-
        vet: are there any vets open late on friday | centre or north, dont mind the price | book 19:00 for my spaniel please
        courier: also need a courier to pick up his tablets from there | saturday morning, going to 22 Forge Row | how much will that be in total | lovely thanks for all your help
      - |-
        garage: I am looking for a garage in the south that services vans. | What about one in the expensive range? | May I have the phone number and hourly rate?
        optician: No, I'll call them later. I do need an optician as well. | In the south too, with free parking. | Please book Tuesday at 12:00 for one. | That will be all, many thanks.

  oxcombe:
    agents:
      furniture:
        description: Finds furniture shops and books showroom visits.
        examples: |-
          I'm looking for a furniture shop in the centre.
          Can you find me a cheap furniture store in Oxcombe?
          I also need a shop that sells sofas.
          Do you have any information on Harlow's Furniture?
          Hi, I've just moved to Oxcombe and need to buy some furniture.
          Is there a second hand furniture shop in the north?
          Thanks. I'm also looking for an expensive furniture showroom.
          where can i buy a wardrobe
          I need a 4 star furniture shop that's open on Sunday.
          Yes, can you find a furniture store in the same area?
          I would like to book a showroom visit to look at beds.
          Please help me find an antique furniture dealer.
          Are there any moderately priced furniture shops in the west?
          We have nothing to sit on in the new flat.
          I am looking for a furniture shop called The Oak Loft.
          Great. I also want a place that sells office furniture.
          Hello, I need a furniture store with free parking.
          Could you recommend a shop for garden furniture in Oxcombe?
      storage:
        description: Finds self storage sites and reserves units.
        examples: |-
          I need a storage unit for two months.
          I'm also looking for self storage in the east.
          Okay, thanks. Can you find me some cheap storage?
          Is there a storage place with 24 hour access?
          Yes, I need a storage unit starting on Monday.
          Can you tell me about Lockwell Storage?
          That's perfect. I also need storage in the same area as the shop.
          i need somewhere to keep my boxes over the summer
          I am looking for a 4 star storage facility.
          Thank you. Now I need to find a storage unit.
          Hello, what self storage is there in Oxcombe?
          No, not yet. I'd like to look for storage first.
          Please book me a small storage unit from Friday.
          Great, I also need a lock up in the moderate price range.
          Do you have any heated storage units?
          Alright. I'm going to need storage as well.
          I want to rent a storage locker in the south.
          Could you also find a storage site near there?
      laundry:
        description: Finds launderettes and dry cleaners and books drop-offs.
        examples: |-
          I'm looking for a launderette in the south of Oxcombe.
          I need a cheap dry cleaner in the centre.
          Can you find a laundry in the moderate price range?
          I also need a dry cleaner for some curtains.
          Is there a launderette in the north that opens on Sunday?
          Hi, I'm looking for a laundry called Suds and Co.
          I need an expensive dry cleaner, 5 stars, in the west.
          need a cheap laundrette near the storage place
          Thanks. Is there a laundry in the same area?
          Where in Oxcombe can I get a duvet washed?
          I would like a laundry service in the east part of town.
          Please book a drop off at a dry cleaner on Tuesday.
          Hello, I am visiting Oxcombe and need a moderately priced laundry.
          Are there any 4 star dry cleaners in the centre?
          Yes, I'm also looking for a launderette in the cheap price range.
          I spilled wine on my suit and need it by Friday.
          Can you help me find a laundry that does ironing?
          I want a dry cleaner on the north side, price doesn't matter.
      repairs:
        description: Finds appliance and electrical repair shops and books slots.
        examples: |-
          I need a repair shop for my washing machine.
          Can you find an appliance repair shop in Oxcombe?
          I'm also looking for someone who repairs fridges.
          What's the address of Voltmann Repairs?
          Is there a cheap repair shop that fixes vacuum cleaners?
          my oven has stopped heating up
          Yes, I need an electrical repair shop too.
          I'd like to book a repair for my television on Thursday.
          I am looking for a 4 star repair shop.
          Thanks. Can you find a repair shop in the same price range?
          Hello, where can I get a microwave repaired?
          Are any repair shops open on Saturday?
          I need to get my laptop fixed.
          Please find me a repair shop in the west.
          I also have a dishwasher that needs repairing.
          Hi, I'm trying to find a repair place called Mend It.
          Could you recommend someone for a tumble dryer repair?
          I want an appliance repairer who gives a warranty.
      van:
        description: Books a van and driver to move goods between places in town.
        examples: |-
          I also need a van to go between the two places.
          Can you book a van from the furniture shop to the storage unit?
          I need a man with a van on Saturday.
          Yes, I'd like a van to pick up at 14:00.
          I'm looking for a removal van in Oxcombe.
          Thanks. I need a van to take it to the repair shop.
          Please book a van that arrives by 11:30.
          can i get a van and driver for tomorrow
          Finally, I will need everything moved from there to my house.
          I need a van from Harlow's Furniture to Lockwell Storage.
          Is there a cheap van service for a single item?
          Great. Could you arrange a van for the same day?
          Hello, I want to book a van with two movers.
          I need a van to collect from the laundry after 16:00.
          It won't fit in my car, can someone bring it over?
          I'd also like to book a van, please.
          Can you find me a van leaving from Cooper Street?
          Okay, now I need a van to get it home.
    conversations:
      - |-
        furniture: I'm looking for a furniture shop in the north of Oxcombe. | I'd like something in the moderate price range. | Can I get the address and postcode?
        storage: I also need a storage unit in the same area. | Book it for 3 weeks starting on Saturday.
        van: I need a van to go between the two places. | I want it to leave the shop by 15:00. | Thank you, that's all I need.
      - |-
        laundry: Hi, can you find me a cheap launderette? | The east side would be best. | Is there one in the centre then? | What is their phone number, please?
        repairs: I'm also looking for a repair shop for my washing machine. | Same price range as the launderette. | Book it for Tuesday at 10:00, please. | Thanks for your help, goodbye now.
      - |-
        storage: I need self storage with 4 stars and free parking. | I don't mind which part of town. | What's the weekly fee for a medium unit? | Okay, book it from Monday for 8 weeks.
        van: I'll also need a van to get my things there. | From 5 Cooper Street, on Monday after 9:00. | Can I have the driver's contact number? | Great, that's everything I need. Thank you.
      - |-
        repairs: Do you have information on a repair shop called Sparks and Dale? | Do they work on fridge freezers? | Please book a slot on Thursday at 13:30.
        van: Can you book a van to take the fridge there? | It's at 19 Linden Avenue, and should arrive by the booked time. | How much will that cost me? | That's fine, thanks for your help.
      - |-
        furniture: i want a second hand furniture shop, cheap | in the west if there is one | ok any area will do then | do they open on a sunday
        laundry: i also need a dry cleaner in the same area | its just for some cushion covers | just the postcode and number please | thats all for now thanks very much
      - |-
        van: I need a van on Friday from Oxcombe Market to Quarry Road. | It should leave after 11:45, please. | Yes, book it and give me the reference number.
        storage: I am also looking for a cheap storage unit. | Somewhere in the south, close to Quarry Road. | Does it have 24 hour access? | No need to book yet. Thank you.
      - |-
        laundry: I'm looking for an expensive dry cleaner in the centre. | Can they handle a silk dress? | Book a drop off on Wednesday at 9:15.
        furniture: Thanks. I also want to find a furniture store called Nest and Beam. | What area is it in, and what's the price range? | Could I have their phone number too? | That will be all, thank you.
      - |-
        storage: Hello, are there any storage places in the west? | It needs to be heated, and moderately priced. | How about one with 3 stars? | Please reserve it from Thursday for a month.
        repairs: I also need a repair shop that fixes record players. | The same area as the storage, if possible. | What do they charge to look at it? | Okay, thanks. That's all for today.
      - |-
        furniture: We need a new dining table and six chairs. | Expensive is fine, we'd like a 5 star shop. | Book a visit for 2 people on Saturday at 11:00. | Could you try 13:00 in that case?
        van: We will also need a van from the shop to our house. | It's 2 Priory Walk, leaving at about 15:30. | Wonderful, thank you for all your help.
      - |-
        repairs: I need an appliance repair shop in the east, please. | It's a tumble dryer, and I'd like somewhere cheap. | Monday at 14:15 would work for me.
        laundry: I'll need a launderette in the meantime too. | In the same area as the repair shop. | How much is it to use the dryers?
        repairs: Can you give me the repair shop's postcode as well? | And the reference number for Monday, please. | Thanks, that is all I needed.
      - |-
        storage: Can you help me find Keepsafe Self Storage? | How many stars does it have? | I'd like a large unit from Sunday for 6 weeks. | What about 4 weeks instead, then?
        furniture: I'm also looking for a furniture shop that sells shelving. | Near the storage place and not too expensive. | Please send me the address and postcode. | Great, thanks. Have a good day.
      - |-
        laundry: Is there a laundry in Oxcombe that does large orders? | It's about forty tablecloths. Any area is fine. | Book it for Monday at 8:00, please.
        van: I also need a van to take them to the laundry. | Pick up from the Scout hut on Fell Road. | It needs to arrive by 8:00. | Thank you, I think that's everything.
      - |-
        furniture: Hello, I search a furniture shop with beds for children. | Cheap price please, in the south. | What is telephone number of this shop?
        repairs: Thank you. I need also repair shop for my cooker. | Yes, in the same area is good. | Please book Wednesday at 16:00 for me. | No more, thank you very much.
      - |-
        repairs: My television turns on but there is no picture. | Somewhere in the north with at least 4 stars. | What's their fee and how long do they take? | Book it for Friday at 12:00.
        storage: I also need to find some storage in Oxcombe. | Just a small locker, the cheapest you have. | I only need the phone number for now. | Thanks a lot, that's all I need.
      - |-
        van: Can I book a van with two movers for Tuesday? | From 31 Heath Lane to Boxwood Storage. | We need to get there by 13:00.
        laundry: Thanks. Can you also find me a dry cleaner for rugs? | Moderate price range, in the centre or east. | What's the postcode for that one? | Okay, that's it. Thank you, bye.
      - |-
        furniture: I'm trying to find an antique furniture shop in the centre. | Which of those has the best rating? | Can I have the opening hours and postcode?
        repairs: I also need a repair shop that can rewire a lamp. | Any price, but in the centre as well. | Book it for Thursday at 15:00.
        van: Could you get me a van from the furniture shop to the repair shop? | It should arrive in time for the booking. | Perfect, thanks for all the help.
      - |-
        storage: looking for cheap storage in the north | does it have cctv and parking | ok book it from wednesday for 2 weeks | whats the reference number for that
        laundry: also need a laundrette thats open late | same area as the storage please | great whats the address of it | ok thanks thats everything for now
      - |-
        laundry: I need information about a dry cleaner called Crisp Collars. | What do they charge for a suit? | Please book me in for Tuesday at 17:30.
        storage: Yes, I'm also looking for a storage unit with 5 stars. | Four stars is fine if it's in the west. | What is the monthly fee there? | Thank you, I'll get back to you.
      - |-
        repairs: Are there any moderately priced repair shops in Oxcombe? | I need one that does coffee machines. | Could I get the phone number, please?
        furniture: I'd also like a furniture store in the same area. | I'm after a desk, in the same price range. | Do I need to book a visit? | Then Saturday at 10:30 for one person. | That's all, thanks for your help.
      - |-
        furniture: Can you recommend a furniture shop for sofas in the east? | Is there a cheaper one than that? | Book a visit on Sunday at 14:00 for 3 people.
        storage: I also need somewhere to keep the old sofa for a while. | In the east too, for about 5 weeks. | Yes, please book it starting Sunday. | Thanks, I have everything I need.
      - |-
        storage: I would like to reserve a storage unit in the centre. | From Friday, for 12 weeks, any price range. | Can you give me the postcode, please?
        van: I need a van to the storage unit on Friday too. | From Oxcombe College, leaving after 10:00.
        storage: Actually, could you make the unit 10 weeks instead of 12? | Does that change the fee at all? | Alright, thank you very much indeed.
      - |-
        laundry: Hi, I'm looking for a 4 star laundry in the south. | Do they do ironing as well? | I'd like to drop off on Thursday at 8:30. | Friday at the same time is fine.
        repairs: Can you also help me find a repair shop for my iron? | Cheap, and close to the laundry. | Just the address, I'll walk in. | Thanks, that's all I was after.
      - |-
        van: i need a van to pick up from Tolley's Furniture | going to 7 Canal Side on wednesday | any time after 16:00 is ok | whats the price for that one
        repairs: ok and i need a repair shop for a dishwasher | in the north, 3 stars or more | can you give me their number | cheers, nothing else today thank you
      - |-
        repairs: I'd like to book my freezer in at a repair shop. | The west, in the cheap price range. | Then try the moderate range, please. | Tuesday at 9:45 will be fine.
        van: Yes, I need to get it from my house to the shop. | I'm at 14 Beacon Terrace, and it should arrive by 9:30. | Thank you, that covers everything I need.
      - |-
        furniture: Good afternoon, I'm looking for a shop called Marlowe Interiors, for furniture. | Is there free parking at the shop? | What is the postcode there, please?
        laundry: I am also in need of a dry cleaner nearby. | An expensive one is fine, it's for velvet curtains. | Please book Monday at 11:00 and give me the reference number. | Many thanks, that is all for today.
      - |-
        storage: What storage facilities do you have in the east of Oxcombe? | I need one I can drive right up to. | How much is it per week?
        furniture: Not right now, thanks. I do need a cheap furniture shop. | Same area as the storage would be good. | What's the phone number for them?
        van: Can you book a van between the two for Saturday? | Leaving the furniture shop at 12:15. | Great, thank you. That's all then.
      - |-
        laundry: Where can I get a couple of sleeping bags washed? | Somewhere cheap in the north, please. | What time do they close on Saturday?
        storage: I also need a storage locker for my camping gear. | It doesn't need to be near the launderette. | Book it from Saturday for 20 weeks. | Thanks, you've been really helpful today.
      - |-
        repairs: Can you find me a 5 star repair shop for a laptop? | I'd prefer the centre of town. | Book it for Wednesday at 12:30, please. | May I have the reference number?
        laundry: I'm also looking for a dry cleaner in the same area. | Moderately priced, and open on Wednesday. | I just need the postcode, thanks. | No, that's everything. Thank you, goodbye.
      - |-
        furniture: I need a furniture store that sells office chairs. | Moderate price range, in the west. | Yes, book a visit for Thursday at 10:00.
        van: I'd like a van to collect from the store afterwards. | To Unit 4, Station Yard, by 14:00. | What size of van will it be?
        furniture: One more question, does the furniture store charge for assembly? | Okay, good to know. Thanks for your help.
      - |-
        storage: Hi, I need a storage unit in the south with 3 stars. | Is there anything in the cheap range? | That will do. Book it from Tuesday for 4 weeks.
        repairs: I also want to find a repair shop called Gadget Doctor. | What's their address and call out fee? | Are they open on Tuesday afternoon? | Thanks so much, that's all I need.

  pellamford:
    agents:
      florist:
        description: Finds florists and books consultations and collections.
        examples: |-
          I'm looking for a florist in the centre of Pellamford.
          I also need a florist for Saturday.
          Can you find me a cheap flower shop?
          Do you have the number for a florist called Wild Stem?
          Thanks. Is there a florist in the same area?
          I want to order a bouquet for my wife.
          hi, any florists open on sunday
          I need a 5 star florist that does weddings.
          Yes, I'm also looking for an expensive florist in the north.
          Where can I buy flowers in Pellamford?
          Please book me an appointment with a florist on Tuesday.
          I'd like a florist near the hall.
          Hello, I need a florist who makes funeral wreaths.
          Great, can you help me find a florist too?
          I need two dozen red roses by Friday.
          Are there any moderately priced florists in the west?
          I am trying to find a flower shop with parking.
          Could you recommend a good florist, please?
      bakery:
        description: Finds bakeries and books tastings and collections.
        examples: |-
          I need a bakery that makes birthday cakes.
          Okay, thanks. I'm also looking for a bakery.
          Is there a gluten free bakery in Pellamford?
          Yes, I also need a cheap bakery in the south.
          Can you tell me about Crumb and Crust bakery?
          That's great. Can you find me a cake shop as well?
          I'd like to order a cake for Sunday.
          Perfect. Now I need a bakery in the same price range.
          looking for a bakery that opens early
          Thank you. I also want a bakery with 4 stars.
          I need sixty bread rolls for Saturday morning.
          No, that's okay. I do need a bakery though.
          Hello, can I book a cake tasting somewhere?
          Sounds good. Is there a bakery near the florist?
          I am looking for an expensive bakery in the centre.
          Alright, next I need to find a bakery.
          What bakeries are there on the east side?
          Yes please, I need a bakery that does cupcakes.
      tailor:
        description: Finds tailors and dressmakers and books fittings.
        examples: |-
          I'm looking for a tailor in Pellamford.
          Hi, I'm in Pellamford for a wedding and need a tailor.
          Can you find me a cheap tailor for alterations?
          I also need a tailor on Thursday afternoon.
          Is there a dressmaker in Pellamford with 4 stars?
          I need a suit fitted, is there a tailor in the north?
          What's the postcode for Abbot and Lyle tailors?
          my new trousers need taking up
          I am planning a trip to Pellamford and want to visit a tailor.
          Thanks. I need a tailor in the same area as the photographer.
          Please book a fitting with a tailor for 2 people.
          Are there any expensive tailors in Pellamford?
          I want a seamstress to alter a dress.
          Hello, I need some information on tailors in Pellamford.
          Yes, can you also find a tailor for me?
          I'm looking for an alterations shop in the moderate price range.
          Could you suggest a tailor who makes shirts?
          I need a tailor that's open on Saturday.
      photographer:
        description: Finds photographers and studios and books sittings.
        examples: |-
          I need a photographer for Saturday at 14:00.
          I'm also looking for a photographer.
          Can you find a photo studio in the east?
          Do you know a photographer called Nina Castell?
          I'd like to book a family portrait.
          Is there a cheap photographer who does passport photos?
          Thanks. I also need a photographer for the same day.
          looking for a wedding photographer, 5 stars
          Hello, can you recommend a photographer in Pellamford?
          We want someone to take pictures at the party.
          I need a photography studio for 6 people.
          Yes, please find me a moderately priced photographer.
          Are there any photographers free on Monday morning?
          I am looking for a photographer who does headshots.
          Could you give me the phone number for Silver Light Studio?
          I want a photographer close to the hall.
          Please help me find a baby photographer.
          I also want to book a photo shoot.
      hall:
        description: Finds halls and function rooms for hire and books them.
        examples: |-
          I'm looking for a hall to hire in the north, in the cheap price range.
          I need a hall for 50 people on Saturday.
          Can you find me an expensive function room in the centre?
          Hi, I'm planning a party and need a hall in the west.
          Is there a 4 star hall in the moderate price range?
          I also need to hire a hall in the south.
          Tell me about the Corn Exchange hall, please.
          need a cheap hall with a kitchen
          I'm looking for a venue in the east with free parking.
          Yes, I need a hall in the same area as the bakery.
          We need somewhere to hold a meeting for thirty people.
          Are there any community halls in the centre of Pellamford?
          I would like a moderately priced hall on the north side.
          Please book a function room for Friday at 19:00.
          Thanks. I also want a hall, expensive is fine.
          Hello, what halls are there in the south part of town?
          I am looking for a hall with a stage. It should be cheap.
          Could you help me find a reception venue in the west?
      delivery:
        description: Books a driver to deliver orders between places in town.
        examples: |-
          I also need a delivery from the bakery to the hall.
          Can you book a delivery between the two places?
          I need a delivery driver on Friday after 10:00.
          Yes, I'd like the flowers delivered to the hall by noon.
          Please arrange a delivery from Wild Stem to my house.
          Thanks. I also need a courier to collect the suit.
          can i get a delivery for tomorrow morning
          Finally, I need a delivery that arrives by 17:30.
          I'm looking for a delivery service in Pellamford.
          Could someone take it from the first place to the second?
          Great. I want to book a delivery as well.
          I need a pickup from the tailor at 15:00.
          Hello, I have three boxes that need delivering across town.
          Is there a cheap delivery service on Sundays?
          I'll need the cake brought over to the venue.
          Can you get me a driver to deliver the prints?
          I need a delivery for the same day, please.
          One more thing, I need a delivery from there to my office.
    conversations:
      - |-
        hall: I'm looking for a hall in the centre for 40 people. | It should be in the moderate price range. | Book it for Saturday at 18:00, please.
        bakery: I also need a bakery in the same area as the hall. | One that does birthday cakes. What's their phone number?
        delivery: Can you book a delivery from the bakery to the hall? | It should arrive by 17:30 on Saturday. | Thank you, that's all I need.
      - |-
        florist: Hi, I need a cheap florist in the north. | How about the centre of town instead? | Can I get the address and postcode?
        tailor: I'm also looking for a tailor with 4 stars. | The same area as the florist, please. | Book a fitting on Tuesday at 12:30. | Thanks for your help, goodbye now.
      - |-
        photographer: Can you help me find a photographer for a family portrait? | Somewhere in the west, price doesn't matter. | Please book 5 people on Sunday at 11:00. | Is 13:00 available on that day?
        tailor: Great. I also need a tailor to take in a jacket before then. | Cheap, and in the west as well. | Just the phone number will do. | That's everything, thank you very much.
      - |-
        bakery: I'm looking for a bakery called The Floury Apron. | Do they make gluten free cakes? | Book a collection for Friday at 9:00.
        delivery: Actually I'll need a delivery from there to my office. | It's Marsh House on King Street, by 10:30. | What is the fee for that? | Okay, thanks. That will be all.
      - |-
        tailor: i need a tailor in the south, not expensive | its just to replace a zip | ok book it for monday at 17:15 | can i have the reference number
        photographer: also looking for a photographer for passport photos | in the same area as the tailor | how much do they charge for that | great thanks thats all i need
      - |-
        hall: Do you have any 5 star halls with free parking? | Four stars would be okay too. | What's the hire fee for an evening? | Please book it for 80 people on Friday at 19:00.
        florist: I also need a florist in the same price range. | Preferably one that is close to the hall. | Could I have their phone number? | Thanks, you've been very helpful today.
      - |-
        delivery: I need a delivery from Petal Lane Flowers to the hospital. | On Wednesday, leaving after 14:00 please. | Can I get the driver's contact number?
        bakery: Thanks. I'm also looking for a bakery in the east. | Moderately priced, with at least 3 stars. | What time do they open on Wednesday? | That's all for now, thank you.
      - |-
        florist: I would like an expensive florist that does wedding flowers. | Any area of Pellamford is fine. | Book a consultation for 2 on Thursday at 15:00.
        photographer: We also need a wedding photographer with 5 stars. | What is the fee for a full day? | Can we meet them on Thursday at 16:30?
        hall: Lastly, can you tell me about the Assembly Rooms hall? | I just need the postcode and phone number. | Wonderful, thank you for all your help.
      - |-
        bakery: Are there any cheap bakeries in the west of Pellamford? | Which one would you recommend for pastries? | Please give me the address for that one.
        hall: I also need to hire a small hall on Monday. | For 15 people at 10:00, in the west too. | Try Tuesday at the same time, then. | Great, that's all I needed. Thanks.
      - |-
        tailor: I'm trying to find a tailor named Okafor and Son. | What price range are they in? | I'd like a fitting on Wednesday at 11:45.
        delivery: I also need a courier to bring the suit home afterwards. | To 9 Mulberry Court, on Friday after 16:00. | Please send me the reference number. | No, that's it. Thank you, bye.
      - |-
        photographer: Hello, I need a photo studio in the centre. | It's for work headshots, moderately priced please. | Book it for 3 people on Tuesday at 9:30.
        florist: Can you also find me a flower shop nearby? | It doesn't matter about the stars. | What's the postcode for that one?
        photographer: Sorry, can you change the photographer to 4 people? | Is the fee still the same? | Okay, thanks so much for your help.
      - |-
        hall: We need somewhere to hold my father's 70th, about sixty guests. | The south would be best, and not too expensive. | Does it have a kitchen we can use? | Book it for Sunday at 13:00.
        photographer: I'd also like a photographer for the same day. | They would need to come to the hall at 14:00. | Yes, book it and give me the reference number. | That's everything, thanks very much indeed.
      - |-
        florist: Please, I look for flower shop in east part. | Cheap one is better for me. | I want collect on Saturday at 10:00.
        bakery: Also I need bakery in same area. | It must have cakes without egg. | Can you give me phone number and postcode? | Thank you, this is all for today.
      - |-
        bakery: I need a 4 star bakery for a wedding cake tasting. | The north, in the expensive price range. | Book for 2 people on Saturday at 14:30. | How about Sunday at that time?
        tailor: I'm also looking for a dressmaker in the north. | Do they work on wedding dresses? | I'll take the phone number, please. | Thanks, that's all I need today.
      - |-
        tailor: Can you find me an expensive tailor in the centre? | Do they make suits to measure? | What's the address and the fitting fee?
        hall: Thank you. I also need a function room for Thursday. | Same area and price range as the tailor. | It's for 25 people at 18:30. | No, that will be all. Thanks.
      - |-
        florist: Do you have any information on a florist called Fern and Thistle? | How many stars do they have? | Book a collection for Monday at 8:45.
        photographer: I'm also looking for a cheap photo studio. | In the south. I only need the address.
        delivery: I need a delivery to go between the two places. | From the florist to the studio, arriving by 10:00. | What kind of vehicle is it? | Perfect, thank you for your help.
      - |-
        hall: looking for a cheap hall for a kids party | north or east, it needs parking | saturday at 2 for 20 people | whats the reference number for it
        bakery: i need a cake for it too | a bakery near the hall would be good | ok can i get their number | thanks a lot thats everything i need
      - |-
        photographer: I'm looking for a photographer called Tomas Reyl. | What area is his studio in? | Please book a sitting on Friday at 16:00 for one.
        delivery: Can I also book a delivery for the prints? | From the studio to 27 Weir Road, next Tuesday. | Any time before 18:00 is fine. | Great, thanks. Have a nice day.
      - |-
        bakery: Hi, is there a bakery in the centre open on Sunday? | What about in the south, then? | Could I have the postcode, please?
        florist: Yes, I also need a florist that's open on Sunday. | The same area as the bakery, moderately priced. | Book a collection at 11:15, please. | That's all, thank you so much.
      - |-
        delivery: Hello, I'd like to book a delivery for Thursday morning. | From Needle and Thread to Pellamford High School. | It needs to arrive by 8:30.
        hall: I also need a hall with a stage for a rehearsal. | Cheap, please, in any part of town. | What's the hourly fee and the phone number? | Thanks, I'll call them myself later.
      - |-
        tailor: My bridesmaid dress is too long and I need it shortened. | Somewhere in the east with good reviews. | Thursday at 17:00 would be great.
        florist: I also need to find a florist in the east. | Do any of them have 5 stars? | Four is fine. What's the phone number? | Okay, that's all. Thanks for helping.
      - |-
        hall: I need information about St Anne's Parish Hall, please. | How many people does it hold? | Book it for 35 on Wednesday at 12:00.
        florist: Can you find me a moderately priced florist as well? | Near the hall, and I'd like the postcode.
        delivery: I'd like the flowers taken from the florist to the hall. | They should get there an hour before the booking. | Can I have the reference number? | Thank you, that is everything I need.
      - |-
        photographer: Are there any 4 star photographers in the north of Pellamford? | I need one who does newborn pictures. | Is there a less expensive one? | Book that for Monday at 10:30.
        bakery: I'm also looking for a bakery that does christening cakes. | No preference on area or price. | Please give me the address and phone number. | Thanks, that's all for today then.
      - |-
        florist: i want to order some lilies from a florist in the west | moderate price is fine for me | friday at 12 please, and the reference number
        delivery: can you get them delivered to my mum | shes at 6 Sandpit Lane, any time after 1 | how much extra will that be | ok lovely thank you very much
      - |-
        bakery: Can you recommend a bakery in the moderate price range? | I'd like it to be in the south. | Book a collection on Tuesday at 7:30.
        tailor: I also need a tailor in the same area. | Just for hemming. What do they charge?
        bakery: I forgot to ask, what's the postcode of the bakery? | And do they have parking outside? | Great, thank you for your help.
      - |-
        tailor: Good morning, I require a 5 star tailor in Pellamford. | The west, if there is one. | The centre will do, in that case. | Please book 3 people for Saturday at 10:00.
        photographer: I should also like a photographer in the same price range. | Saturday as well, at 15:00, for the same group. | May I have both the fee and the reference number? | Thank you, you have been most helpful.
      - |-
        hall: Can you help me find a community hall in the east? | It needs wheelchair access and should be cheap. | I'll just take the phone number for now.
        tailor: No, not yet. I do need a tailor for some costumes. | Anywhere in town, as long as it's cheap. | Book me in for Monday at 14:45. | That's all I need, thanks again.
      - |-
        photographer: I need a photographer on Friday evening for a work event. | Moderate price, at least 3 stars. | Yes, book them for 19:00 please.
        hall: I'm also looking for a venue for that evening. | In the centre, for about 70 people. | If that's full, try another one in the same area. | Great, what's the reference number and postcode? | Thank you, that's all for now.
      - |-
        florist: What florists do you have in the south of town? | I need one that does sympathy flowers. | Can I get the phone number and opening hours?
        hall: Thanks. I also need a quiet function room in the same area. | For 30 people on Tuesday at 13:30. | Yes, please go ahead and book it. | That's all, thank you for your help.
      - |-
        bakery: I'd like to order fifty cupcakes from a cheap bakery. | The centre is easiest for me. | Have them ready on Thursday at 11:00, please.
        photographer: I also want to find a photographer called Lumen Studio. | What's their address and price range?
        delivery: Finally, I need a delivery from the bakery to the studio. | It should leave the bakery at 11:15. | Thanks, that's everything I needed. Goodbye.
