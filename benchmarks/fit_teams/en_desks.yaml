# Hard: information desks, where places are asked for by name alone.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.05
teams:
  campus:
    agents:
      rooms:
        description: Finds and books study, seminar and meeting rooms by campus area, size, equipment, day and time.
        examples: |-
          Hello, I need a group study room on the north campus for five people.
          Is there anywhere quiet I can reserve on Tuesday? I have an online interview at ten.
          Can you tell me whether the Pellam Room is free this afternoon?
          Thanks, that helps. I'm also after a seminar room with a projector, as cheap as possible.
          our debating society needs somewhere to meet, about thirty of us on thursday evenings
          No, don't book it yet. Do you have a space in that same area where four of us could revise?
          I would like to reserve a lecture theatre for a visiting speaker next month.
          One more thing, we need a table, a whiteboard and a door that shuts for two hours.
          I'm looking for information on a place called Orrin Hall, it is where our committee usually meets.
          Great. After the appointment I'll need a desk to myself until about six.
          Please I want room for practise my presentation, with big screen.
          What do you charge outside organisations for a boardroom in the central area?
          That's the tutor sorted. Now where could the two of us sit for the lesson?
          Got any carrels left in the library for the weekend? Any floor will do.
          Yes, perfect. Could you also find a step-free meeting room for the same eight people?
          My supervisor has asked me to find a venue for a viva on the 14th.
      tutors:
        description: Finds tutors and academic skills workshops by subject, level, fee and rating, and books sessions.
        examples: |-
          I'm looking for a maths tutor with at least four stars, in the moderate price range.
          Hi, I'm failing organic chemistry and was told that you could find me some help.
          Do you run any free workshops on referencing or academic writing?
          Got it, thank you. I also need somebody to explain regression to me before Friday.
          Can you give me the fee and phone number for a tutor named Ilse Marwick?
          is there anyone who does spanish conversation one to one, evenings preferably
          Not right now. Is there someone near that building who could go through my essay plan?
          My English is not enough for the lectures, I search a teacher for extra lessons.
          While I've got you, who is your best rated person for contract law?
          I'd like to book an hour of Python help on the east campus on Monday.
          The room is fine. We could do with a postgrad to take us through the past papers too.
          I have a resit in August and no idea how to prepare for it.
          Could you look up the Quill Writing Centre for me? I want feedback on a chapter.
          Okay. And are there any exam technique sessions on that same day?
          Two of us would like to share a cheap economics tutor, is that allowed?
          That will do nicely. Next, I need coaching for the numerical test on my nursing course.
      sports:
        description: Finds and books courts, pitches, pool lanes and fitness classes.
        examples: |-
          I'd like a badminton court on the west side, Wednesday after five if you can.
          Is there a swimming pool on campus that staff are allowed to use?
          Lovely, thanks. Can you also find me a cheap yoga class in the same area?
          we need a five a side pitch saturday morning, floodlights not important
          What can you tell me about the Harker Dome? Somebody said it has a climbing wall.
          No, that's all for the room. We fancy a game of something afterwards, six of us.
          I'm trying to get fit and would like a gym with good ratings near the halls.
          Please book me into any spinning session that finishes before 08:30.
          Good. The doctor wants me moving more, so what have you got that's gentle?
          How much is it to hire a squash court if you're not a member?
          I am exchange student and I like to play table tennis, where is possible?
          Before I go, are there any indoor cricket nets free on Sunday?
          Do you have a tennis coach for beginners? Price doesn't really matter.
          That works. I also want to get a few lengths in before my lecture.
          Our netball team has lost its training slot and we need another one.
          Leave the tutor for now. Is there a weights induction I could do tomorrow?
      health:
        description: Finds campus doctors, dentists, physiotherapists and counsellors and makes appointments.
        examples: |-
          I need to see a doctor this week, somewhere close to the south halls.
          Is there a dentist on campus who charges student rates?
          Thanks for that. I've also had a cough for three weeks and should get it looked at.
          Could I have the phone number and postcode of the Aldwin Practice, please?
          i havent been sleeping and would like to talk to someone, free if possible
          No need to book the court. I'd better find a physio for this shoulder first.
          Where can I get travel vaccinations before a field trip in March?
          Hello, I have pain in my ear since two days, who can see me?
          Yes, that's fine. Is there also a nurse in that area who does blood tests?
          I'm looking for a well rated optician with appointments on Friday afternoon.
          One other thing, my inhaler is nearly empty and I haven't registered anywhere.
          Can you book me in with a female counsellor after four on Monday?
          The tutor says I need a sick note for the extension. Who would do that?
          Which of the clinics takes walk-ins at the weekend? It's not an emergency.
          Great, and can I get a flu jab the same day?
          I chipped a tooth at hockey last night and it's getting quite sore.
      buggy:
        description: Books the electric campus buggy to carry people and their things between campus locations.
        examples: |-
          I need the buggy from the Aldwin Practice to Orrin Hall at half past two.
          Thanks. Could someone drive me between the two places? I'm on crutches.
          Can you get me from the study room to the pool by 17:15?
          Finally I'll need a lift from the tutor's office over to the dentist.
          we have three bags of kit to move from the harker dome to the pellam room
          Yes please, a ride there from the clinic, leaving when my appointment ends.
          Is there a cart that takes wheelchair users from the main gate to the library?
          That's too far for me to walk. Can I be picked up at the court?
          I want to leave the Quill Writing Centre at noon and go to the gym.
          Good, now I just need a way of getting from one booking to the other.
          Please arrange for our guest to be collected from reception and brought to the lecture theatre.
          How much is the campus buggy from the south halls to the physio?
          No, that's fine. Could the display boards be taken across to that room for us?
          I need transport for two persons, from sports centre until the seminar building.
          Got the reference. Will anyone be able to run me back from the surgery afterwards?
          Hi, I'd like a pickup outside the science block going to the tennis courts.
    conversations:
      - |-
        rooms: Hi, I'm looking for a study room on the east campus. It needs to have a whiteboard. | There will be four of us, on Tuesday from 14:00 for two hours. | If the east is full then try the centre instead, same time. | Yes, book that one please, and let me have the reference number.
        buggy: Thanks. One of us has a broken foot, so can she be driven there from Tarn Hall? | She needs to be at the room by 13:50 at the latest. | Great, that's everything I needed today. Thank you for your help.
      - |-
        tutors: I need a statistics tutor in the cheap price range, preferably with five stars. | Okay, four stars would be fine as long as it's still cheap. | What does Devi Ashcombe charge, and which building does she work in? | Please put me down for Thursday at 11:00, just the one hour.
        sports: No, there's one more thing. Is there a pool in the same part of campus? | I don't need to book, just the entry fee and the postcode please. | That's all I wanted to know, thanks very much and goodbye.
      - |-
        health: Can you help me find a place called Wrenfield House? I have been told to register there. | Yes, that's it. Do they have a doctor free on Monday morning? | I said Monday, not Sunday. Could you check again for me please?
        rooms: That's booked then. I also need somewhere quiet to work nearby until my lecture at three. | Just a single desk, and I don't mind if there's no computer.
        buggy: Could I get a ride from Wrenfield House to the reading room once I've been seen? | Let's say 10:45. What number do I ring if I'm running late? | Perfect, you've been really helpful. Have a good rest of the day.
      - |-
        sports: hi we want a badminton court friday evening, anywhere on campus is fine | 7pm for four people, and we'd need to borrow rackets too | nothing at all? how about 6 then, or 8 if thats gone | yes go ahead. is there a changing room at that one?
        health: cool. also my wrist has been clicking since last week, can someone check it before i play | whichever is cheapest, wednesday or thursday after lunch suits me | thats great thanks, just give me the ref and im done
      - |-
        rooms: Good morning. I require a lecture theatre seating at least eighty for the evening of 9 May. | Would you tell me the hire fee for each of those two? | The Callow Theatre, then, from 18:00 until 20:30, in the name of Dr Penhale.
        buggy: Our speaker is ninety and cannot walk far. Might he be brought there from the Porters' Lodge? | He should arrive a quarter of an hour before the booking begins. | Two passengers, as his daughter is accompanying him. Thank you, that will be all.
      - |-
        tutors: Hello, I am new student from Chile and I need help for writing the essays. | I prefer a group workshop, if it is free or very low price. | Wednesday I have laboratory. There is the same one in another day? | Good, please reserve me Friday. What is the room and the postcode?
        health: Thank you. Also I have a tooth that hurts when I drink cold things. | The area is not important, but I cannot pay the expensive one. | Yes, Tuesday 9:30 is okay. Thank you so much for the patience.
      - |-
        sports: I'm after some information about the Brackley Shed. A friend of mine goes bouldering there. | How much is a beginner's session, and do they supply the shoes? | Book two places for Saturday at 10:00, if they still have them.
        tutors: Not quite. I also need someone for second year thermodynamics that afternoon. | No preference on price, just give me whoever has the best rating. | He sounds good. Make it 13:00 and send me the reference.
        buggy: I'll need to get from the Brackley Shed to his office in time for that. | Only me, my friend is staying on. Thanks a lot for sorting it all.
      - |-
        health: I'd like to see a counsellor, ideally not in the centre where my coursemates might see me. | North is fine. Is there a fee for the first appointment? | Could I have something later than that? I'm in classes until four.
        sports: Yes, take that one. I've been told exercise helps too, so is there any yoga up there? | Is it a proper beginners' class? I have never done it before. | I'll think about it, just give me their phone number for now. | No, nothing else. Thanks for being so kind about it.
      - |-
        buggy: I need the campus buggy from Sedge Court to the Linnet Building tomorrow morning, please. | No, you have it backwards. I'm starting at Sedge Court and going to Linnet. | Leaving at 08:40, and I'll have a folding wheelchair with me.
        rooms: Thanks. Does the Linnet Building have a small meeting room I could take at eleven? | Three people for an hour. It has to be on the ground floor. | Then try the building next door, I can manage that distance myself. | Lovely, I've written both references down. Thank you and goodbye.
      - |-
        rooms: Our chess club needs a room for twenty on Monday nights, and we have almost no budget. | Is the Garnet Annexe free of charge or only discounted for societies? | Go ahead and book it from seven until ten, starting next week.
        sports: Great. Some of the same lot want to play futsal on Sundays, what's available? | Indoors if possible, in the west, around two in the afternoon. | Outdoors will have to do then. Book it for ten players.
        rooms: Sorry, going back to the Garnet Annexe, can we start at half six instead? | Does the reference stay the same? If so that's all, cheers.
      - |-
        tutors: Do you have a listing for Oswin Tarrant? My flatmate had him for Latin. | Oh, that's more than I expected. Is there anyone in the moderate range? | She'll do. Can you book ninety minutes on Wednesday at three?
        rooms: If she has no office then I'll need to find us somewhere to sit. What's in the library? | Same day and time as the tutor, for the two of us. | Yes please. Do I collect a key or does my card open it? | Understood, thank you. That covers everything I came to ask.
      - |-
        health: I twisted my knee at rugby yesterday and I'm looking for a physio on campus. | The one in the sports centre is fine, if it's rated at least four. | Today if at all possible, otherwise first thing tomorrow morning. | Take the 15:20 please. How much will I have to pay?
        buggy: OK. There's no way I can walk there from Fenwick Halls like this. | I want to arrive in time for the appointment, so whatever works for that. | What colour is it, so I know what to look out for? | Brilliant, I'll be waiting by the door. Thanks for your help.
      - |-
        sports: Could you find me an early morning fitness class in the south, moderately priced? | What about circuits rather than spinning? I'm not keen on bikes. | I asked for the south, and I'm fairly sure Kestrel Studio is in the north. | That's better. One place on Tuesday at 07:15, staff rate please.
        health: Yes, actually. I'm due a blood pressure check, could a nurse fit me in that day? | Lunchtime would be best. Can I have the address and phone number as well? | Thank you, I have all that. Enjoy the rest of your morning.
      - |-
        rooms: need a computer room for a training day, 25 seats, 3rd of june | all day, 9 to 5. doesnt matter where as long as theres a projector | ok would it work if we only had it until 3 | fine book it, whats the ref and the fee
        buggy: also got six boxes of manuals at the print unit that need to end up in that room | before 8.30 the same day. nobody travelling, only the boxes | good, thats it from me then, thanks for that
      - |-
        tutors: My dissertation is due in a month and I really need someone to look at the structure. | It's in sociology. I'd rather it was in person than online. | What rating does Maren Tolliver have, and is she free on Friday? | Book her for ten, please. Actually, do you also have anyone who teaches SPSS? | Just the phone number for him, I'll ring when I have my data.
        health: To be honest the stress is giving me migraines. Is there a GP I could see on Friday too? | Any time after the tutor, so from about half eleven onwards. | That's a weight off my mind. Thank you ever so much.
      - |-
        health: Hello, is there an optician anywhere on the central campus? I can't read the slides any more. | What do they charge for an eye test with a student card? | Please book Thursday at 12:15 and give me the postcode.
        sports: I'd also like a squash court later that day, close to the optician if you can. | Two players at 14:00. The price range doesn't matter to me.
        buggy: Can you arrange a lift between the two? They said the drops will make things blurry for a bit. | I'd like to leave the optician at one o'clock, please. | Excellent, that's all three done. Many thanks, bye for now.
      - |-
        rooms: I'm trying to find something called the Mallory Pod. Can you tell me about it? | Is it soundproof? I've got a video interview for a placement. | Then I'd like it on Wednesday from 09:30 for one hour.
        tutors: Thanks. Is there anybody who could do a practice interview with me beforehand? | Monday or Tuesday, and under twenty pounds if there's such a thing. | All right, I can go up to thirty. Who does that give me? | Book the Tuesday one please, and that's me finished. Thanks!
      - |-
        sports: Hi there, do you have any tennis courts in the east with a good rating? | Are they grass or hard, and what's the fee for alumni? | We'll have one on Sunday at eleven for doubles, please.
        buggy: My father's coming to watch and he's unsteady on his feet. Can he be fetched from the visitors' car park? | To the courts you just booked, getting there for about eleven.
        sports: Oh, and could we keep the court for two hours instead of one? | If that's taken, we don't mind moving to the next court at noon. | Wonderful, thank you. I don't need anything else today.
      - |-
        tutors: Are there any revision workshops for first year accounting before the January exams? | Which of the three is the cheapest, and how long does it last? | I need five places, it's for me and my housemates. | Only three left? Then try the Saturday one for all five of us.
        rooms: Good. We'll want to carry on by ourselves afterwards, so is anything free in that building? | From one till five, same group. We don't need any equipment. | Can you repeat that reference? I think I missed a letter. | Got it now, thanks a lot for all your help.
      - |-
        health: I need yellow fever and typhoid jabs for fieldwork. Which clinic on campus does those? | Could you tell me the total fee, and whether they do evenings? | Okay, daytime then. The 6th at 10:00 would work for me.
        tutors: No, I'm not done yet. I should learn some basic Portuguese before I go as well. | One to one, moderate price, and somewhere in the centre ideally. | Can I just get the email and phone number for Tiago Brandel? | That's great, I'll contact him myself. Thank you for looking.
      - |-
        buggy: Could somebody take me and my cello from Ashgrove Halls to the Verity Building on Saturday? | I have to be there by ten. Is there a charge for the instrument? | That's fine, please confirm it and give me the driver's number.
        rooms: I also need a room there to warm up in, if they let you reserve them. | Just half an hour from ten, it can be tiny. | No, not the Verity Library, they'd throw me out. I meant the Verity Building. | Yes, that's the one. Thanks, you've been a great help.
      - |-
        sports: Is there women only swimming session in the university? I prefer near to west gate. | If not in the west, then any area is okay for me. | How much it costs, and must I bring my own lock? | Please book for Monday 18:00, two persons, me and my sister.
        buggy: It will be dark when we finish. Can somebody bring us from the pool to Heron Court? | We leave at 19:15, because we need time for changing. | Thank you very much, this is all my questions for today.
      - |-
        rooms: I'm organising a departmental away day and need one of the nicer rooms, expensive is fine. | Fourteen people on the 21st, from nine thirty. Which would you recommend? | Does the Osier Suite have natural light? Please book it if so.
        sports: We'd like to do something active at lunchtime too. Could we get a rounders pitch or similar? | Volleyball would be fine instead. Same people, 12:30 for an hour.
        buggy: Two colleagues will need driving from the Osier Suite down to the volleyball hall. | Pick them up at 12:15, and bring them back at 13:40 please. | Splendid. I think that's the lot, thank you for your time.
      - |-
        health: whats the number for the thornby clinic, ive lost the card they gave me | oh can you do it from there? i need to move my dental checkup to next week | any day but thursday, mornings are better for me
        tutors: ta. different thing, im completely lost in my java module and need a hand | cheap as you've got, i dont care about the stars | yeah book him for tuesday at 4, where do i go | sorted, thanks mate, thats all i needed today
      - |-
        tutors: I'm looking for an anatomy tutor, ideally a junior doctor or a final year medic. | Does she teach at the medical school or over at the clinic? | That's convenient. Please book Monday at five and tell me the fee.
        health: Thank you. I also need my own hepatitis B booster before placement starts. | The same day would be ideal, any time before the lesson.
        tutors: If four thirty is the only slot, can you push the anatomy session back to six? | Good, and is the reference number the same as before? | Then I'm all set. Thanks for juggling that for me.
      - |-
        sports: Can you tell me about Pinder's Field? I only have the name on a fixture list. | What's the postcode, and can it be hired for training on Wednesday? | Two till four for the lacrosse team, about eighteen of us.
        rooms: That works. We need somewhere indoors to go over tactics first, with a screen. | Near the pitch if you can, at one o'clock for everyone. | A bit further away is okay, so long as it's free.
        buggy: Then we'll need the goals and sticks carried from that room over to Pinder's Field. | Collect them at 13:45 please. Thanks, that's all we need.
      - |-
        rooms: Is there any study space open all night in the north? I work best after midnight. | How about one that closes late, say at two in the morning? | Yes, I'll take a booth there tonight from ten o'clock. | Sorry, you've put me down for ten in the morning. I meant 22:00.
        buggy: And can I be taken from there to Rowan Lodge when it shuts? I don't like walking alone. | Yes, at two. Will the driver come to the main entrance? | That's reassuring, thank you. Nothing more for now, good night.
      - |-
        health: My daughter is a first year and has had a rash all week. Where should she go? | She lives in the east halls, so the closest one to there. | Please book the earliest they have. Her name is Nadia Orwin. | Could you give me the postcode and phone number to pass on?
        tutors: She's also missed a lot of biochemistry through this. Can anyone help her catch up? | I'm paying, so go for the best rated regardless of cost. | Don't book yet, I'll ask her first. Thank you for everything.
      - |-
        sports: I'd like to try rowing or kayaking. Does the university offer a taster for either? | What's the fee at Millrace Boathouse, and do I need a doctor's note? | Fine, sign me up for Saturday at nine, one person.
        rooms: Could you also check if the Hollis Room is available that afternoon for my reading group? | Seven people at two. If it's taken then anything similar in the centre.
        buggy: I'd like to be picked up at the boathouse and dropped at the room, please. | Any time after 12:30 is fine. What does that cost? | Even better. Thanks for your help, have a nice weekend.
      - |-
        buggy: Hello, I've a buggy booked from Dunlin Hall to the Marsh Surgery at three. Can I make it earlier? | Half past two, please. The surgery asked me to come in sooner for forms. | Yes, that's right. Can I have the contact number again?
        health: While I'm at the Marsh Surgery, could I see their podiatrist as well? | If there's nothing today, what about the same time next week? | Please book that, and tell me if there's anything to pay. | Very good. That's all I need, thank you kindly.

  tradefair:
    agents:
      exhibitors:
        description: Finds exhibiting companies by product, hall, price range and buyer rating, and books meetings at their stands.
        examples: |-
          I'm looking for suppliers of glass jars in the north hall, mid price range.
          Can you tell me where Dravik Tooling are? I only have their name.
          Thanks. I'd also like to meet somebody who sells labelling machines.
          who here does recycled packaging, small minimum orders if possible
          I am buyer from Poland, I search producers of wool fabric with good rating.
          No, skip the talk. Which companies are actually showing that kind of equipment?
          Please set up a meeting with Fennimore Plastics for tomorrow morning.
          That's fine. My boss also wants three quotes for warehouse shelving while I'm here.
          Are there any Italian manufacturers in Hall 4 at the premium end?
          Could I get the stand number and phone number for a firm called Lumo Vane?
          Good. Now I need to find someone to make our bottle caps.
          Does that speaker's company have a stand? I'd like to go and see them.
          We run two garden centres and are hoping to find a new pot wholesaler.
          Before I forget, is anybody demonstrating pallet trucks this year?
          Which of the software vendors has the best score from buyers?
          With the interpreter arranged, can you get me an appointment with a Korean battery maker?
      seminars:
        description: Finds talks, panels and training workshops in the programme and reserves seats.
        examples: |-
          Are there any talks about export rules on Wednesday afternoon?
          I'd like a seat at the keynote, if there are any left.
          Great, and is there a free workshop on pricing in the same hall?
          What is Margins Matter? I saw it on the programme with no description.
          anything on about online selling for beginners, before 12
          Not just now. I've two hours to fill and wouldn't mind learning something about tariffs.
          Could you tell me when and where Professor Ibsley is speaking?
          I need a session that counts towards my professional development hours.
          That's the meeting done. Are their engineers presenting anywhere this week?
          Please, I want to listen the panel about solar energy, how I register?
          We have four apprentices with us and want a hands-on class for them.
          Okay, thanks. What's on in the east auditorium after lunch?
          Find me the best rated masterclass on negotiation, cost is no object.
          One more thing, is anyone explaining the new safety regulations tomorrow?
          How much is the breakfast briefing, and do I have to reserve?
          Yes, book it. I also want to catch the debate on automation.
      interpreters:
        description: Finds and books interpreters by language, specialism, rate, rating and time.
        examples: |-
          I need a Mandarin interpreter for two hours tomorrow, moderately priced.
          Do you have anyone who speaks Turkish and understands machinery?
          Thanks. The trouble is that they only speak Japanese and I don't.
          Can you look up Selma Okonedo? She translated for us last year.
          My English is small. I need person who speak Vietnamese to walk with me.
          That's good. Could a sign language interpreter join my colleague for that talk?
          what's the day rate for french to english, four stars or better
          No, that's enough suppliers. I'll need language help for the second meeting though.
          We have a Brazilian delegation visiting our stand and nobody with Portuguese.
          Is whispered translation into German available for the afternoon?
          Also, could somebody sit in and put the contract discussion into Arabic?
          I'd like to book your cheapest Spanish speaker for Thursday morning.
          Fine. Will I be able to get someone with Czech at the same time?
          Our own translator has gone sick and we need a replacement by eleven.
          Before you go, who do you have for Korean with a legal background?
          The screen's sorted, so now we just need a person to repeat our pitch in Italian.
      equipment:
        description: Finds rental furniture, screens, lighting and appliances for stands at the on-site depots and reserves them.
        examples: |-
          We need to rent a large screen for our stand, nothing too expensive.
          Is there a depot on the west side that has bar stools?
          Thank you. Can I also hire a small fridge for the three days?
          Could you give me the number for Propwell Hire, please?
          our booth is really dark, what can you do about that
          No more meetings, thanks. We have nowhere to put our brochures, though.
          I'd like a lockable glass cabinet from a well rated rental firm.
          We forgot extension leads and adapters. Can we borrow some on site?
          That's booked then. I need a microphone and speaker for our own demo too.
          How much is one table and four chairs for rent until Friday?
          Right, and our visitors keep asking for coffee, so have you got a machine?
          I'm looking for carpet tiles for a three by four metre space.
          Our monitor died this morning and we need a loan one quickly.
          Okay. Does anyone near that hall rent out mannequins?
          Can I reserve two tablets with floor stands for tomorrow?
          Good, the interpreter will need something to sit on, so add a chair from the depot.
      porters:
        description: Books porters to move samples, crates and hired items between stands, depots, seminar rooms and loading bays.
        examples: |-
          I need six crates moved from the loading bay to stand C14.
          Great. Can someone bring it from Propwell Hire over to our booth?
          Could the samples be collected from Dravik Tooling and taken to the cloakroom?
          I'll also need my things carried between the two places before noon.
          need a man with a trolley, fennimore plastics to gate 2, asap
          That's fine, but I can't lift it myself. How does it get to Hall 3?
          What do you charge to take a pallet from the depot to the east auditorium?
          Thanks. Our handouts have to go from the stand to that seminar room.
          Please send porter to Lumo Vane, I bought heavy machine and my van is outside.
          Finally, can you have the headsets taken from the interpreter's desk to the meeting?
          We need everything shifted back to the depot when the show closes.
          Is a forklift crew free to move our press from Bay 1 to Hall 6?
          Yes, and I want whatever the first supplier gives me delivered to the second.
          I've collected far too many catalogues. Can they go from here to the west exit?
          No, that's it for hire. Just get the lot across to us by nine.
          I'd like to book a pickup at the workshop room, going to stand F2.
    conversations:
      - |-
        exhibitors: Good morning, I'm looking for a ceramic tile manufacturer in the budget price range. | The south hall would be best, as that's where I am now. | Then any hall will do. Which one has the highest rating? | Please book me in with Tessaro Works at 11:30 and give me the reference.
        porters: They'll be giving me sample boxes. Can someone take those from their stand to Gate 3? | About four boxes, ready to leave at a quarter past twelve. | That's everything, thank you. You've saved my back a lot of trouble.
      - |-
        seminars: Hi, are there any sessions on customs paperwork on Tuesday? I'm a complete beginner. | Is the morning one free, or is there a fee on top of admission? | Two seats then, please, for me and my business partner.
        interpreters: Thanks. She's much more comfortable in Polish, so could someone sit with her and translate? | Just for the length of the talk, and as cheap as you have. | Three stars is fine. Can I get his mobile number too? | Lovely, we'll see him there. Thanks for all your help.
      - |-
        equipment: We're on stand D22 and need a 55 inch screen for the rest of the show. | If there are no 55s left, a smaller one is okay. | What's the fee at Brightrig, and does that include the floor stand? | Reserve it for three days please, under the name Calder Foods.
        porters: There's only me here, so I need it brought from Brightrig to D22. | As soon as they can, and definitely before the doors open at ten. | No, D for delta, not B. Please make sure they have that right. | Thanks very much, that's all I need this morning.
      - |-
        exhibitors: Can you find me a company called Norvane? I don't know anything else about them. | Yes, the pump people. What's their stand number and phone number? | See if they can meet me on Wednesday at two, for half an hour.
        interpreters: Ah, if the rep only speaks Swedish then I'm going to need some help. | Someone with engineering vocabulary, same day and time as the meeting. | Okay, a general one will do. What's the hourly rate?
        exhibitors: Book her. And could you ask Norvane for a full hour, since it'll go more slowly? | Great, I have both references now. Thank you and goodbye.
      - |-
        interpreters: Hello, I need interpreter for Farsi, all the day of Thursday. | Moderate price please, and minimum four stars if is possible. | Half day only? Okay, then I take the morning, from nine.
        exhibitors: Now I want to visit makers of dental chairs in this morning. Who is here? | I prefer the German one. In which hall they are? | Please make appointment at ten o'clock, three persons with the interpreter. | Thank you, you are very kind. I need nothing more.
      - |-
        seminars: What can you tell me about Cold Chain Live? A colleague said I shouldn't miss it. | How long does it run, and which room is it in? | That clashes with something. Is it repeated on another day? | Friday at ten is good. One seat, and the reference number please.
        exhibitors: I'd also like to see some firms that actually sell refrigerated containers, near that room. | Mid range, we're not a big operation. Just list a couple for me. | No appointment needed, I'll wander over afterwards. Thanks a lot.
      - |-
        porters: hi, ive got two pallets sat at bay 4 that need to go to stand H9 | about 200 kilos each, any time before 8 tomorrow | how much is that and who do i call if they dont show
        equipment: ok good. also we've got nothing to display the stuff on, any shelving going | cheap metal ones are fine, three units till friday | yes reserve them, which depot is that at
        porters: can the same lads grab those from there and drop them at H9 too | nice one, thats me sorted then, thanks for your help
      - |-
        exhibitors: I own a chain of pet shops and I'm after premium dog food brands. | Are any of them rated five stars by other buyers? | Tell me more about Hobb and Hound. Do they deliver to Ireland? | Good enough. Book a slot today after three, for two people.
        seminars: That works. Is there anything worth sitting in on until then, about retail maybe? | Shop layout sounds useful. Do I have to pay for that one? | Yes, two places please. That's all, and thanks for the suggestion.
      - |-
        equipment: I'd like to hire a coffee machine from somewhere in the east wing, please. | A bean to cup one, for two days starting tomorrow. | That's rather steep. What about a pod machine from any of the depots? | Yes, that one. Could you add a water cooler from the same place?
        interpreters: We're also expecting buyers from Osaka tomorrow and none of us has a word of Japanese. | From one until four, at our stand, which is A31. | Please go with the higher rated of the two and send the reference. | Marvellous, I think we're ready. Thank you for your assistance.
      - |-
        seminars: I'm giving the talk called Lean on a Shoestring. Can you confirm the room and time? | I was told 14:00, not 15:00. Would you double check that? | Thank you. Please hold three front row seats for my guests.
        porters: I have a demonstration rig on stand G5 that must be in that room beforehand. | By 13:30, please. It's fragile and needs two people to lift. | And back again to G5 at three. What's the total fee? | That's acceptable. Many thanks, there's nothing else I need.
      - |-
        exhibitors: Is anyone exhibiting compostable coffee cups? I'd like to stay in Hall 2 if possible. | Paper ones would be all right too, as long as they're cheap. | Can I have the postcode of their head office and a phone number? | Is there a second company so that I can compare the prices?
        porters: I'll drop in on both. Could their sample cartons be taken from the two stands to the cloakroom? | Start at Verdicup at four, then go on to Pulpa Brothers. | Yes, that's correct. Thanks, I'll pick everything up at closing time.
      - |-
        interpreters: I'm trying to get hold of Anouk Verlaine. She interpreted for us at the spring show. | What a pity. Who else do you have for Dutch on Wednesday? | He sounds fine. Ten until twelve, and what does he charge?
        equipment: Right. We'll need a table and four chairs for that meeting, as our stand is bare. | Something smart, the expensive range is fine for one day. | White rather than black if they have it, otherwise don't worry.
        porters: And please have them delivered from the depot to stand K12 before he arrives. | Half past nine is ideal. Thank you, that completes my list.
      - |-
        seminars: Do you have any hands-on welding workshops? I've brought six students with me. | Thursday is our only day, any time between ten and three. | If six won't fit, can we split them over two sessions? | Do that please. Is the safety equipment included in the fee?
        exhibitors: Good. They'd also like to talk to employers, so which fabrication firms have stands? | Just the ones in the same hall as the workshop. | Would Ferrant Steel see all of us at about half two? | Fantastic, the students will be pleased. Thanks so much for arranging it.
      - |-
        equipment: Have you heard of a place called Glowbox? I was told to ask there about spotlights. | What do they charge for four clip-on ones until the end of the fair? | All right, put those aside for me. I'll walk over and carry them myself.
        seminars: No, one more thing. Is there a talk on getting more people to stop at your stand? | Early morning or after closing, since I can't leave during the day. | The 08:15 suits me. Just one seat, and I'd like the reference. | Cheers, that's been really useful. Have a good day.
      - |-
        exhibitors: We need a contract manufacturer for skin creams, moderate prices, at least four stars. | I said skin creams, and I believe Dolcera make ice cream. Could you try again? | That's more like it. Book Maison Aubrel for Tuesday at 10:15.
        interpreters: Would you also find a French speaker to come along with us to that? | One hour should be plenty. Does she know any cosmetics terminology?
        porters: Lastly, our ingredient drums need taking from the west store to Maison Aubrel's stand. | Three small drums, to arrive by the time the meeting starts. | Very good, thank you. I've no further questions at the moment.
      - |-
        porters: I've just bought a display oven from Kessling and need it taken to the north car park. | They'll release it at five. It weighs roughly ninety kilos. | If nobody's free at five, then half past is all right. | Please confirm that, and give me the crew's contact number.
        exhibitors: Since I've got time to kill, who else here sells bakery mixers? | Not the top end, something a village bakery could afford. | Where's their stand? I'll go now, no need to book. | Thanks for your help, it's been a good day.
      - |-
        seminars: is the ai panel today or tomorrow, the app keeps showing both | ok and is there still room for 3 people | put us on the waiting list then. anything similar thats not full | yeah the robotics one is fine, book 3 for that
        interpreters: also one of our group is deaf, can you get a bsl signer for it | same time as the session obviously. is there a charge | brilliant thanks, send me the ref and thats everything
      - |-
        equipment: Good afternoon. We require a lockable display case for watches, from a highly rated firm. | Does the one from Castellan Hire come with its own lighting? | Please reserve two for the whole week and tell me the deposit.
        porters: How do I get them from Castellan over to the jewellery pavilion? They sound heavy. | This evening after seven, to stand J3. Are the porters insured for glass?
        equipment: Good. On reflection, make it three cases rather than two, if they have another. | A slightly smaller third one is perfectly acceptable to us. | Thank you, I am much obliged. That will be all.
      - |-
        exhibitors: I'm looking for a firm that sells exhibition lighting wholesale. I'm a distributor, I want to stock it. | Do any of them have a stand in the central hall? | What's the rating for Halcyon Beam, and who is their sales contact? | Try for Thursday at nine. Failing that, any time before noon.
        seminars: Thanks. I heard their founder is also speaking at some point, can I get into that? | Yes, that must be it. How much is a seat? | Go ahead and reserve one. That's all for today, cheers.
      - |-
        interpreters: What would it cost to have a Hindi speaker on our stand for three days? | That's over our budget. What if it was afternoons only? | Okay, book Rohan Mistral from one to five each day. | You've written Tuesday to Thursday, but we need Wednesday to Friday.
        exhibitors: That's right now. Could you also tell me which cotton mills are here this year? | Organic if there are any, and I don't mind which hall. | Just the phone numbers for those two, please. Thank you, goodbye.
      - |-
        seminars: I'd like to find a finance masterclass, one of the top rated ones, on Monday. | Who is teaching Cashflow Clinic, and what's the fee per head? | Book it for four of us and let me have the reference.
        equipment: We'd like to debrief at our stand afterwards. Can we rent a flip chart? | Only for that afternoon, from whichever depot is nearest Hall 5.
        porters: Please have someone run it over from Deskmate to stand E40 while we're in the class. | Any time before it ends. They can leave it behind the counter. | Great, thanks for making that so easy. Bye for now.
      - |-
        exhibitors: Excuse me, where I can find Zelmar Agri? My director told only this name. | They sell the irrigation pipes, yes? They are cheap or expensive? | I want meeting today, the most early time they have.
        interpreters: Good. But for technical things my English is not enough, I am from Romania. | Yes, for the same meeting. Maximum forty pounds for one hour. | Okay, fifty is also possible. Where I will meet this lady? | I understand everything. Thank you and have a nice day.
      - |-
        equipment: Our fridge has just packed in and we have cheese samples going warm. Can we hire one? | Any size, any price, whichever depot has one right now. | Yes, take it, until Thursday night. What's the reference number?
        porters: Now I need it rushed from Chillpoint to stand B7 in the food hall. | Twenty minutes is fine. Can they take the broken one to the loading bay too? | Give me their number in case they can't find us. | You're a lifesaver, thank you. I'd better get back.
      - |-
        exhibitors: Which toy importers are in the west hall? I'm mainly interested in wooden toys. | Book me fifteen minutes with Pipkin Lane at noon tomorrow, please.
        seminars: I also need to get my head round the new toy safety marking. Is that covered anywhere? | Tomorrow as well, but obviously not at the same time as Pipkin Lane. | Half past one is fine. Will there be slides to take away?
        exhibitors: Thanks. Back to suppliers for a second, is there anyone doing jigsaws at the cheap end? | I'll just take the stand number and the phone number. | That's all my questions. Thanks, you've been very patient.
      - |-
        porters: Can I book someone to move twelve boxes of catalogues from Gate 1 to the Larch Theatre? | They have to be there before the export seminar, so by 09:45. | Is the fee per box or per trip? Book it either way.
        seminars: Actually, I might stay and listen to that one. Are there any seats left? | Standing is no good for me. Is there a later session on the same topic? | Yes, the four o'clock, one person. Which room is that in? | Got it, thanks very much. That's all for now.
      - |-
        interpreters: I need somebody for Cantonese on Friday morning, with a five star rating. | No, Cantonese, not Mandarin. They're quite different and it does matter. | Four stars will have to do. Please book nine to eleven. | Does she bring her own headsets or is it just face to face?
        equipment: In that case I'd better rent a set. Who has tour guide headsets on site? | Eight receivers and one microphone, for that morning only, moderately priced.
        porters: Can they be taken from Audiolink to wherever the interpreter is meeting us? | Yes, the east lobby, by 08:45. Thank you, that's everything.
      - |-
        seminars: Hello, I'm interested in anything about farm diversification, preferably free to attend. | A small fee is okay if there's nothing free. What's the cheapest? | Is Beyond the Barn a lecture or more of a discussion? | That sounds right for us. Two seats on Wednesday please.
        exhibitors: Not quite finished. My husband wants to price up a milk vending machine. | Whoever's best rated. Could they see us straight after the talk? | Lovely, and what's their stand number again? Then we'll leave you in peace, thank you.
      - |-
        exhibitors: need a 3d printer supplier, industrial not hobby, hall doesnt matter | whats the difference in price between those two | ok book formwright for 3pm and give me their number
        porters: i want them to see our prototype, its in the east store and weighs a ton. can it be got to their stand | not literally, about 60kg. needs to be there by the meeting | and return it to the store at 4 please | thats all, thanks for being quick about it
      - |-
        equipment: I'm looking for a sofa and some plants to make our space less bleak. Cheap, ideally. | Artificial plants are fine. Can it all come from one depot? | What's the postcode for Fernhill Props? Our accounts people need it for the order. | Please book the lot for four days starting on Monday.
        interpreters: Yes, there is something. Do you have anyone with Ukrainian for a short visit on Tuesday? | I don't know the time yet, so only the rate and phone number, please. | Thanks, I'll call her once it's confirmed. Goodbye for now.
      - |-
        seminars: Could you look up Packaging Futures for me? I need to know when it finishes. | Good, then reserve me one seat near the exit, please.
        exhibitors: Afterwards I want to see a carton printer, somewhere close by and not too pricey. | If there's none in that hall, the next one along is fine. | Yes, Inkerman Cartons at 12:45. Can I have the reference?
        porters: I'll have two big cases with me. Could they be wheeled from the talk to Inkerman's? | Collect them when the session ends, I'll wait by the door. | Excellent service, thank you. I don't need anything more.

  island:
    agents:
      moorings:
        description: Finds and reserves berths and mooring buoys around the island by area, boat size, price and facilities.
        examples: |-
          We're sailing over on Friday and need a berth on the south side for two nights.
          Do you have any cheap visitor buoys for a 28 foot yacht?
          Thanks. I also need somewhere to leave my own boat while we do that.
          Can you give me some information about Skerry Pool? We were hoping to tie up there.
          looking for a pontoon with power and showers, 4 stars or more
          No, not yet. Where could we lie overnight that's sheltered from a westerly?
          We are French catamaran, twelve metres, is there a place in the port tonight?
          What's the weekly harbour fee at the north end of the island?
          Good. Once she's fixed we'll want a spot for her until Sunday.
          Our club is bringing five boats in June and we'd like to be together.
          I draw two metres and need somewhere that doesn't dry out.
          That's great. Is there a marina in the same area as the shop?
          Could I have the phone number of Gannet Quay? It's about a space for August.
          One more thing, we've decided to stay, so can we get alongside somewhere tonight?
          I'm after a winter berth for a small motor cruiser, price range moderate.
          Okay, and my brother's arriving in his RIB and will need to park it.
      lessons:
        description: Finds and books diving, sailing, surfing, kayaking and other outdoor instruction.
        examples: |-
          I'm looking for a beginners' surf lesson on the west coast, not too expensive.
          Is there a five star dive school anywhere on the island?
          Lovely. The children would also like to learn to sail while we're here.
          What does Tern Outdoors teach, and how much do they charge?
          hi can 3 of us try paddleboarding tomorrow morning with an instructor
          No, that's fine. I've always wanted to have a go at fly fishing, though.
          I need to do my powerboat certificate. Who runs that here?
          My wife cannot swim and she wants to learn, you have teacher?
          While the engine's being done, is there a kayak course we could join?
          Please book two places on any foraging class this Saturday.
          Thanks for that. Can someone show us how to windsurf near that bay?
          We've got two bored teenagers and would like them taught something active.
          Could I get the postcode and number for the Blue Fathom school?
          Right. After that crossing I think I need a navigation refresher.
          Are there any climbing instructors in the north with space on Monday?
          Yes please, and then I'd like to find a snorkelling session for the same day.
      repairs:
        description: Finds boatyards, marine mechanics, sailmakers and electricians and books jobs with them.
        examples: |-
          My outboard won't start and I need a mechanic in the east today.
          Is there a sailmaker on the island with a decent rating?
          Thanks. We've also got water coming in somewhere near the stern.
          Can you look up Corran's Yard and tell me their hourly rate?
          need someone cheap to look at boat electrics, batteries keep going flat
          That berth will do. Could anyone service the engine while we're on it?
          We touched a rock and I want the boat lifted out and checked.
          Hello, the pump of toilet is broken on our yacht, who can fix?
          No, nothing else for the lesson. My dinghy has a puncture, though.
          I'm looking for a rigger who could come out on Wednesday morning.
          Who does fibreglass work near the main harbour, and what do they charge?
          Oh, and the radio has been dead since yesterday. Is there anyone for that?
          I'd like to book a hull scrub and antifoul for next week.
          Good, that's food done. Now, the cooker we'd be heating it on won't light.
          Do you have a number for a welder? A stanchion has snapped.
          Before I go, our steering is making a horrible grinding noise.
      provisions:
        description: Finds farm shops, fishmongers, bakers and stores and reserves orders of food and supplies.
        examples: |-
          Where can I order fresh crab on the island? The south side would be handiest.
          I'd like a box of groceries put aside for Saturday, cheap and basic.
          Great, thanks. We're also nearly out of bread and milk.
          Can you tell me about a shop called Mossy Gate?
          anywhere sell camping gas and drinking water, north end
          Not now, thanks. I do need to feed six people for a week, though.
          Is there a well rated butcher who takes orders for barbecue packs?
          We want buy local cheese and honey, which farm is good?
          That's booked then. Could we get packed lunches from somewhere near the school?
          I need a birthday cake for Thursday, moderately priced if possible.
          What's the phone number of the fishmonger by the old pier?
          Okay. And where do we stock up once we've moored there?
          Does any store on the island carry gluten free food?
          One last thing, I'd like two bags of ice and some firewood reserved.
          I'm looking for a vegetable box, organic, price doesn't matter.
          Fine, while we wait for the mechanic we may as well fill the galley cupboards.
      launch:
        description: Books the island launch to carry passengers and goods between moorings, yards, schools and shops.
        examples: |-
          I need the launch from Gannet Quay to Tern Outdoors at nine tomorrow.
          Thanks. Can you get the four of us from the mooring to the lesson?
          Could the order be brought from Mossy Gate out to our boat?
          I'll also need taking between those two places, arriving by half ten.
          how much to run an outboard over from skerry pool to corrans yard
          That's the other side of the island. How are we meant to get there from the berth?
          Please pick us up at the dive school at four and drop us at the marina.
          We have no dinghy, so can someone fetch us off the buoy to the shop?
          Good. The sail has to get from our pontoon to the loft somehow.
          We need crossing for two persons and dog, from old pier to Blue Fathom.
          Is there a boat that could take the mechanic from his yard to our mooring?
          Finally, I want to leave the farm shop at three and go back to the harbour.
          Can I book a ride round to the surf beach from the north jetty?
          Yes, book it, and then arrange to ferry the children there and back.
          I have five crates at the bakery slip that need to reach the sailing club.
          No, that's all the shopping. Just have it sent across to where we're moored.
    conversations:
      - |-
        moorings: Hello, we're after a berth in the south of the island, in the moderate price range. | She's 36 feet, arriving on Thursday and staying for three nights. | Would it work if we only stayed two nights instead? | Yes, book that please. What's the reference and the harbour's phone number?
        lessons: I'd also like to find a kayaking lesson for two adults on the Friday. | Any area is fine. Pick the best rated and book ten o'clock.
        launch: We'll need to get from the berth to the kayak school in time for that. | Just the two of us. Thanks very much, that's all we need.
      - |-
        repairs: Our engine overheated on the way in. Is there a diesel mechanic in the west? | Nobody at all? Then try the whole island, I'm not fussy. | What does Hallam Marine charge for a call-out, and can they come today? | Tomorrow at eight, then. Please give me a reference for it.
        provisions: Looks like we're stuck here for the night, so where can I get some food in? | Just basics, cheap, and open after six if possible. | I'll take the postcode and walk up. Thanks for your help.
      - |-
        lessons: I'm looking for a place called Selkie Deep. Do you have anything on it? | Do they take complete beginners, and what's the fee for a try dive? | Book three of us for Monday afternoon, if there's room.
        launch: Can we be picked up from Otter Slip and taken round to Selkie Deep? | We want to arrive half an hour before the dive starts. | No, three passengers, not two. My son is coming as well. | That's right now. Thank you, we're really looking forward to it.
      - |-
        provisions: hi is there anywhere i can order lobsters for saturday, east side | expensive is ok its an anniversary. need two big ones | great reserve them under maddox, whats the shops number
        moorings: also want somewhere quiet to put the boat that night, a buoy not a marina | 24 foot, one night. doesnt need any facilities | hush cove sounds perfect, book it
        launch: could the lobsters be brought out from the shop to hush cove about 6 | amazing thank you, thats everything i needed
      - |-
        moorings: Good afternoon. Could you tell me whether Pollock Haven has shore power on its visitor pontoon? | And what is the nightly fee for a twelve metre ketch? | Please reserve five nights from the 18th, in the name of Ferrier.
        repairs: Thank you. Our mainsail has split along a seam and I should like it seen to during our stay. | I would prefer at least four stars, wherever they happen to be. | Yes, book it in with Leech and Luff for the 19th.
        launch: It is far too bulky to carry. Can it be conveyed from Pollock Haven to their loft? | Any time before nine that morning. I am most grateful, goodbye.
      - |-
        lessons: Do you have any cheap sailing courses for children? Mine are eight and eleven. | We're staying in the north, but could go to the centre if need be. | Do they provide the boats and lifejackets, or do we bring our own? | Two places on Wednesday morning then, and the reference number please.
        provisions: They'll be starving afterwards. Is there a bakery near the school where I can order pasties? | Six, please, and two of those should be vegetarian ones. | I'll collect them myself at noon. Thanks, that's all for today.
      - |-
        launch: I need to get from Carrick Steps to Dunnock's Yard this afternoon. Is the launch running? | Leaving after two, one person and a rather oily gearbox. | What's the fare, and how will I recognise the boat?
        repairs: Fine. I suppose I ought to check that Dunnock's can actually take the job today. | If they can't, is there another yard within walking distance of them? | Book me in there for three and give me the phone number. | Right, that's all sorted. Thanks for your trouble, bye.
      - |-
        moorings: Hello, we are Dutch boat and we look for cheap place in the north for tonight. | Length is ten metre, depth one eighty. We like to have showers. | Okay, without showers is also good if the price is low. | Yes please reserve. On which radio channel we must call them?
        provisions: Thanks. We need also vegetables and a new gas bottle, there is a shop? | Can they keep one blue bottle for us until tomorrow ten o'clock? | Very good, that is all. Thank you for the help.
      - |-
        repairs: Can you find me Bram Tolley? I was given the name but nothing else. | Yes, an electrician, that's him. What's his rating and his hourly fee? | Ask him for Tuesday at ten. It's the navigation lights.
        moorings: If he only works alongside, I'll need a pontoon space near him for that day. | Monday night and Tuesday night, 31 feet, the cheaper the better. | You said east just now, and he's in the west. Which is it? | Okay, that makes sense. Book it, and thanks for checking.
      - |-
        provisions: I'm catering for twenty at the sailing club and need a good butcher, moderately priced. | Does Redfern Croft do their own sausages and lamb burgers? | Order forty of each for Friday and let me have the total.
        launch: That's fine. Can it all go by water from Redfern Croft to the club jetty? | It needs to be there by four, and kept cool if possible.
        provisions: Oh, I forgot the rolls. Can the same shop do eighty, or do I need a baker? | Add them to the order then, under the same reference. | Wonderful, that's dinner sorted. Thank you so much for your help.
      - |-
        lessons: I'd like a private surf lesson with a five star school, somewhere in the south. | I didn't realise the surf was all on the west. That's fine then. | What's the price difference between one hour and two at Longswell? | Two hours on Sunday at nine, please, just for me.
        launch: I'm on a buoy at Kittiwake Sound with no tender. Could you collect me for it? | Yes, to Longswell, and I'll have a nine foot board with me. | Can I get the skipper's mobile number in case I oversleep? | Ha, I'll try not to. Cheers, that's everything from me.
      - |-
        moorings: We're three boats travelling together and want to raft up somewhere on Saturday night. | All under thirty feet. We'd like the east, with a four star rating. | Is there a slipway at that one, and does the harbour launch cost extra? | Go ahead and book all three under Westray Cruising Club.
        lessons: Some of our crew are very green. Could anyone run a man overboard session for them on Sunday? | Seven people, in the morning, on our own boats if that's allowed. | Just give me the fee and the number, I'll put it to the others. | Thanks, that's all I need until I've spoken to them.
      - |-
        repairs: got a rope round the prop, need a diver or someone to cut it off | we're at anchor in mussel bay. today, dont care what it costs | 2pm is fine. do they come out in their own boat | ok book it and give me the ref
        moorings: dont fancy another night at anchor after this, anything free nearby | 40ft, just tonight, walk ashore if you have it | that'll do nicely, thanks for getting us out of a mess
      - |-
        provisions: Could you tell me about the Salt Larder? I've seen the name on some jam. | Do they make up hampers, and what sort of price are they? | I'll have the medium one, ready for Tuesday. What's their postcode?
        lessons: Thanks. Is there anyone who teaches you to find your own seaweed and cockles? | Tuesday as well, for two, whenever the tide is right.
        launch: Could we go by boat from the foraging beach to the Salt Larder when it finishes? | About half past one, I should think. How much is that each? | Lovely, please book it. You've been ever so helpful, thank you.
      - |-
        launch: Hi, can you take four people from Ling Pier to the Puffin Sailing School tomorrow? | We need to be there by 09:15, and come back at about one. | If there's no return at one, two o'clock is okay.
        lessons: Since we'll have an hour spare, does Puffin do a short paddleboard session? | All four of us, straight after the sailing. What's the extra fee? | Yes, add it on, and could you read me the reference slowly? | Got it, thank you. That's all I was ringing about.
      - |-
        moorings: I'm looking for somewhere to keep a small fishing boat for the whole of July. | Cheap, and it doesn't matter if it dries out at low water. | Which of those is closer to the village? I'll take that one.
        repairs: She could do with her outboard serviced too. Who's good and not too dear? | Any weekday in the first week. It's a fifteen horse four stroke.
        moorings: Fine. About the mooring, could I start it on the 28th of June instead? | How much does that add to the fee you quoted? | That's fair enough. Thank you, I've nothing else to ask.
      - |-
        lessons: Is there anywhere on the island I can take the radio operator's course this week? | I'd prefer a weekday, and a school with at least four stars. | Does the fee at Northlight Training include the exam itself? | Good, one place on Thursday please, name of Ines Barlowe.
        repairs: Of course it would help if my own set worked. Can someone look at the aerial? | They'd have to go up the mast. Friday would be best. | Saturday's all right too. Book it and give me their number. | Thanks a lot, that's both of my problems dealt with.
      - |-
        provisions: We need a week's groceries for five. Which store has the best range? | Not the expensive one, please. Is there something more middling? | Order their standard box for Monday, with no nuts in anything.
        launch: We won't be coming ashore, so can it be dropped at Seal Roads from the store? | The boat's called Marigold, blue hull, on buoy number six. | Not before eleven, please, as we won't have arrived yet. | That's perfect. Thanks very much, and goodbye for now.
      - |-
        repairs: I want a yard that can lift a nine ton boat, preferably in the south. | What do Ashlar Slipways charge for a lift, wash and relaunch? | That's a lot more than at home. Is the other yard any cheaper? | Stick with Ashlar then, on Wednesday at high water.
        lessons: We'll have all day to wait. Could we learn to fish or something in the meantime? | Shore fishing is fine. Two adults, starting around eleven o'clock.
        launch: And we'll be boatless, so we need a lift from Ashlar Slipways to the fishing place. | Whatever time gets us there for the start. Thanks, that's the lot.
      - |-
        moorings: Can you check a name for me, Wrack Harbour? It's not in my pilot book. | Is it suitable for a catamaran, and what is it rated? | Two stars puts me off a bit. What else is on that coast? | Book the marina for Sunday and Monday, and send me the postcode.
        provisions: Is there somewhere by the marina to buy wine and a bit of fresh fish? | Are they open on a Sunday, or should I order ahead? | Then reserve four mackerel for me, please. That's all, thank you.
      - |-
        lessons: Good day, I want learn kitesurf. I have never done but I snowboard well. | Three days course is good. There is teacher who speaks Italian? | No problem, English is okay. I start Monday, one person.
        launch: I sleep on boat of my friend in Curlew Basin. How I arrive to the school each morning? | Yes all three days, I must be there at nine. | Sorry, not Curlew Point, is Curlew Basin, where are the yachts. | Perfect, now is correct. Thank you very much, goodbye.
      - |-
        repairs: The fridge on our boat has stopped getting cold. Does anyone here do refrigeration? | Moderate price if there's a choice, and as soon as possible. | Thursday's a long wait, but okay. What's the reference number?
        provisions: Until then we'll need ice every day. Who sells it near Anvil Quay? | Two bags a day for three days. Can they keep it by for us?
        launch: Would the launch bring it over from Maggie's Stores to the quay each morning? | Hmm, that's more than the ice costs. Just do the first day, then. | Yes, eight o'clock. Thanks for your patience with all this.
      - |-
        launch: What time can the launch collect a parcel from Tolland Chandlery and bring it to Fulmar Buoys? | It's only a water pump, about the size of a shoebox. | The earlier run, please. Do I pay the skipper in cash?
        repairs: Thinking about it, I doubt I can fit the thing myself. Who could do that for me? | This afternoon, after it's arrived. Three stars or better, please. | Book Effie Strand then, and let me have her phone number. | Much appreciated. That's all I need from you today.
      - |-
        provisions: I'm trying to find a dairy on the island that sells goat's milk. | If no one has fresh, then frozen or long life would do. | Where exactly is Nanny Brae, and what time do they close? | Please ask them to hold four litres for me until tomorrow.
        moorings: Can I bring my own boat in anywhere near the farm and stay the night? | It's only nineteen feet. What's the fee for the drying wall? | That's nothing, put me down for it. Thanks ever so much.
      - |-
        moorings: I need a top rated marina for a sixty foot motor yacht, arriving on the 2nd. | We require three phase power and a gate that's locked at night. | Confirm four nights at Regent Sound and give me the reference.
        lessons: The owner's guests would like waterskiing instruction on the 3rd. Who is the best? | Wakeboarding would be acceptable instead. Five people, early in the afternoon.
        launch: Please have them collected from Regent Sound and taken to the wakeboard school. | They'll leave at 13:15, and they won't want to share with others. | Very good. That is everything for now, thank you.
      - |-
        lessons: hiya looking for sea swimming coaching, cheap, im in the east | is it a group thing? im quite slow and dont want to hold people up | ok thats reassuring, book me for sat at 8 | wait did you say 8pm? i meant the morning one
        provisions: thanks. can i order a loaf and some eggs to pick up near there after | whichever shop is closest to the beach, just need the name and postcode | fab thank you, thats all i wanted
      - |-
        repairs: Do you have a listing for Keel and Kettle? I think they do woodwork. | Our tiller has cracked. Could they make a new one by Friday? | Please book it in, and tell me roughly what it will cost.
        launch: They'll want the old one as a pattern. Can you take it to them from Limpet Hard? | Today, any time after three. I'll be waiting on the slip.
        repairs: Could you also tell the workshop I'd like it in ash, and varnished? | An extra day is no problem. Is the reference unchanged? | Good stuff. Thanks for your help, I'll let you get on.
      - |-
        provisions: Hello, is there a smokehouse on the island? I'd like to take some kippers home. | What's it rated, and do they vacuum pack them for travelling? | Reserve six pairs for Saturday morning, under the name Halloran.
        launch: I'll need to get from Bittern Marina to the smokehouse and back before we sail. | Out at nine and back by half ten, one passenger. | If nine is full I could go at half past eight. | Book that, and give me the contact number. Many thanks, goodbye.
      - |-
        moorings: We've a booking at Shearwater Pontoon and want to stay two more nights. Is that possible? | The reference is KP48T2, and the boat is called Second Wind. | We don't mind moving to a buoy if the pontoon's taken.
        lessons: Great. With the extra time, my wife would like some coaching on parking the boat. | A female instructor if there is one, on Tuesday for half a day. | Will she come to our mooring, or do we go to her? | That's ideal, please book it and tell me the fee. | Thank you, we're both very pleased. Nothing else today.
      - |-
        repairs: Our sprayhood zip has gone and the window's torn. Is there a canvas person here? | I'd like the cheap one, unless the rating is really terrible. | All right, the moderate one then. Can I bring it in on Monday at ten?
        provisions: Is there a greengrocer in the same area? I might as well do both at once. | No need to order anything, just the address and opening hours.
        launch: Then book me a crossing from Sandeel Moorings to the canvas shop for that appointment. | And home again from the greengrocer's steps at about twelve. | That's my Monday planned. Thank you kindly for all of it.

  town:
    agents:
      classes:
        description: Finds adult and children's classes by subject, area, fee, rating and day, and enrols people.
        examples: |-
          I'm looking for a pottery class in the centre of town, on a weekday evening.
          Are there any cheap Spanish courses for complete beginners?
          Thanks. I'd also like to find something for my daughter on Saturdays, maybe drama.
          Can you tell me about the Old Dye House? I think they teach there.
          want to learn to sew, north side, not bothered about price
          No, that's all for the plumber. I'd quite like to learn basic DIY myself, though.
          I have just retired and want to take up something new with other people.
          Hello, I need English course for adult, in the morning when children are in school.
          Good. Is there a pilates group in the same area as the clinic?
          Please enrol two of us in the best rated salsa class you have.
          How much is the first aid certificate, and when is the next one?
          That works. My dad also needs teaching how to use his tablet.
          Do you have the phone number for Inkwell Studio? It's about life drawing.
          One more thing, does anyone run bread making workshops at the weekend?
          I'd like guitar tuition in a small group, moderate price range.
          Okay, leave that. What can I study on a Tuesday night around here?
      clinics:
        description: Finds doctors, dentists, opticians, physiotherapists and other clinics and books appointments.
        examples: |-
          I need a dentist in the east of town who is taking new patients.
          Could you find me a physiotherapist with four stars or more?
          Thank you. I also need to get my hearing checked at some point.
          What's the postcode for Larkhill Surgery? I have to be there at three.
          my sons had a temperature since sunday, any gp free today
          Not at the moment. I did my back in moving the boiler, so who can see to that?
          I'm looking for a cheap eye test, anywhere in town is fine.
          Please, I am pregnant and new in this town, where I must go?
          Great. Before I start the class I should have someone look at my knee.
          Is there a chiropodist who has appointments on Saturday mornings?
          Can you look up a place called Amberley Rooms? My doctor referred me there.
          Yes, and can you book my mother in for a blood test the same day?
          I've lost a filling and would like it dealt with this week.
          Also, I have a mole that's changed shape and it's worrying me.
          How much does a private osteopath cost in the south?
          That's fine. Now I need new glasses, I can hardly read your reference number.
      trades:
        description: Finds plumbers, electricians, joiners, decorators and repair workshops and books jobs.
        examples: |-
          I need a plumber in the west, moderately priced, for a dripping tap.
          Can you recommend a five star electrician who works on Saturdays?
          Thanks for that. Our boiler has also started making a banging noise.
          Do you have any details for a firm called Mott and Daughter?
          locked out, need someone quick, im on the south side
          No, I won't enrol yet. I do need my sewing machine mended first.
          I'm looking for an upholsterer to re-cover two dining chairs.
          Water is coming from the ceiling when it rains, who can repair?
          That's the hall done. We also want someone to paint our spare room.
          What would a joiner charge to put up shelves in an alcove?
          Is there a workshop in the centre that fixes old clocks?
          Okay. She'll need a handrail fitted on the stairs after the operation too.
          Please book a chimney sweep for any morning next week.
          One other thing, half the sockets in my kitchen have stopped working.
          Our fence blew down and I'd like a couple of cheap quotes.
          Lovely, and is there a picture framer near the art class?
      halls:
        description: Finds and books community halls and function rooms by area, capacity, price and facilities.
        examples: |-
          I'd like to hire a hall in the north for a child's birthday party.
          Is there a cheap room for a residents' meeting of about forty people?
          Thanks. We also need a venue for my parents' anniversary in May.
          Can you tell me about the Corn Loft, how many does it hold?
          our choir needs somewhere to rehearse, wednesdays, must have a piano
          No, I don't want to join one. I teach yoga and need a space of my own.
          I'm looking for a four star function room with a kitchen and parking.
          We want make a wedding party for ninety guests, which place is free?
          Right. With the house full of builders, book club will have to meet somewhere else.
          What's the hourly fee for St Brannock's on a Sunday afternoon?
          I need a place to hold a jumble sale, central if possible.
          That's good. Is there a community centre in the same area that I could rent?
          We need somewhere quiet for thirty people after a funeral on Friday.
          Also, the scouts have outgrown their hut and are looking for something bigger.
          Could I have the caretaker's number for Tanner's Hall, to ask about dates?
          Yes, book that. Next I need a room with a stage for the 12th.
      courier:
        description: Books the town's cargo bike and van couriers to carry items between homes, classes, clinics, workshops and halls.
        examples: |-
          I need a parcel taken from Inkwell Studio to the Corn Loft by five.
          Thanks. Could someone collect the chairs from my house and take them to the upholsterer?
          Can my prescription be brought from Larkhill Surgery to 8 Weir Street?
          I'll also need a few boxes moved between the two places.
          how much for a cargo bike from mott and daughter to tanners hall
          That's good, but I don't drive. How do I get the clock to them?
          Please have my pots picked up from the class and delivered to the framer.
          Finally, the x-rays have to go from the dentist to the other clinic today.
          I want send one heavy bag from Old Dye House to St Brannock's.
          When it's mended, can it go straight from the workshop to the hall?
          Is there a van free on Saturday to take tables from the school to the community centre?
          No, that's fine. I just need the keys dropped round to the plumber's office.
          I left my coat at Amberley Rooms. Could somebody fetch it to my work?
          Great, and the decorations need to reach the venue before the booking starts.
          I'd like a rider to take some documents from the surgery to the town hall.
          Yes please. Can my easel be sent on ahead to the studio?
    conversations:
      - |-
        classes: Hi, I'm looking for a cheap painting class in the north of town. | Watercolour would be my first choice, but I'd try oils or acrylics. | What day does the Heron Loft one run, and what's the fee per term? | Please enrol me for Tuesday and give me the reference number.
        clinics: I also need an optician in the same area, as my close vision isn't what it was. | Any morning next week. Could I have their postcode as well? | That's everything I needed, thank you for all your help.
      - |-
        trades: I've got an armchair that needs new springs. Is there a good upholsterer in town? | Four stars at least, and I'd rather not pay top prices. | Okay, try the expensive range if there's really no one else. | Book it in with Tack and Twill for Monday, please.
        courier: It won't go in my car. Can it be taken from 14 Alder Row to their workshop? | After nine, please, and it'll need two people for the stairs. | What's the charge, and is there a number for the driver? | Great, that's all for now. Thanks and have a good day.
      - |-
        halls: Can you help me find a place called the Glovers' Rooms? I've heard it's nice for parties. | Would it hold sixty, and is there a kitchen we could use? | I'd like Saturday the 9th, from seven until eleven at night.
        classes: It's for our anniversary, and we'd like to learn a waltz beforehand. Does anyone teach that? | Two people, any evening except Thursday. The area doesn't matter. | Yes, sign us up. Which hall do they hold it in? | We know it well. Thank you, that's all we need.
      - |-
        clinics: i need a dentist asap, broke a tooth on a toffee | east or centre, cheap if poss but mainly soon | nothing today at all? ok what about first thing tomorrow | yes take the 8.20, whats the address and how much
        trades: while im on, my kitchen tap wont turn off properly either | tomorrow afternoon, ill be off work anyway. just whoever has good reviews | thats fine book him, cheers for the help
      - |-
        courier: I'd like a box of costumes taken from Thimble School to Maltings Hall on Friday. | It has to arrive by four, as the dress rehearsal is at five. | No, Maltings Hall, not Maltings Health Centre. They're on different roads. | That's it. Please confirm it and give me the tracking reference.
        halls: Could you see whether Maltings Hall is free on the Sunday too? We may add a matinee. | From one until five. If not, anywhere else with a stage. | What's the fee for that one? I'll have to ask our treasurer. | I'll ring back tomorrow, then. Thanks very much for looking.
      - |-
        clinics: Good morning. My wife requires a physiotherapist following a hip operation, preferably in the south. | There must be no steps at the entrance. Can you check that? | Please book Wednesday at 11:00 at Fairlea, and tell me the fee.
        trades: We have also been advised to have grab rails put in the bathroom. Who would do that? | Moderately priced, and this week if it can be managed. | Mr Oakden on Thursday will suit us. May I have his telephone number?
        courier: Fairlea said they would lend us the rails. Could they be brought from there to Mr Oakden? | On Wednesday afternoon, please. Thank you, you have been most considerate.
      - |-
        classes: Hello, I search English class for my mother. She is sixty and speaks only Tamil. | It must be in daytime, and free if you have. | Okay, small price is fine. It is near to the library? | Good, please register her from Monday. Name is Kamala Devan.
        clinics: Also she has sugar problem and we have not yet a doctor here. | Lady doctor please, in same part of town as the class. | Friday ten o'clock is good. What papers we must bring? | Thank you very much, you helped us a lot today.
      - |-
        trades: Do you have a number for Pellow Brothers? They did my neighbour's roof. | What are they rated, and do they charge to come and quote? | Ask them to come on Tuesday morning. It's a few slipped slates. | And do they do gutters, or would that be somebody else?
        halls: Good. I usually host my bridge group on Tuesdays, so we'll need to go elsewhere for once. | Twelve people, ten till one, as cheap as you can find. | Yes, the Reading Room is fine. Book it, and thank you.
      - |-
        halls: I need a hall for a sixth birthday, somewhere in the west with room for a bouncy castle. | Sunday the 3rd at two, for about twenty five children. | Then try the Saturday, or the same Sunday in the morning. | Saturday at Cobden Hall, please. Is there a deposit to pay?
        courier: I've got no car that weekend. Can the party things get there from 2 Lime Close? | Five boxes and a cake, arriving just as the booking starts. | Better make it the van, I don't trust a cake on a bike. | Brilliant, that's a big relief. Thanks for all your help.
      - |-
        classes: Is there a furniture restoration course anywhere in town? I have a table I want to do up. | Can you bring your own piece, and are the tools provided? | One place on Thursday evenings at Sawpit Yard then, please.
        courier: I'll need the table carried from my flat on Dock Lane to Sawpit Yard. | Any time on Thursday before the class. It's about four feet long.
        classes: Sorry, about the course again, my brother wants to come too. Is there a second place? | Put him on the waiting list and give me their phone number. | That's all, thanks. Fingers crossed that somebody drops out.
      - |-
        clinics: I'm trying to find Juniper House. I've got a letter but the address is torn off. | Yes, the hearing place. What's the postcode and the phone number? | Can you move my appointment to the afternoon? The reference is JH2207.
        courier: They want my old hearing aids in advance. Could someone take them over from 31 Kiln Road? | Tomorrow is fine, I'm in all day. How much will it be? | Go ahead. Will the rider get a signature at Juniper House? | Very good, dear. That's all I wanted, thank you.
      - |-
        trades: I'm after an electrician in the cheap range with a five star rating. | I thought that might be optimistic. Keep the rating and go up to moderate. | It's for a new cooker point. Is Friday at nine possible? | Yes, book Voltwise, and I'll need the reference for my landlord.
        classes: Now I'll have a working cooker, I ought to learn to use it. Anything for beginners? | Indian would be great, or Thai if that one's full. | How many weeks is it, and are the ingredients included? | I'll take a place. Thanks, that's me done for today.
      - |-
        halls: Our charity wants to hold a quiz night. Which halls in the centre take a hundred? | Does either of them have a bar and a sound system? | Book the Drill Shed for the 17th, six until eleven.
        trades: Our old tombola drum has lost its handle. Is there a metalworker who'd mend it cheaply? | Any day before the quiz. Can I have their address?
        courier: When it's ready, could it go directly from Anvil Lane Forge to the Drill Shed? | On the 17th, leaving the forge before they shut at five. | Super, that's one less job for me. Thank you very much.
      - |-
        clinics: Could you find me a sports massage or an osteopath? My neck's been stiff for weeks. | An osteopath then, in the centre, with appointments after six. | You said forty pounds a moment ago and now it's sixty. Which is right? | I see, the first visit is longer. Book Monday at 18:30.
        classes: I should probably do something to stop it coming back. Is there any pilates nearby? | Is the teacher used to people with injuries, do you know? | Just the phone number for now, I'll ask the osteopath first. | No, that's it. Thanks for explaining about the fees.
      - |-
        courier: can you get a bike to pick up from greaves dental lab and take it to bellmead clinic | its a small box, dentures. needs to be there by 2 | ok 2.30 at the very latest then, whats the price
        clinics: book it. can you push mr ainsleys fitting at bellmead back to 3 so its there in time | if 3 is gone then anything later the same day | 4.10 is fine, give me the new ref please | thanks thats both done, appreciate it
      - |-
        classes: What can you tell me about Little Larks? Another mum mentioned it at the park. | Is it suitable for a two year old, and what's the weekly fee? | Wednesday's no good as I work. Is there another toddler music group? | Book us into the Friday one, one adult and one child.
        clinics: Yes, one more thing. He's behind on his vaccinations since we moved here. | The nearest surgery to that group, on Friday after it ends. | Lovely, I've got both references. Thanks so much, bye now.
      - |-
        trades: My grandfather's clock has stopped and I want someone who really knows antiques. | Price isn't a concern. Who has the best rating in town? | Does Ansel Pike come to the house, or only work in his shop? | Then book it into the shop for the week of the 10th.
        courier: I daren't move it myself. Can you have it taken from Rectory Gardens to Mr Pike? | Monday at ten. Is it insured while it's in the van? | That will do. Please give me the reference and a contact number. | Thank you, I feel much happier about it now.
      - |-
        halls: I run a karate club and we need a new place to train on Mondays. | We need a wooden floor and somewhere to store mats, moderate price. | We could live without the storage if the hall is in the east. | Book Foundry Hall from six to eight, weekly from next month.
        classes: Thanks. My first aid certificate is about to expire as well, where can I redo it? | A one day course at the weekend, whichever is the cheapest. | Yes, the 22nd, for me and my assistant. That's all, cheers.
      - |-
        clinics: I'd like an eye test on Saturday at a cheap optician, any part of town. | Is Clearwater Optical the one on the market square? What's it rated? | Book 10:40, please, and let me know how much it is.
        trades: I also need a locksmith. The back door key snapped off this morning. | Today if they can, I'm not happy leaving it overnight. | Five o'clock is fine. Will they ring before they come?
        clinics: Sorry, can you add my husband to the optician on Saturday, straight after me? | That's great, thank you. I promise that's the last thing.
      - |-
        classes: I'm interested in a pottery class, one with wheels rather than just hand building. | The south would be best, on Sundays, in the moderate range. | Enrol me at Slipware Studio then. Do they fire the pieces on site?
        courier: If they don't, I'll need my pots taken from Slipware over to that kiln place you mentioned. | Yes, Ember Works, on the Monday after the first class. | They'll be unfired and very delicate, so please put that in the notes. | Thanks, you've thought of everything. That's all from me.
      - |-
        halls: We need a room for a wake next Thursday, close to St Osyth's church. | About forty people, from half past twelve. Somewhere fairly quiet, please. | Can we bring our own sandwiches to the Parish Rooms? | Please book it for three hours, under the name Whitlow.
        courier: Could the flowers and photographs be moved from the church to the Parish Rooms after the service? | They can collect at noon. My nephew will be there to help. | Thank you for making this simple. There's nothing else we need.
      - |-
        trades: Hello, my washing machine is not emptying the water. You have somebody for this? | I live in west, and I can be home only after five. | Then Saturday is okay also. How much is only for coming? | Yes, I accept. Please give me name and number of the man.
        halls: Another question, our community wants to celebrate Nowruz and we need big place. | Maybe one hundred twenty people, 21 March in evening, not expensive. | I must speak with the others first. Give me only the postcode and phone. | Thank you, I wish you a very good day.
      - |-
        clinics: Is there a foot clinic in the north? It's for my dad, who's diabetic. | The centre would be okay if they have parking outside. | Book him in at Stride for Tuesday at two. What's the fee?
        classes: He doesn't get out much, either. Are there any daytime groups where he could learn something? | Local history sounds like him. Does it involve much walking? | Good, put him down for it, starting whenever the next one is.
        courier: Could the course books be sent from the Athenaeum to his house at 5 Orchard Way? | Any day this week. Thanks, you've been a real help.
      - |-
        courier: I've a delivery booked from Quoin Framers to the Lantern Gallery Hall. Can I check the time? | The reference is CB9914. I thought it was ten, not twelve. | Please change it to ten, we're hanging the pictures that morning.
        trades: That reminds me, we need a handyman to put the hanging rails up. Is anyone free? | Same morning at the hall, for about two hours, cheap if possible. | Three stars is fine for that sort of job. Book him. | Good, then we're ready for the opening. Thank you, goodbye.
      - |-
        classes: do you have any plumbing courses, evening ones, im thinking of changing career | not the diy one, i want a proper qualification at the end | how much is the one at brunswick institute and can you pay monthly | ok reserve me a place for september
        trades: in the meantime i need an actual plumber lol, the toilet keeps running | cheapest you have, any day, im in the north | wednesday is good. thanks for the help, thats all
      - |-
        halls: Could you give me the details for Weavers' Institute? I only know it by name. | How much is the upstairs room for a Saturday, nine to five? | Please book the 14th. It's for a blood pressure awareness day, about fifty people.
        courier: We're borrowing monitors and leaflets from Eastgate Surgery. They'll need bringing over to the Institute. | Four crates, to be there by half past eight that morning.
        halls: In that case can we have the room from eight, so someone's there to receive them? | That's fine, add the extra hour to the bill. | Thank you, I believe that's everything. You've been very efficient.
      - |-
        trades: I'm looking for a decorator to do a hall and landing, moderate price, good reviews. | Which of those two could start sooner? We have visitors coming in April. | Book Fresco and Finch to come and quote on Monday at four.
        clinics: Paint fumes set off my asthma, so I'd better have a review first. Can you find me a nurse? | I'm registered at Millbrook, so there if they have anything. | No, Millbrook, in the south. I've never heard of Millbank. | Thursday at nine is perfect. Thanks very much for your time.
      - |-
        clinics: I need a medical for my lorry licence. Which clinics do those, and what do they charge? | The cheaper one, as long as they do the eyesight part too. | Friday at 07:45 suits me. Can I have the reference?
        courier: They'll want my notes from Hawthorn Practice. Can those be run across to the clinic before then? | Thursday's fine. It's only an envelope, waiting at reception under Garrity. | Do I get a text when it's been handed over? | Champion. That's all I need, thanks for sorting it out.
      - |-
        classes: My son wants to learn the drums. Is there a class for teenagers in the east? | Anywhere in town then, but it has to be after four. | Book him a trial at Backbeat on Wednesday, and tell me the fee.
        halls: He can't possibly practise in our flat. Is there a small room we could hire by the hour? | Somewhere that won't mind the noise, Sundays at eleven, and cheap.
        courier: Backbeat lend out kits, don't they? Could one be taken from there to the Boiler Room? | This Sunday, in time for the booking. What would that cost? | Okay, go ahead. Thank you, and the neighbours thank you too.
      - |-
        trades: Can you look up Stitch in Time for me? I need a wedding dress altered. | Are they expensive, and how long do they usually take? | Six weeks is too long. Is there another seamstress who's quicker? | Book a fitting with Odile Marsh on Saturday at ten, please.
        halls: We've also just lost our reception venue. Is anything free on 8 June for seventy? | I'd love a garden, but at this point I'll take anything with four stars. | Yes, book the Orangery Rooms right away and give me the reference.
        courier: And can the dress go from Odile's to the Orangery Rooms on the morning itself? | By nine, and hanging up, not folded. Thank you so much for everything.
