# Support chats of software, clinics and offices.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.3
teams:
  accounting_app:
    agents:
      invoicing:
        description: Sales invoices, quotes, credit notes and chasing customers for payment.
        examples: |-
          How do I create a recurring invoice?
          My customer didn't receive the invoice I sent
          I need to issue a credit note
          Can I add my logo to invoices?
          How do I turn a quote into an invoice?
          I want to set up automatic payment reminders
          Can I bill a client in another currency?
          Thanks. Also, my invoice numbers are out of sequence
          One more thing, how do I send a customer a statement?
          How can I see who still owes me money?
      reconciliation:
        description: Bank feeds, statement imports and matching transactions.
        examples: |-
          My bank feed has stopped updating
          How do I connect a new bank account?
          I have duplicate transactions
          The balance doesn't match my bank statement
          How do I import a CSV statement?
          I matched a payment to the wrong thing
          How do I set up a bank rule?
          Also, some of last week's transactions are missing
          OK. And how do I record a transfer between two accounts?
          Can I undo a reconciliation?
      payroll:
        description: Pay runs, payslips, starters, leavers and payroll filings.
        examples: |-
          How do I add a new employee?
          I made a mistake in this month's pay run
          An employee can't see their payslip
          How do I process sick pay?
          I need a P45 for someone who has left
          My FPS submission failed
          How do I change an employee's tax code?
          I also have a payroll question
          While I'm here, how do I pay staff a bonus?
          Pension deductions aren't being calculated
      vat:
        description: VAT settings, rates and returns.
        examples: |-
          How do I submit my VAT return?
          My VAT return was rejected
          I've just registered for VAT, what do I need to change?
          The figure in box 4 looks wrong
          How do I set up Making Tax Digital?
          Which VAT code do I use for imports?
          Can I switch to the flat rate scheme?
          Thanks. Can you also check whether my last return went through?
          Another question, how does reverse charge work?
          I need to correct a return I've already filed
      subscription:
        description: The customer's own plan with us, our charges, upgrades and cancellation.
        examples: |-
          I want to upgrade my plan
          Why has my monthly price gone up?
          How do I update my card details?
          I'd like to cancel
          You charged me twice
          Where can I get a receipt for my subscription?
          Is there a discount for paying annually?
          Also, when does my trial end?
          Before I go, can I move to a cheaper plan?
          Do you have charity pricing?
      access:
        description: Signing in, two-step codes, users and permissions.
        examples: |-
          I can't log in
          The password reset email hasn't arrived
          I've lost my authenticator app
          How do I invite my accountant?
          I need to remove a user
          Can I give someone read-only access?
          My account is locked
          Great. Can I also change my login email?
          Separate question, how do I transfer ownership of the account?
          How do I turn on two-step verification?
    conversations:
      - |-
        reconciliation: Hi, nothing has come through from Barclays since the 14th | it says consent expired in orange | ok done that | yes they're coming in now, thanks
      - |-
        invoicing: i sent an invoice with the wrong amount on can i change it | INV-0412 | no they havent paid yet | should be 680 plus vat not 860 | will they get another email | ok ta
      - |-
        access: Got a new phone and now I can't get the 6 digit code | No I don't think I saved those | helen@marshjoinery.co.uk | Right, I'm in.
        vat: The reason I needed to get in is the return is due tomorrow and the submit button is greyed out | Quarter ending 31 August | That's gone through. Thank you
      - |-
        payroll: Good morning. One of our staff is going on maternity leave from 3 November and I have not had to do this before. | She has been with us four years. | Yes, I have the MATB1. | Do we claim that back from HMRC or does the software do it? | Many thanks, that is very clear.
      - |-
        subscription: why am i paying 33 a month now it was 16 | nobody told me that was an intro offer | whats on the smaller one | can i still do my vat on that | fine change it
      - |-
        invoicing: Customer has returned half an order, how do I credit them | They've already paid in full | Ok found it
        reconciliation: Also Tuesday's card takings are showing twice on the bank screen | I did upload a file on Wednesday yes | So delete the imported ones? | Cheers
      - |-
        vat: hello, we buy service from company in Germany, invoice have no VAT. which code I must choose | is software licence | yes we are registered in UK | so it will show in box 1 and also box 4? | thank you
      - |-
        payroll: need to put a new lad on, starts monday | no p45 its his first job | 17 | weekly
        subscription: ok hes on. does that put up what i pay you, thats 6 of them now | from next month? | alright
      - |-
        access: How do I let my bookkeeper in without giving her my password | I don't want her seeing the wages | Standard user then? | Sent, thanks
      - |-
        reconciliation: I've got one payment of 2,340 in the feed that covers three different invoices, how do I match it | Pellow Construction | It's 12 pounds short, think that's their bank fee | Adjustment, got it | All green now
      - |-
        subscription: We've ceased trading so I need to close the account | End of this month please | How long can I see the old records for?
        payroll: OK. I've still got two staff on there, what do I have to give them when they finish? | Last day is the 28th for both | And unused holiday goes in the same run?
        subscription: In that case don't close it until the end of next month actually | Thanks for your help
      - |-
        invoicing: Hi there! Is there a way to get my sort code and account number to show at the bottom of my invoices? People keep asking | I'm on the Classic template | Does that change the ones I've already sent? | Perfect :)
      - |-
        vat: Box 6 is about 9k higher than I expected | Cash accounting | Ah there's a director's loan in there marked zero rated | changed it, looks right now
        access: No that's it for the return. Can you take Martin Oakes off our account though, he left in June | Yes I'm the owner
      - |-
        payroll: ran payroll this morning and forgot someones overtime | yes already submitted | 11 hrs at 14.50 | money hasnt left the bank yet no | do i need to resend all the payslips or just hers | great
      - |-
        subscription: There's a red banner saying payment failed | The old card expired | Updated, can you try it again
        invoicing: Thanks. Did my monthly ones to clients still go out on the 1st while it was suspended? | There should be 14 | Can I send them all in one go? | ok
      - |-
        access: cant log in | says too many attempts | how long | ok will wait
      - |-
        reconciliation: We've moved from NatWest to Starling, how do I link the new one? | Should I delete the old account? | From 1 September | That's worked
        invoicing: Now I need customers to pay into the new one. Where do I change the details they see? | And on quotes? | Lovely, thank you
      - |-
        vat: We've gone over the threshold and just had our number through from HMRC. What do I do in the app? | Effective 1st July | Quarterly | Can I claim for the van I bought in March? | OK I'll ask my accountant about that bit
      - |-
        invoicing: can you stop the reminders going to one customer, hes getting annoyed | Dacre Farms | just him, leave the rest on
        subscription: ok and where do i find the invoices from you? need them for year end | last 12 months
        access: can my accountant have her own login to get those | will do thanks
      - |-
        payroll: I've had a letter with a new tax code for one of the girls | 1185L | Does it backdate?
        reconciliation: Right, done. Other thing is the balance on the dashboard is 410 more than what's really in the bank | It was fine at the end of May | I'll go through June and come back if I'm stuck

  email_marketing:
    agents:
      campaigns:
        description: Designing, scheduling and reporting on one-off emails.
        examples: |-
          How do I schedule a newsletter?
          My email looks broken in Outlook
          Can I stop a campaign that's sending?
          How do I save a design as a template?
          I want to A/B test my subject line
          Images aren't showing in the editor
          Where can I see who clicked?
          Thanks. How do I send myself a test first?
          Also, can I resend to people who didn't open?
          How do I add the recipient's first name?
      contacts:
        description: Importing, tagging, segmenting and removing subscribers, and signup forms.
        examples: |-
          How do I import contacts from a spreadsheet?
          My import skipped some rows
          I need to merge two lists
          How do I create a segment?
          Someone unsubscribed by mistake
          How do I add a signup form to my site?
          A subscriber has asked us to delete their data
          One more thing, can I export my list?
          And how do I tag people in bulk?
          I'm getting fake signups
      deliverability:
        description: Spam placement, bounces, domain authentication and sending suspensions.
        examples: |-
          My emails are going to spam
          How do I set up DKIM?
          Why is my bounce rate so high?
          My domain won't verify
          Sending has been suspended on my account
          Gmail users aren't getting our emails
          Do I need a DMARC record?
          Also, recipients see a warning about the sender
          OK. Separately, are we on a blocklist?
          How do I warm up a new domain?
      automations:
        description: Triggered emails and multi-step workflows.
        examples: |-
          How do I set up a welcome series?
          My automation isn't triggering
          I want to send abandoned cart emails
          Can I send a birthday email automatically?
          Contacts are stuck at one step of my workflow
          How do I change the delay between emails?
          Can someone go through a workflow twice?
          Thanks. I'd also like to set up a drip sequence
          Next question, how do I pause an automation?
          Can I start an email when a tag is added?
      billing:
        description: Plans, limits, charges and cancellation.
        examples: |-
          Why is my bill higher this month?
          I need a copy of my invoice
          How do I change my payment method?
          I want to downgrade
          Can I pause my account?
          I'd like a refund
          What's included in the Pro plan?
          Also, do you offer a nonprofit discount?
          Before you go, how do I cancel?
          I've hit my monthly send limit
      integrations:
        description: Connections to shops, CRMs and other tools, and the API.
        examples: |-
          How do I connect Shopify?
          Where do I find my API key?
          Our Salesforce sync has stopped
          Do you work with Zapier?
          The WordPress plugin shows an error
          My webhook isn't firing
          What are the API rate limits?
          Also, can I link this to my CRM?
          Another thing, orders aren't syncing from my store
          How do I disconnect an app?
    conversations:
      - |-
        campaigns: HELP just sent an email with the wrong link in it | Fall Sale Early Access | about 4000 people | can you change where the button goes | ok so i have to send a correction | thanks anyway
      - |-
        contacts: I uploaded 1,200 people and only 940 show up | It's a csv from Excel | Where do I see the skipped ones? | Oh, mostly duplicates. OK
        billing: Does that push me into the next price band? | I'm on Starter | Good, thanks
      - |-
        deliverability: Hi, several customers have told us our newsletter is landing in junk | Mostly hotmail and outlook | We send from hello@fernandflax.com | No idea, our web guy set it up. It's with GoDaddy | Can you email me those records so I can forward them | Thanks
      - |-
        automations: my welcome email isnt going out | it says active | trigger is joins list Main | i added them by import does that not count | ahh ok ticked it now
      - |-
        integrations: Getting a 401 on every API call since this morning | POST /v3/contacts | A colleague left yesterday and we deleted his user, could that be it? | New key works. Thanks.
      - |-
        billing: I was charged $79 and I haven't sent anything since March | I thought it was pay as you go | Can I get at least the last month back | Yes go to the free plan
        contacts: how do i download all my subscribers so i have a copy | with the tags | got it
      - |-
        campaigns: Hello, the two columns in my newsletter go on top of each other on my phone. Is that normal? | I would rather they stayed side by side | I can't see that option | Oh yes, under the little cog. Thank you dear
      - |-
        integrations: trying to hook up my woocommerce store | installed the plugin yeah | it says syncing 38% | ok done
        automations: cool so now i want people to get a nudge if they leave stuff in their basket | after 4 hours | does it stop if they buy | nice
      - |-
        deliverability: Our account says sending paused pending review. What is this? | The list is from a trade show we did in 2021 | They gave us business cards | How long does the review take? We have a launch on Thursday | Please escalate it.
      - |-
        contacts: How can I make a group of only the people in Ontario? | There's a province field | Some say ON and some say Ontario | 312, that sounds right
        campaigns: Now I'd like the open house invite to go to them Friday at 9 | Eastern | Can I still edit it after it's scheduled? | Thanks!
      - |-
        billing: Dear team, our finance need the VAT number to be on the invoices | NL8214 5590 B01 | Can you also make again the ones of January and February? | Thank you, received
      - |-
        campaigns: open rate on my last send was 11%, usually get around 35. is the report still updating? | sent monday
        deliverability: hm ok. i also see 600 bounces on it, all yahoo, are they blocking us | says 550 5.7.9 | yes we changed the from address last week | ok I'll verify the new domain
      - |-
        automations: I have a 5 part onboarding sequence and want to add an email between 2 and 3 | What happens to the people who are already partway through? | Can I use the same template as my newsletter for it? | And a two day wait after | Great
      - |-
        contacts: getting loads of signups with gibberish names | the form in our footer | like 200 since saturday | ok captcha is on | how do i get rid of the ones already there
        billing: are you going to charge me for those? we went over 2500 because of them | appreciate it
        contacts: oh and is the captcha on the popup form too or do i do that separately
      - |-
        integrations: Do you connect to HubSpot | Both ways? | We mainly need unsubscribes to go back over | OK I'll talk to my manager
      - |-
        campaigns: My test email says Hi FNAME instead of the name | So it'll be fine on the real one? | What if we don't have their name
        contacts: Makes sense. A lady phoned saying she clicked unsubscribe by accident, can I put her back on? | I'll send her the link then
      - |-
        deliverability: added the dkim records yesterday still says pending | cloudflare | yes orange cloud | ok turned it off | verified 👍
      - |-
        billing: What's the difference between Standard and Pro? | We have about 8,000 contacts | Are automations limited on Standard? | And if we pay for the year? | Let's do Standard annual
        integrations: We take bookings through Acuity, can those feed in here? | I do have a Zapier account
        automations: And could they then get a thank you the day after without me doing anything? | I'll give it a try, thanks
      - |-
        contacts: We have received an erasure request from a subscriber. Is unsubscribing her sufficient? | Does that remove her from past campaign reports as well? | I will need written confirmation for our records. | Thank you.
      - |-
        automations: customers are getting the birthday coupon twice | there's Birthday and Birthday (copy) | oops. turned one off
        campaigns: no thats it for that. quick q, can i put a video in this weeks newsletter | its on youtube | k thanks

  course_platform:
    agents:
      enrolment:
        description: Choosing a course, entry requirements, signing up, switching and deferring.
        examples: |-
          Which course is best for a beginner?
          When does the next cohort start?
          Do I need any qualifications to join?
          I'd like to switch to a different course
          Can I defer my place?
          How many hours a week does it take?
          Do you have anything on project management?
          Thanks. What should I take after this one?
          Also, can I sign up a few colleagues?
          Is there a waiting list?
      payments:
        description: Charges, refunds, instalments, discount codes and receipts.
        examples: |-
          I'd like a refund
          My card was declined
          Can I pay in instalments?
          My discount code isn't working
          I was charged twice
          How do I cancel my membership?
          I need a receipt for my employer
          Also, when is my next payment due?
          One more thing, can I change the card you have?
          Do you offer financial aid?
      technical:
        description: Login trouble and faults in the site, app and lesson player.
        examples: |-
          I can't log in
          The videos won't load
          There's no sound in my lesson
          The app keeps crashing
          My progress isn't saving
          I can't download the course files
          The link to the live class doesn't work
          Also, the subtitles are out of sync
          By the way, how do I reset my password?
          I get a blank page when I open my course
      assessments:
        description: Assignments, quizzes, deadlines, marks and resits.
        examples: |-
          Can I have an extension on my assignment?
          When will my project be marked?
          I failed the quiz, can I retake it?
          I submitted the wrong file
          I disagree with my grade
          What's the pass mark?
          My work was flagged for plagiarism
          Thanks. Also, when is the final exam?
          Another question, where do I see my tutor's feedback?
          Nobody has peer reviewed my submission
      certificates:
        description: Certificates, transcripts and proof of completion.
        examples: |-
          Where do I download my certificate?
          My name is wrong on my certificate
          I finished but haven't received a certificate
          Can I get a printed copy?
          How do I add it to LinkedIn?
          My employer wants to verify my qualification
          I need a transcript
          Also, does my certificate expire?
          And can I get proof of my CPD hours?
          I've lost the certificate from a course I took last year
    conversations:
      - |-
        technical: video keeps buffering on lesson 4 | chrome | other sites are fine | ok 720 is better thanks
      - |-
        enrolment: Hi, I work in admin and want to move into data. Not sure where to start | I'm OK with Excel, never done coding | Maybe 5 hours a week | Is Data Foundations live or recorded? | January would suit
        payments: Sounds good. I can't do 540 in one go though, can it be spread out? | Is there interest? | OK thank you
      - |-
        certificates: Hello my certificate is showing Nguyen Thi only, my full name is Nguyen Thi Mai Anh | Digital Marketing Essentials | I need it for job application on Monday | The link will stay same? | Thank you so much
      - |-
        assessments: My son's been in hospital and I'm not going to get assignment 2 in by Friday | Bookkeeping Level 2 | A week should do it | Do you need a letter or anything | Thanks, he's on the mend
      - |-
        payments: You've taken 29.99 from me and I cancelled last month | I deleted the app | Well that's not obvious | Yes cancel it and refund please | How many days?
      - |-
        assessments: Hi has my final project been marked yet | Submitted on the 2nd, UX Design | 74! great
        certificates: So when do I get the actual piece of paper? | How much is it to post to Ireland | I'll just stick with the pdf
      - |-
        technical: I bought a course yesterday and my dashboard is empty | I have the receipt right here, order 558201 | I signed in with Google | Oh I might have used my work email | Yes there it is
      - |-
        enrolment: im in advanced python and its way too hard, can i drop to the intermediate one | week 2 | will i have missed much | yes move me
      - |-
        technical: The quiz page froze and kicked me out | Safari on iPad | Loads OK on the laptop
        assessments: It's counted that as my last attempt though and given me 20%. Can I have another go? | Module 6 | Will it be the same questions? | Thanks
      - |-
        payments: code SPRING30 says invalid | it was in your email | the photography one | oh its already on sale so cant use both? | ok
      - |-
        certificates: I am writing from the HR department at Aldwick Care. A candidate has given us one of your certificates and we would like to check it is genuine. | The number is SG-22-90417. | And the completion date? | Thank you, that matches.
      - |-
        payments: I need a receipt with my company name on it | Torbeck Engineering Ltd | got it thanks
        enrolment: My manager wants two others on the team to do the same one. Any places left in March? | Do they each need an account? | I'll pass that on
      - |-
        assessments: I got 48 on my essay and the feedback is two lines | It says no references but there's a whole page of them | Tutor is Dr Haldane | Yes I want it remarked | Can the mark go down? | Go ahead
      - |-
        certificates: finished food hygiene but no cert | it says 96% | which bit have i missed | oh the survey. got it now
        technical: also your app logs me out every single time i close it | android | ill update it
      - |-
        enrolment: Is the Spanish A2 course OK if I did it at school 20 years ago? | Where's the level test? | Do you get a certificate with that one? | What time are the classes | I'll have a think
      - |-
        enrolment: I've started a new job and can't keep up. Can I pause and join a later group? | Web Development, September intake | April please
        payments: Will the monthly 95 stop in the meantime? | So nothing goes out on the 15th
        assessments: Good. And do my marks for the first two projects still count or do I resubmit? | Brilliant thanks
      - |-
        technical: not getting the reset password email | checked spam | jo.barrat@outlook.com | sorry two t's, barratt | got it
      - |-
        assessments: uploaded my draft instead of the final version 😩 | case study 1, deadline is midnight | ok replaced it, can you see it
        certificates: phew. while im here i did your intro course in 2022, can i still get proof of that for my cv | found it ty
      - |-
        payments: I would like my money back for Watercolour Basics. | The videos are poor quality and it is not what was described. | No, I don't want a different course. | Nine days ago. | To the original card.
      - |-
        technical: The zoom link for tonight's class says invalid meeting ID | Leadership Skills, 7pm | New one works
        assessments: Thanks. Tutor mentioned a reflective log last week, when's that due? | How many words?
        technical: The template for it won't download, just gives a 404 | Yes email it please

  dental_group:
    agents:
      appointments:
        description: Booking, moving and cancelling routine check-ups, hygiene visits and planned treatment.
        examples: |-
          I'd like to book a check-up
          I need to move my appointment
          Can I cancel tomorrow's visit?
          When is my next appointment?
          Do you have any hygienist slots this week?
          Can I book my children in together?
          I'm running late
          Thanks. Can I also book a scale and polish?
          While I'm here, am I due for a check-up?
          I need to book my filling
      urgent:
        description: Pain, swelling, broken teeth and problems after treatment.
        examples: |-
          I have bad toothache
          I've broken a tooth
          My face is swollen
          My filling has fallen out
          It's still bleeding after my extraction
          My child has knocked a tooth out
          I need an emergency dentist today
          Also, my crown has come loose
          Actually, one of my teeth has started hurting
          I think I have an abscess
      payments:
        description: Bills, routine fees, the membership plan, finance and insurance.
        examples: |-
          How do I pay my bill?
          How much is a filling?
          I've been charged for a missed appointment
          What does the membership plan cover?
          Do you accept my insurance?
          I need a receipt
          Can I spread the cost?
          Also, I need to change my direct debit
          One more thing, do I qualify for free treatment?
          I think I've been overcharged
      cosmetic:
        description: Enquiries and consultations about whitening, straightening, veneers and implants.
        examples: |-
          Do you do teeth whitening?
          I'm interested in Invisalign
          How much are veneers?
          Am I suitable for implants?
          What is composite bonding?
          I'd like a smile consultation
          Do you offer braces for adults?
          Thanks. I also wanted to ask about whitening
          And is there anything you can do about a gap in my teeth?
          I want to replace a missing tooth
      registration:
        description: Joining a practice, changing personal details, transfers and dental records.
        examples: |-
          Are you taking new NHS patients?
          How do I register?
          I've changed my address
          Can I get a copy of my records?
          I'd like to transfer to another branch
          Am I still registered with you?
          I need to update my medical history
          Also, can I add my partner as a patient?
          Before I go, I have a new phone number
          Please send my x-rays to my new dentist
    conversations:
      - |-
        appointments: Hi I need to change my appointment on Thursday | Karen Doyle 14/03/1971 | Any day next week after 3 | Is that still with Dr Shah? | Yes that's fine thanks
      - |-
        urgent: been up all night with toothache can anyone see me today | bottom left at the back | bit swollen, no temperature | had ibuprofen at 6 | 11.20 yes | is that the mill road one
      - |-
        registration: We've just moved to the area, are you taking on patients? | Two adults and a 6 year old | NHS if possible | OK put us on the list and register my daughter now | Form's done
        appointments: Could she be seen in half term? | Tuesday 10am is great
      - |-
        cosmetic: How much is whitening | is that the trays you take home | I've got a crown on one front tooth does that matter | getting married in June so would it be done by then | ok I'll book the consultation, a Saturday if poss
      - |-
        payments: I've had a text saying I owe £40 for a missed appointment | I rang and left a message the day before | Paul Whitlock, 2 Sept 1984 | Thank you. So nothing to pay?
      - |-
        appointments: can i book hygienist | westgate | mornings | 8.40 on the 19th ok
        payments: is that included in my plan or do i pay on the day | ive had one this year | ok good
      - |-
        urgent: I had a tooth out on Monday and it hurts more now than it did then | There's a horrible taste too | I did have a couple of cigarettes | Yes I can get there for 2 | Can I eat before?
      - |-
        registration: Good afternoon. I am moving to Scotland and would like my records forwarded. | Mrs Eileen Prosser, 8 January 1949. | Glenburn Dental in Perth. | Will that include the X-rays?
        payments: Thank you. I suppose I should also stop the monthly amount I pay you. | The end of October will do. | You have all been very kind.
      - |-
        appointments: running 10 mins late for my 4.15 sorry | Tom Adeyemi | just parking
      - |-
        cosmetic: hiya my bottom teeth are really crooked, do you do the clear brace things | im 34 | how long does it take roughly | and ballpark price?
        payments: ouch ok. do you do finance | is there a credit check
        cosmetic: alright lets do the free scan and see what they say about straightening them | weds 5.30 works
      - |-
        payments: Hello, I need invoice for my insurance for the treatment last week | Was root canal, I paid 420 | They want it with the dentist GDC number | Yes same email | thanks
      - |-
        appointments: Just checking what time my check up is on the 24th | Lisa Brennan, LS8 2QT
        urgent: Thanks. Not sure it can wait till then actually, a bit of tooth came off at lunch and it's cutting my tongue | No real pain | Tomorrow at 9 is good
        appointments: Do I still keep the one on the 24th? | ok see you tomorrow
      - |-
        registration: havent been since before covid am i still on your books | Dean Foulkes 30.6.90 | oh right. can i rejoin | how long is the nhs wait | ok add me
      - |-
        appointments: Dr Lowe said I need two fillings and to book a long appointment | No they're not hurting | Fridays are best | Nothing sooner than that? | OK take it, and put me down for cancellations
        registration: Yes one thing, I've been started on blood thinners since I was last in, can you put that on my notes | Apixaban 5mg
      - |-
        cosmetic: I'm asking for my father, he hates his denture and wonders about implants | He's 76, type 2 diabetic | Just the lower | Which of your practices does them? | I'll speak to him and come back to you
      - |-
        urgent: my son fell off his scooter and his front tooth is wobbly and bleeding | hes 8 | no didnt bang his head | we can be there in 20 min
        payments: will i have to pay anything ive not got my purse | ok leaving now
      - |-
        appointments: Need to cancel tomorrow, I've got a stomach bug | Priya Nair, 2.30 at Castle Street | I'll rebook when I know my shifts | Thanks
      - |-
        registration: I got married and need to change my name with you | Was Amy Cole, now Amy Richardson | Address is the same
        cosmetic: That's all thanks. Oh actually my friend had the edges of her teeth built up with you so they're all even, what's that called? | How long does it last? | Could you email me some info
      - |-
        payments: What do I get for the 18.50 a month plan? | Are emergency appointments covered? | Is there a family rate | I'll leave it for now
      - |-
        appointments: check ups for me and my husband please | Sandhu, Oakfield practice | back to back if you can | 6th is fine
        registration: he says he never gets the reminder texts, what number have you got for him | no thats his old one, its 07700 900418 | thanks bye

  tenant_desk:
    agents:
      repairs:
        description: Faults, damage, pests and contractor visits to fix them.
        examples: |-
          My boiler isn't working
          There's a leak under the sink
          We have mould in the bedroom
          The washing machine has broken
          I'm chasing a repair I reported
          The contractor didn't turn up
          We've got mice
          Also, the bathroom fan has stopped
          While I'm here, the front door lock is sticking
          Half the sockets have no power
      rent:
        description: Rent payments, arrears, statements and increases.
        examples: |-
          My rent will be late this month
          Have you received my payment?
          Can I change my rent date?
          I've had an arrears letter
          What account do I pay into?
          I need a rent statement
          I want to query my rent increase
          Also, I think I've overpaid
          One more thing, can I set up a payment plan?
          How much do I owe?
      tenancy:
        description: The agreement, renewals, notice, changes of tenant, permissions and references.
        examples: |-
          I want to give notice
          Can we renew for another year?
          Do I have a break clause?
          My housemate is moving out
          Can I get a pet?
          I need a copy of my contract
          Can my partner move in?
          Also, am I allowed to decorate?
          Thanks. Could you give me a landlord reference too?
          I need to change my guarantor
      deposit:
        description: Deposit protection, return, deductions and disputes.
        examples: |-
          When will I get my deposit back?
          Which scheme is my deposit in?
          I disagree with the deductions
          I never got my deposit certificate
          Why am I being charged for cleaning?
          How do I raise a deposit dispute?
          Only part of my deposit was returned
          And what happens to my deposit?
          Also, can the deposit be split between us?
          How much deposit are you holding?
      inspections:
        description: Routine inspections, safety checks, inventories and check-out visits.
        examples: |-
          Can I rearrange my inspection?
          Do I need to be home for the inspection?
          When is the gas safety check?
          I need to book my check-out
          There are mistakes in the inventory
          Can I see the inspection report?
          Someone came round without notice
          Also, I've had a letter about an electrical check
          And what do you look at during a routine visit?
          I need a copy of the gas certificate
    conversations:
      - |-
        repairs: no hot water or heating since last night | flat 3, 41 Albion Road | it says F22 | tried that, nothing | we have a baby so it needs to be today | yes someones in | thanks
      - |-
        rent: Hi, I've changed jobs and get paid on the 28th now. Can my rent move from the 20th? | 12 Cowper Street | So one bigger payment then back to normal? | That's fine, I'll change the standing order
      - |-
        tenancy: We'd like to give notice on 7 Linden Court | It's rolling now I think | So last day would be 14 March? | Yes both of us
        deposit: And how soon after do we get the £1,150 back? | Does it go to one of us or both
        inspections: OK. Does someone come and go through the flat with us on the last day? | Afternoon please
      - |-
        deposit: I've been sent deductions of 280 for cleaning and carpet and I don't accept them | The stain was there when we moved in, it's on the inventory | Yes I have photos | Can you release the rest in the meantime? | Then I'll take it to the scheme
      - |-
        inspections: got an email about an inspection on tuesday, im at work | can they use your keys | theres a cat dont let her out
        repairs: also the kitchen tap has been dripping for ages | the cold one | ok will send a pic
      - |-
        repairs: This is the third time I've contacted you about the damp in the back bedroom | Ref 20871 | We DO open the windows | I pay 1300 a month and my clothes are going mouldy | When exactly | I want that in writing please
      - |-
        tenancy: Hello, would the landlord let us have a dog? | A 5 year old greyhound, rescue | 22 Hartley Close, we have a garden | How long till we hear? | Thank you!
      - |-
        rent: I receive message that I am in arrears but I paid on 1st | 875 pounds | reference I put only RENT | Marek Sobol, 9B Station Parade | ok next time I put this one. No fee yes?
      - |-
        repairs: Plumber was meant to come 8-12 and nobody came | Toilet not flushing, 5 Weir View | Thursday then, but get him to ring first
        rent: Fine. I've lost a day's pay over this so this month's is going to be about a week late | The 8th | ok
      - |-
        inspections: We moved in on Saturday and the inventory has a few things wrong | It lists a microwave and there isn't one, and the lounge wall is scuffed | How long have we got to send it back? | Will do
        deposit: Also we haven't had anything to say where our deposit is held | Ah it's in junk, thanks
      - |-
        tenancy: one of my housemates wants to leave and we've found someone to take her room | 88 Brook St, student house | from 1st feb | does he need a guarantor | who pays the £50 | cool ill tell them
      - |-
        deposit: moved out 3 weeks ago still no deposit | 14a Milner Road, Chloe Grant | no nobody asked for my bank details | ok filled it in
      - |-
        tenancy: Our fixed term ends in August and we would like to stay on. | Twelve months, with a break at six if possible.
        rent: I see the landlord wants 1,425 a month. That is a rise of 125, is it negotiable? | We could manage 1,360. We have never paid late.
        tenancy: Understood. Should we hold off signing the renewal until he replies? | Very good, thank you.
      - |-
        repairs: theres scratching in the loft at night think its rats | about a week | 3 Pound Lane | do i have to pay for that or the landlord | friday ok
      - |-
        inspections: Someone called Gary from Heatsure texted about a gas check, is that genuine? | Nothing's wrong with the boiler though | Oh it's yearly ok | Monday after 2 | How long does it take
      - |-
        rent: Can I get a statement of everything I've paid for the last 12 months | It's for a mortgage application | PDF is fine
        tenancy: Got it. If the purchase goes through can we get out before November? | What would that cost us | OK nothing definite yet so don't do anything
      - |-
        repairs: Oven's stopped heating up | Light and fan come on | Beko, Flat 6 Maltings House | You can use the office key | Oh and the bedroom blind has come down, can he do that too | Cheers
      - |-
        rent: my hours have been cut and i cant pay it all this month | could do 400 now and the rest on the 20th | ive applied for universal credit | will you contact my guarantor | thank you
      - |-
        tenancy: Am I allowed to put a TV bracket on the wall | I'd fill the holes when I leave | ok I'll wait to hear
        repairs: No that's it. Well, the fence panel blew down at the weekend if that's you | Left side, 30 Ashby Drive | thanks
      - |-
        inspections: Can I have a copy of the check-out report for 2 Rope Walk | It was done on the 30th | Thanks, reading it now
        deposit: It says light wear to the hall paint. Are you going to take money off for that? | We were there four years | Good

  internal_helpdesk:
    agents:
      accounts:
        description: Passwords, multi-factor sign-in and permissions to drives, mailboxes and systems.
        examples: |-
          I'm locked out of my account
          I need to reset my password
          I have a new phone and need to set up MFA
          Can I get access to the Finance drive?
          Please add me to a shared mailbox
          I need a login for a new starter
          I get access denied on SharePoint
          Also, can you add me to a distribution list?
          Thanks. I also need a leaver's account disabled
          My password has expired
      hardware:
        description: Laptops, monitors, phones, printers and accessories.
        examples: |-
          My laptop won't turn on
          I need a second monitor
          The printer is jammed
          My headset is broken
          Can I get a replacement charger?
          My dock isn't detecting the screens
          Am I due a new laptop?
          Also, my battery drains very quickly
          One more thing, how do I return old equipment?
          I've cracked my work phone
      software:
        description: Installing, licensing and fixing applications.
        examples: |-
          Outlook keeps crashing
          Can I get Adobe Acrobat installed?
          I need a Visio licence
          Excel freezes when I open a file
          Teams won't start
          An update keeps failing
          It says my Office licence has expired
          Also, OneDrive isn't syncing
          While you're there, can you install Zoom?
          Am I allowed to use this browser extension?
      network:
        description: VPN, office wifi and connectivity.
        examples: |-
          I can't connect to the VPN
          The office wifi is down
          What's the guest wifi password?
          The internet is really slow
          My connection keeps dropping
          A website I need is blocked
          The network port at my desk is dead
          Also, will the VPN work abroad?
          Another thing, there's no wifi in the meeting room
          I can't reach the intranet from home
      hr:
        description: Leave, pay, benefits and employment letters.
        examples: |-
          How much annual leave do I have left?
          My payslip is wrong
          How do I report sickness?
          What's the parental leave policy?
          I need an employment letter
          How do I change the account my salary goes to?
          Can I request flexible working?
          Also, how do I join the health plan?
          Different question, where's my P60?
          What's my notice period?
      expenses:
        description: Expense claims, mileage and company cards.
        examples: |-
          How do I submit an expense claim?
          My claim was rejected
          When will I be reimbursed?
          What's the mileage rate?
          I've lost a receipt
          My company card was declined
          What's the meal allowance?
          Also, can I claim for a professional membership?
          Thanks. Who approves my expenses?
          I need a corporate card
      facilities:
        description: Door passes, desks, parking and problems with the building.
        examples: |-
          My door pass isn't working
          It's too cold on our floor
          How do I get a parking permit?
          My chair is broken
          Can I have a locker?
          There's a leak in the kitchen
          I need a standing desk
          Also, I have a visitor who needs a badge
          By the way, the light above my desk is flickering
          The lift is out of order
    conversations:
      - |-
        accounts: locked out | mpatel | changed it friday and now cant remember it | code is 448120 | in now thx
      - |-
        network: Morning, VPN keeps dropping every 10 mins or so | At home | It kicks me out of Teams calls each time | GlobalProtect 6.1 | OK switched to the London gateway, will see how it goes
      - |-
        hardware: Spilled coffee on my laptop and half the keys don't work | It's off now | Asset tag LT-20944 | Is there a loan one I can have today? | I'll come down at 11
        facilities: Will my pass get me into the basement? It's never worked on that door | Number on the back is 7731 | ta
      - |-
        hr: Hi, how many days can I carry over into next year? | I've got 8 left | I'm part time, 4 days a week | Does my manager have to approve it? | Thanks
      - |-
        expenses: My claim from the Leeds trip has been sitting there for 3 weeks | EXP-11820 | She's on maternity leave | Can it go to Dan Okafor instead | Will it make this Friday's run?
      - |-
        software: need power bi desktop installed | its not in company portal | cost centre 4410 | ok its downloading
        accounts: ill also need to get into the sales reporting folder, says i dont have permission | read only is fine | Jen Marlow is my manager
      - |-
        facilities: The aircon on 3rd floor east is freezing again | By the windows, desks 3.40 to 3.52 | People are working in coats | Thanks
      - |-
        accounts: I have a new starter on Monday and haven't had any login details for her | Sofia Marchetti, Marketing | Same groups as Ben Tully please
        hardware: Great. Is there a laptop ready for her? | Mac if we have one | And a headset
        facilities: Last thing, she'll need a badge to get in the building | I'll tell her to ask at reception
      - |-
        software: Outlook stuck on loading profile | Restarted twice | Webmail works, so it's not my password | ok it opens in safe mode | Disabled the Salesforce add-in and that's fixed it
      - |-
        hr: My September pay is missing the on-call allowance | Two weekends, 7th and 21st | Employee no 30418 | Can it be paid before next month?
        expenses: OK. I also drove to site on one of those callouts, how do I get the petrol back? | 64 miles return, own car | Will do
      - |-
        hardware: one of my monitors says no signal | through the dock | swapped the cables and its the same screen | desk 2.17 | ok
      - |-
        network: Hello, I have 4 clients coming at 2pm, how do they get on the wifi? | Does the code last all day? | Perfect thank you
      - |-
        hr: I need a letter confirming my job and salary for a visa application | Addressed to the Consulate of India | By the 12th if possible
        network: Thanks. I'll be working from there for one week, will I be able to connect OK? | 3 to 7 Feb | I'll fill that form in
      - |-
        expenses: company card got declined at a client lunch, bit embarrassing | ends 4471 | didnt know there were receipts outstanding | ive lost one of them, about £18 | ok and todays i paid myself so just claim it normally?
      - |-
        accounts: Changed my phone at the weekend and authenticator is empty | No, traded the old one in | Scanned it | Approved, all good
        hardware: Actually yes, my laptop battery only lasts about 40 mins now | Nearly 4 years old | I'd rather have the replacement
      - |-
        software: Excel says unlicensed product and I can't edit anything | Since this morning | Signed out and back in, same | Yes you can remote on | Thats it working, cheers
      - |-
        facilities: how do i get a space in the car park | tues and thurs | its electric, are there chargers | does it come out of my salary | ok put me on the list
      - |-
        hr: My wife is due in May, what paternity leave do I get? | Is that full pay? | Can I split the two weeks?
        accounts: Thanks. Could Ravi be given access to my mailbox while I'm off? | Ravi Menon
        hr: Sorry, back on the leave, what if the baby comes early? | Great, thanks
      - |-
        hardware: 2nd floor printer isn't picking up my jobs | I tap my badge and it says no documents | Oh I was sending to the old queue | printing now
      - |-
        network: A supplier's site is coming up as blocked | it's the ordering portal for Kestrel Packaging | category says uncategorised | yep works now
        software: their order forms are pdfs i have to edit, can i get something that does that | whatever's free is fine

  home_alarm_firm:
    agents:
      faults:
        description: Equipment problems, warnings, batteries and repair visits.
        examples: |-
          My panel keeps beeping
          A sensor is showing offline
          I have a low battery warning
          The system won't arm
          My camera has stopped recording
          The keypad says tamper
          The siren goes off for no reason
          Also, my key fob has stopped working
          While I'm here, the outside box is flashing
          I need an engineer to look at my system
      sales:
        description: Quotes, new installations, upgrades and extra equipment.
        examples: |-
          I'd like a quote for a security system
          What packages do you offer?
          Can I add a camera?
          How soon can you install?
          Do you have pet-friendly sensors?
          I'd like to book a survey
          Can I upgrade my old panel?
          Also, how much is an extra fob?
          Thanks. Do you sell video doorbells too?
          I want to cover my garage as well
      monitoring:
        description: The response centre, keyholders, safe words and reports of activations.
        examples: |-
          I need to change my keyholders
          I set it off by accident, please don't send anyone
          I had a missed call from your control room
          I've forgotten my safe word
          Why did nobody call when it went off?
          Can you put my system on test?
          Will the police attend?
          Also, we're going away for two weeks
          One more thing, can you update my emergency contact?
          I need a report of last night's activation
      billing:
        description: Payments, invoices and charges.
        examples: |-
          I need to change my direct debit
          Why has my monthly fee gone up?
          I've been charged for a call-out
          Can I have a copy of my invoice?
          I missed a payment
          Can I change my payment date?
          You've taken two payments
          Also, what's my balance?
          Before I go, can I pay annually?
          I'm still waiting for a refund
      contract:
        description: Contract terms, cancelling, moving home and changing the account holder.
        examples: |-
          I want to cancel my service
          When does my contract end?
          I'm moving house
          Is there an early termination fee?
          Can I transfer the account to the new owner?
          The account holder has died
          Am I still in the cooling-off period?
          Also, can you send me my agreement?
          And how much notice do I have to give?
          I'd like to put the account in my name
      app:
        description: The mobile app, its logins, notifications and user codes.
        examples: |-
          I can't log in to the app
          How do I add a family member to the app?
          I'm not getting notifications
          How do I change my entry code?
          Can I give my cleaner a temporary PIN?
          How do I set up the app on a new phone?
          How do I download a video clip?
          Also, can I arm it from my phone?
          Another question, how do I remove a user?
          Does the app work with Alexa?
    conversations:
      - |-
        faults: panel has been beeping since 4am | says zone 3 low batt | thats the landing i think | what battery does it take | how do i shut it up till i get to the shop | thank god
      - |-
        sales: Hi, next door got broken into and we're thinking of getting something fitted | 3 bed semi, front and back door | One dog, a spaniel | What's that per month with the monitoring? | Yes a survey would be good | Saturday morning, NG5 4HB
      - |-
        monitoring: Just set it off by mistake, no need to send anyone | 18 Farrow Close | bluebell | My mum came in and didn't know the code
        app: Can I give her one of her own that's easier to remember? | Under Users? | Done, thanks
      - |-
        billing: There's an £85 charge on my statement I don't recognise | Account 6620913 | The engineer came because YOUR sensor was faulty | I was told it was covered | OK when will I get it back
      - |-
        contract: We're moving on 22 November, what happens with the system? | About 10 miles away | We'd like to take it with us | Does that restart the 24 months?
        sales: OK. The new place has a detached workshop, what would it cost to cover that as well? | About 15 metres from the house, it has power | Add it to the quote please
      - |-
        app: app keeps saying wrong password | iphone | ok reset it | im in but it doesnt show my house | oh there it is
      - |-
        faults: We had a new router put in and now the panel says comms fail | Sky | Found the wifi menu | It's gone green
        monitoring: Can you check your control room is getting our signal again? I don't want anyone turning out if I test it | An hour is plenty | Thanks
      - |-
        contract: My mother passed away last month and I am sorting out her affairs. She had one of your systems. | Mrs Joan Tindall, 4 Church Mead. | The house is empty so we would like to keep it going until it is sold. | Yes, in my name. I am the executor.
        billing: Her bank account has been frozen so I expect the last payment bounced. | I can pay that now by card.
        monitoring: And if it goes off, please ring me rather than her neighbour. | 07700 900652. Thank you.
      - |-
        monitoring: I have 2 missed calls from you at 2.10pm, I'm at work. Is everything ok? | Owusu, 51 Kingsley Ave | Which sensor? | Only the one? | Did you get hold of my brother | ok I'll call him
      - |-
        sales: how much for 2 more fobs | do i need an engineer or can you post them | yes add it to my next bill | same address
      - |-
        contract: I want to cancel | Too expensive, I've been quoted 19 a month elsewhere | No thanks | How much is left to pay if I go now | Then I'll give notice for the end of the term | Email me confirmation
      - |-
        faults: Hello, the camera of garden is black picture since two days | Yes I unplug and plug again | No light at all | Engineer Wednesday is ok
        app: Also my wife don't receive the alerts on her phone, only me | Samsung | ok now is working
      - |-
        billing: can i move my payment to the 1st | R Hussain, B14 7QP | will it be the same amount | ok thanks
      - |-
        faults: It won't let me set it, says back door open but it's shut | We did have the door replaced on Monday | The little magnet bit is on the windowsill | Can I set the rest for tonight? | Yes send someone please | Any morning
      - |-
        app: How do I save a clip from the doorbell? Someone took a parcel | Yesterday about 3 | Can I email it to the police from there | Got it
        sales: It doesn't really see the side gate. Do you do one with a floodlight? | Is that fitted? | I'll talk to my husband
      - |-
        monitoring: We're away 3rd to 24th August, do you need to know? | Our neighbour has a key, Sue Pratt | Put her first and my son second | She'll be in daily to feed the cat | Thanks very much
      - |-
        billing: Why has it gone from 32 to 36.50 | I didn't get any letter
        contract: Right. Am I still tied in? | And it's 30 days notice? | I'll think about it
      - |-
        app: My ex still has the app and I want him off it | Yes the account's in my name | Will he be told? | Removed. How do I change the keypad code too
        monitoring: He also knows the password we give when you phone up | Yes call me now to change it
      - |-
        sales: I'm booked for installation on Friday, how long does it take? | Is there much drilling | Could I swap one of the motion sensors for a smoke one | That's fine
      - |-
        billing: Need last year's invoices for my accountant | April to March | Thanks
        faults: nothing else, except the box on the front of the house has stopped blinking, is that normal | about 6 years old | book it in then
        billing: will that visit go on my bill or is it covered | good

  pension_provider:
    agents:
      contributions:
        description: Paying in, employer payments, tax relief and allowances.
        examples: |-
          I want to increase my monthly payments
          How do I make a one-off contribution?
          My employer's payments are missing
          Can I pause my contributions?
          How does tax relief work?
          What's the most I can pay in each year?
          How do I opt out?
          Also, can I keep paying in after I leave my job?
          One more thing, can I change my direct debit date?
          How much is my employer putting in?
      transfers:
        description: Moving pensions in from or out to other providers.
        examples: |-
          I'd like to transfer an old pension to you
          How do I move my pension to another provider?
          What's happening with my transfer?
          I need a transfer value
          Is there an exit fee?
          Can I combine my pensions?
          Can I move my pension overseas?
          Also, I have a pot from a previous job
          Thanks. Do you accept final salary transfers?
          My new provider is waiting for forms from you
      withdrawals:
        description: Taking money out, retirement options and pension income.
        examples: |-
          I want to take my tax-free cash
          When can I access my pension?
          What are my options at retirement?
          How do I start drawdown?
          My pension payment hasn't arrived
          Why was my withdrawal taxed so much?
          Can I retire early due to ill health?
          Also, can I get an annuity quote?
          And can I cash in the whole pot?
          I'd like to change my monthly income
      investments:
        description: Funds, performance, risk and fund charges.
        examples: |-
          Why has my pension gone down?
          How do I switch funds?
          What is my money invested in?
          Do you have an ethical fund?
          What are the fund charges?
          I want to take less risk
          How has my fund performed?
          Also, what does lifestyling mean?
          Another question, is there a Sharia fund?
          Can I choose my own investments?
      account:
        description: Online access, personal details and statements.
        examples: |-
          I can't log in
          I've changed my address
          I don't know my policy number
          Can you send my annual statement?
          How do I register online?
          I need to change my name
          Where can I see my balance?
          Also, can I go paperless?
          Before I go, please update my email
          I want my adviser to have access to my details
      beneficiaries:
        description: Nominating beneficiaries, reporting a death and death benefit claims.
        examples: |-
          How do I nominate a beneficiary?
          What happens to my pension when I die?
          I need to report a death
          I want to change my expression of wish
          Can I leave my pension to my children?
          I'm chasing a death benefit claim
          Who have I nominated?
          Also, can I add my new partner as a beneficiary?
          One more thing, would my family pay tax on it?
          I'm the executor for one of your members
    conversations:
      - |-
        account: Trying to register online and it says details not recognised | I'm using the number on the letter, WP4471902 | Oh I've moved since then, it'll be the old postcode | That worked | Can I change the address myself now I'm in?
      - |-
        withdrawals: I turn 55 in March and want to take the 25% | About 84,000 | No I'll still be working | Does the rest stay invested? | How long does it take to come through
        contributions: And can I carry on paying in through work afterwards? | Is there a limit | OK thanks
      - |-
        contributions: my payslip shows pension coming out but nothing has gone in since july | Brightway Logistics | about 96 a month | should i speak to them or do you | ok
      - |-
        transfers: Hi I've got two old workplace pensions I'd like to bring over | One's Aviva and one's Nest | Roughly 12k and 3k | I don't have the Nest number to hand | Do you charge for it? | Great I'll do the form tonight
      - |-
        beneficiaries: My husband died on the 9th and I found your letters in his desk | Alan Frederick Moss, 17 May 1956 | Yes I have the certificate | Does it have to be the original | Will I need probate before you can pay anything | Thank you, you've been kind
      - |-
        investments: Why is my pot 4 grand less than it was in January | Whatever the default is | I'm 61 so I haven't got years to wait | What's the safest one you have? | I won't switch yet
        withdrawals: If I just took the lot out instead what tax would I pay? | I earn about 28k | Hmm. I'll ring Pension Wise
      - |-
        account: I need to change my surname, I've gone back to my maiden name after divorce | Fiona Kerr | I can upload it today
        beneficiaries: I think my ex is still down to get it if anything happens to me | My two daughters, half each | One is 15, does that matter? | Thanks
      - |-
        contributions: ive been put in this by work and dont want it | started 2 weeks ago | do i get back whats been taken | yeah i know. send the link
      - |-
        transfers: I requested a transfer to AJ Bell seven weeks ago and nothing has happened. | Reference TR-308815. | Nobody told me you needed a questionnaire. | Is the money still invested in the meantime? | Please have a manager call me.
      - |-
        withdrawals: My monthly payment normally comes on the 25th and it's not there | Derek Hollis, DD220871 | Oh of course, bank holiday | So tomorrow?
        account: Right you are. Could you go back to posting my statements, I can't get on with the website | Large print if you do it
      - |-
        investments: Do you have a fund with no oil or weapons companies? | What's the charge compared to the one I'm in? | Can I do half and half | Does that apply to future payments too? | Done, thanks
      - |-
        contributions: I'd like to put in a lump sum before the end of the tax year | 15,000 | I'm a higher rate taxpayer, do you claim all of it? | What's the last day you can take it
        investments: Good. I don't want it going into the default, can I pick the global equity tracker? | What's that returned over 5 years?
        contributions: OK. Can I pay the 15k by debit card? | Thanks
      - |-
        withdrawals: can i take money out of my pension im behind on bills | 38 | no not ill | a company on facebook said they could do it | ok i wont
      - |-
        transfers: Hello, I worked in UK 6 years and now I return to Portugal. It is possible to move my pension there? | I don't know what is QROPS | And if I leave it with you is no problem? | I think I leave it for now
        account: Then I must give you my new address | Rua das Flores 112, Braga | The login code can go to Portuguese number? | Obrigada
      - |-
        account: Can you send me my latest statement | Mortgage broker wants it | NP7730214 | Email please
      - |-
        beneficiaries: We're doing our wills and the solicitor said the pension is separate. Is that right? | We're not married | Can I leave a bit to a charity as well | 90 and 10 | Where's the form
      - |-
        withdrawals: I took out 10,000 and only got about 7,900 | What's an emergency code? | It's my only income this year | P55, ok. Do I send that to you or HMRC | thanks
      - |-
        account: forgot my password and the reset goes to my old work email | sam.iqbal88@gmail.com | ok im in
        transfers: new job uses Scottish Widows, can i put this in with that one | do i ask you or them | cheers
      - |-
        contributions: I'm going on maternity leave in June, what happens to my payments? | Does my employer's bit drop as well? | And the unpaid months? | OK that's better than I thought
        beneficiaries: No that covers it. Oh, can I name the baby on it once she's here? | I'll do it then, thanks
      - |-
        investments: I have had a letter saying you will start moving my money into lower risk funds. | I do not plan to retire at 60, more likely 67. | Yes, please put it back.
        transfers: I also have a small pot with Prudential from the nineties. Could that be added to this one? | I believe it has some sort of guarantee. | I shall check with them first.
        account: Lastly, what is my policy number? They are bound to ask. | Much obliged.
