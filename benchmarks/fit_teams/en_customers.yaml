# Support chats, with stories, pasted errors and second problems.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.3
teams:
  web_hosting:
    agents:
      websites:
        description: Fixes sites that are down, slow or showing errors, including databases, PHP and restores from backup.
        examples: |-
          my site is down
          Getting "Error establishing a database connection" on every page
          Pages take 15 seconds to load since yesterday
          I deleted the uploads folder by accident, do you keep backups?
          Thanks. While I'm here, the checkout page is just blank
          how do i switch to php 8.2
          503 Service Unavailable. Third time this week.
          OK that's paid. Why are the images on my blog all broken though?
          FTP upload stops at 99% every time
          Another thing, a plugin update has wrecked my homepage
      domains:
        description: Registers, renews and transfers domain names and manages their DNS records.
        examples: |-
          I want to move my domain over to you from another registrar
          Is brackenpottery.com available?
          need the EPP code
          Where do I add a CNAME?
          Also my home address is showing on whois
          Our name expired last week, can we still get it back
          No need. Could I get the .net version of the name too?
          changed nameservers 2 days ago and nothing has propagated
          Good. Next I have to put in a TXT record for site verification
          How do I change the registered owner of a domain?
      email:
        description: Sets up mailboxes and solves problems with sending, receiving and spam.
        examples: |-
          Not receiving any emails since this morning
          Outlook keeps asking for my password
          what are the imap settings
          Please create a mailbox for our new receptionist
          Site's fine now. But everything I send lands in people's junk
          552 mailbox full, I already deleted loads
          Can info@ be forwarded to two people?
          One more, how do I set an out of office
          we get about 200 spam messages a day
          Leave that for now, my replies to clients are stuck in the outbox
      billing:
        description: Handles invoices, payments, refunds, plan changes and cancellations.
        examples: |-
          You charged me twice
          I need a VAT invoice for March
          Why has my plan gone from 4.99 to 13.99?
          cancel my hosting please
          Right. And how do I update the card you have?
          Do I get any money back for all that downtime?
          Account says suspended for non payment but I paid
          Can I pay yearly instead of monthly
          That worked. I'd like to drop to the cheaper package as well
          What is this $24 line on my statement from you
      security:
        description: Deals with hacked sites, malware, SSL certificates and access to the customer account.
        examples: |-
          I think we've been hacked
          Browser says my site is not secure
          lost my phone and can't get past the 2fa
          You sent me a malware notice, what do I do
          Also there's a login from a country I've never been to
          How do I install a certificate I bought elsewhere?
          Visitors get redirected to a gambling page
          Fine. Our old developer still has access and I want him out
          locked out of the control panel
          Before you go, the padlock has vanished from the address bar
    conversations:
      - |-
        websites: 500 Internal Server Error on the whole site | fenwickjoinery.co.uk | renamed htaccess, same thing | log says PHP Fatal error: Allowed memory size of 134217728 bytes exhausted | ok its back
      - |-
        email: Hello, I paid my invoice on Monday and renewed the domain like you asked, and now no messages are coming through to me. | It's carol@ashbyflorists.com | Yes I can see them in webmail, just not on the iPad. | Where do I find the port? | Oh, there they all are. Forty of them!
        billing: Yes there is actually. I never got a receipt for Monday. | In the shop's name please.
      - |-
        domains: need to transfer a domain out | quillandfern.org | it says clientTransferProhibited | will my email keep working during the move | ok got the code
      - |-
        billing: Why did you take 189.60 from my card | Nobody told me it auto renews | I don't care what the terms say, the site hasn't been used for a year | Refund all of it. | How many days?
      - |-
        websites: Our shop is crawling, customers are giving up | Started around 9 | Cache is already on | OK disabling that plugin helped a lot
        security: Hang on, there are three admin users in here that none of us created | wpsupport1, wpsupport2 and one called zz | Deleted. Can you scan it? | Will the site stay up while that runs?
      - |-
        security: NET::ERR_CERT_DATE_INVALID | thats what people get on portal.daneclinic.com | i thought the free one renewed itself | clicked reissue, pending | still pending. hello? | ok padlock is back
        email: our new nurse needs an address, priya@ | 5gb is fine
      - |-
        domains: Hi, is tidewaterkayaks.com taken? | What about with a hyphen? | How much is that per year? | Go ahead, two years.
        email: Great. I'd like people to be able to write to me at hello@ that name. | Just the one. | Can I read it on my phone?
      - |-
        email: 550 5.7.26 This mail is unauthenticated | only when sending to gmail | i dont know what dkim is | can you just turn it on for me | sent a test, it arrived
      - |-
        billing: Good afternoon. Invoice INV-204718 shows our former company name. | It should read Halden Surveying Ltd.
        domains: Thank you. The old company is presumably still listed as the holder of haldensurvey.com as well? | Please change that. | I have clicked the confirmation link.
        billing: The corrected invoice has just arrived and now the VAT number is missing. | That one is right. Many thanks.
      - |-
        websites: i overwrite my database by mistake, please can you put back yesterday | the name is mk_shop2 | the one of 23:00 | my emails will be not touched yes? | is good now thank you
      - |-
        security: Can't log in to my account, the code goes to an old number | No I didn't save the backup codes | I can give you the last invoice number and card digits if that proves it's me | ID uploaded | I'm in
        billing: The card on here expires this month, where do I put the new one | done
      - |-
        websites: site down AGAIN | 502 bad gateway nginx | yes from my phone too | how long
        billing: Thats four outages in a month, I'm not paying full price for this | one week credit is a joke | fine, a month
        websites: and its still not loading btw | ok now it is
      - |-
        domains: My designer has built a new site somewhere else and says I need to point an A record at it. | She's sent me the number, I've pasted it in. | Do I do the www one too? | What does TTL mean? | I still see the old site. | All right, I'll look tomorrow.
      - |-
        email: can u forward sales@ to my personal | keep a copy yeah | ta
        websites: the gallery page has Warning: Undefined array key "size" across the top | didnt change anything | 8.3 apparently | went back to 8.1 and its gone
      - |-
        security: Google is showing pill adverts under our school's name in search results. | The pages look normal when I open them myself. | 46 infected files?? | Would restoring a backup get rid of it? | Do the cleanup then. Is there a charge?
      - |-
        billing: I'm closing the business so I want to end the hosting | End of the current period is fine
        domains: No other feedback. I'd like to hang on to the name though, in case I start up again | When does it run out? | Add three years | Thanks, bye

  meal_kits:
    agents:
      delivery:
        description: Tracks late or lost boxes and changes addresses, delivery days and driver instructions.
        examples: |-
          Where is my box?
          Says delivered but there's nothing on my step
          Can I switch from Monday to Thursday
          We're moving on the 12th, I need to change the address
          Also please tell the driver to use the side gate
          its 8pm and still no food
          Thanks for the credit. What time is the next one coming?
          Do you come out as far as Orkney?
          The courier left it in the rain by the bins again
          OK. Can next week's go to my office instead?
      quality:
        description: Puts right missing, spoiled, wrong or damaged ingredients in a box that has arrived.
        examples: |-
          The chicken smells off
          no rice in the bag for the curry
          Yoghurt burst all over everything
          I got someone else's recipes
          It's turned up now but the ice packs are completely melted
          Found a bit of plastic in the salad
          Also last week's avocados were black inside
          Mince is dated today and it only came this morning
          Box 771902 is a whole meal short
          While you're there, two of the eggs were cracked
      recipes:
        description: Helps choose and cook meals, and answers questions on allergens, diets and nutrition.
        examples: |-
          Which meals are gluten free next week?
          lost the card for the lamb kofta, how do I make it
          Can I swap the fish for something vegetarian?
          How many calories in the mushroom risotto
          Fine. Is there anything on the menu a fussy six year old would eat?
          my sauce has split, help
          Does the satay contain actual peanuts
          Also can the lasagne be frozen after cooking?
          That's sorted then. We don't eat pork, can you stop picking it for us?
          Can I do the wedges in an air fryer?
      subscription:
        description: Skips, pauses, resizes, restarts and cancels subscriptions.
        examples: |-
          I want to cancel
          Skip next week please
          Can we go from 2 people to 4?
          how do i pause for the summer
          No thanks. Honestly I think we're done with the service
          I'd like to start getting boxes again
          Is every other week an option?
          Also we're away the first half of June so don't send anything
          Five dinners is too many, make it three
          Good. When's the cutoff if I want to miss a week?
      payments:
        description: Handles charges, cards, discount codes, referral credit and gift vouchers.
        examples: |-
          My 50% code didn't apply
          charged twice this week
          Payment failed but my card is fine
          I referred my sister and never got the credit
          And can I get a receipt for the last three boxes?
          How do I redeem a gift voucher
          Why was it 8 pounds more than usual?
          Right. I need it to come out of a different account from now on
          Can I use PayPal?
          One other thing, what's this 1.00 pending charge
    conversations:
      - |-
        delivery: box was due by 1 and its not here | 8841207 | tracking hasnt moved since 6am | will the meat even be cold by then | fine ill wait
      - |-
        quality: The driver was lovely and bang on time but there's no halloumi in my box. | Yes I looked under the ice packs. | Credit is fine.
        recipes: What could I use in its place tonight? I've got feta and some cheddar. | Same oven temperature? | Lovely, thanks.
      - |-
        subscription: cancel my account | too expensive | no i dont want 30% off | I said no | will I get an email confirming
      - |-
        payments: I signed up with FRESH60 and got charged the full 47.99 | It showed the discount at checkout, I've got a screenshot | Back to my card please, not credit | And the second box is 25% off, right?
        delivery: Good. Our buzzer's broken so they'll need to ring my mobile when they're outside | Flat 9, second floor
      - |-
        recipes: My son has just been diagnosed with a sesame allergy. Which of next week's dishes are safe? | What about the Sticky Seoul Meatballs? | Is it in a separate sachet? | Then swap that for the cottage pie. | Does that one cost extra? | Thank you.
      - |-
        delivery: Your photo shows my box at a green door. My door is white. | 14 Larch Close | Hold on, I'll try next door | Got it, it was at 41
        quality: Opened it and the salmon is warm and the pack's puffed up | Photo sent | What about the cream, bin that too?
        subscription: OK. Don't send one next week, I need a break from this | Just the one week
      - |-
        quality: mouldy peppers. again | third box running | i pay 60 a week for this | 1.50 credit are you serious | the coriander was slime too | ok the whole meal refunded, thats better
      - |-
        subscription: Hi! Our daughter's home from uni so we need bigger boxes for a bit | 4 people, still 3 meals | What does that come to? | Start from the 17th
        recipes: Perfect. She's gone vegan, is there much for her? | The dal and the tacos sound good | Add both
      - |-
        payments: Got a text saying Payment declined (code 05) | tried again same thing | ok added my other card | has it gone through | so the box is still coming yeah
      - |-
        delivery: Hello, I change my flat on 3 March, I want to give new address | 27 Coburn Street, LS6 2QT | Saturday is not possible there? | Ok Sunday morning
        payments: My colleague has joined with my link but I don't see the 20 pounds | Her name Ilona Varga | Ah after her second box. Understood
      - |-
        recipes: halfway through the orzo and its like soup | i put 700ml | lid on or off | ok thickening now
        quality: step 5 says add the parmesan, there isnt any in the bag | checked twice | yeah refund it
        recipes: how long do the leftovers keep | cheers
      - |-
        subscription: I am going into hospital and would like to stop the boxes for a while. | From the 8th. | About six weeks, I should think. | I won't be charged in the meantime? | That's kind of you, thank you.
      - |-
        payments: there's two lots of 38.50 on my statement | both on the 4th | oh so one is only a hold | when does it drop off
      - |-
        subscription: We used you last year and want to come back | Same email, yes | Two people, four nights
        delivery: Are evening slots a thing now? Nobody's in before six | Wednesday then | If we're late leave it in the porch
      - |-
        quality: I picked three veggie recipes and you've sent me beef, pork and more beef | Order 9930418 | The label has my name on, yes | Do I have to send it back? | A replacement on Friday is OK if it's the right food
      - |-
        delivery: Can this week's come Friday rather than Tuesday | great
        recipes: Also how hot is the jerk chicken, really | Can I just use half the paste?
        delivery: Sorry, Friday's no good after all, wife says we're out. Thursday? | Yes that one

  games_publisher:
    agents:
      technical:
        description: Troubleshoots crashes, installs, performance and connection problems.
        examples: |-
          game crashes on launch
          Stuck at 87% installing the update
          I get 20 fps on a brand new graphics card
          Error NW-3102 can't reach matchmaking
          Thanks. Also my controller isn't detected
          no sound after the patch
          Will Ironvale run on a laptop with 8GB?
          ok im in but now its just a black screen
          Keep getting disconnected every ten minutes
          Different issue, the textures flicker like mad
      account:
        description: Recovers logins and stolen accounts, links platforms and changes account details.
        examples: |-
          forgot my password and the reset mail never comes
          Someone changed the email on my account
          How do I link my console profile to PC?
          I want a different display name
          Also can you remove the authenticator, I've got a new phone
          Please delete my account and all my data
          entered the wrong birthday when i signed up
          Cool. I've got two profiles, can they be merged?
          It says invalid credentials and I know they're right
          While you're at it I moved to Canada and my region's still UK
      purchases:
        description: Handles store orders, refunds, keys and paid content that did not arrive.
        examples: |-
          Bought 2000 crystals and didn't get them
          I want a refund
          My key says already redeemed
          My child spent 140 dollars without asking
          Forget fixing it, just give me my money back
          where is my preorder bonus
          Can I upgrade to the deluxe edition?
          And stop the monthly pass from renewing
          card keeps getting declined in your store
          One more thing, I bought the same skin pack twice
      conduct:
        description: Takes reports of cheating and harassment and handles appeals against bans and mutes.
        examples: |-
          why am i banned
          I want to report a cheater
          A player keeps sending my daughter nasty messages
          Muted for 7 days for saying nothing
          Got back in, but now it says suspended for third party software
          How do I appeal?
          theres a clan with a racist name on EU2
          Also the same guy has team killed me five matches running
          What happened to the report I sent last week?
          ok and can you take the leaver penalty off me
      gameplay:
        description: Helps with quests, game mechanics, achievements and lost progress.
        examples: |-
          The door in the Sunken Archive won't open
          How do I respec my character?
          achievement didnt unlock
          My save has gone back ten hours
          Works now. Where do I actually go to start the expansion?
          NPC I need for the quest has vanished
          How is rank calculated?
          Also I dismantled my legendary bow by accident
          cant beat the second boss, any tips
          Nice. Does my gear carry into new game plus?
    conversations:
      - |-
        technical: DXGI_ERROR_DEVICE_REMOVED | ironvale, about 5 mins in | drivers are up to date | verified files, same thing | did that, same thing | ok dx11 mode seems to be holding
      - |-
        technical: Bought Harrow Coast last night, paid full price, and it won't get past the logo | Windows 11 | Already reinstalled it | No I'm not updating my BIOS for a game
        purchases: I've had enough, I'd like to return it | GP-55019283 | It shows 40 minutes but that's all loading screen | Original card
      - |-
        account: my acc got stolen | they changed the email | username is vexmoth | i have the receipt from when i bought the game if that helps | ok reset it, im in
        conduct: it says banned till 2099?? that was the hacker not me | i havent played since the 2nd | how long does the review take
      - |-
        purchases: Hello, my nine year old has somehow bought a lot of gems on my card. | Six payments, Saturday afternoon. | I think he's spent some on a dragon. | Will he lose his account if you refund them? | Good. How do I stop him buying any more? | Done, thank you.
      - |-
        gameplay: Captain Orsk won't talk to me so I can't hand in Salt and Ashes | Yes I have all 3 seals | Reloaded, he just stands there | I did kill the smuggler first, does that matter | Resting at camp fixed it
      - |-
        conduct: reporting xX_Dunmore_Xx, shooting through walls | match 7f3a-2291 | i have a clip | will you tell me if he gets banned
        technical: whatever. my ping has been 200+ every night this week | wired | frankfurt | flushed it, no change
      - |-
        purchases: Paid for the Frostbound DLC and it's still showing the buy button | On console | Restore licences did it, thanks
        gameplay: So how do I get to the snow area? Nothing new on my map | I'm level 22 | Oh it needs 30. Fastest way to level? | ok
      - |-
        account: Hi I want to play on PC with my console character | It says This platform account is already linked to another user | Might be my old school email | Can you unlink that one? | Do I keep the stuff I paid for? | Great
      - |-
        conduct: I got a 3 day chat ban and I want to know what for | He started it | So he gets nothing? | Then I'm reporting him, name's Tolliver88 | useless
      - |-
        gameplay: logged in and my farm is back to day 1. 90 hours gone | there's a slot called autosave_2 | thats it!! thank you
        account: can i change my name too, i picked it when i was 12 | PetraPlants | with a 7 on the end then
      - |-
        technical: launcher says Update failed: disk write error (0x70) | 30gb free | it needs 90?? | ok moving it to D
        purchases: while thats going, is the season pass included in gold edition | how much to add it
        technical: failed again at 12%, same error | running as admin now | its past it
      - |-
        purchases: The code in my box not work | Message is "not valid in your region" | I buy it in Poland and I live in Ireland | I sent photo of the receipt | New code is working, thanks
      - |-
        account: Not getting the verification code | Checked spam | resend it | There it is
        gameplay: Unrelated but I've collected all 50 lanterns and no trophy | The counter says 50/50 | Even the one in the tutorial? Ugh
      - |-
        conduct: Someone has been following my wife from lobby to lobby making threats. | She blocked him and he makes new accounts. | Grell_01, Grell_02 and so on. | Mostly voice chat, last night around ten. | Please do.
        account: She'd like to put two-step login on as well. | App rather than text.
      - |-
        technical: headset works everywhere except your game | input is set to default | changed it, they can hear me but its robotic | 48000 | sorted ty
      - |-
        gameplay: why did i drop from gold 2 to silver 1 overnight | didnt know the season ended | do i still get the gold rewards
        purchases: k. also 9.99 came out today for the new pass and i never asked for it | havent claimed anything | yes refund and turn it off

  payroll_product:
    agents:
      payruns:
        description: Helps calculate, correct and approve pay runs, including overtime, bonuses and statutory pay.
        examples: |-
          I approved the pay run with the wrong hours
          How do I add a one-off bonus?
          The run is stuck on calculating
          One of my staff is off sick, how do I pay her?
          Thanks. Now overtime is coming out at the normal rate
          can we pay early in december
          Need an extra run for someone I missed
          Also how do I work out holiday pay for casuals?
          Net pay on a payslip looks far too high
          That's in. Next, we overpaid someone last month and need to claw it back
      tax:
        description: Handles tax codes, submissions to HMRC, amounts owed and year-end forms.
        examples: |-
          FPS rejected
          HMRC say we owe more than your report shows
          When can I issue P60s?
          An employee is on an emergency code and shouldn't be
          Also we've had a late filing notice
          how do i claim employment allowance
          Do I have to report a month where nobody was paid?
          OK good. How much do I send the Revenue on the 22nd?
          Need to do a P11D for a director
          One more, has last month's submission actually gone through?
      employees:
        description: Adds starters, processes leavers and maintains staff records and staff portal access.
        examples: |-
          I've got a new starter on Monday
          How do I mark someone as left?
          One of the team can't log in to the staff portal
          need to change an employees bank details
          And Joanne has got married so her surname's different
          Can I import 60 people from a spreadsheet?
          Same person is on the list twice
          Fine. We're taking back a lad who worked here last summer
          Where do I update a home address
          Before I forget, two people have moved department
      pensions:
        description: Handles workplace pension enrolment, contributions, opt-outs and provider uploads.
        examples: |-
          Someone wants to opt out of the pension
          Contribution file won't upload to the provider
          Who do I have to auto enrol?
          We want to put in 5% instead of 3
          Also got a letter about re-enrolment
          how do i set up salary sacrifice
          We're switching pension provider in April
          Right. She's asking why nothing has gone into her retirement pot
          Can I postpone enrolment during probation?
          Thanks, and what counts as qualifying earnings?
      subscription:
        description: Manages the customer's own plan, invoices and licence for the software.
        examples: |-
          Why has your monthly fee gone up?
          I need copies of your invoices
          We want to cancel at the end of the year
          What does the Plus plan include
          Also our direct debit to you bounced
          trial ends tomorrow can you extend it
          Is there a discount for bureaus?
          OK. Are you still charging us for people who've left?
          Banner says licence expired
          Separately, what would it cost to add a second company?
    conversations:
      - |-
        payruns: URGENT approved this months run and one guy has 400 hours instead of 40 | payday is tomorrow | reopen button is greyed out | ok its open now | will his tax and pension recalculate by themselves | reapproved. thank you
      - |-
        tax: Submission failed: 1046 Authentication Failure. The supplied user credentials failed validation | Re-entered them, same thing | Our accountant may have reset the gateway password | Got the new one off her. Accepted. | Will we be fined for being a day late?
      - |-
        employees: I need to set up a new hire, Tomasz Wilk | Starts the 14th, 27,500 a year | He hasn't got a P45 | Saved
        pensions: Does he have to go in the scheme straight away? | He's 24 | Let's postpone three months | Do you send him the letter or do I?
      - |-
        subscription: We've been billed 96 and it's normally 64 | We did take on some summer staff | So it's per head on the pay run? | They go in September, will it drop by itself? | ok
      - |-
        pensions: Upload says "Member not found in group" for 3 rows | All weekly staff | Changed the group name, did not help | Oh there's a space on the end | Gone through
        employees: Maureen can't get into the app to see her payslips | She's got a new email | Invite resent, thanks
      - |-
        employees: Good morning. Our warehouse manager has resigned and I need to record him as leaving. | The 19th. | Will he still have portal access afterwards?
        payruns: Understood. He has six days of untaken holiday to go in his final wages. | Is that a separate line? | It comes to 876.92, does that look right?
        employees: Sorry, he has just told me his last day is the 26th. Can I amend the leaving date? | Thank you.
      - |-
        payruns: first time doing maternity pay and im lost | due 9 may, stopping 20 april | shes been with us 3 yrs | we only do statutory | why does it drop after week 6 | ok makes sense
      - |-
        tax: One of my drivers is furious, says he's been taxed on every penny | Code shows BR | He did have a second job but left it | Can't I just change it myself? | So he has to ring them. Right.
        subscription: Your renewal email says prices go up in April, by how much? | Is it cheaper annually? | I'll think about it
      - |-
        subscription: Licence expired, read only mode. I have 30 people to pay today | The card was cancelled, yes | New one's in | Still read only | Logged out and in, fine now
        payruns: Now the timesheet hours haven't pulled into this week's run | Week 32 | They weren't approved. Got it
      - |-
        pensions: Aisha in accounts doesn't want to be in the pension | She was enrolled on the 1st | Yes she's told the provider | Does she get the deduction back in her next pay? | Thanks
      - |-
        employees: csv import fails | Row 17: invalid NI number format | fixed, now row 22 date of birth | its american dates isnt it | all 48 in
      - |-
        payruns: How do I give everyone a 250 Christmas bonus | Except the two directors | I want them to get 250 after tax | Found the tick box
        tax: That works. What will we owe HMRC in January with that on top? | Which report is the P32? | And the payment reference?
      - |-
        tax: Hello, I must give the P60 to my workers, where is it? | Yes the last pay of the year is finished | Also for the man who left in January? | OK I have downloaded all
      - |-
        pensions: We'd like to raise the employer contribution to 6% | Managers only | From next month
        payruns: Also they're getting a 4% rise backdated to January, how do I pay the arrears? | Three months' worth
        pensions: Back to the 6%, does the provider need telling or does the file do that? | Great, that's everything
      - |-
        subscription: We've sold the business and need to close our account with you | 31 March | How long can we get at the old payslips afterwards? | Is there a notice fee? | Please confirm in writing
      - |-
        payruns: been stuck on Calculating for 25 min | refreshed | tried another browser same | anyone there | ok its finished
        employees: dev patel has a new bank account, where does that go | he told me in person yes | done

  ebike_maker:
    agents:
      orders:
        description: Tracks, changes, cancels and returns orders that have been placed.
        examples: |-
          Where's my bike? Ordered five weeks ago
          Can I change the colour on order VB-30177
          I want to send it back, it's too big
          tracking number doesnt work
          Also the basket I ordered wasn't in the box
          Still waiting for my refund
          Please cancel my preorder
          Thanks. Has my spare charger shipped yet?
          I won't be home on the delivery day
          And I need the invoice for my insurer
      battery:
        description: Troubleshoots the battery, charger, motor and electrical error codes.
        examples: |-
          Battery won't charge
          E07 on the display
          The motor cuts out going uphill
          only getting 15 miles out of a full charge
          Brakes are good now. But the assist takes ages to kick in
          How should I store the battery over winter?
          bike wont turn on
          Also the charger gets really hot, is that normal?
          Rode through heavy rain and now the screen flickers
          One more thing, it drops from three bars to empty in a minute
      mechanics:
        description: Helps with assembly, brakes, gears, wheels and frame, and books workshop servicing.
        examples: |-
          Front brake squeals horribly
          I can't get the left pedal to screw in
          Chain keeps coming off
          When is the first service due?
          Also the seat slowly sinks as I ride
          two broken spokes on the back wheel
          There's a crack near the folding hinge
          OK. What pressure should the tyres be?
          Something clicks every time I pedal
          It's arrived, but how do I get the handlebars straight?
      app:
        description: Supports the phone app, pairing, ride history, digital lock and GPS tracking.
        examples: |-
          App can't find my bike
          My rides aren't being recorded
          Bought it second hand and it's registered to the previous owner
          how do i turn on theft alerts
          Also the map shows it in the wrong town
          Can't sign in to the app
          Can my partner unlock it from her phone too?
          Great. How do I get my stats in km?
          Bluetooth drops all the time since the update
          Another thing, I get a movement notification every few minutes
      sales:
        description: Advises on models, sizes, accessories, financing and test rides before a purchase.
        examples: |-
          Which bike is best for a hilly commute?
          I'm 5 foot 1, what size do I need
          Do you do monthly payments?
          Can I try one before buying
          Thanks. My husband wants one now, what have you got in a large?
          do you sell a child seat
          Difference between the Urban S and the Ridge?
          Do you take the cycle to work scheme
          No, leave it. Do you do trade-ins against a new one?
          Also looking for panniers that fit
    conversations:
      - |-
        battery: Error 30 and no assist | Ridge, about 8 months old | unplugged it and plugged back in, same thing | one of the pins looks green | is that warranty | ok send the cable
      - |-
        orders: VB-41862. Was promised for the 3rd. It's the 19th. | You said that last week | I sold my car for this | If grey is in stock then send grey | I want tracking today
      - |-
        sales: Hi, I need something to carry two kids to school | 3 and 6 | How far does the battery go with that load? | Are the brakes hydraulic? | What's the Hauler per month over two years? | Could I try it in Bristol on Saturday? | 11 is good
      - |-
        mechanics: Delivery was quick, thanks, but I've put it together and the front wheel rubs | On the disc I think | Loosened the two bolts and squeezed the lever | Spins freely now
        app: Next problem, my phone doesn't see it | Android | Location was off. Paired!
      - |-
        app: Unlock failed (timeout) and im stood outside work | bluetooth is on | force closed it, same | whats the backup pin sequence | ok unlocked
        battery: its also been dying on me halfway home, used to do both ways easy | 11 miles each way | in the shed, so yeah cold | ill bring it indoors
      - |-
        orders: I should like to return my bicycle. It is much heavier than I expected. | It came nine days ago. | About four miles. | I no longer have the box.
        sales: Thursday is fine for collection. Do you make anything lighter? | What does that weigh with the battery out? | I shall have a think.
      - |-
        mechanics: gears slip in 6 and 7 | turned the barrel thing, now its worse | id rather someone just looked at it | Leeds | is the first service free | tues 9.30 then
      - |-
        battery: Charger light stays green but the battery is empty | Tried another socket | Held the button ten seconds, nothing | Serial is BT48-220917 | Yes please replace it
        mechanics: While I have you, the back mudguard rattles like anything | There's a bolt missing | M5, OK
        battery: What do I do with the dead one when the new one comes? | Will do
      - |-
        app: I bought used Ridge from a man and app says Bike already claimed | I have no more contact with him | Frame number VR2208841 | Yes I have receipt, I upload | How many days it takes?
      - |-
        sales: is the rear rack compatible with the 2022 Fold | how much | ill take one
        orders: oh and the helmet i ordered last month never showed up | 39004 | no card through the door | resend pls
      - |-
        orders: Need to change the address on my order, it hasn't shipped | VB-42210 | Unit 4, Canal Works, Stroud | Does that delay it?
      - |-
        mechanics: My brake lever goes all the way to the bar | Rear | There's oil on the hose | I'm not riding it, don't worry | Book it in at Spoke House please
        sales: Yes one thing. I'm thinking of upgrading next year, is there a new Ridge coming? | Any discount for existing owners?
      - |-
        battery: The app says everything's healthy but the motor surges when I'm barely pedalling | All levels | Where's the sensor? | Cleaned it, going round the block | Much better
      - |-
        app: tracker hasnt updated since sunday | bike is in my hall, not stolen | battery's full | did the reset | showing now
        mechanics: whats the trick for getting the back wheel off, got a flat | 18mm? dont have one | ok ill borrow one
      - |-
        orders: You collected my return on the 2nd and I've had no money | RMA-7718 | Why is there 75 deducted? | That scratch was there when it came, I sent photos | Thank you. Full amount then.
      - |-
        sales: 6ft4, 115kg, anything suit me? | is the XL in stock
        battery: my wife has one of yours and hers shows E21 now and then, whats that | mostly on long climbs | so just let it cool
        sales: ok back to mine, does the XL come in black | send me the link

  online_pharmacy:
    agents:
      prescriptions:
        description: Orders repeats, chases approvals from the surgery and corrects what is on a prescription.
        examples: |-
          I need to reorder my inhaler
          Has my doctor approved it yet?
          How do I move my prescriptions over to you
          You've sent 28 tablets and it should be 56
          Thanks. I'm nearly out of my thyroid ones too
          request says rejected by surgery
          Can I get two months at once, I'm going abroad
          Also take the omeprazole off my repeat list
          My item is showing out of stock
          OK. Can it be requested automatically each month?
      pharmacist:
        description: Answers questions on doses, side effects, interactions and minor ailments.
        examples: |-
          Can I take ibuprofen with sertraline?
          I missed a dose, what do I do
          These new tablets make me dizzy
          Is it safe while breastfeeding?
          Good. Do I take them with food?
          what can i give a 4 year old for a cough
          The pills are a different colour this time, are they the same?
          Also am I allowed a drink on these
          Can the capsules be opened? Mum can't swallow them
          While I'm here, I've had a rash for a few days
      delivery:
        description: Tracks dispatched parcels and arranges addresses, redelivery and collection.
        examples: |-
          My parcel hasn't arrived
          Dispatched Monday and tracking shows nothing
          Can you leave it with a neighbour?
          missed the courier
          And will it fit through the letterbox?
          Please send this one to my daughter's house
          Is the packaging plain?
          Glad it's approved. Can I get it by tomorrow?
          Marked delivered, not here
          Could I pick it up from a locker instead
      charges:
        description: Handles prescription fees, exemptions, prepayment certificates and payment problems.
        examples: |-
          I'm exempt, why was I charged?
          Where do I enter my prepayment certificate
          card won't go through
          I've just turned 60, do I still pay?
          Also I need a receipt for my health plan
          You took the fee twice
          How much will three items cost?
          Right. It's getting expensive every month, is there a cheaper way?
          I've had a penalty letter about an exemption
          One more thing, I have a new debit card
      shop:
        description: Sells and takes returns of non-prescription goods such as toiletries, vitamins and devices.
        examples: |-
          Do you sell blood pressure monitors?
          I want to return an electric toothbrush
          When is the factor 50 back in stock
          Also do you have those weekly pill boxes
          wrong size knee support, can i exchange
          Looking for fragrance free shampoo
          That's all for the medicine. Can I buy some plasters?
          Is the vitamin offer still on?
          The thermometer I bought doesn't switch on
          Have you got nappies in size 5
    conversations:
      - |-
        prescriptions: ordered my ramipril 6 days ago and it still says awaiting GP | Moorfield Surgery | I rang them, they say they never got it | ive got 3 left | yes send it again and mark it urgent
      - |-
        pharmacist: My antibiotics were delivered this morning and the leaflet says something about statins. I'm on one. | Clarithromycin, and simvastatin 40 | No, haven't started yet | It was the out of hours doctor so maybe they didn't know | OK I'll ring the surgery before I take any
      - |-
        delivery: Tracking: "Delivery attempted, no access". I was in all day. | PH7720931 | It's insulin, it can't sit in a depot | Before noon tomorrow, fine
        pharmacist: Will it still be all right to use after two days out of the fridge? | Unopened pens | OK, I'll write the date on them
      - |-
        charges: Why have I been charged 19.80, I'm pregnant | Yes I have the certificate | Says Certificate number not recognised | Without the spaces it worked | Do I get the money back?
        shop: Thanks. Do you stock those travel sickness wristbands? | One pair please
      - |-
        shop: The blood pressure machine I bought shows Err 2 every time | New batteries, yes | Did that, same thing | The cuff barely closes on my arm | Can I swap it for the large one? | Who pays the postage?
      - |-
        prescriptions: Good morning, I look after my father's medicines and need to order his usual. | Harold Penrose, 4 June 1941. | Everything except the cream. | The water tablet went up to 40mg, has that come through?
        delivery: Good. He is slow getting to the door, could the driver wait a bit? | Or ring me, I'm only round the corner.
        prescriptions: Sorry, he says he does want the cream after all. | That's the lot, thank you.
      - |-
        delivery: wheres my order | 5528104 | it said 48 hours | which neighbour | ok got it
      - |-
        pharmacist: started metformin last week and my stomach is awful | 500 twice a day | usually before breakfast | is there a different kind i could be prescribed | ill try with meals first
        charges: someone told me diabetics dont have to pay, true? | where do i get the form | can i claim back last weeks
      - |-
        prescriptions: Hello I am new, I want that my doctor sends the prescription to you | Before it was Linden Chemist | I must tell them something? | It is only one medicine, levothyroxine | Thank you
      - |-
        charges: Payment error: 3DS authentication failed | Tried twice | I don't get any popup | Worked on the laptop | Make sure I haven't paid three times
        delivery: Can it go to my work this once | Arden Dental, 8 Mill Street | Nothing on the outside saying what it is?
      - |-
        prescriptions: My patches have been out of stock for 2 weeks and nobody told me | Estradiol 50 | So what am I supposed to do | Can you release it so I can take it somewhere else | What's the barcode number
      - |-
        shop: have you got the big tub of oat moisturiser | 2 please | is it still 3 for 2 | go on then 3
        pharmacist: can i put it on at the same time as my steroid cream | which goes first | ok thanks
      - |-
        delivery: We've moved house, need to update where things get sent | 2 Rowan Way, NR14 7PL | Does that cover the one going out today?
        prescriptions: We've changed doctors too so my repeats need to go to the new one | Poringland Health Centre | Next one's due on the 20th
      - |-
        pharmacist: cant remember if i took my amlodipine this morning | 5mg | feel fine | so just leave it till tomorrow
        shop: yeah. do you sell something with the days on so i stop doing this | the cheap one
      - |-
        charges: I get four items a month, would a prepayment thing save me money? | Three months or twelve? | Can it be backdated to cover Tuesday's order? | I'll get it tonight and send you the number
      - |-
        prescriptions: The bag only had one of my two inhalers in | The brown one's missing | What does "owing" mean | Thursday, OK
        charges: I hope I'm not paying a second time for that one | Can you email the receipt
        pharmacist: Is it bad to go without the brown one until then? | No wheezing at the moment | All right, I'll try to get one locally today

  seller_marketplace:
    agents:
      listings:
        description: Helps create, edit and bulk upload product listings and improve their visibility.
        examples: |-
          My photos won't upload
          How do I add sizes and colours to one item?
          Bulk upload failed
          my products dont show in search
          Thanks. How do I put everything on 20% off for a weekend?
          Stock count keeps resetting to zero
          Which category do candles go in?
          Also it's asking for a barcode and my stuff is handmade
          Can I copy an existing listing
          OK. My views have fallen off a cliff this month
      payouts:
        description: Explains seller payouts, fees, reserves and statements.
        examples: |-
          Where's my money
          Payout says sent but it's not in my bank
          Why is 30% of my balance in reserve?
          I need to change the account I'm paid into
          And can you explain the fees on that sale?
          need an annual statement for my accountant
          Can I be paid weekly?
          Good, that's closed. When do the funds get released?
          My balance is negative
          Sold for 40 and only got 31, how come
      shipping:
        description: Handles postage labels, rates, carrier pickups, customs and claims for lost parcels.
        examples: |-
          Label won't print
          The courier never came to collect
          How do I set postage rates for Europe?
          bought a label with the wrong weight
          Also I need to claim for a parcel the carrier lost
          What goes on the customs form?
          Tracking number is rejected as invalid
          Right. Can two orders go in one box?
          Can I use my own carrier
          One more, how do I send something over 30kg
      disputes:
        description: Handles buyer complaints, returns, chargebacks and unfair reviews.
        examples: |-
          A buyer has opened a case against me
          Customer returned a different item
          Can you remove an unfair review?
          I've got a chargeback
          Also someone wants a refund on a personalised order
          buyer is threatening bad feedback unless i give a discount
          You sided with the buyer and I want to appeal
          Thanks. Now a woman says her vase came smashed and wants her money back
          Do I have to accept a return after 40 days?
          Separate thing, a customer is being abusive in messages
      compliance:
        description: Handles seller verification, suspensions, policy violations and intellectual property notices.
        examples: |-
          My shop has been suspended
          ID verification keeps failing
          I got a trademark warning
          Am I allowed to sell kitchen knives?
          Also there's a banner asking for business documents
          Another seller has stolen my designs
          why do i have a policy strike
          OK. We've become a limited company, do you need to re-verify us?
          What safety certificates do you need for toys?
          Before I go, my account health says at risk
    conversations:
      - |-
        listings: Feed error 8541: SKU conflicts with existing product | 212 rows out of 900 | used the new template, same thing | so partial update not full? | down to 4 errors, i can do those by hand
      - |-
        payouts: I've shipped every order on time, no complaints, and you're sitting on 1,840 of my money | Shop is Tansy Leatherworks | What's a rolling reserve | 90 DAYS? | I have suppliers to pay | Yes request the review
      - |-
        disputes: Buyer says the jacket never came and has opened a case | 114-88203 | Tracking stops at the hub on the 6th | So I have to refund her | Done
        shipping: Now how do I get that back from the carrier, they're the ones who lost it | Label was bought through you | Value 85 | Drop-off receipt attached
      - |-
        compliance: shop suspended no warning | email just says linked account | my brother sells on here too, same wifi | totally separate business | what documents | what happens to my open orders while you decide
      - |-
        shipping: labels are printing tiny in the corner | thermal, 4x6 | changed it, now sideways | ok good
        listings: also how do i add a second colour to my tote without making a whole new item | can it have a different price | nice
      - |-
        disputes: I've had a one star review that's only about the postman being rude. | Order 114-90177, username marigold52 | She even says the mug is lovely | How long until it comes down? | Will my rating go back up?
      - |-
        compliance: Dear team, my passport is refused three times for verification | "Name does not match account" | In the passport is Nguyen Thi Lan, in the account Lan Nguyen | I changed and sent again | Now is approved
        payouts: So when I will receive the money from my first sales? | Can it be in euro? | What is the fee for conversion?
      - |-
        listings: None of my prints come up when I search for them | Listed on Sunday | Titles are like "No. 14" | Should I mention free shipping in the title? | How many tags can I have?
        compliance: Will do. Some of them are fan art of cartoon characters, is that allowed? | Other shops do it | OK I'll take those down
        listings: For the rest, what size should the main photo be? | Thanks
      - |-
        payouts: Payout PO-662091 returned by bank | I closed that account, forgot to tell you | New details are in | Why a 5 day hold | fine
      - |-
        shipping: Pickup no-show two days running, I've 37 parcels in my hallway | Booked 12 to 4 | Can I drop them off with the same labels? | Nearest place to Kettering?
        disputes: One of those buyers has already left me a negative over the wait | 114-91550 | Can I at least reply to it?
      - |-
        disputes: he sent back an empty box | phone, 420 quid | the return label shows 90 grams, it went out at 410 | i filmed myself opening it | do NOT refund him from my balance | when do i hear
      - |-
        payouts: What's the 12.40 "offsite" fee on my statement? | Is that on top of commission? | Do you take commission on the postage as well? | Hm. OK.
        shipping: I want to start sending to Australia, how do I set a rate | About 600g | What's an HS code?
      - |-
        compliance: We have received an infringement notice on our dog collars, ref IP-20931. | The design is our own, from 2019. | We have dated drawings. | Will the listings be restored if the counter-notice succeeds? | Submitted.
      - |-
        listings: Image rejected: unsupported format | theyre off my iphone | ok jpg works
        payouts: where do i download what i earned last tax year | april to april | csv
        disputes: last thing, lady wants to return earrings shes worn | do i have to | ok ill decline
      - |-
        shipping: Address validation failed on order 114-93318 | The buyer left off the house number | She's replied, it's 62 | Can I void the first label? | Printed, thanks
      - |-
        disputes: Just got a chargeback for an order from February | Reason says unauthorised | It was signed for | Evidence uploaded
        payouts: No that's clear. My usual Tuesday transfer didn't come either | Oh, the bank holiday | Tomorrow then

  charity:
    agents:
      donations:
        description: Handles one-off and regular gifts, receipts and Gift Aid.
        examples: |-
          I'd like to make a donation
          Need to cancel my direct debit
          I gave 500 instead of 50 by mistake
          Can I have a receipt for last year's gifts?
          Also I've stopped paying tax so the Gift Aid should come off
          your donate page keeps erroring
          Can I give in memory of my aunt?
          Thanks. I'd like to put my monthly amount up a bit
          Who do I make a cheque out to
          No, but could my payment come out later in the month?
      fundraising:
        description: Supports people raising money through sponsored challenges, collections and their own events.
        examples: |-
          I want to run a marathon for you
          My sponsorship page isn't showing the right total
          Can you send collection tins for a bake sale?
          How do I pay in what our school raised
          Also my running vest hasn't come
          i dont think ill hit my target
          Can we use your logo on our quiz night poster?
          Lovely. My office wants to do something sponsored too
          I'm injured, can I defer my place?
          And do we need a licence for a raffle?
      volunteering:
        description: Handles volunteer applications, checks, shifts and expenses.
        examples: |-
          How do I become a volunteer?
          Can't make my shift tomorrow
          Applied a month ago and heard nothing
          Is my DBS back yet
          Also my travel expenses haven't been paid
          can a 15 year old help out
          The rota site won't let me in
          I can't give money now but I do have spare time
          I need a reference for my time in the shop
          Thanks. Do you need any drivers?
      shops:
        description: Arranges donations and collections of goods and answers questions about charity shop purchases.
        examples: |-
          Can you collect a sofa?
          Do you take electricals
          The lamp I bought in your shop doesn't work
          What time does the Hexham shop close?
          Also I've got six bags of clothes to get rid of
          your van didnt turn up
          I think I left a ring in a coat I dropped off
          OK. Where's my Christmas card order?
          Is the dresser in your window still for sale?
          One other thing, would you want a load of old books?
      privacy:
        description: Updates contact details and mailing preferences and handles personal data requests.
        examples: |-
          Stop sending me letters
          I've moved, here's my new address
          How did you get my number?
          You keep writing to my late husband
          Also the unsubscribe link doesn't work
          I want a copy of all the data you hold on me
          can i get the newsletter by email instead
          Fine. And no more phone calls please
          You've spelled my name wrong on everything
          Before I go, do you pass my details to other charities?
    conversations:
      - |-
        donations: I meant to give 20 and it's taken 200 | About ten minutes ago | Ref D-7741902 | Keep the 20, just send back the rest | How long? I've got rent going out
      - |-
        privacy: My mother died in March and you are still sending her appeals asking for donations. | Mrs Edith Calloway, 5 Glebe Road, Thirsk. | I did tell someone in April. | Six more weeks? Well, all right.
        shops: We are clearing her bungalow. Is furniture any use to you? | A wardrobe, a table and two armchairs. | Yes, they have the fire labels. | The 22nd, morning.
      - |-
        fundraising: my page says 340 but people have given way more | my uncle donated 100 on friday and its not there | he might have used your main website | Alan Prewitt | can you move it across | i see it now thanks
      - |-
        volunteering: Applied in January, did the interview, then silence | Befriending, Derby | I sent both references | Nobody told me one had bounced | I'll get you another address for her today
      - |-
        donations: I need to stop my monthly payment, I've been made redundant | Supporter number 308812 | No, stop it altogether please
        volunteering: I've got time on my hands now though, if you need people | Weekdays | The warehouse sounds OK | Do you cover bus fare?
      - |-
        shops: waited in all morning for your van | COL-5592 | nobody rang | the sofa is on the drive and its going to rain | tomorrow or it goes to the tip | ok
      - |-
        fundraising: Hi, our Year 5s did a sponsored silence and raised 612 pounds! How do we get it to you? | Mostly coins | Do you need the sponsor forms for Gift Aid? | Could they have a certificate? | St Oswin's Primary
        privacy: Thank you. Your post still comes addressed to the old head, by the way | It should be Mrs Adeyemi
      - |-
        donations: Transaction could not be completed (ERR_GATEWAY_12) | trying to give to the flood appeal | different card same thing | can i do a bank transfer | what reference | sent
      - |-
        privacy: Three calls this week. Stop. | The number ending 4471 | Texts too | Email once a year is fine
        donations: And my tenner a month, is that still going out on the 1st? | Make it the 28th | No I don't want to increase it
      - |-
        volunteering: cant do saturday at the Ludlow shop, sorry | tried the rota, says Shift locked | could do the one after | will you tell Pam
        fundraising: also im shaving my head in june and want to get sponsors for you | target 500 maybe | yes send a tshirt, medium
        volunteering: actually put me down for the afternoon that saturday not the morning | ta
      - |-
        shops: I bought a radio from your Kendal branch and it's dead | Last Thursday, 12 pounds | Lost the receipt but the tag's on | The volunteer on the till said no refunds | I'll ask for the manager then
      - |-
        fundraising: I have one of your places in the Pennine 50 and I've torn my calf | Physio says 3 months | Can I do next year's instead? | What happens to what people have already donated? | That's a relief
      - |-
        donations: Good afternoon. I require a statement of my gifts for my tax return. | The year to 5 April. | There should also be a cheque for 250 in November. | By post, please.
        privacy: Not to that address, we left there in the summer. Please update your records. | 18 Priory Gardens, Wells. | For my wife as well.
      - |-
        privacy: I want to know where you got my address, I've never given you anything | What's a list broker | Send me everything you hold | Then delete it | I'll expect it within the month
      - |-
        shops: Hello, I have many baby clothes and one pram, can I bring? | Near Salford | Is there parking? | Ok I come Friday
        volunteering: Maybe I can also work there some hours? I want to practise English | I am student | Yes please send the form
      - |-
        volunteering: My mileage claim from May still hasn't been paid | 46.80 | Sent it to Graham on the 2nd
        donations: Friday's fine. Different thing, my neighbour's given me 30 in cash she wants to go to you, how do I pay it in? | She'd like a thank you letter
        volunteering: Is there a newer claim form I should use for June? | Got it, cheers
