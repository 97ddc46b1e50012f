# Support chats that nothing is fitted or tuned on.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

teams:
  clothes_shop:
    agents:
      delivery:
        description: Tracks orders and deals with late, missing or misdelivered parcels and shipping options.
        examples: |-
          Where is my order?
          My parcel says delivered but I don't have it
          Tracking hasn't updated in days
          How long does standard delivery take?
          Do you ship internationally?
          I need to change the delivery address on my order
          Only part of my order has arrived
          I missed the courier, what do I do now?
          Can you also check when my other order is coming?
          One more thing, do you offer next day delivery?
      returns:
        description: Handles returns, exchanges, faulty or wrong items and refunds for returned goods.
        examples: |-
          I want to return an item
          How do I get a returns label?
          Can I exchange this for a different size?
          I sent my order back and haven't been refunded
          The item I received is damaged
          You sent me the wrong item
          What is your returns policy?
          Can I return sale items?
          Thanks. I also have something to send back
          And has my return reached you yet?
      products:
        description: Answers questions on sizing, fit, fabric, care and stock.
        examples: |-
          What size should I order?
          Do these jeans run small?
          When will this be back in stock?
          What material is this jumper made of?
          Does this come in other colours?
          Is this coat machine washable?
          Do you have a petite range?
          I'm looking for a dress for a wedding
          Also, how long is the skirt?
          While I'm here, do you have this in a medium?
      payments:
        description: Helps with checkout problems, charges, discount codes, gift cards and receipts.
        examples: |-
          My discount code isn't working
          I've been charged twice
          My card keeps being declined at checkout
          Can I pay with Klarna?
          How do I use a gift card?
          Do you offer student discount?
          I forgot to add my promo code
          I need a VAT receipt
          Can you check my gift card balance too?
          Another question, why was I charged more than the basket total?
      account:
        description: Helps with logging in, personal details, marketing preferences and loyalty points.
        examples: |-
          I can't log in
          The password reset email isn't coming through
          How do I change my email address?
          Please delete my account
          Unsubscribe me from your newsletter
          How many reward points do I have?
          I think someone else has accessed my account
          How do I join the loyalty scheme?
          Could you update my phone number as well?
          Also my points are missing
    conversations:
      - |-
        delivery: Hi I ordered on the 3rd and still nothing | 50418827 | Gemma Whitlock | It's said that since Thursday though | ok I'll give it until tomorrow
      - |-
        returns: hello, i need to send back 2 tops but there was no label in the bag | 50392214 | just didnt suit me | i dont have a printer | so they scan the code at the shop? | great ty
      - |-
        products: Is the Marlow linen shirt meant to be oversized? | I'm usually a 12, sometimes 14 on top | Is the white one see through | OK I'll go for the blue in a 12
        delivery: If I order tonight will I have it by Saturday? | Inverness | Thanks
      - |-
        payments: WELCOME15 says invalid | yes first order | a pair of boots and a scarf | Boots were £64 down from £80 | Well it doesnt say that anywhere on the email
      - |-
        delivery: Evri say they've delivered my parcel and the photo is not my door | order 50427730, postcode LS13 2QF | Yes I've asked both neighbours | I don't want a refund I want the clothes, can you send them again | Same address. Thank you
      - |-
        returns: Good morning. I posted a coat back to you a fortnight ago and have heard nothing since. | The Post Office receipt says QL482210937GB. | £89.00 | Will that go back on the same card?
        account: Very good. Could you also stop sending me so many emails, I get two a day. | All of them please. | No, that is everything.
      - |-
        account: cant get into my account | tried that, no email | not in junk either | kez.oduya@gmail.com | oh it might be under my old hotmail | yep im in
      - |-
        payments: Hi, the page froze when I was paying and the money has left my bank but I have no confirmation | 47.50, about 20 mins ago | Apple pay | It says pending | So should I order again or not?
      - |-
        returns: The jeans I got are too tight, can I swap them | 50411096, the Ava straight leg | 30 please
        products: Actually before you do that, do they give at all with wear? | whats the waist on the 30 in cm
        returns: Ok yes go ahead with the swap | Do I have to post these first? | 👍
      - |-
        products: will you be getting more of the green cord pinafore | size 16 | can you email me when its in | no I dont like the rust one thanks
      - |-
        delivery: Hello, I receive my package today but inside is only 2 item, I buy 3 | 50430512 | the black trouser is not there | Ah ok is coming separate. I must pay the shipping again?
        returns: Good. And the sweater is too much big for my husband, how I can give back? | Yes with the tag | Thank you for help
      - |-
        returns: Wore this dress once and the zip has come away from the seam | Bought it about 5 weeks ago | No I haven't washed it | [photo attached] | Money back please | Does that include the £3.95 I paid for delivery?
      - |-
        account: My points have gone down to zero, I had over 600 | d.mistry88@outlook.com | I was never told they expire | Thanks, appreciate that
        payments: I've also got a voucher from my birthday and the checkout won't take it | It's 16 digits, ends 4471 | Didn't see there was a pin. Sorted
      - |-
        delivery: just placed an order and its going to my old flat!! | 50433981 | 14 Carden Road, Brighton BN1 8LA | thank god
        account: can you take the old one off my profile so i dont do it again | yes make that the default | thanks
      - |-
        products: I'm after a mens waterproof, something for dog walking | Under £100 | Is the Fellside properly waterproof or just showerproof | Does the hood come off? | Anything like that in navy | I'll have a think
      - |-
        payments: Do you do NHS discount | how do i verify | does it work on sale stuff
        returns: ok and if its no good how long have i got to send it back | its a swimsuit does that matter | ok thanks
      - |-
        delivery: I paid for next day and it's now day 3 | 50429004 | It was for a funeral, I've had to go and buy something else | I'd like the delivery charge back at least
        returns: And what do I do with the suit when it does turn up, I've no use for it now | Can it be collected? | Fine.
      - |-
        delivery: Do you deliver to Ireland? | Would there be customs to pay on top? | And roughly how many days | Grand thanks
      - |-
        returns: ordered a cream cardigan and got a pair of mens shorts | 50425563 | yes my name is on the packing slip | refund is fine
        products: No thanks. Is that cardigan wool btw? might reorder but wool makes me itch | is there a cotton one thats similar
      - |-
        account: I need my order history but it says my account is locked | Helen Prosser, hprosser@btinternet.com | That's worked
        payments: I can see the order now but where do I get an invoice with VAT on? It's for work | Prosser Dental Ltd
        delivery: Got it. The tunics on there still say processing, have they not gone out yet? | OK thank you

  broadband:
    agents:
      faults:
        description: Troubleshoots outages, slow speeds, wifi, routers and phone line faults, and arranges repairs.
        examples: |-
          My internet is down
          The connection keeps dropping
          Is there an outage in my area?
          My speeds are really slow
          There's a red light on my router
          The wifi doesn't reach upstairs
          My landline has no dial tone
          How do I change my wifi password?
          Also, one of my devices won't connect
          While you're there, can you test my line?
      billing:
        description: Explains bills and charges, takes payments and manages direct debits and credits.
        examples: |-
          Why is my bill higher this month?
          I want to pay my bill
          Can I change my direct debit date?
          I need to update my bank details
          There's a charge I don't recognise
          I can't afford this month's payment
          Where can I download my bills?
          My account is in credit, can I have a refund?
          Thanks. When is my next payment due?
          Will I also get a credit on my bill for the downtime?
      sales:
        description: Sells new packages, upgrades, renewals and add-ons, and checks availability.
        examples: |-
          What broadband deals do you have?
          Can I get full fibre at my address?
          I'd like to upgrade to a faster package
          My contract is ending and I want to renew
          I'm thinking of switching to you
          Can I add TV to my package?
          Do you have a social tariff?
          Do you do monthly rolling contracts?
          Also how much is it to add a call plan?
          Is there a cheaper package I could go on?
      installation:
        description: Handles placed orders, router delivery, activation, installation visits and home moves.
        examples: |-
          When will my broadband go live?
          I need to rearrange my installation
          The installer didn't turn up
          My new router hasn't arrived
          I'm moving house and want to take my broadband with me
          Do I need to be home for the install?
          Will the engineer need to drill?
          Can I get an update on my order?
          We're also moving next month, what do I need to do?
          And can the activation date be brought forward?
      cancellations:
        description: Closes accounts and explains notice, exit fees and returning equipment.
        examples: |-
          I want to cancel my broadband
          How much would it cost to leave early?
          What notice do I have to give?
          I'm switching to another provider
          I'm still in my cooling off period and want to cancel
          The account holder has passed away
          How do I return the router now I've left?
          I'm emigrating and need to close my account
          In that case I'd like to leave
          Can you also confirm my cancellation went through?
    conversations:
      - |-
        faults: no internet since about 7 this morning | flashing orange | yes twice | NG9 4DT | any idea how long, i work from home | ok
      - |-
        billing: My bill is normally £32 and this month its £47.80 | Account 77120934 | What calls? We never use the landline | Oh that might have been my mother | Alright, fair enough
      - |-
        sales: Hi, can you tell me what speeds I can get at 8 Orchard Close, TA6 5PE | Four of us, two teenagers gaming | How much is the 500? | Does the price go up during the contract | Is the router included | I'll speak to my wife and come back
      - |-
        faults: Broadband has dropped out five or six times a day all week | Wired as well | I did all that with your colleague on Monday | Thursday morning is ok | Will I be charged for the engineer?
        billing: Right. I don't see why I should pay for a full month of this, can something be taken off | So that'll show on the March one? | ok thanks
      - |-
        installation: Engineer was meant to be here between 8 and 1 to put the fibre in. Its nearly 3 | ORD-6628140 | Nobody rang, I've been sat by the phone | I took a day off for this | Have you nothing before the 19th? | Book it then
      - |-
        cancellations: I would like to give notice on my account please | Martin Keogh, 70988215 | Found it cheaper elsewhere | No thank you, I've already signed with them | Do you want the router back?
        billing: Will do. Could you send me copies of the last 12 months bills as well, I need them for my tax return | PDF is fine
      - |-
        billing: hiya can i move my payment to the 28th, ive changed jobs and get paid later | 76340021 | does that start this month | lovely
      - |-
        faults: wifi is rubbish in the back bedroom | its in the hall by the front door | 68 next to it and 3 in the bedroom | cant move it thats where the socket is
        sales: how much is that whole home add on you keep advertising | does that restart my contract | go on then add it
      - |-
        installation: We're moving on 12 June and want to keep our service | 41 Tennyson Avenue, HU5 3TW | Yes same package | Can the old house stay on until the 12th? | Afternoon please | Do we bring our own router
      - |-
        sales: Got an email saying my deal ends next month and goes to £44 | 71553806 | New customers get it for 27 | Is that really the best you can do
        cancellations: No, not at that price. What do I need to do to leave? | And no fee after the 9th? | OK I'll let the new company sort it
      - |-
        faults: Hello my telephone is not working but the computer is | There is no sound at all when I pick it up | It is plugged in the wall where it has always been | Which is the hub, the black box? | Sorry I am slow at typing | Yes there is a green hole | I have a dialling tone now. Thank you dear
      - |-
        billing: got a text saying my payment failed | new bank | can i just pay it now by card | done
        faults: also netflix buffers every night around 8, has done for ages | just the tv | ok ill try a cable
      - |-
        cancellations: My father died last month and I'm trying to sort out his accounts | Raymond Tull, 3 Weir Lane, Evesham. I don't have the number | I'm his daughter | No, the house is empty | Is there anything left to pay? | Thank you, you've been kind
      - |-
        installation: my start date is tomorow but no router come yet | 6631077 | ok I will look at the parcel shop | what time it is switch on?
        billing: and first money you take when? | why is 41, the deal was 26 | ok understand
      - |-
        sales: do you do 9 month contracts for students | LE2 1XB | 5 people | any setup fee? | cool we'll take the 150
        installation: does someone have to come out to fit it? landlord is funny about holes in walls | we get the keys sept 14 so any day after
      - |-
        faults: I pay for 300mb and I'm getting 40 | On my laptop | ok hang on | 290 plugged in | How do I switch it to 5ghz then | Much better cheers
      - |-
        cancellations: How much to get out of my contract early | 74209918 | moving in with my partner | £186?? | she's with Sky but hers is up soon
        installation: Hmm could I just take mine over to hers instead | Flat 2, 90 Queens Road RG1 4DA | I'll check dates with her and let you know
      - |-
        billing: I've been charged £50 for unreturned equipment. I posted it back in January | Yes I've got the receipt, 2H0049817723 | How long till I get the money | Can I have that in writing please
      - |-
        faults: Is there a problem in Stroud? Nothing's working | GL5 1JR | That's the third time since Christmas
        sales: Would full fibre be any more reliable? I saw vans putting it in down our road | What would that be a month
        faults: I'll think about it. Can you text me when today's problem is fixed | 07700 900412
      - |-
        installation: Need to change Fridays install | Anita Rao, ORD-6619952 | Following Tues AM
        sales: Perfect. Is it too late to go for the 900 instead of the 500? | Yes do that
        billing: Last thing, I gave you my personal account for the direct debit and it should be the joint one | Ok I'll use the link, thanks

  project_app:
    agents:
      howto:
        description: Explains how to use boards, tasks, views, reports and automations.
        examples: |-
          How do I create a recurring task?
          Can I set dependencies between tasks?
          How do I export a project?
          Is there a way to save a project as a template?
          How do I add a custom field?
          Can I see everyone's workload in one place?
          How do I turn off email notifications?
          Where do I find archived projects?
          Also, how do I set up an automation?
          Thanks. Is there a Gantt view?
      bugs:
        description: Investigates errors, outages, slowness and features that have stopped working.
        examples: |-
          The app won't load
          I'm getting an error when I save a task
          Is the site down?
          My changes keep disappearing
          The mobile app crashes on launch
          File uploads are failing
          Everything is very slow today
          I'd like to report a bug
          Also, search has stopped returning results
          Separately, the dashboard is showing the wrong numbers
      billing:
        description: Handles plans, pricing, seats, invoices, refunds and cancelling subscriptions.
        examples: |-
          I need a copy of our invoice
          How much is the Business plan?
          We were charged for too many seats
          I want to cancel our subscription
          How do I update our credit card?
          Can we switch to annual billing?
          Do you offer a nonprofit discount?
          Can you extend our trial?
          Also, can you add our VAT number to invoices?
          And what would it cost to upgrade?
      access:
        description: Helps with login, two-factor, SSO, inviting and removing users, and permissions.
        examples: |-
          I can't sign in
          I lost my 2FA device
          How do I invite a teammate?
          I need to remove a user from our workspace
          How do I transfer workspace ownership?
          We want to set up SSO
          It says I don't have permission to view this project
          My invite link has expired
          Can you also make my colleague an admin?
          One more thing, how do I limit what guests can see?
      integrations:
        description: Supports connections to other tools, imports from them, the API and webhooks.
        examples: |-
          How do I connect Slack?
          Our GitHub integration stopped syncing
          Where do I get an API key?
          Can I import from Trello?
          Do you integrate with Salesforce?
          My webhook isn't firing
          What are the API rate limits?
          My Zapier connection is failing
          Also, can I link Google Drive?
          Does it work with Microsoft Teams too?
    conversations:
      - |-
        howto: Is there a way to move a bunch of tasks to another board at once | about 60 | I don't see checkboxes | ah I was in kanban view | do the comments go with them? | perfect thanks
      - |-
        access: Got a new phone and my authenticator codes are gone | No I didn't save the backup ones | tom.reyes@halcyonbuild.com | Our admin is on vacation until the 14th | Yes I can get into that inbox | Ok sent
      - |-
        billing: Hi, our invoice shows 24 seats but there are only 19 of us | Workspace is northpeak | Those five left over the summer | Can we get a credit for those months?
        access: OK. How do I actually get them out of the workspace? | What happens to tasks assigned to them | Done, thanks
      - |-
        bugs: Boards are just spinning for everyone in our office | Chrome mostly | same in incognito | Started maybe 15 min ago | your status page is all green | ok its back
      - |-
        integrations: Getting 429s from /v2/tasks and we're nowhere near 100 req/min | 4 workers, same token | is the limit per token or per workspace | can it be raised or is that enterprise only | ok will add backoff
      - |-
        howto: how can i make a task repeat on the last friday of the month | found it | will the subtasks repeat too
        integrations: nice. can it ping our #finance channel when it comes due | we havent connected slack yet | ok ill ask IT to approve it
      - |-
        billing: We got charged $1,440 yesterday for a renewal and nobody has used this since spring | ops@larkandfinch.co | I never saw a reminder | Yes cancel and refund please
        howto: Before it shuts, how do I download everything we had in there? | Including attachments? | Thanks
      - |-
        access: I want our client to see one project but nothing else | Should be able to comment, not edit | Will she see the names of the other projects? | She says the email didn't come | never mind it was in spam
      - |-
        bugs: Due dates are showing a day earlier on the timeline than on the card | I'm in Sydney | Yes my profile timezone is right | Only since last week's update | MKT-412 is one | Can you let me know when it's fixed
      - |-
        integrations: We are evaluating to move from Jira. Is possible import all with history? | Around 8000 issues, cloud version | And the epics, they become what?
        billing: Ok good. Our trial finish on Friday and we need more time for test this | Two weeks would be enough | And for 35 users which is the price yearly? | Thank you, I will tell my manager
      - |-
        howto: I need a report of hours logged per person for October | Across all projects | Can I split it by client | we use a tag for that | And can it be emailed to me every month? | great
      - |-
        bugs: cant attach anything, it gets to 99% then says something went wrong | pdf, 3mb | desktop app on windows | works in browser yeah
        howto: ok ill use that for now. unrelated but can i stop getting an email every time someone moves a card | i still want mentions | ty
      - |-
        billing: Hello, I'm in accounts payable at Dunmore Group. Invoice INV-20931 needs a PO number on it before we can pay. | PO 4500018872 | I don't have a login, could you send it to ap@dunmoregroup.com | Future ones as well please. | Received, thank you.
      - |-
        access: The person who set up our account has left and she's the only owner | Brightwell Studio | I'm the managing director | Yes we still control her mailbox | Ok I've got it now
        billing: I think it's her company card on there too, which has been cancelled | When will it try to take the next one? | I'll do it today
      - |-
        integrations: PRs aren't linking to tasks anymore | github | we did rename the org on monday | reconnect fails with 403 not authorized | no I'm not an owner on the github side | k will get Dev to do it
      - |-
        howto: Can I have a card assign itself to Priya when it goes into Review? | I've got the Rules tab but New rule is greyed out
        billing: Oh we're on Starter. How much more is Pro for 6 people | Is it prorated | Ok upgraded
        howto: So back to the rule, what do I pick as the trigger | That works, thank you!
      - |-
        access: Setting up Okta and users get "audience mismatch" after the redirect | Copied it from your docs | Yep, trailing slash. Working now | Can I enforce it for everyone except contractors?
        integrations: Good. Will that break the tokens our reporting scripts use? | Can I make one that isn't tied to a person
      - |-
        howto: I deleted a whole column by accident please tell me I can get it back | Website Relaunch, about ten minutes ago | Where's the trash? | oh thank goodness
      - |-
        bugs: iphone app closes as soon as I tap inbox | 15 pro, latest ios | already reinstalled | ok
        access: and since reinstalling its asking for a password, I dont think I ever had one | oh yeah I used google | in now
      - |-
        billing: Do you have pricing for charities? | 12 staff and some volunteers | Where do I send the certificate
        access: Thanks. Can the volunteers be set up so they only look and can't change things? | Good
        integrations: And we keep all our files in SharePoint, does it link up with that? | That's all for now

  gym_chain:
    agents:
      joining:
        description: Helps new and returning customers with prices, offers, trials, day passes and signing up.
        examples: |-
          How much is a membership?
          I'd like to join
          Do you offer a free trial?
          Is there a joining fee?
          Do you have student rates?
          Can I buy a day pass?
          I used to be a member and want to come back
          How old do you have to be to join?
          My partner wants to sign up too
          Also, do you do corporate memberships?
      membership:
        description: Freezes, changes, transfers and cancels existing memberships.
        examples: |-
          I want to cancel my membership
          Can I freeze my membership?
          I'd like to change my home gym
          How do I upgrade to multi-club?
          When does my contract end?
          I want to switch to off-peak
          I'm injured and can't train for a while
          How do I restart my frozen membership?
          Also, what's my notice period?
          Can you update the name on my membership too?
      payments:
        description: Deals with charges, direct debits, arrears, refunds and receipts.
        examples: |-
          I was charged twice this month
          I need to change my bank details
          My direct debit failed
          Why has my monthly fee gone up?
          Can I change my payment date?
          I cancelled but you're still taking money
          I need a receipt for my payments
          I've had a letter saying I owe money
          And when does my next payment come out?
          There's also a charge I don't recognise
      classes:
        description: Books and answers questions about group classes, inductions and personal training.
        examples: |-
          How do I book a class?
          What time is yoga on Tuesday?
          I need to cancel my spin booking
          How does the waiting list work?
          Which classes are good for beginners?
          I'd like a personal trainer
          How much are PT sessions?
          Why can't I book classes on the app?
          Can I also book an induction?
          Thanks. Are there any classes at the weekend?
      clubs:
        description: Covers opening hours, facilities, entry problems, parking, lost property and club upkeep.
        examples: |-
          What time do you close today?
          Are you open on bank holidays?
          My PIN won't let me in
          Which of your gyms have a pool?
          I left something in the changing room
          Is there parking at the gym?
          I want to report broken equipment
          When is the gym quietest?
          Also, do I need a padlock for the lockers?
          By the way, the showers are cold again
    conversations:
      - |-
        membership: i want to cancel | jordan.pike02@icloud.com | just dont go enough | no thanks | so one more payment then thats it? | ok
      - |-
        joining: Hi how much is it monthly at the Stockport one | What hours is off peak | Am I tied in? | Is the no joining fee thing still on
        clubs: Ok and is there anywhere to park | Is 2 hours the max? | Thanks I'll sign up tonight
      - |-
        clubs: Im outside Leeds Kirkstall and the QR code wont scan | Sam Adeyemi | brightness is right up | theres no staff here | ok that pin worked
      - |-
        payments: You've taken 29.99 from me and I cancelled in August | M4481920 | I told the lad on reception | Nobody said anything about a form | I want it refunded or I'll go to my bank | How many days
      - |-
        classes: Is there space in body pump tomorrow 6.15 | Reading Central | how many on the waitlist | what about Thursday | Yes please, Laura Finn | is it still Kasia teaching
      - |-
        membership: Hello, I'm having a knee operation on the 8th and won't be able to come for a couple of months. | M3370158 | I can get a letter from the hospital, yes. | Do I pay anything while it's on hold?
        classes: That's fine. I have three sessions left with Callum, will I lose those? | Could I do one this Friday then? | 10am. Many thanks.
      - |-
        clubs: think i left my airpods at croydon last night | by the squat racks or maybe in the locker | white case with a sticker on | about 9 | amazing ill come after work
      - |-
        payments: got a text that my dd bounced | M5102277 | i get paid friday can it wait | is there a late fee
        membership: tbh its a bit much for me atm, can i drop to the cheaper one | yeah daytime is fine | from next month then. thanks
      - |-
        joining: Can my son join, he's 16 | Does an adult need to be with him | Can it come out of my bank account? | What ID does he need | Thank you
      - |-
        classes: Why am I blocked from booking? | I did go on Monday, I just forgot to check in | Circuits at 7, ask Ben | Thank you
        clubs: Also the aircon in that studio has been broken for weeks, it's unbearable | Cardiff Bay | Please do
      - |-
        membership: I'm moving to Bristol next month, can I swap gyms | Currently Derby | Whichever is closest to Bedminster | Is it the same price? | From the 1st please
      - |-
        joining: hello I am in Manchester for work only one week, is possible to use gym without contract? | 5 days | I pay online or at reception?
        clubs: ok. what time it opens in the morning? | the Deansgate | you have towels or I bring? | thanks
      - |-
        payments: I need a statement of what I've paid this year, my employer reimburses half | Jan to now | It has to show my full name | Nadia Karimi, M2918446 | Got it thanks
      - |-
        clubs: Is the pool at Solihull open again yet | It's been shut since September | Is Redditch pool ok?
        membership: I'm only on single club though. Can you change mine so I can use both | Can I switch back after? | Ok do it
        classes: Do they have aqua aerobics there | Put me down for Wednesday
      - |-
        classes: I've never used a gym before and just joined, can someone show me the machines | Norwich | Is that free? | I'd prefer a woman if possible | Saturday 11 is good | Do I need to bring anything
      - |-
        payments: Why has it gone from 22.99 to 26.99 | I didn't get any email | Four quid more and half the treadmills don't work
        membership: Well I'm not paying that, how do I get out of it | M4076613 | Yes I'm sure | Send me confirmation please
      - |-
        clubs: are you open boxing day | watford | and new years day? | cheers
      - |-
        membership: Hi! Mine's been frozen since I had my baby and I'm ready to start again | Chloe Barnett, 14/03/1993 | Monday
        joining: Brilliant. My sister wants to come with me, is there a deal if I refer her? | No she's never been a member | Can she try it once first? | I'll send her the link x
      - |-
        joining: I was a member couple of years ago and want to rejoin but the website says email already in use | rwilkes@yahoo.co.uk | Can I get my old rate | Worth a try. Standard then
      - |-
        classes: need to cancel my spin tonight | 7.30 Ealing, Marcus Bell
        payments: thanks. whats the £3 that came out on the 4th | oh right. can i change the card you take those from
        classes: done. actually stick me in the sunday morning one instead | 9.15 | ta

  car_insurer:
    agents:
      quotes:
        description: Gives quotes and sets up new policies.
        examples: |-
          I'd like a quote for car insurance
          How much would it be to insure a Ford Fiesta?
          Do you insure learner drivers?
          I can't retrieve my saved quote
          I found you on a comparison site and want to buy
          Do you offer temporary insurance?
          Do you do black box policies?
          Will you quote someone with a driving conviction?
          Can I also get a price for our second car?
          My daughter needs her own policy too
      claims:
        description: Takes new claims and gives updates on repairs, courtesy cars and settlements.
        examples: |-
          I've had an accident
          I need to make a claim
          My car has been stolen
          My windscreen is cracked
          Can I get an update on my claim?
          When will my car be repaired?
          I disagree with the valuation of my car
          Someone hit my car while it was parked
          I also need to report some damage
          And has my settlement been paid yet?
      policy:
        description: Changes existing policies, explains what is covered and sends documents.
        examples: |-
          I've changed my car
          I need to update my address
          Can I add a named driver?
          Am I covered to drive abroad?
          Please send me my insurance certificate
          I need proof of my no claims bonus
          Do I have breakdown cover?
          I need to tell you about penalty points
          Also, I need to add business use
          While I'm here, can I drive other cars on my policy?
      renewals:
        description: Handles renewal prices, auto-renewal and cancelling a policy.
        examples: |-
          My renewal price is too high
          I want to renew my policy
          Please turn off auto-renewal
          When is my renewal due?
          I want to cancel my insurance
          Can you match a cheaper renewal quote?
          Is there a cancellation fee?
          I've sold my car and don't need cover any more
          Also, I haven't received my renewal letter
          In that case I don't want to renew
      payments:
        description: Deals with instalments, missed payments, card details and unexpected charges.
        examples: |-
          I've missed a payment
          Can I change my payment date?
          I need to update my card
          How much do I have left to pay?
          You've taken the wrong amount
          I'd like to pay off my balance
          I'm struggling with my monthly payments
          I've received a default notice
          Can you also move my direct debit to another account?
          And when is my next instalment?
    conversations:
      - |-
        claims: Someone went into the back of me at a roundabout this morning | No nobody hurt | PX4471902 | About 8.20, A38 at Minworth | Bumper's hanging off and the boot won't shut | Yes I got his name and reg | Will this affect my no claims? | OK I'll wait for the garage to ring
      - |-
        policy: picking up a new car saturday need to swap the insurance over | YD21 KLM, kia sportage | no mods | from 10am | how much extra | ok go ahead
      - |-
        renewals: My renewal has come through at £812, last year was £590. Nothing has changed | PX3920175 | I've got 640 from Admiral | Yes like for like | 668 I can live with. Go ahead
        payments: The card you've got runs out this month by the way | I've put the new one in on the link | Thanks
      - |-
        quotes: hi just passed my test and looking for insurance | 19 | 2014 corsa 1.2 | B31 2NS parked on the drive | wow ok. is it less with a black box | would adding my mum help | can you email it me
      - |-
        payments: I've had a letter saying you'll cancel my policy if I don't pay by the 20th | PX5008361 | I was off sick and there wasn't enough in the account | I can do half today | Am I still insured in the meantime? | Thank you
      - |-
        policy: We're driving to France in August, am I covered? | 16 days | Do I need a green card | Can I put my brother on just for the trip | Paul Hendry, 02/11/1979, clean licence | Yes that's fine
      - |-
        claims: Any news on CL-229041? Car's been at the bodyshop three weeks | They told me they're waiting on you | Can I keep the courtesy car till it's done
        policy: OK. I've also moved since all this started so you'll need the new address | 27 Mill Rise, YO24 1AG | On the street | 2nd of this month
      - |-
        renewals: Sold the car yesterday so I don't need the insurance | PX4113058 | Not replacing it for now | Do I get anything back? I paid for the year | ok go ahead
        policy: Can you send me something showing my 9 years no claims | Email's fine
      - |-
        claims: stone hit my windscreen on the motorway | size of a 5p, passenger side | whats the excess | can they come to my work | great
      - |-
        quotes: Good afternoon, I have quote from comparison website but on your page the price is different | Q-88213407 | I have licence from Romania 11 years, UK licence 1 year | You accept no claims from my country? | Ok and if I pay monthly how much | I will think, thank you
      - |-
        payments: Why have you taken £96 this month instead of £71 | PX4760229 | Nobody mentioned an admin fee when I changed address | So back to normal next month?
        renewals: Right. When's it up? I don't want it rolling over on its own | Yes turn it off
      - |-
        policy: I need my certificate for work and cant find it in the app | Denise Okoro PX3845510 | They want it to say business use, does it? | Just visiting clients, about 3000 miles | yes add it
        quotes: Thanks. My husbands is up next month with Aviva, what would you charge for his | 2019 Octavia, he's 52 | I'll have to get the reg off him and come back
      - |-
        claims: You've offered £4,200 for my car and I can't find one anywhere under 5 and a half | CL-227613 | It had full history and four new tyres | I've got three Autotrader ads | Where do I send them
        payments: And am I meant to keep paying the monthly direct debit when I've got no car? | How much is left in total
        claims: Fine. When will the engineer come back to me about the figure | I'll chase Friday then
      - |-
        renewals: I didn't ask for this to renew and I'm already insured somewhere else | It started on the 6th | PX2997340 | No claims no | I expect the full amount back | Good
      - |-
        policy: got 3 points do i need to tell you now or at renewal | SP30 | 11 jan | ok thanks
      - |-
        quotes: My daughter is learning and I'd like a price for her own cover on a little Aygo we've bought | 17, provisional | What happens to the price when she passes?
        policy: Hmm. What if I just put her on mine for the Golf instead? | PX4302876 | Would my bonus be at risk if she had a bump | Leave it for now thanks
      - |-
        renewals: Hello I'd like to renew please, letter says 14th May | Mr A Grewal, PX3561184 | All the same | Same card, yes
        claims: There is one other matter. Somebody scraped my door in Tesco car park on Sunday and drove off | No witnesses | I may just pay for it myself, do you still have to record it? | Very well
      - |-
        payments: can i change my dd from the 1st to the 15th | PX5120493 | will i get charged twice in one month | ok do that
      - |-
        policy: Do I have breakdown on my policy? | Does that include at home | How much to add it
        renewals: No leave it, I'm nearly at the end of the year anyway. Have you got next year's price yet | When will I get it | ok
      - |-
        claims: My car's been keyed all down one side | Overnight outside the house. Crime ref 4421/0925 | Whats my excess
        policy: 550?! Can I get that lowered going forward | Make the voluntary 100 then
        payments: Ok. And I've switched banks so the monthly needs to come from the new account | Filled it in, thanks

  energy_supplier:
    agents:
      bills:
        description: Explains bills and balances, adjusts direct debits and refunds credit.
        examples: |-
          My bill seems too high
          Why has my direct debit gone up?
          I'd like a refund of my credit
          I haven't received a bill
          What's my account balance?
          I want to make a payment
          Can you explain the charges on my statement?
          I need to change my bank details
          Can I also change my payment date?
          Thanks. Could I get paper bills from now on?
      meters:
        description: Takes readings and handles smart meters, displays, prepayment top-ups and meter faults.
        examples: |-
          I want to submit a meter reading
          How do I read my meter?
          My smart meter isn't sending readings
          Can I get a smart meter installed?
          My in-home display is blank
          I think my meter is faulty
          My top-up hasn't gone on
          I've lost my prepayment key
          Can I give you a reading while I'm here?
          I also need to rebook my meter appointment
      tariffs:
        description: Advises on tariffs and rates, renewals, and switching to or from the company.
        examples: |-
          What's your cheapest tariff?
          My fixed deal is ending
          What are my unit rates?
          I want to switch to you
          Do you have an EV tariff?
          Are there exit fees if I change supplier?
          How will the price cap change affect me?
          What do you pay for solar export?
          Also, should I fix my prices?
          And am I on the best deal?
      moving:
        description: Opens and closes accounts when people move in or out.
        examples: |-
          I'm moving house
          I've just moved in and you supply the property
          I need to close my account as I'm moving out
          I got a letter addressed to the occupier
          Can I take my tariff to my new home?
          My tenants have left
          I forgot to tell you I moved
          I need to give you a forwarding address
          We're also moving next month
          One more thing, I need an account for my new flat
      assistance:
        description: Helps customers who are struggling to pay or vulnerable, with payment plans, grants and priority services.
        examples: |-
          I can't afford my bill
          I need to set up a payment plan
          Am I eligible for the Warm Home Discount?
          I've had a letter from a debt collector
          I have no money to top up
          How do I join the Priority Services Register?
          Are there any grants to help with arrears?
          I rely on medical equipment at home
          Is there any extra help for pensioners?
          Also, I've lost my job and I'm worried about paying
    conversations:
      - |-
        bills: You've put my direct debit up to £210 and I'm £340 in credit, why | A-5528104 | We used less last winter than the year before | I'd be happy with 165 | Yes I understand. Thanks
      - |-
        meters: meter readings | elec 40218 gas 7731 | A-6013492 | today | do i include the red numbers | ok thats right then
      - |-
        moving: Hi we got the keys to 19 Alder Street on Friday and the agent says it's with you | M14 7HT | Renting. Hannah Boyle and Joe Sandhu | It was 22871 on the day, there's no gas | There's a letter here about money the last people owed, that's not on us is it?
        tariffs: Good. What rates have you put us on? | Is there anything cheaper for 12 months | We'll have a look at the email
      - |-
        assistance: ive got 40p left on the electric and dont get my UC till tuesday | already used the emergency | 2 kids, 3 and 7 | 6 Bryn Terrace SA1 6PL | do i have to pay it back all at once | thank you so much
      - |-
        tariffs: My fix ends on 30 November, what are the options | A-4470916 | What's the standing charge on the 2 year? | Any exit fee | What would that make my monthly payment | OK the one year please
      - |-
        bills: Just had a bill for £687 for one quarter, it's a one bed flat | A-5891230 | It has an E next to the number
        meters: I can go and look now but which button do I press, it's got a keypad | ok it says 09412
        bills: So what do I actually owe now | That's more like it | Will I get a new one sent?
      - |-
        meters: The little screen in the kitchen has stopped showing gas | Electric is fine | Tried turning it off and on | Meter's outside, maybe 10 metres away | Will my bills still be right? | Ok I'll leave it 48 hours
      - |-
        moving: I'm moving out on the 27th | A-3904471 | Selling | Going abroad so no new supply needed | Do I send the readings on the day? | And the credit comes back automatically? | Thanks
      - |-
        bills: Can I have some of my credit back please | A-4218867 | £250 | How long does it take
        tariffs: Ta. We've got an electric car coming in March, do you do cheap overnight rates? | Ohme charger | What's the day rate on that though | I'll get back in touch nearer the time
      - |-
        assistance: I am writing for my mother who is 84 and has just come home from hospital with an oxygen machine. I was told to let you know. | Mrs Irene Platt, 2 Glebe Court, DN22 6BS | Yes she's here with me and agrees | What happens if there's a power cut?
        meters: Thank you. She also can't get down to the cupboard to read it any more, could she have one of the smart ones? | Any morning but Wednesday | How long will the power be off while they fit it?
      - |-
        tariffs: I applied to switch to you 2 weeks ago and heard nothing | Li Wen, CB4 2RT | From British Gas | Do I need to tell them? | ok thanks
      - |-
        bills: how much do i owe | A-6120758 | is that including this month
        assistance: theres no way i can pay that, my hours have been cut | maybe 30 a month on top | will it go on my credit file | ok send me the form
      - |-
        meters: topped up £20 on the app an hour ago and its not on the meter | gas | yes moneys gone out | where do i type the long code | its gone on now
      - |-
        moving: I'm a landlord, tenants left 5 Canal Wharf on the 31st and it'll be empty about a month | Greg Ashworth | 18344 and 5092 | Post to my home address please, 11 The Spinney, WA16 8DJ | Is there still a daily charge with everything off? | Typical. Ok
      - |-
        bills: Hello I not receive any bill since July | A-5737019 | Yes direct debit is going every month | I need it for proof of address, can you send by post
        assistance: Thank you. My friend said there is 150 pound help for winter, I can have this? | Yes housing benefit | So is automatic. Ok
      - |-
        meters: Nobody came to fit my smart meter yesterday | 12 till 4, I was in all day | A-4985523 | Do I get the missed appointment payment? | The 22nd then
        bills: While you've got my account up can you move my payment to the 5th | Same amount yes | thats all
      - |-
        tariffs: Had solar panels put in last week, how do I get paid for what goes back to the grid | 4kW with a battery | Yes I have the MCS certificate | Do I need a different meter for it? | How often do you pay | Cheers
      - |-
        moving: We complete on a new house on 9 Feb and want to stay with you | A-3766042 | 58 Larch Drive, NE12 9SR | Does our fixed price come with us?
        meters: Great. The new place has a key meter, can that be swapped for a normal one | Is there a charge
        bills: OK. Last one, I think two payments went out in December? | Oh I see, one was January's early. Thanks
      - |-
        bills: I keep getting charged for gas and I don't have gas | It was capped off in 2022 | A-2659981 | I've raised this twice already | I want it logged as a complaint | What's the reference
      - |-
        assistance: I've had a letter from a company called Moorcroft about £412 I owe you | A-4031275 | I know, I've been ignoring it, I've not been well | Could do £10 a week | Will they stop writing?
        moving: ok. im also giving up the flat end of april to go to my sisters, do i tell you now | 30th | ill get her postcode and let you know
