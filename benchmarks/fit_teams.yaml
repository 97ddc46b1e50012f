# Small teams of the kind people set up, for fit_gate.py. Model-written and model-labelled.
# They add what public sets lack: complaints, terse requests and passing mentions of another agent's subject.
# Each of `talks` is a stretch of conversation that belongs to its agent. Messages are separated by "|".

shop:
  orders:
    description: Order status, delivery and tracking.
    examples: Where is my order? | My parcel hasn't arrived | Can I change the delivery address? | How long does shipping take? | I need a tracking number
    talks:
      - my package is late | it was due on Monday | I paid by card, if that matters
      - do you ship to Norway? | and to Sweden? | ok, how many days?
      - the courier never showed up | I was home all day | it's the jacket in size M
      - and when will it be delivered? | can it come earlier?
      - tracking says delivered but there's nothing here | I already asked the neighbours | I don't want a refund, I just want the parcel
      - order status | 77120
      - can you send it to my office instead | the address is in my account
  returns:
    description: Returns, exchanges and damaged goods.
    examples: I want to return these shoes | The item arrived broken | Can I exchange it for another colour? | How do I get a return label? | You sent the wrong product
    talks:
      - I'd like to send this back | the blue one | it was delivered last Thursday
      - the mug is cracked | yes I have photos | the box looked fine when the courier brought it
      - can I swap it for a bigger one? | large please
      - what's your returns policy | even for sale items? | I bought it with a discount code
      - this isn't what I ordered | I got a red one instead of green
      - also the zip came apart after a day | a replacement would be best
  payments:
    description: Payment methods, failed payments, vouchers and receipts.
    examples: My payment failed | Do you take PayPal? | My voucher code doesn't work | I need a VAT receipt | Can I pay in instalments?
    talks:
      - checkout rejects my Mastercard | I tried twice | it's for the order I want delivered on Friday
      - can I use Apple Pay | great, and Klarna?
      - the promo code says expired | SPRING20 | I got it when I returned some shoes
      - you took the money twice | 59 euros each time
      - now I need a receipt for my employer | as a PDF
      - gift card balance | the long one on the back?
  account:
    description: Signing in, passwords, newsletters and personal data.
    examples: I forgot my password | How do I change my email? | Delete my account | Stop sending me newsletters | I'm locked out
    talks:
      - can't get into my profile | no reset mail came | I only wanted to check my order when it happened
      - unsubscribe me | from all of them
      - what data do you hold on me? | yes send me a copy
      - btw my surname changed, how do I update it | under settings? found it
      - the login code never arrives | by text | it worked before I changed my payment card
  products:
    description: Advice on products, sizes, materials and stock.
    examples: Is this jacket waterproof? | Which size should I take? | When is it back in stock? | What is it made of? | Recommend a gift
    talks:
      - do these run small? | I'm usually a 42 | last time I had to return a pair, so I want to be sure
      - is the sweater real wool | can it go in the washing machine?
      - any raincoats for kids? | she's six | something that would still fit when it's delivered in autumn
      - and do you have it in black? | when will you get more?
      - I need a present for my dad | he likes hiking | under fifty

workplace:
  it:
    description: Laptops, software, network and access problems.
    examples: My laptop won't start | The VPN keeps dropping | I need Photoshop installed | Reset my password | The printer is offline
    talks:
      - wifi is down on my machine | yes I restarted | it began when I came back from holiday
      - outlook won't open | it just spins | I need it to submit my expenses, so it's urgent
      - can I get access to the shared drive? | the marketing folder
      - also my second monitor flickers | it's a Dell | only in the meeting room
      - I clicked a suspicious link | ten minutes ago | the mail looked like a payslip
      - computer super slow | since the update
  leave:
    description: Holidays, sick days and parental leave.
    examples: How many vacation days do I have left? | I'm sick today | How does parental leave work? | Book next Friday off | Can I carry days over?
    talks:
      - I want a week off in August | the 11th to the 15th | my laptop will stay at the office
      - I've got the flu and can't come in | probably two days | do I need a doctor's note?
      - we're expecting a baby, what am I entitled to? | due in March
      - and what's my PTO balance? | does that include last year's?
      - is Easter Monday a day off | for contractors as well?
  payroll:
    description: Salary, payslips, tax and pension.
    examples: When do we get paid? | My payslip is wrong | Change my bank details | How much goes into my pension? | I need my tax statement
    talks:
      - my wages haven't come through | for October | I was on sick leave for part of it
      - overtime is missing from my pay | twelve hours | it was the weekend we fixed the network
      - why was so much tax deducted? | about 300 more than usual
      - one more thing, when is the bonus paid out | before Christmas then?
      - can I raise my retirement contribution | to eight per cent
  expenses:
    description: Expense claims, business travel and company cards.
    examples: How do I claim a taxi fare? | What's the hotel limit? | I lost a receipt | My claim was rejected | I need a company card
    talks:
      - I paid for a client dinner, how do I get reimbursed | 140 pounds | it was the night before my vacation
      - what's the mileage rate? | for my own car
      - can I fly business to the conference | it's eleven hours
      - per diem for Berlin? | three days | the meeting is about the new payroll system
      - oh and my corporate Amex is blocked | since Sunday
  facilities:
    description: Desks, meeting rooms, badges, parking and repairs in the building.
    examples: Book a meeting room | My badge doesn't open the door | The heating is broken | Can I get a parking space? | I need a standing desk
    talks:
      - it's freezing on the third floor | by the windows | right next to the printer
      - I need a room for ten tomorrow | two till four | it's for a pension briefing
      - lost my key card | somewhere on the business trip, I think
      - the kitchen tap is leaking | quite badly
      - where can I leave my bike? | is it covered?

clinic:
  appointments:
    description: Booking, moving and cancelling appointments.
    examples: I'd like to see a doctor | Can I move my appointment? | Cancel Thursday's visit | Do you have anything today? | Book a check-up
    talks:
      - any slots this week? | mornings are best | it's to talk about my blood test
      - I can't make it tomorrow | the week after then | with Dr Patel if possible
      - my son needs to be seen | he has an earache | he's already on the antibiotics you prescribed
      - reschedule please | the 3pm one
      - can you also fit me in for a flu jab | Saturday is fine
  prescriptions:
    description: Repeat prescriptions and questions about medication.
    examples: I need a refill | Can I take ibuprofen with this? | Send my prescription to another pharmacy | I've run out of tablets | What's the right dose?
    talks:
      - my inhaler is nearly empty | the blue one | the doctor gave it to me at my last appointment
      - these pills make me dizzy | since I started on Monday | should I stop?
      - renew my metformin | 500 mg | the same chemist as before
      - and can I drink alcohol on this medicine? | not even one glass?
      - I missed a dose | last night's | I was busy with the insurance forms and forgot
  results:
    description: Test results, scans and medical records.
    examples: Are my blood results back? | I need a copy of my records | What did the X-ray show? | Explain my cholesterol numbers | Send my file to a specialist
    talks:
      - has the lab sent anything yet | the urine sample | I left it after my appointment on Tuesday
      - any news on my MRI? | of the knee | is that bad?
      - I want my vaccination history | by email
      - what does high ferritin mean | it says 410 | I had it checked because of the new tablets
      - also, did the biopsy come back | ok when should I ask again?
  insurance:
    description: Insurance, fees and paying bills.
    examples: Do you accept my insurance? | How much is a consultation? | I got a bill I don't understand | Can I pay monthly? | My claim was denied
    talks:
      - are you in network with Aetna | the PPO plan
      - why do I owe 220 dollars | the letter came today | it was for the visit when they did the X-ray
      - what's my copay? | and for a specialist?
      - I'm uninsured, what will it cost me | just a normal visit
      - now about the invoice, can I split it | over three months

studio:
  code:
    description: Writes, explains and debugs software.
    examples: Write a function that parses dates | Why does this throw a null pointer? | Refactor this class | Convert this to TypeScript | Add unit tests
    talks:
      - I need a bash one-liner to rename files | only the jpgs | the output is for a newsletter, so keep the names readable
      - my React component renders twice | yes, strict mode is on | show me the fix
      - regex for postcodes | UK ones | make it case-insensitive
      - now turn that into a Python program | use argparse | add comments
      - écris une fonction Java qui inverse une liste | sans récursion | ajoute des commentaires
      - segfault in my C loop, help | line 40
  prose:
    description: Drafts and edits emails, articles and other text.
    examples: Draft an email to a client | Proofread this paragraph | Write a product announcement | Make this sound friendlier | Give me a headline
    talks:
      - I need a cover letter | for a Python developer job | less formal
      - now write a tweet announcing it | punchier | mention that the code is open source
      - check my grammar please | British spelling
      - a thank-you note for my team | they finished the data migration | add a joke
      - rédige une lettre de démission | plus chaleureuse | je pars en mars
      - and turn this into a press release | two paragraphs
  data:
    description: Analyses data, statistics and charts.
    examples: What trend do these figures show? | Is this difference significant? | Which chart should I use? | Compare these two quarters | Find the outliers
    talks:
      - why did conversions drop in May | mostly mobile | that was after the email campaign went out
      - work out the average and the spread | by region
      - is there a correlation between price and churn? | about 2000 rows | the script exported them yesterday
      - next, analyse how well it performed | compared with last year
      - compare les ventes de ces deux trimestres | par produit
      - forecast revenue | six months ahead
  legal:
    description: Contracts, licences and privacy rules.
    examples: Review this NDA | Can I use GPL code commercially? | Do we need a cookie banner? | Is this clause enforceable? | Register a trademark
    talks:
      - is our sign-up form GDPR compliant | we store names and emails | it's only used for statistics
      - a client won't honour the agreement, can we sue | it was signed in 2023
      - who owns the copyright on freelance work? | nothing in writing | she wrote three articles for us
      - also, what notice period does the law require | in Germany
      - ce contrat est-il valable sans signature ? | en France
  language:
    description: Translates between languages.
    examples: Translate this into German | How do you say deadline in Spanish? | What does this Italian sentence mean? | Localise this page for Japan | I need a French version
    talks:
      - put this in Portuguese | Brazilian | it's a contract, so keep it exact
      - what's the Dutch word for invoice | and the plural?
      - and now in Chinese please | simplified
      - traduis ce texte en anglais | américain
      - I got a message in Polish and can't read it | it's an email from a supplier

city:
  transport:
    description: Trains, buses, tickets and getting around.
    examples: How do I get to the airport? | When is the last train? | Where do I buy a bus pass? | 怎么去火车站？ | 地铁几点停运？ | Is there a night tram?
    talks:
      - quickest way downtown? | from the harbour | I have dinner there at eight
      - are taxis expensive here | at night too?
      - and how do I get there? | is it walkable?
      - 去机场坐什么车 | 要多长时间 | 我从酒店出发
      - 对了，公交卡在哪里买？ | 可以退吗
      - does the metro run on Sundays | how often? | we want to reach the museum when it opens
  lodging:
    description: Hotels, hostels and places to stay.
    examples: Find me a hotel | Any cheap hostels? | I need a room for two nights | 推荐一家酒店 | 有便宜的住宿吗？ | Can I check in early?
    talks:
      - where should I stay? | somewhere quiet | my train gets in late, so reception must be open
      - we need beds for four tonight | with breakfast
      - and somewhere to sleep? | near the station ideally
      - 我想订个房间 | 住三晚 | 最好离地铁近一点
      - 另外，晚上住哪里比较好？ | 五百块以内
      - is an airbnb better than a guesthouse here | for a week
  dining:
    description: Restaurants, cafés and bars.
    examples: Where can I have dinner? | Best coffee nearby | Book a table for four | 有什么好吃的餐厅？ | 推荐一些当地美食 | Any vegan options?
    talks:
      - I'm starving | anything quick | I've just come off the bus
      - good seafood? | not too touristy | it's for after the concert
      - and what about lunch? | outdoors if possible
      - 哪里能吃到烤鸭 | 需要预约吗 | 我们逛完博物馆再去
      - 那晚饭吃什么好？ | 不要太辣
      - fancy a cocktail, where to go | is there a dress code?
  sights:
    description: Museums, landmarks, tours and things to do.
    examples: What should I see? | When does the museum open? | Are there walking tours? | 有哪些景点值得去？ | 博物馆门票多少钱？ | Things to do with kids
    talks:
      - is the castle worth a visit | how long do I need? | we have a table booked at one, so just the morning
      - what's on this weekend? | something indoors
      - and any good galleries? | modern art | my hotel is in the old town
      - 这里有什么好玩的地方 | 带着孩子 | 下午去来得及吗
      - 顺便问一下，古城值得参观吗？ | 要门票吗
      - best viewpoint | for sunset
