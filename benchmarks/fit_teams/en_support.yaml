# Small support teams: complaints, terse requests and passing mentions of another agent's subject.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.8
teams:
  shop:
    agents:
      orders:
        description: Order status, delivery and tracking.
        examples: |-
          Where is my order?
          My parcel hasn't arrived
          Can I change the delivery address?
          How long does shipping take?
          I need a tracking number
      returns:
        description: Returns, exchanges and damaged goods.
        examples: |-
          I want to return these shoes
          The item arrived broken
          Can I exchange it for another colour?
          How do I get a return label?
          You sent the wrong product
      payments:
        description: Payment methods, failed payments, vouchers and receipts.
        examples: |-
          My payment failed
          Do you take PayPal?
          My voucher code doesn't work
          I need a VAT receipt
          Can I pay in instalments?
      account:
        description: Signing in, passwords, newsletters and personal data.
        examples: |-
          I forgot my password
          How do I change my email?
          Delete my account
          Stop sending me newsletters
          I'm locked out
      products:
        description: Advice on products, sizes, materials and stock.
        examples: |-
          Is this jacket waterproof?
          Which size should I take?
          When is it back in stock?
          What is it made of?
          Recommend a gift
    conversations:
      - |-
        orders: my package is late | it was due on Monday | I paid by card, if that matters
      - |-
        orders: do you ship to Norway? | and to Sweden? | ok, how many days?
      - |-
        orders: the courier never showed up | I was home all day | it's the jacket in size M
      - |-
        orders: and when will it be delivered? | can it come earlier?
      - |-
        orders: tracking says delivered but there's nothing here | I already asked the neighbours | I don't want a refund, I just want the parcel
      - |-
        orders: order status | 77120
      - |-
        orders: can you send it to my office instead | the address is in my account
      - |-
        returns: I'd like to send this back | the blue one | it was delivered last Thursday
      - |-
        returns: the mug is cracked | yes I have photos | the box looked fine when the courier brought it
      - |-
        returns: can I swap it for a bigger one? | large please
      - |-
        returns: what's your returns policy | even for sale items? | I bought it with a discount code
      - |-
        returns: this isn't what I ordered | I got a red one instead of green
      - |-
        returns: also the zip came apart after a day | a replacement would be best
      - |-
        payments: checkout rejects my Mastercard | I tried twice | it's for the order I want delivered on Friday
      - |-
        payments: can I use Apple Pay | great, and Klarna?
      - |-
        payments: the promo code says expired | SPRING20 | I got it when I returned some shoes
      - |-
        payments: you took the money twice | 59 euros each time
      - |-
        payments: now I need a receipt for my employer | as a PDF
      - |-
        payments: gift card balance | the long one on the back?
      - |-
        account: can't get into my profile | no reset mail came | I only wanted to check my order when it happened
      - |-
        account: unsubscribe me | from all of them
      - |-
        account: what data do you hold on me? | yes send me a copy
      - |-
        account: btw my surname changed, how do I update it | under settings? found it
      - |-
        account: the login code never arrives | by text | it worked before I changed my payment card
      - |-
        products: do these run small? | I'm usually a 42 | last time I had to return a pair, so I want to be sure
      - |-
        products: is the sweater real wool | can it go in the washing machine?
      - |-
        products: any raincoats for kids? | she's six | something that would still fit when it's delivered in autumn
      - |-
        products: and do you have it in black? | when will you get more?
      - |-
        products: I need a present for my dad | he likes hiking | under fifty

  workplace:
    agents:
      it:
        description: Laptops, software, network and access problems.
        examples: |-
          My laptop won't start
          The VPN keeps dropping
          I need Photoshop installed
          Reset my password
          The printer is offline
      leave:
        description: Holidays, sick days and parental leave.
        examples: |-
          How many vacation days do I have left?
          I'm sick today
          How does parental leave work?
          Book next Friday off
          Can I carry days over?
      payroll:
        description: Salary, payslips, tax and pension.
        examples: |-
          When do we get paid?
          My payslip is wrong
          Change my bank details
          How much goes into my pension?
          I need my tax statement
      expenses:
        description: Expense claims, business travel and company cards.
        examples: |-
          How do I claim a taxi fare?
          What's the hotel limit?
          I lost a receipt
          My claim was rejected
          I need a company card
      facilities:
        description: Desks, meeting rooms, badges, parking and repairs in the building.
        examples: |-
          Book a meeting room
          My badge doesn't open the door
          The heating is broken
          Can I get a parking space?
          I need a standing desk
    conversations:
      - |-
        it: wifi is down on my machine | yes I restarted | it began when I came back from holiday
      - |-
        it: outlook won't open | it just spins | I need it to submit my expenses, so it's urgent
      - |-
        it: can I get access to the shared drive? | the marketing folder
      - |-
        it: also my second monitor flickers | it's a Dell | only in the meeting room
      - |-
        it: I clicked a suspicious link | ten minutes ago | the mail looked like a payslip
      - |-
        it: computer super slow | since the update
      - |-
        leave: I want a week off in August | the 11th to the 15th | my laptop will stay at the office
      - |-
        leave: I've got the flu and can't come in | probably two days | do I need a doctor's note?
      - |-
        leave: we're expecting a baby, what am I entitled to? | due in March
      - |-
        leave: and what's my PTO balance? | does that include last year's?
      - |-
        leave: is Easter Monday a day off | for contractors as well?
      - |-
        payroll: my wages haven't come through | for October | I was on sick leave for part of it
      - |-
        payroll: overtime is missing from my pay | twelve hours | it was the weekend we fixed the network
      - |-
        payroll: why was so much tax deducted? | about 300 more than usual
      - |-
        payroll: one more thing, when is the bonus paid out | before Christmas then?
      - |-
        payroll: can I raise my retirement contribution | to eight per cent
      - |-
        expenses: I paid for a client dinner, how do I get reimbursed | 140 pounds | it was the night before my vacation
      - |-
        expenses: what's the mileage rate? | for my own car
      - |-
        expenses: can I fly business to the conference | it's eleven hours
      - |-
        expenses: per diem for Berlin? | three days | the meeting is about the new payroll system
      - |-
        expenses: oh and my corporate Amex is blocked | since Sunday
      - |-
        facilities: it's freezing on the third floor | by the windows | right next to the printer
      - |-
        facilities: I need a room for ten tomorrow | two till four | it's for a pension briefing
      - |-
        facilities: lost my key card | somewhere on the business trip, I think
      - |-
        facilities: the kitchen tap is leaking | quite badly
      - |-
        facilities: where can I leave my bike? | is it covered?

  clinic:
    agents:
      appointments:
        description: Booking, moving and cancelling appointments.
        examples: |-
          I'd like to see a doctor
          Can I move my appointment?
          Cancel Thursday's visit
          Do you have anything today?
          Book a check-up
      prescriptions:
        description: Repeat prescriptions and questions about medication.
        examples: |-
          I need a refill
          Can I take ibuprofen with this?
          Send my prescription to another pharmacy
          I've run out of tablets
          What's the right dose?
      results:
        description: Test results, scans and medical records.
        examples: |-
          Are my blood results back?
          I need a copy of my records
          What did the X-ray show?
          Explain my cholesterol numbers
          Send my file to a specialist
      insurance:
        description: Insurance, fees and paying bills.
        examples: |-
          Do you accept my insurance?
          How much is a consultation?
          I got a bill I don't understand
          Can I pay monthly?
          My claim was denied
    conversations:
      - |-
        appointments: any slots this week? | mornings are best | it's to talk about my blood test
      - |-
        appointments: I can't make it tomorrow | the week after then | with Dr Patel if possible
      - |-
        appointments: my son needs to be seen | he has an earache | he's already on the antibiotics you prescribed
      - |-
        appointments: reschedule please | the 3pm one
      - |-
        appointments: can you also fit me in for a flu jab | Saturday is fine
      - |-
        prescriptions: my inhaler is nearly empty | the blue one | the doctor gave it to me at my last appointment
      - |-
        prescriptions: these pills make me dizzy | since I started on Monday | should I stop?
      - |-
        prescriptions: renew my metformin | 500 mg | the same chemist as before
      - |-
        prescriptions: and can I drink alcohol on this medicine? | not even one glass?
      - |-
        prescriptions: I missed a dose | last night's | I was busy with the insurance forms and forgot
      - |-
        results: has the lab sent anything yet | the urine sample | I left it after my appointment on Tuesday
      - |-
        results: any news on my MRI? | of the knee | is that bad?
      - |-
        results: I want my vaccination history | by email
      - |-
        results: what does high ferritin mean | it says 410 | I had it checked because of the new tablets
      - |-
        results: also, did the biopsy come back | ok when should I ask again?
      - |-
        insurance: are you in network with Aetna | the PPO plan
      - |-
        insurance: why do I owe 220 dollars | the letter came today | it was for the visit when they did the X-ray
      - |-
        insurance: what's my copay? | and for a specialist?
      - |-
        insurance: I'm uninsured, what will it cost me | just a normal visit
      - |-
        insurance: now about the invoice, can I split it | over three months

  studio:
    agents:
      code:
        description: Writes, explains and debugs software.
        examples: |-
          Write a function that parses dates
          Why does this throw a null pointer?
          Refactor this class
          Convert this to TypeScript
          Add unit tests
      prose:
        description: Drafts and edits emails, articles and other text.
        examples: |-
          Draft an email to a client
          Proofread this paragraph
          Write a product announcement
          Make this sound friendlier
          Give me a headline
      data:
        description: Analyses data, statistics and charts.
        examples: |-
          What trend do these figures show?
          Is this difference significant?
          Which chart should I use?
          Compare these two quarters
          Find the outliers
      legal:
        description: Contracts, licences and privacy rules.
        examples: |-
          Review this NDA
          Can I use GPL code commercially?
          Do we need a cookie banner?
          Is this clause enforceable?
          Register a trademark
      language:
        description: Translates between languages.
        examples: |-
          Translate this into German
          How do you say deadline in Spanish?
          What does this Italian sentence mean?
          Localise this page for Japan
          I need a French version
    conversations:
      - |-
        code: I need a bash one-liner to rename files | only the jpgs | the output is for a newsletter, so keep the names readable
      - |-
        code: my React component renders twice | yes, strict mode is on | show me the fix
      - |-
        code: regex for postcodes | UK ones | make it case-insensitive
      - |-
        code: now turn that into a Python program | use argparse | add comments
      - |-
        code: écris une fonction Java qui inverse une liste | sans récursion | ajoute des commentaires
      - |-
        code: segfault in my C loop, help | line 40
      - |-
        prose: I need a cover letter | for a Python developer job | less formal
      - |-
        prose: now write a tweet announcing it | punchier | mention that the code is open source
      - |-
        prose: check my grammar please | British spelling
      - |-
        prose: a thank-you note for my team | they finished the data migration | add a joke
      - |-
        prose: rédige une lettre de démission | plus chaleureuse | je pars en mars
      - |-
        prose: and turn this into a press release | two paragraphs
      - |-
        data: why did conversions drop in May | mostly mobile | that was after the email campaign went out
      - |-
        data: work out the average and the spread | by region
      - |-
        data: is there a correlation between price and churn? | about 2000 rows | the script exported them yesterday
      - |-
        data: next, analyse how well it performed | compared with last year
      - |-
        data: compare les ventes de ces deux trimestres | par produit
      - |-
        data: forecast revenue | six months ahead
      - |-
        legal: is our sign-up form GDPR compliant | we store names and emails | it's only used for statistics
      - |-
        legal: a client won't honour the agreement, can we sue | it was signed in 2023
      - |-
        legal: who owns the copyright on freelance work? | nothing in writing | she wrote three articles for us
      - |-
        legal: also, what notice period does the law require | in Germany
      - |-
        legal: ce contrat est-il valable sans signature ? | en France
      - |-
        language: put this in Portuguese | Brazilian | it's a contract, so keep it exact
      - |-
        language: what's the Dutch word for invoice | and the plural?
      - |-
        language: and now in Chinese please | simplified
      - |-
        language: traduis ce texte en anglais | américain
      - |-
        language: I got a message in Polish and can't read it | it's an email from a supplier

  city:
    agents:
      transport:
        description: Trains, buses, tickets and getting around.
        examples: |-
          How do I get to the airport?
          When is the last train?
          Where do I buy a bus pass?
          怎么去火车站？
          地铁几点停运？
          Is there a night tram?
      lodging:
        description: Hotels, hostels and places to stay.
        examples: |-
          Find me a hotel
          Any cheap hostels?
          I need a room for two nights
          推荐一家酒店
          有便宜的住宿吗？
          Can I check in early?
      dining:
        description: Restaurants, cafés and bars.
        examples: |-
          Where can I have dinner?
          Best coffee nearby
          Book a table for four
          有什么好吃的餐厅？
          推荐一些当地美食
          Any vegan options?
      sights:
        description: Museums, landmarks, tours and things to do.
        examples: |-
          What should I see?
          When does the museum open?
          Are there walking tours?
          有哪些景点值得去？
          博物馆门票多少钱？
          Things to do with kids
    conversations:
      - |-
        transport: quickest way downtown? | from the harbour | I have dinner there at eight
      - |-
        transport: are taxis expensive here | at night too?
      - |-
        transport: and how do I get there? | is it walkable?
      - |-
        transport: 去机场坐什么车 | 要多长时间 | 我从酒店出发
      - |-
        transport: 对了，公交卡在哪里买？ | 可以退吗
      - |-
        transport: does the metro run on Sundays | how often? | we want to reach the museum when it opens
      - |-
        lodging: where should I stay? | somewhere quiet | my train gets in late, so reception must be open
      - |-
        lodging: we need beds for four tonight | with breakfast
      - |-
        lodging: and somewhere to sleep? | near the station ideally
      - |-
        lodging: 我想订个房间 | 住三晚 | 最好离地铁近一点
      - |-
        lodging: 另外，晚上住哪里比较好？ | 五百块以内
      - |-
        lodging: is an airbnb better than a guesthouse here | for a week
      - |-
        dining: I'm starving | anything quick | I've just come off the bus
      - |-
        dining: good seafood? | not too touristy | it's for after the concert
      - |-
        dining: and what about lunch? | outdoors if possible
      - |-
        dining: 哪里能吃到烤鸭 | 需要预约吗 | 我们逛完博物馆再去
      - |-
        dining: 那晚饭吃什么好？ | 不要太辣
      - |-
        dining: fancy a cocktail, where to go | is there a dress code?
      - |-
        sights: is the castle worth a visit | how long do I need? | we have a table booked at one, so just the morning
      - |-
        sights: what's on this weekend? | something indoors
      - |-
        sights: and any good galleries? | modern art | my hotel is in the old town
      - |-
        sights: 这里有什么好玩的地方 | 带着孩子 | 下午去来得及吗
      - |-
        sights: 顺便问一下，古城值得参观吗？ | 要门票吗
      - |-
        sights: best viewpoint | for sunset

  telecom:
    agents:
      broadband:
        description: Home internet faults, routers and speeds.
        examples: |-
          My internet is down
          The router has a red light
          Why is my wifi so slow?
          The connection drops every evening
          How do I change the wifi password?
          I need a stronger signal upstairs
      mobile:
        description: SIM cards, roaming, data and phone numbers.
        examples: |-
          I need a new SIM card
          Will my phone work in Turkey?
          I've run out of data
          I want to keep my old number
          How do I set up an eSIM?
          I have no signal
      bills:
        description: Monthly bills, direct debits and late payments.
        examples: |-
          Why is my bill higher this month?
          Change my direct debit date
          I can't afford to pay this month
          Send me a copy of my bill
          What is this extra charge?
          I paid but it still says overdue
      tv:
        description: TV packages, channels and the set-top box.
        examples: |-
          Add the sports channels
          My set-top box is frozen
          The remote doesn't work
          How do I record a series?
          Which package has the film channels?
          Some channels are missing
    conversations:
      - |-
        broadband: nothing loads on any device in the house | since about nine this morning | Yes, I unplugged it and waited. | The light is blinking orange now.
      - |-
        broadband: I'm paying for 500 meg and getting 40 | over a cable, yes | Can you send someone out? | Thursday afternoon would work.
      - |-
        broadband: video calls keep freezing when I work from home | mostly in the back bedroom | My mobile works fine in there. | Would a booster help?
      - |-
        broadband: Is there an outage in my street? | 14 Elm Road | When will it be fixed?
      - |-
        mobile: I'm going to Canada next month, what does roaming cost? | For twelve days. | Is there a cheaper bundle? | OK, add that one please.
      - |-
        mobile: someone stole my phone, block the SIM | It was last night on the tram. | Send the replacement to my home address.
      - |-
        mobile: can I bring my number over from another network | I have the code already | How long will I be without service?
      - |-
        mobile: I need a few more gigabytes this month | five should do | Just put it on my bill.
      - |-
        bills: there's 30 pounds on my statement that I don't recognise | the April one | It says something about the router. | Please take it off.
      - |-
        bills: can the payment go out after the 25th instead | The 28th, please. | Does that start this month?
      - |-
        bills: I got a final reminder although I've paid | by bank transfer, on the 2nd | I don't want my internet cut off.
      - |-
        bills: how much do I owe | and last month?
      - |-
        tv: I'd like to get the football | Just for this season. | How much extra is that on my bill? | Fine, go ahead.
      - |-
        tv: the picture keeps breaking up on channel four | only that one | The broadband is fine.
      - |-
        tv: all my recordings have vanished | after the update, I think | Can they be restored?
      - |-
        tv: do you have any kids' channels | She's six. | Are there adverts?

  insurer:
    agents:
      claims:
        description: Reporting damage, theft or accidents, and following a claim.
        examples: |-
          I need to make a claim
          Someone hit my car
          My kitchen is flooded
          When will my claim be paid?
          My bike was stolen
          Which photos do you need of the damage?
      quotes:
        description: Prices for new car, home and travel cover.
        examples: |-
          How much is car insurance?
          I'd like a quote for my flat
          Do you insure pets?
          I need travel cover for two weeks
          Give me a price for a new policy
          What would it cost to insure a van?
      policy:
        description: Changing, renewing or cancelling an existing policy.
        examples: |-
          Add a driver to my policy
          I've moved house
          Cancel my insurance
          When does my policy renew?
          Send me my certificate
          Turn off automatic renewal
    conversations:
      - |-
        claims: a tree came down on our garage last night | Nobody was hurt. | About four thousand, the builder says. | Should I wait before I get it repaired?
      - |-
        claims: I was rear-ended at the lights | On the 3rd of May, around 8:15. | Yes, I have the other driver's details. | I only renewed last week.
      - |-
        claims: any news on my burglary case? | CL-20931 | It's been three weeks now.
      - |-
        claims: my suitcase never arrived and I want compensation | I was flying from Lisbon to Dublin. | The airline gave me a form.
      - |-
        quotes: I'm buying a Golf and need it insured | It's a 2019 model. | No claims in the last five years. | That's a bit steep. What if I raise the excess? | Okay, I'll take it.
      - |-
        quotes: looking for cover for a ski trip | Two adults, in Austria. | From the 4th to the 11th of February. | Does that include equipment?
      - |-
        quotes: what would contents insurance cost for a student room | in Leeds | Monthly, if possible.
      - |-
        quotes: can you beat the price I got elsewhere | 410 a year
      - |-
        policy: my daughter passed her test and should be on my cover | She's nineteen. | From Saturday. | How much more will it be?
      - |-
        policy: I sold the car so I don't need this any more | Yesterday. | Will I get anything back?
      - |-
        policy: I need proof that I'm insured | By email is fine. | It's for the claim that my neighbour is making.
      - |-
        policy: we have a new address | 8 Mill Lane, York | since the first

  software:
    agents:
      subscription:
        description: Plans, seats, invoices and cancelling.
        examples: |-
          Upgrade to the Pro plan
          Add five more seats
          Where can I download invoices?
          Cancel my subscription
          Do you have a discount for charities?
          Switch us to yearly billing
      access:
        description: Signing in, two-factor codes, single sign-on and permissions.
        examples: |-
          I forgot my password
          My two-factor code is rejected
          Set up SSO with Okta
          Make my colleague an admin
          My account is locked
          The invitation link has expired
      developers:
        description: The API, webhooks, SDKs and integrations.
        examples: |-
          How do I create an API key?
          I'm getting a 429 from the API
          Webhooks aren't firing
          Is there a Python SDK?
          Connect it to Slack
          How does pagination work?
      bugs:
        description: Crashes, errors and things that do not work in the app.
        examples: |-
          The app crashes when I open a report
          The export is empty
          Pages load very slowly
          I found a bug
          My changes aren't saved
          The chart shows wrong numbers
    conversations:
      - |-
        subscription: we've hired three people and need licences for them | Yes, from today. | Is that prorated? | Use the card on file.
      - |-
        subscription: why were we charged 480 dollars | We only use the API a little. | Can you refund the difference?
      - |-
        subscription: I want to go back to the free tier | It's too expensive for us. | What happens to my data?
      - |-
        subscription: our VAT number is missing from the receipt | DE811234567 | for all of this year, please
      - |-
        access: got a new phone and lost my authenticator | No, I didn't save the backup codes. | I need to get in to pay the invoice. | maria@example.org
      - |-
        access: how do I stop guests from editing things | Only in one project. | I don't see that menu.
      - |-
        access: the reset email never comes | I checked spam. | Try my other address.
      - |-
        access: fix my login | It says invalid credentials. | In Firefox.
      - |-
        developers: POST /items returns 422 and I can't see why | Here is the body that I send. | We're on the Pro plan. | Ah, that fixed it. And for updates?
      - |-
        developers: can I sync with Salesforce | Both ways, ideally. | How often does it run?
      - |-
        developers: how do I verify the signature on your callbacks | We use Node. | Do you have a sample?
      - |-
        developers: what are the rate limits | per key or per account?
      - |-
        bugs: the dashboard is just a white screen | Chrome, on a Mac. | It happens right after I sign in. | Clearing the cache didn't help.
      - |-
        bugs: uploads hang at 99 percent | A PDF of about 20 MB. | Smaller ones work.
      - |-
        bugs: dates are off by one day in the calendar view | We're in Sydney. | When will there be a fix?
      - |-
        bugs: search finds nothing since this morning | for everyone in the team

  university:
    agents:
      admissions:
        description: Applying, entry requirements and offers.
        examples: |-
          How do I apply?
          What grades do I need for law?
          When is the application deadline?
          Have you received my references?
          Can I defer my offer?
          Which English tests do you accept?
      housing:
        description: Student halls and rooms.
        examples: |-
          I need a room on campus
          How much are the halls?
          My heating is broken
          Can I swap rooms?
          When can I move in?
          My flatmates are too loud
      fees:
        description: Tuition fees, scholarships and loans.
        examples: |-
          How much is tuition?
          Are there any scholarships?
          Can I pay in instalments?
          My student loan is late
          I need a hardship grant
          When are fees due?
      exams:
        description: Exam timetables, results, resits and transcripts.
        examples: |-
          When is my exam?
          I need a transcript
          I want to appeal my mark
          How do resits work?
          I was ill during the exam
          When do results come out?
      library:
        description: Borrowing books, journals and study rooms.
        examples: |-
          Renew my books
          Book a study room
          I can't open this journal article
          When is the library open?
          I have an overdue fine
          Can you order a book from elsewhere?
    conversations:
      - |-
        admissions: I'd like to study biology with you next year | I'm from Kenya. | Is a B in maths enough? | Where do I send that?
      - |-
        admissions: still haven't heard whether I got in | I applied in January. | I need to know so that I can book a room.
      - |-
        admissions: can I transfer from another university | After my first year. | Economics.
      - |-
        housing: I'm looking for somewhere to live near the library | With my own bathroom. | Up to 160 a week. | Are there any others? | I'd like to see it on Tuesday.
      - |-
        housing: locked myself out of my dorm | Block C, 214. | How long will they be?
      - |-
        housing: can I stay in my flat over the summer | Until the exams in August. | Is the rent the same?
      - |-
        fees: is there any financial help for single parents | I'm in my second year. | It's mostly for the rent. | What do I have to send?
      - |-
        fees: what does a master's cost for overseas students | Engineering. | Per year?
      - |-
        fees: my sponsor needs a bill for this term | Addressed to the ministry.
      - |-
        exams: two of my papers are at the same time | Both on the 14th at 9. | Statistics and French.
      - |-
        exams: I failed a module, what now | By three marks. | Does it cost anything? | Sign me up for that.
      - |-
        exams: can I get an official record of my grades | Two copies. | It's for a scholarship application.
      - |-
        library: I need a quiet space for a group tomorrow | Four of us. | From 2 until 5. | Yes, reserve it please.
      - |-
        library: do you have Middlemarch on the shelf | Any edition. | I need it for my exam. | Hold it for me.
      - |-
        library: I lost something that I borrowed | a chemistry textbook | How much will that be?

  utility:
    agents:
      meters:
        description: Meter readings and smart meters.
        examples: |-
          Submit a meter reading
          I want a smart meter
          Where is my meter?
          The display is blank
          My reading was estimated
          How do I read the dials?
      outages:
        description: Power cuts, gas leaks and emergencies.
        examples: |-
          We have no power
          I can smell gas
          A cable is down in the road
          When will the electricity be back?
          The lights keep flickering
          Is there planned work tomorrow?
      tariffs:
        description: Prices, fixed deals and green energy.
        examples: |-
          What's your cheapest tariff?
          My fixed deal is ending
          Do you have a night rate for electric cars?
          I want green energy
          Are prices going up?
          What do you pay for solar export?
      moving:
        description: Moving in or out of a home.
        examples: |-
          I'm moving house
          I've just moved in
          Close my account at the old address
          Who supplies my new flat?
          My tenant has left
          Where do I send the final bill?
    conversations:
      - |-
        meters: here are this month's numbers for gas | 04417 | and 22890 for electricity | Will that change my bill?
      - |-
        meters: can you fit one of those that reports by itself | Any weekday morning. | It's under the stairs. | Does the power go off during that?
      - |-
        meters: the little screen stopped showing my usage | Since the power cut. | I've charged it.
      - |-
        outages: the whole street has gone dark | About twenty minutes ago. | My father needs his oxygen machine. | Please text me when you know.
      - |-
        outages: there's a hissing noise and a smell by the boiler | Next to the meter. | Yes, the windows are open.
      - |-
        outages: sparks are coming from the pole outside | Corner of High Street and Park Avenue.
      - |-
        tariffs: am I on the best deal | We use about 3000 kWh a year. | What about two years? | Is there an exit fee? | Switch me to that one.
      - |-
        tariffs: we've put panels on the roof and want to sell the surplus | Four kilowatts. | Yes, we have a smart meter.
      - |-
        tariffs: what's the unit rate | and the standing charge?
      - |-
        moving: we're leaving this property at the end of the month | On the 30th. | We're going to Bristol. | Can I keep the same tariff?
      - |-
        moving: just got the keys to a place that you supply | Flat 2, 19 Canal Street. | The meter says 1180.
      - |-
        moving: the house has been sold | Completion is next Friday.

  bank:
    agents:
      cards:
        description: Lost, blocked and new cards, and PINs.
        examples: |-
          I lost my card
          My card was declined
          I forgot my PIN
          Order a new debit card
          The cash machine kept my card
          Raise my contactless limit
      mortgages:
        description: Home loans, rates and overpayments.
        examples: |-
          How much can I borrow for a house?
          What are your mortgage rates?
          I want to remortgage
          Can I overpay?
          I need an agreement in principle
          My fixed rate ends soon
      savings:
        description: Savings accounts, deposits and interest.
        examples: |-
          Open a savings account
          What interest do you pay?
          Can I withdraw from my fixed deposit?
          I want to save for my child
          When is interest added?
          What's the tax-free allowance?
      fraud:
        description: Scams, and payments that you did not make.
        examples: |-
          I didn't make this payment
          I think I've been scammed
          Is this text really from you?
          Someone has access to my account
          Report a phishing email
          A caller asked for my code
    conversations:
      - |-
        cards: my wallet's gone, freeze everything | The debit one. | I last used it at the supermarket. | How soon can I get another?
      - |-
        cards: the chip has stopped working | Tapping still works. | Send it to the branch, please.
      - |-
        cards: can I pay with it in Japan | For three weeks in April. | Are there charges?
      - |-
        mortgages: we're hoping to buy our first flat | About 300 thousand. | We have 40 in our savings account. | Over 25 years. | Can I see an adviser on Saturday?
      - |-
        mortgages: can I take a break from the payments on my house | I've lost my job. | Three months.
      - |-
        mortgages: what's left on my home loan | and if I paid it off today?
      - |-
        savings: where should I put 5000 that I won't need for a year | I don't want any risk. | What else have you got? | The second sounds good. Open it.
      - |-
        savings: I'd like to set money aside every month | 200, on payday. | It's for a mortgage deposit.
      - |-
        savings: my bond matures next week | Roll it over, please.
      - |-
        fraud: there are three purchases in Brazil and I've never been there | I still have the card. | 89, 120 and 45 dollars. | Will I get it back?
      - |-
        fraud: a man rang saying he was from the bank and I moved my money | This morning. | It came out of my savings.
      - |-
        fraud: I typed my details into a fake site | It looked like a parcel company.

  assistant:
    agents:
      writing:
        description: Drafts and edits letters, essays and posts.
        examples: |-
          Write a cover letter
          Proofread this paragraph
          Make this email more polite
          I need a wedding speech
          Give me a title for my essay
          Summarise this article
      coding:
        description: Programming questions and debugging.
        examples: |-
          Why does my Python script crash?
          Write a SQL query
          Explain this regex
          How do I undo a git commit?
          Convert this to TypeScript
          My loop never ends
      maths:
        description: Arithmetic, algebra, geometry and statistics.
        examples: |-
          Solve 2x + 3 = 11
          What is a derivative?
          Explain standard deviation
          What's 15% of 80?
          How do I find the area of a circle?
          Prove that root two is irrational
      cooking:
        description: Recipes and kitchen advice.
        examples: |-
          What can I make with eggs and spinach?
          How long do I roast a chicken?
          A vegan dessert recipe
          What can replace butter?
          My bread didn't rise
          Plan dinners for the week
      fitness:
        description: Workouts, running and stretching.
        examples: |-
          Make me a workout plan
          How do I train for a 10k?
          Stretches for a sore back
          How many sets should I do?
          Exercises without equipment
          How do I do a proper squat?
    conversations:
      - |-
        writing: draft a note to my landlord about the damp | Firmer, please. | Mention that it started in March. | Now cut it to five lines.
      - |-
        writing: help me with a post announcing my new job | I'm a Python developer. | Less formal. | Give me two more versions.
      - |-
        writing: is it affect or effect in this sentence | and in the plural?
      - |-
        coding: I get a KeyError when I parse this JSON | On line 12. | That gives None now. | Can you write a test for it?
      - |-
        coding: how do I centre a div | Without flexbox? | It has to work in email.
      - |-
        coding: need a function that removes duplicates from a list | It should keep the order. | What's the complexity?
      - |-
        maths: I'm stuck on quadratic equations | The one with x squared minus 5x. | Where did the 6 come from? | Give me another to try.
      - |-
        maths: what are the odds of rolling two sixes | And with three dice? | Can you write out the steps?
      - |-
        maths: integrate sin x times x | why by parts?
      - |-
        cooking: I need an easy supper for tonight | No fish. | For six people. | What's half of that in grams? | Can I freeze it?
      - |-
        cooking: why is my risotto gluey | About twenty minutes. | Can it be saved?
      - |-
        cooking: how do you make pancakes | without milk?
      - |-
        fitness: I want to get stronger but hate gyms | Three days a week. | Half an hour, after dinner. | Something easier on the knees?
      - |-
        fitness: my shins hurt when I jog | About 15 km a week. | For how long?
      - |-
        fitness: how do I get to my first pull-up | I can hang for 20 seconds.
