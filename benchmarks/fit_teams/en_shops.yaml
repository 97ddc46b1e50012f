# Support chats of shops and consumer services.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: en
weight: 0.3
teams:
  electronics_retailer:
    agents:
      advice:
        description: Helps customers choose a product and answers questions on specs, compatibility and stock.
        examples: |-
          I'm looking for a laptop for under 600
          Which TV is best for a bright room?
          Is the PS5 Slim in stock?
          Will this memory card work in my camera?
          What's the difference between these two dishwashers?
          Can you recommend some wireless headphones?
          Thanks. I also need a printer for home
          Do you sell replacement chargers?
          While I'm here, does that tablet come with a pen?
          Need help picking a router
      orders:
        description: Tracks, changes and cancels orders, including delivery dates and store collection.
        examples: |-
          Where is my order?
          I need to change my delivery date
          Please cancel order 4410287
          Is my click and collect ready?
          I put the wrong address on my order
          Nobody turned up with my fridge today
          Also, has my other order shipped yet?
          I never got an order confirmation
          Only one of my two items arrived
          One more thing, can someone else collect for me?
      returns:
        description: Handles returns, exchanges and refunds for recent purchases, including goods damaged on arrival.
        examples: |-
          I want to return a monitor
          How long do I have to send something back?
          My TV arrived with a cracked screen
          Still waiting for my refund
          Can I exchange this for another colour?
          You sent the wrong model
          I also need a returns label
          Can I return it if I've opened the box?
          OK. And can I take an unwanted gift back to a store?
          I've changed my mind about the speaker I got yesterday
      repairs:
        description: Troubleshoots faulty products, books repairs and deals with warranty claims.
        examples: |-
          My laptop won't turn on
          Is my TV still under warranty?
          How much to replace a phone screen?
          Washing machine is showing an error code
          Any update on my repair?
          I need to book an engineer
          Separately, my headphones have stopped charging
          I'd like to claim on my care plan
          Can you also look at a console that overheats?
          The printer I bought last year keeps jamming
      payments:
        description: Deals with charges, instalment plans, invoices, gift cards, promo codes and price matching.
        examples: |-
          I've been charged twice
          Can I pay monthly?
          My discount code isn't working
          I need a VAT invoice
          Do you price match?
          Card keeps getting declined at checkout
          Can you also check my gift card balance?
          I want to pay off my finance early
          Great, and can you resend the receipt?
          The price dropped the day after I bought it
      installation:
        description: Arranges home installation, wall mounting and removal of old appliances.
        examples: |-
          Can you mount my TV on the wall?
          How much is cooker installation?
          Do you take away the old fridge?
          I need someone to plumb in a dishwasher
          What do I need to do before the installers come?
          Can I add fitting as well?
          Do you install built-in ovens?
          Also I have an old TV to recycle
          Can someone come and set up my sound system?
          I need to move my installation appointment
    conversations:
      - |-
        advice: Hi, after a laptop for my daughter who starts college in September | Mostly essays, a bit of Photoshop | 700 tops | Is 8GB enough or will she want to send it back in a month | Ok I'll show her the Lenovo. Thanks
      - |-
        orders: order 5520913 still says processing | M Dhillon, LE4 6PN | it was meant to be next day | fine
      - |-
        advice: Do you have any 9kg washing machines that are quiet? It's going in a flat | How deep is the Bosch | That would just fit
        installation: Would your guys connect it up and take the old one? | Second floor, there is a lift | 45 for both is fine
      - |-
        repairs: My tv has sound but no picture | Samsung 55 inch, got it from you about 18 months ago | Tried that already | Yes I can see it faintly with a torch | Do I have to pay for the call out? | Thursday morning please
      - |-
        returns: I'd like to send back a keyboard, I don't get on with it | 5518840 | Opened but I have all the packaging | QR code is fine
        advice: Have you got anything with quieter keys? | wireless ideally | I'll have a think, cheers
      - |-
        payments: Good morning. I require a VAT invoice for three monitors purchased on 4 March. | The order number is 5490126. | It should be made out to Harlow & Finch Ltd, not to me. | Received, thank you.
      - |-
        orders: is my ipad ready to pick up at the Reading store | 5531177 | what do i need to bring
        payments: ok. also its showing twice on my card, 349 and 349 | one says pending | how long til that drops off
      - |-
        installation: how much to put a 65" on the wall | plasterboard | Is the bracket included or do I buy that | and can they hide the cables | ok will check with the landlord first
      - |-
        returns: Microwave came today and the door is dented | Box looked fine which is the odd thing | Just uploaded two pics | I'd rather have a new one than the 15% off | When will that get here? | ok thanks
      - |-
        repairs: hello my laptop is with you since 3 weeks, repair number R-88214 | Which part you are waiting? | I need it for my work, this is too long | Ok please send me email when is finished
      - |-
        orders: Need to move my fridge freezer delivery, we're away on the 12th | 5526604 | The 15th, afternoon if poss
        installation: That works. I forgot to tick the box for getting rid of the old one, is it too late? | Yes it'll be emptied and defrosted
        orders: Sorry, just been told we're out on the 15th as well. Can you deliver on the 16th? | Lovely thank you
      - |-
        advice: will the Sonos Beam work with an older LG tv | it has HDMI ARC written on the back | does the cable come in the box
      - |-
        repairs: Dishwasher not draining, E24 | Cleaned the filter twice | 2017 I think | 120 just to look at it?
        advice: No, not worth it at that age. What have you got in slimline for about 350 | white | Is the Beko in stock
        payments: Can I spread that over a few months? | Is that interest free
      - |-
        payments: code SPRING20 says invalid | a Dyson V11 | It doesn't say anything about exclusions in the email | Well that's misleading
        advice: Is there a Shark that's about as good then? We have two dogs | How long does the battery last on that
      - |-
        returns: I dropped a camera back at your Leeds shop on the 2nd and no money yet | Slip says RT40918 | I paid half on a gift card, half Visa | Oh I threw that card away | Yes email me a new one
      - |-
        orders: Please cancel 5533902, ordered by mistake | Yes the whole thing | Thanks
        repairs: Actually yes there is. The left earbud on my Jabras has died | Last November | Did the reset, nothing | I can bring them in Saturday
      - |-
        advice: Any Switch OLED in Cardiff? | what about Newport | neon or white dont mind | ta
      - |-
        installation: I have a gas cooker being fitted Monday, do I need to disconnect the old one myself | There's a cupboard above, about 70cm up | OK good
        orders: The kettle and toaster I bought at the same time haven't turned up, are they coming with it? | 5529315 | No card through the door, no | I'll ask next door
      - |-
        orders: Hi I have had a text saying delivered but nothing here | 5530048 Mrs J Abbott | That is not my front door in the photo | Ours is green | Please do, it is a birthday present
      - |-
        repairs: printer wont connect to wifi | hp envy 6020, had it a week | blue light flashing | still nothing
        returns: honestly ive had enough of it can i just get my money back | ive used a bit of the ink | ok ill drop it in tomorrow

  grocery_delivery:
    agents:
      slots:
        description: Books, moves and cancels delivery slots, and updates addresses and driver instructions.
        examples: |-
          Are there any slots tomorrow?
          I need to move my delivery to the evening
          Do you deliver to my postcode?
          When do Christmas slots open?
          Cancel Friday's delivery please
          Can I have the same time every week?
          Also, can you add a gate code for the driver?
          I want this week's shop sent to a different address
          Thanks. Can you book me in for next week too?
          I won't be home for my slot
      tracking:
        description: Finds out where today's delivery is and deals with late or missed drivers.
        examples: |-
          Where's my driver?
          My delivery is late
          It says delivered but nothing is here
          I just missed the van
          Can I get an ETA?
          Has my shopping left the depot?
          And is today's order still on time?
          The driver can't find my house
          The tracking map hasn't moved in ages
          By the way, how many stops away is he?
      refunds:
        description: Refunds missing, damaged, out-of-date or wrongly substituted items after a delivery.
        examples: |-
          Items are missing from my order
          The eggs arrived broken
          I don't want this substitute
          The chicken goes out of date today
          I got someone else's bag
          My frozen food had thawed
          Also the fruit last week was mouldy
          I was charged for milk I didn't get
          Has my refund gone through?
          One other thing, a bottle leaked over everything
      basket:
        description: Finds products, answers ingredient questions and edits the items in an upcoming order.
        examples: |-
          Can I add something to my order?
          Do you sell gluten free pasta?
          Please take the wine off tomorrow's shop
          When will oat milk be back in stock?
          Does this contain nuts?
          I ordered ten instead of one by mistake
          Can you also put some bread on there?
          What's the cut-off for editing my basket?
          I don't want substitutions on my next order
          While you're there, do you have halal lamb?
      billing:
        description: Handles payment cards, charges, vouchers and the delivery pass.
        examples: |-
          My payment failed
          How much is the delivery pass?
          My voucher didn't come off
          I need to update my card
          Why is the total higher than at checkout?
          Cancel my membership
          Can I get a receipt as well?
          What is this small order fee?
          Oh and when does my pass renew?
          I referred a friend and got no credit
    conversations:
      - |-
        tracking: slot was 6-7 and its now 7.40 | 88203114 | ok how much longer | ive got kids waiting for their tea | hes here
      - |-
        refunds: Hi, no bananas or cheddar in my delivery this morning | They're both on the receipt | Back to the card please
        basket: Can you stick the cheddar on Saturday's order instead | The 550g mature | thats it thanks
      - |-
        slots: Anything free on Sunday? | Earlier than that? | What does the 8 to 9 cost | go on then
      - |-
        billing: Got a text saying my payment didn't go through | Oh that card expired. Hang on | Added the new one, can you try again | So I won't lose my slot? | Phew thanks
      - |-
        basket: Does your own brand pesto have cashews in | the red one too? | My son's allergic so I need one with no nuts at all | Ok add 2 of those
        slots: And could the driver knock instead of ringing, baby will be asleep | For all future ones yes
      - |-
        refunds: I ordered decaf and was given ordinary coffee. | I did not notice until the driver had gone. | Kenco, 200g. | Do I need to return the jar? | That is kind. I shall give it to my neighbour.
      - |-
        tracking: Is my order on its way? Booked 12-1 | Nasreen Ali | 2.15 is no good, I leave for work at 2
        slots: Can we just do tomorrow instead | 10-11
        billing: I paid 5.50 for a peak slot though and I have the pass, why was I charged at all | Oh midweek only. How much is the anytime one | I'll leave it
      - |-
        billing: why did you take 94.12 when checkout said 87 | which things were by weight | ah the lamb | ok makes sense
      - |-
        slots: hello we move house next week, you deliver to NG12 3FA? | good. please change for the order on 19th | 7 Larkfield Close | same time is ok
        basket: also i need big bin bags and bleach in this order | cheapest one | thank you
      - |-
        basket: I think I've ordered 6kg of carrots instead of 6 carrots | yes tomorrows | lol thank you | can you check I haven't done the same with the onions
      - |-
        refunds: Yoghurt burst all over one of the bags | The bread and a box of teabags are ruined too | Also the salmon is dated today | credit is fine
      - |-
        billing: I want to cancel the delivery pass | Just not using it enough | No thanks | When does it end
        refunds: OK. And I never heard back about the mouldy raspberries I reported on the 3rd | 2 punnets | Thanks
      - |-
        tracking: Driver rang and I missed it, has he gone? | I'm in, the buzzer's broken | Flat 9 Corran House | Tell him I'm coming down now
      - |-
        slots: I do the shopping for my mum, can she have a regular Tuesday morning | 9-10 | Will they carry it through to the kitchen? She uses a frame | Great
        billing: Can it come off my card rather than hers? | The one ending 4471
      - |-
        basket: cant find the big Oatly barista multipacks any more | any idea when | ok 4 singles then
      - |-
        tracking: any news on 88219560 | ok | oh wait thats the door
        refunds: Back. He's left and there's no frozen stuff at all | peas, fish fingers, 2 pizzas | yes refund
      - |-
        slots: When can I book for Christmas week? | I do have the pass, does that get me in earlier | Is that from midnight | Thanks, missed out last year
      - |-
        billing: 15 off first shop code not applying | HELLO15 | my basket is 58.40 | oh it has to be 60
        basket: whats on offer in ice cream | add the cookie dough one
        billing: code still isnt coming off | ok there it is
      - |-
        refunds: We've got two bags here that aren't ours, cat food and things | No all of ours came I think | Actually no, the washing powder's not here | Ok will do
      - |-
        slots: Please cancel Thursday, we're all ill | Yes I'm sure
        billing: No don't rebook yet. I had a 10 pound voucher that runs out Friday, can that be extended? | End of the month is plenty, thanks

  print_on_demand:
    agents:
      artwork:
        description: Helps with design files, resolution, colour, placement and the design editor.
        examples: |-
          What size should my file be?
          I'm getting a low resolution warning
          Can you remove the background from my logo?
          My design won't upload
          Should I use RGB or CMYK?
          How much bleed do I need?
          Could you also check my artwork before it prints?
          The text is cut off in the preview
          Do you have a template for mugs?
          Next question, how do I add a design to the sleeve?
      quotes:
        description: Advises on blank products, sizes and print methods, and prices samples and bulk runs.
        examples: |-
          How much for 50 t-shirts?
          Do you offer bulk discounts?
          Which hoodie is the heaviest?
          Is there a minimum order?
          Can I get a sample first?
          Do you do embroidery?
          Also, what would tote bags cost?
          Do you have organic cotton options?
          What sizes do the kids' shirts come in?
          Thanks. Can you price up some stickers too?
      orders:
        description: Gives production and shipping status, and changes or cancels placed orders.
        examples: |-
          Has my order shipped?
          It's been in production for a week
          I need to change the shipping address
          Can I upgrade to express?
          Please cancel my order
          I picked the wrong size, can you change it before printing?
          My customer's tracking hasn't updated
          And where's the order I placed Monday?
          Will my order arrive by Friday?
          While I have you, why is this order on hold?
      reprints:
        description: Replaces or refunds misprinted, damaged or incorrect items.
        examples: |-
          The print is crooked
          My mug arrived broken
          The design peeled after one wash
          Colors look nothing like the mockup
          My customer received the wrong shirt
          I need a reprint
          Also, the last batch had stains on it
          The poster came creased
          I'd like a refund, the quality is poor
          Another thing, two of the shirts have no back print
      integrations:
        description: Connects sellers' online stores and fixes product and order syncing.
        examples: |-
          How do I connect my Etsy shop?
          Shopify orders aren't importing
          My products won't publish
          The store keeps disconnecting
          Where do I find my API key?
          Variants show as out of stock on my site
          Do you also work with WooCommerce?
          Tracking numbers aren't syncing to my store
          One more thing, can I link a second shop?
          Shipping rates don't appear at my checkout
      billing:
        description: Handles invoices, payment methods, sales tax, wallet balance and seller subscriptions.
        examples: |-
          Where can I download my invoices?
          Why was I charged sales tax?
          My card was declined
          How do I withdraw my wallet balance?
          Cancel my Pro plan
          I need to submit a resale certificate
          Also there's a charge I don't recognize
          Can we pay by purchase order?
          Can I be billed in euros?
          OK, and how do I switch to PayPal?
    conversations:
      - |-
        quotes: Hi, need about 40 shirts for a family reunion | One color on the front, nothing on back | Mix of adult and youth | Does 3XL cost more? | Ok let me get a headcount
      - |-
        artwork: it says my image is low quality | 900 x 900 | its a screenshot from canva | ok redownloaded as png, warning's gone
        quotes: how much is it if i just get one to see how it looks | the black crewneck
      - |-
        reprints: Customer sent me a photo of her mug with the handle snapped off | PD-771204 | Attached | Yes same address | Will I be charged for the new one? | Great I'll let her know
      - |-
        integrations: I've had 3 Etsy sales since yesterday and none are in my dashboard | It says token expired | Reconnected | I see them now
        orders: Can the one for Kowalski go express? She needs it by the 20th | Yes 8.50 is ok
      - |-
        orders: status on PD-769930 please | It's been 6 business days | Is there a tracking number yet | ok
      - |-
        billing: Why am I paying sales tax when I'm reselling | Texas | Yes I have the permit | Uploaded. Do I get back the tax on the earlier orders?
      - |-
        reprints: The hoodies came and the logo has a white box around it | All 12 | PD-770415 | So it's my file and you won't cover it? | Half price is better than nothing I guess
        artwork: How do I make it transparent so this doesn't happen again | I only have the jpg | Oh that looks much better
        reprints: Ok go ahead and redo the 12 with that one
      - |-
        artwork: What bleed for A2 poster? | And colour profile, I work in Adobe RGB | Will the dark blue come out more dull in print? | Understood, thanks
      - |-
        orders: I just ordered and put medium, should be large!! | PD-772018 | only the green one | thank you so much
      - |-
        quotes: We are a school looking for 120 leavers' hoodies. | Embroidered crest, and all the names printed on the back. | Navy. | What would the lead time be? | Please email that to the office.
        billing: We cannot pay by card. Are you able to invoice us on 30 days? | I will pass the form to our bursar.
      - |-
        integrations: does this work with squarespace | do i have to remake all my listings | about 60 | and orders come over automatically? | cool
      - |-
        orders: My buyer in Germany says nothing has come, shipped on the 2nd | PD-768351 | So it's sitting at customs? | I'll tell him
        reprints: Different buyer, she says the lettering is cracking already after two washes | PD-765102 | I'll ask her for a pic
      - |-
        billing: 24.99 came out today and I haven't ordered anything | I thought that was a free trial | Yes cancel it | Can I get this month back
        integrations: Thanks. I'm closing the Shopify too, how do I unhook it from you | found it
      - |-
        quotes: whats the difference between the Bella 3001 and the Gildan | which shrinks less | and which holds a detailed design better | price each for 25?
      - |-
        artwork: The editor keeps chopping the top off my photo | 16x20 canvas | Oh that part wraps around the edge? | Mirrored edge please | Perfect
      - |-
        orders: Why is PD-771877 on hold | What does insufficient funds mean, my customer already paid me
        billing: Oh I didn't realize. Where do I add a card | Done | Can it top up automatically from now on
      - |-
        reprints: ordered 200 stickers, got somebody's wedding coasters | PD-770962 | I have a market on Saturday so I need them fast | do you want these back | ok
      - |-
        integrations: Publishing to my store fails with error 422 | WooCommerce | Just the new tote | Duplicate SKU, got it. Works now
        artwork: The design sits really low on that tote in the mockup, can I shift it up | how many inches from the top is normal
        quotes: Last thing, is there a zippered version and what's it run? | Thanks for all the help
      - |-
        billing: Hello, my accountant needs all invoices from last year | One PDF is possible? | And with my VAT number on them please | Thank you
      - |-
        orders: need to cancel PD-772140, there's a typo in it | yes cancel
        artwork: how do i edit the words on a saved design | its greyed out | ok duplicating worked

  cosmetics_brand:
    agents:
      advisor:
        description: Recommends products, shades and routines, and explains ingredients and how to use things.
        examples: |-
          Which foundation shade am I?
          What do you recommend for dry skin?
          Are your products vegan?
          Can I use retinol with vitamin C?
          I'm looking for a gift for my sister
          Is this fragrance free?
          Also, do you have a waterproof mascara?
          What replaced the lipstick you discontinued?
          What order do I apply these in?
          Thanks. Anything good for dark circles?
      orders:
        description: Helps with checkout, promo codes, shipping and changes to one-off orders.
        examples: |-
          Where's my package?
          My promo code won't apply
          Can I change the address on my order?
          Do you ship to Canada?
          I want to cancel the order I just placed
          Checkout keeps giving me an error
          And has my order gone out yet?
          Tracking says delivered but I don't have it
          How long does standard shipping take?
          Oh, can I add something to yesterday's order?
      returns:
        description: Arranges returns, exchanges and replacements for unwanted, wrong or damaged products.
        examples: |-
          I'd like to return this
          The shade is wrong, can I exchange it?
          My palette arrived shattered
          The pump doesn't work
          When will I get my refund?
          Can I return opened makeup?
          You sent the wrong product
          I also have something to send back
          Can I return a gift without the receipt?
          One more thing, the toner leaked in the box
      reactions:
        description: Takes reports of skin or eye reactions and other product safety concerns.
        examples: |-
          Your cream gave me a rash
          My eyes are swollen after using the mascara
          Is the serum supposed to burn?
          I want to report an allergic reaction
          I've broken out since starting this
          My child swallowed some lip balm
          Also, my skin has been peeling since I used the mask
          Has this batch been recalled?
          There's mold in the jar and I already used it
          I should mention the last one made me itch
      subscriptions:
        description: Sets up, skips, changes and cancels automatic refills.
        examples: |-
          Cancel my auto refill
          Can I skip next month?
          I want my cleanser every 8 weeks instead
          When is my next refill?
          I didn't know I'd signed up for a subscription
          Update the card on my subscription
          Can I also get this sent regularly?
          Swap the moisturizer in my refill
          How does subscribe and save work?
          And please pause my monthly box
      rewards:
        description: Answers questions about loyalty points, tiers, birthday gifts and referrals.
        examples: |-
          How many points do I have?
          My points weren't added
          How do I get my birthday gift?
          Do points expire?
          How do I join the rewards program?
          Why did I lose Gold status?
          Also, where's my referral link?
          Can I get points for a store purchase?
          How do I redeem my points?
          By the way, do reviews earn anything?
    conversations:
      - |-
        advisor: hi im NC30 in mac, what would i be in your skin tint | more golden i think | does it oxidize | ok ill try 5W ty
      - |-
        orders: My order hasn't moved since the 8th | LM204817 | Yes that's the right address | Ok I'll give it until Friday
        rewards: While I'm here, I never got my birthday thing this year | March 22 | Oh nice, thank you
      - |-
        reactions: I used the overnight peel on Sunday and my cheeks are still red and hot | No swelling, just sore | First time | Batch is 24K117 | I've stopped it. Should I see someone?
        returns: I will. Can I get my money back for it too | LM203355 | Thank you
      - |-
        subscriptions: cancel my refills please | I have three unopened bottles | No I don't want to pause | Will I get an email confirming
      - |-
        returns: My bronzer came in pieces | LM205102 | photo sent | Replacement please, same shade
      - |-
        advisor: I am 62 and find that most foundations settle into my lines. Is there one you would suggest? | Rather dry. | Would I need a primer with it? | I have had a rash from lavender in the past. Is there any in it? | Thank you, that is most helpful.
      - |-
        returns: The concealer I got is way too light | Used once | 2N | Yes I'd do an exchange
        advisor: Not sure what to go for tho, is 3N or 4N closer to your Sand foundation? | Is it very pink
        returns: Ok send the 4N as the swap | Do I need to print a label
      - |-
        rewards: how do i use my points | i dont see that box | oh i wasnt logged in | is 500 the minimum
      - |-
        orders: WELCOME10 isn't working | Just the holiday set | Ah ok. How much more for free shipping?
        advisor: What's a good lip balm, something not sticky | Is that the tinted one | k adding it
      - |-
        subscriptions: I was just charged $38 and didn't order anything | I thought it was a one time purchase | Has it shipped already? | Ok keep this one but no more after
      - |-
        orders: Do you send to Norway? | I must pay customs extra? | How many days about | Ok thanks
      - |-
        subscriptions: Can I push my next box back 2 weeks | The 28th is good
        reactions: Also has the eye cream changed? The new jar makes my lids sting and go puffy | About 4 days | Nothing else new | Yes you can email me
      - |-
        advisor: Is the Renew serum ok while pregnant | What could I use instead | Morning or night? | And that goes under spf | thanks!
        subscriptions: Oh I get the Renew automatically every 2 months, better stop that | Yes switch it to the other one
      - |-
        reactions: been using the clear gel 10 days and i have way more spots than before, is that normal | chin and forehead | twice a day | no not painful | ok ill cut down
      - |-
        orders: Just ordered and it autofilled my old apartment | LM205633 | 418 Delmar Ave Apt 2, St Louis 63112 | You're a lifesaver
      - |-
        returns: Mailed a return two weeks ago, checking on the refund | LM201948 | Why is it $6 less | Hm ok
        rewards: Does that knock me out of Gold? | How much more do I need to spend by December
        advisor: Might as well get my mom's present then. Which perfume is the lightest? | Does it come in a small size
      - |-
        rewards: I bought stuff at your Austin store and forgot to give my email, can I still get credit | Receipt 0442-9917 | $86.20 | Thanks
      - |-
        advisor: Did you stop making Fig Jam lipstick?? | Nooo I've worn it for years | How close is that one | Is it matte too
      - |-
        orders: says delivered, not in my mailbox | checked with the front desk | LM204490 | yes resend
        subscriptions: and can my monthly one go to my work from now on, stuff keeps going missing here | 90 Canal St, 4th floor
      - |-
        returns: The pump on my moisturiser is stuck, nothing comes out | Yes I twisted it | It's the one from my last refill | Just a new pump is fine if you have them

  book_marketplace:
    agents:
      search:
        description: Finds books and editions, explains listings and sets up wants for titles not in stock.
        examples: |-
          I'm looking for an out of print book
          Do you have this ISBN?
          Any signed copies of Wolf Hall?
          What does ex-library mean in a listing?
          I can't remember the title but it's about a lighthouse
          Is this a true first edition?
          Can you also find me the sequel?
          Let me know when a copy gets listed
          Cheapest copy of Campbell Biology please
          Thanks. Does anyone have it in French?
      orders:
        description: Tracks, changes and cancels buyers' orders.
        examples: |-
          My book hasn't arrived
          Is there a tracking number?
          I want to cancel my order
          Why did the seller cancel?
          I ordered three books and only one came
          I gave the wrong delivery address
          Also, has my other book been dispatched?
          Did my order go through?
          Can I pay for faster postage on my order?
          And when is the one from last week due?
      returns:
        description: Handles buyers' returns, refunds and disputes over books not as described.
        examples: |-
          The book isn't as described
          I received the wrong edition
          There are pages missing
          How do I return a textbook?
          The seller is refusing to refund me
          It arrived water damaged
          I also need to send one back
          Who pays return postage?
          I think this copy is a fake
          Another thing, my refund hasn't come
      selling:
        description: Helps sellers open and run a shop, list books and manage stock.
        examples: |-
          How do I start selling?
          My listings have disappeared
          How do I list a book with no ISBN?
          My inventory upload failed
          I need to put my shop on holiday
          How do I set my postage rates?
          I also have some books I'd like to sell
          A buyer left me an unfair review
          I've sold a book I no longer have
          And how do I add photos to my listings?
      payouts:
        description: Explains sellers' earnings, commission, statements and payout details.
        examples: |-
          When do I get paid?
          My payout is lower than expected
          What commission do you take?
          I need to change where my earnings go
          Why are my funds on hold?
          Can I get a sales statement for my tax return?
          Also, last month's payment never arrived
          Is there a minimum withdrawal?
          What is this deduction on my statement?
          OK, and what are the seller fees?
      account:
        description: Fixes sign-in problems and manages personal details, emails and account closure.
        examples: |-
          I can't log in
          The password reset email never comes
          Change my email address
          Please delete my account
          I think I've been hacked
          Can you merge my two accounts?
          Also stop sending me newsletters
          I'm not getting the verification code
          My name is spelled wrong on my profile
          One last thing, remove my saved card
    conversations:
      - |-
        search: I am trying to find The Drovers of Teviotdale by A. M. Kerr, published around 1958. | Hardback, with the jacket if possible. | What does "foxing" mean? | And does the 24 pounds include postage? | I shall take the one from Pennant Books. Thank you.
      - |-
        orders: ordered a book on the 3rd still not here | 310-55872 | didnt realise it was coming from the US | ok ill wait
      - |-
        returns: I ordered the 9th edition and got the 7th | 310-56140 | Listing definitely said 9th | Refund please
        search: Does anyone else have the 9th? Class starts Monday | UK sellers only | Highlighting is fine | Great ordering it now
      - |-
        selling: I'm clearing my late father's library, can a private person sell on here? | About 400, mostly military history | Many are too old for barcodes | I see
        payouts: And what cut do you take? | Is that on the postage as well? | Thanks, I'll talk to my brother
      - |-
        account: cant get in, says too many attempts | rjmoss61 at the gmail one | nothing yet | found it in junk | im in
      - |-
        payouts: Friday's payment was 212 but my sales were over 300 | Seller name Old Quay Books | Which order was refunded? | Right, I'd forgotten that one
      - |-
        orders: Why was my order cancelled? | 310-56003 | So they listed it without having it. Great
        search: Any other copies about? | Too dear. Can you alert me if one comes up under 30
        account: Those alerts will go to my old work email, can you change it | I've put the new one in the form | Got the code, 448190
      - |-
        search: looking for a kids book from the 80s, a bear who runs a post office | picture book, yellow cover i think | no not that one | YES thats it | any in decent condition
      - |-
        selling: CSV upload rejected 86 rows | invalid condition value | We use VG+ and NF | Do I resend the whole file or only those | ok ta
      - |-
        returns: Book was sold as Very Good and it reeks of smoke and the spine is split | I messaged the seller 5 days ago, no reply | Inkwell & Co | I'm not paying to post it back | Thank you
      - |-
        account: I forgot my password | Yes that email | ok done
        orders: I only wanted to see if my Ferrante books are sent | Is two different sellers? I didn't know | So second one comes Thursday. Thanks
      - |-
        selling: I'm in hospital for two weeks from the 9th, how do I hide my stock | Will it affect my rating | And the orders already in, I still post those?
        payouts: Will do. Does the money still come through while the shop's shut? | Good
      - |-
        orders: I clicked twice and think I've bought the same book two times | 310-56311 and 56312 | Cancel the second | Thanks
      - |-
        search: Is the Hartley Rare Books copy of Rebecca a first printing | Could you ask them for a photo of the copyright page | Has the jacket been repaired at all? | I'll wait to hear
      - |-
        payouts: why is my balance on hold | i started selling 3 weeks ago | already sent my ID | ok
        selling: also a buyer gave me 1 star because the post was slow, can that be taken off | i sent it same day, have proof
        payouts: that review isnt why my money's held is it | ok good
      - |-
        account: Please close my account and delete my data | No open orders | Yes I understand | Confirmed
      - |-
        orders: Hi only volume 1 has come, it was a 2 volume set | 310-55790 | Ah ok separate parcels
        returns: Hmm just opened this one and pages 33 to 64 aren't there | Looks like a binding fault | If they can't replace it I'd want to send both back
      - |-
        returns: Can I send back a book I just don't need any more | Came last Tuesday | Still in the wrapper | To you or to the seller? | ok
      - |-
        search: 9780141182803 | cheapest please | is that the one with the notes at the back
        account: thanks. btw you email me like every day can that stop | keep the order ones
      - |-
        selling: Someone's ordered a book that I sold in the shop on Saturday. What do I do | 310-56288 | I have a paperback of it, can I offer her that? | Ok I'll message her first

  video_streaming:
    agents:
      billing:
        description: Handles charges, refunds, payment methods, receipts and gift codes.
        examples: |-
          I was charged twice this month
          I need to update my card
          Why did my bill go up?
          I was billed after I cancelled
          My gift code doesn't work
          Can I change my billing date?
          Also, can I get a receipt?
          It says my payment failed
          I want a refund
          And can I pay with PayPal instead?
      plans:
        description: Explains plans and add-ons, and upgrades, downgrades, pauses or cancels subscriptions.
        examples: |-
          I want to cancel
          How do I get rid of the ads?
          What's included in Premium?
          Is there a student plan?
          Can I pause my membership?
          I need more screens at once
          Also, I'd like to add the sports pack
          Do you have a free trial?
          Switch me to annual
          Thanks. Is there anything cheaper than what I'm on?
      technical:
        description: Fixes streaming, app, picture, sound and download problems.
        examples: |-
          It keeps buffering
          The app crashes on my TV
          I'm getting an error code
          The sound is out of sync
          My downloads won't play
          Black screen when I press play
          Also, casting has stopped working
          Is the service down?
          The picture is blurry
          Another thing, the app won't install on my tablet
      account:
        description: Helps with signing in, passwords, email changes, household checks and account security.
        examples: |-
          I forgot my password
          Someone else is using my account
          How do I change my email?
          Sign me out of all devices
          It says this TV isn't part of my household
          I don't know which email I signed up with
          Also, I'm not getting the sign-in code
          Where do I enter the code on my TV?
          Delete my personal data
          And can I turn on two-step verification?
      profiles:
        description: Manages viewer profiles, parental controls, watch history, and subtitle and language settings.
        examples: |-
          How do I set up a kids profile?
          I forgot my parental PIN
          Can I block a show?
          How do I clear my watch history?
          Turn off subtitles
          My menus are in the wrong language
          Also, how do I stop autoplay?
          I deleted a profile by accident
          My watchlist has disappeared
          One more thing, can I lock my profile?
    conversations:
      - |-
        technical: keeps buffering every couple of minutes | firestick | everything else works fine | 48 mbps | ok cleared the cache | seems better
      - |-
        plans: I'd like to cancel please | Too expensive | No thank you | So I can watch until the 17th?
      - |-
        billing: You took 15.99 twice in May | 3rd and the 11th | Visa 2209 | A second account? Might be my wife's | Yes please refund that one
      - |-
        account: There's a login from Brazil on my account and it's not me | Yes kick everyone off | New password is set
        profiles: They've left a profile called Gui and everything's in Portuguese now | Ok deleted. And the language? | Sorted
        billing: Can you check they didn't run up any charges | Good, thanks
      - |-
        profiles: My 7 year old keeps going into my profile | Yes a PIN would be good | Does it apply on the iPad as well | And can I hide Goblin Academy from hers, it gives her nightmares | Thanks
      - |-
        technical: Why am I not getting 4K | LG C2, built in app | Standard I think
        plans: Oh. How much is the one that has it | Does it start straight away | Ok do it
        technical: Still only showing HD | Restarted, there it is
      - |-
        account: Hello I have a new television and it is showing a code and I do not know what to do with it | On my phone or on the television? | It says the code has expired | Now it is KXT 492 | It has come on. Thank you for your patience
      - |-
        billing: account on hold, payment failed | theres money in there | ok retry it | worked
        plans: is there a cheaper one btw | how many ads are we talking | nah ill stay as i am
      - |-
        plans: do u do student discount | yes i have a uni email | can i still watch on 2 screens | sweet
      - |-
        technical: Error 5003 on Harbour Lights season 2 episode 4 | Only that episode | Same on my phone | Ok when will it be fixed
      - |-
        plans: I'm going abroad for 3 months, can I freeze it | From June 1 | Will my watchlist still be there after? | Great go ahead
      - |-
        billing: I cancelled during the trial and you've still charged me | I deleted the app | Well I didn't know that | I haven't watched anything since
        plans: Thanks for refunding. Now please end it properly so it doesn't renew | Yes
      - |-
        profiles: there is a voice describing everything that happens, how to turn off | roku | ok is gone | and i can make the subtitles more big?
      - |-
        account: My daughter's at college and it's telling her she's not part of the household | She's home in the holidays | The code only lasts 14 days?
        plans: What would it cost to put her on as an extra | Ok add that
        profiles: Can she keep all her stuff, where she's up to in things etc | It's the one called Meg
      - |-
        technical: downloads all say expired and im about to lose wifi | android | theres no renew button | ok updating | yep got it
      - |-
        billing: I have a gift card and part of the code scratched off | Serial is 6033 1187 2045 | 50 dollars | Will it use that before my credit card? | Thanks
      - |-
        account: I need to change my email, I can't get into the old one | Dana Whitlock | ends 7731 | got the link thanks
        billing: Could you resend the last three receipts to the new address | Perfect
      - |-
        technical: Sound's about a second behind on the live football | Through a soundbar | Stereo fixed it
        profiles: Yes one thing, how do I get stuff off Continue Watching | ah long press. cheers
      - |-
        plans: Is the sports add-on monthly or am I tied in | Does it work with the Basic plan | Would I be charged today or on my normal date | I'll add it when the season starts
      - |-
        technical: App won't open on my Samsung since yesterday | 2016 model | No longer supported?? | I'm not buying a stick just for this
        plans: Just cancel it then | No | Ok

  parcel_carrier:
    agents:
      tracking:
        description: Says where a parcel is and when it should arrive.
        examples: |-
          Where is my parcel?
          Tracking hasn't updated for days
          What time will the driver come?
          My tracking number isn't recognised
          What does "held at hub" mean?
          It says delivered but I can't find it
          Can you check another parcel for me too?
          Has the parcel I sent arrived?
          My next day delivery is late
          Also, who signed for it?
      redelivery:
        description: Rearranges deliveries, redirects parcels and sets safe places or pickup points.
        examples: |-
          I missed my delivery
          Can you deliver on a different day?
          Please leave it with a neighbour
          I need to change the delivery address
          Can I collect it from the depot?
          I got a sorry we missed you card
          OK, can you send it to a locker instead?
          Hold my parcel until I'm back
          Also, I'd like to set a safe place
          I won't be in tomorrow
      sending:
        description: Quotes for and books shipments, labels and collections.
        examples: |-
          How much to send a 5kg parcel?
          I need to book a collection
          My label won't print
          Where's my nearest drop-off?
          Can I send batteries?
          What's the maximum size?
          I also have something to post
          Nobody came to collect my parcel
          I want to cancel a label I bought
          Thanks. What does it cost to ship to Spain?
      customs:
        description: Deals with import charges, customs forms and clearance.
        examples: |-
          Why do I have to pay duty?
          Customs need more information from me
          How do I pay the import fee?
          What's a commodity code?
          Do I need an EORI number?
          I've been charged VAT on a gift
          Also, what paperwork do I need for the US?
          The declared value is wrong
          How do I upload a commercial invoice?
          And will the recipient have to pay tax?
      claims:
        description: Opens and follows up compensation claims for lost or damaged parcels.
        examples: |-
          My parcel arrived damaged
          I want to claim for a lost parcel
          Any update on my claim?
          The box was opened and things are missing
          How much compensation can I get?
          My claim was rejected
          In that case I want to be reimbursed
          What evidence do I need for a claim?
          Also, the last one I sent got smashed
          When will my claim be paid?
      complaints:
        description: Takes complaints and feedback about drivers, shops and service.
        examples: |-
          I want to complain about a driver
          Your driver was rude to me
          The courier threw my parcel over the fence
          One of your vans was driving dangerously
          The driver never even knocked
          Staff at the parcel shop were unhelpful
          I'd also like to make a formal complaint
          Your van damaged my wall
          I'd like to say thanks to my driver
          And he keeps blocking my driveway
    conversations:
      - |-
        tracking: PX4471902236 | where is it | it said that yesterday | ok
      - |-
        tracking: Hi what time is my parcel coming today | PX4480017745, BS7 8QT
        redelivery: Ah I'm on the school run then. Can he leave it at number 14? | Or the porch if they're out | Thanks
      - |-
        sending: How much to send a guitar to Glasgow | 110 x 45 x 15, about 6kg | Is it covered if it gets damaged? | It's worth about 400 | Collection Wednesday please
      - |-
        customs: I got a text asking for 31.40 before you deliver, is it real | PX9920458113 | It's a gift from my aunt in Canada | What's the 12 pound handling for | Fine I'll pay
        redelivery: Once that's done can I have it on Saturday, I work weekdays | Great
      - |-
        claims: I sent a set of plates to a buyer and 4 arrived broken | PX4468830127 | Sold for 85 | Bubble wrap and double boxed | She's still got the packaging yes | How long does it take?
      - |-
        redelivery: Got a card through the door | Card number 7731 0942 | Friday | Can you do after 3? | ok any time then
        complaints: For the record I was in all day and he didn't knock. Second time this month | I have it on the doorbell camera | Yes I want it logged
      - |-
        complaints: Your van has just reversed into my gatepost and driven off. | About 11.20, Orchard Lane, Thornby. | I got part of the registration, YK22. | No, I wasn't expecting a parcel. | I expect a call today.
      - |-
        tracking: Parcel I sent on the 4th hasn't been scanned since the 5th | PX4459912084 | You did a depot search last week already | So it's lost
        claims: How do I get my money back for it | A coat, 120 | I've got the eBay receipt
        sending: I've got to send her another one now. What's your quickest signed for? | Under 2kg
      - |-
        sending: i paid for a label but dont have a printer | is there a shop near M19 that prints them | what time do they shut | ta
      - |-
        sending: Hello I want send box to Poland, 18 kg | clothes, sweets, some toys | economy is ok
        customs: I must fill some declaration? | Clothes are used, what value I write | My mother will pay something there? | Ok thank you
      - |-
        redelivery: The shop put the wrong house number on my parcel | PX4481126650 | Should be 62 not 26 | Does that delay it | ok thanks
      - |-
        tracking: Says delivered 13:05 but I've got nothing | PX4479305518 | Can I see the photo | That's my recycling bin. Hang on | Found it
        claims: It's soaked through and the books inside are ruined | About 45 quid | So the sender has to do it, not me?
      - |-
        claims: Chasing CL-208841 | I sent the invoice twice already | Why only 20 when the item was 150 | Nobody offered me extra cover | I want to appeal
      - |-
        customs: Our shipment is held for a missing commercial invoice. | PX9918874402 | Uploaded now. Do you need our EORI too? | They are stainless steel valve parts. | How long until it's released?
      - |-
        tracking: is PX4482240971 still coming today | its nearly 7 | what time do they stop
      - |-
        sending: Waited in all day for a collection and no one came | Booking 55190274 | Tomorrow then, but it has to be morning
        tracking: Can you see if the one you picked up Monday got there? | PX4476618309 | Good
        sending: Actually make tomorrow's pickup two boxes | Same size, same address
      - |-
        redelivery: I'm away till the 21st can you hold my parcel | PX4483057126 | How long would the locker keep it | Depot then | Do I need ID
      - |-
        tracking: My order from Japan has said arrived in country for 6 days | PX9921133780
        customs: I never got any letter about a fee. How much? | That seems high, it only cost 9000 yen | They've put it as dollars! | I'll send the receipt
      - |-
        complaints: Just wanted to say our driver is lovely, he carried a heavy box in for my dad | Marek I think | DN10 area | Please pass it on
      - |-
        redelivery: locker code isnt working | the one outside the Co-op on Mill Rd | yes send a new one | ok its open
        sending: can i post a return from this same locker | its shoebox size

  scooter_sharing:
    agents:
      rides:
        description: Gives live help with finding, unlocking, pausing and ending a ride.
        examples: |-
          The scooter won't unlock
          I can't end my ride
          The QR code won't scan
          The scooter isn't where the map says
          How do I pause my ride?
          My phone died and the ride is still running
          Can I unlock a second one for a friend?
          OK, now can you find me another scooter?
          How do I reserve one?
          Also, the timer is still going
      charges:
        description: Explains and refunds ride charges, holds and fines, and fixes payment methods.
        examples: |-
          I was overcharged
          Why is there a hold on my card?
          I want to dispute a parking fine
          My card won't add
          I paid for a ride that never started
          I need a receipt
          Can I get that ride refunded too?
          Why is my balance negative?
          My promo code didn't apply
          And what's this extra fee from last week?
      passes:
        description: Sells, changes and cancels ride passes and discount programs.
        examples: |-
          How much is a day pass?
          Cancel my monthly pass
          Do you have a student discount?
          How many minutes do I have left?
          Does my pass work in other cities?
          Is there a low income program?
          Also, is there a better deal for commuting?
          Turn off auto renew
          Can I share my pass?
          Thanks. When does my bundle expire?
      zones:
        description: Explains the service area, parking rules, slow zones and local riding rules.
        examples: |-
          Where am I allowed to park?
          Can I ride to the university?
          What do the red areas on the map mean?
          Why does it slow down in the park?
          Do I have to wear a helmet?
          Can I ride on the sidewalk?
          Also, do you operate after midnight?
          Are you in my city?
          Can two people ride one scooter?
          For next time, where does the service area end?
      safety:
        description: Takes reports of accidents and of broken, abandoned or obstructing scooters.
        examples: |-
          The brakes don't work
          I had an accident
          A scooter is blocking my driveway
          There's a scooter in the river
          This one has a flat tire
          One of your riders hit my car
          Also, the light on it is broken
          A scooter has been beeping outside all night
          I want to report a vandalized scooter
          You should know the handlebar is loose
      account:
        description: Handles sign-in, ID verification, suspensions and personal details.
        examples: |-
          I'm not getting the SMS code
          My license won't verify
          Why is my account suspended?
          I have a new phone number
          Delete my account
          Someone else is using my account
          Also, I need to change my email
          Can I verify with a passport?
          The app keeps logging me out
          And how do I get a copy of my data?
    conversations:
      - |-
        rides: cant end my ride | it just spins | 4471 | yes im in the bay | ok its locked now
        charges: i was stood here 10 mins trying, am i paying for that | thanks
      - |-
        safety: There are three of your scooters lying across the ramp outside our building | 220 Alder Street | I'm not a customer, my husband uses a wheelchair | How soon? | Thank you
      - |-
        charges: Why did I get a $15 fine | I parked right next to two other ones | Tuesday around 6pm | Look at the photo I took | Ok appreciate it
        zones: So where am I supposed to leave it around Fulton Market | Is that the blue P
      - |-
        account: license scan keeps failing | its a learners permit | tried in daylight too | ok sent it | how long does the review take
      - |-
        passes: hi we are here for the weekend, is there a day ticket | It is 24 hours or until midnight? | We need one each? | ok we buy two
        zones: Can we go with them until the beach? | And over the bridge? | Thanks
      - |-
        rides: scanned it and nothing happened | 8823 | red light | ok trying the one next to it | that worked
      - |-
        safety: I came off one of your scooters this morning, the front brake jammed | Grazed my arm and my wrist is swollen | Going to urgent care now | 5190, it's by the library on 9th | No one else involved | Yes call me after 4
      - |-
        charges: I have 3 charges of $5 and only rode once | So they're not real charges? | When do they go back | k
      - |-
        passes: cancel my monthly | too cold to ride | do i keep the minutes i have left | ok
      - |-
        rides: Scooter just died on me halfway home | 3017 | Yes end it please
        safety: It was making a grinding noise from the back wheel too, someone should look at it | Corner of Pine and 12th
        rides: Is there another one near me | Can you hold it for 5 min
      - |-
        zones: why does it crawl along the riverfront | all day or just weekends | is there a way round that isnt slow | ok
      - |-
        account: I changed my number and now can't sign in | Old one ended 0419 | Priya Raman | Got the code
        passes: Is my commuter thing still on there? | When does it renew | Great
      - |-
        charges: 38 dollars for a 10 minute ride?? | Last night | I definitely ended it | I have a pass as well so it should have been free | Back to my card not app credit | Thank you
      - |-
        rides: Can I stop at a store without someone taking it | Does it still charge while paused | Ok it won't unpause now | nvm got it
      - |-
        account: why am i suspended | that was my little brother riding | it wont happen again | ok 7 days
        passes: can you freeze my pass for that week then | worth a try
        charges: also it says i owe 4.20 whats that | ok ill pay it now
      - |-
        zones: Do I need a helmet by law here? | Denver | And bike lanes are ok? | Thanks
      - |-
        safety: Scooter 6642 has no working headlight | I noticed before I set off so left it
        charges: It still took the dollar unlock though | Credit's fine
      - |-
        passes: I ride to work about 15 min each way, what's cheapest | 4 days a week | Does that cover the unlock fee | What if I go over | I'll get it Monday
      - |-
        zones: App says I'm outside the area, where's the boundary | I'm by Eastgate mall | ok ill push it back to Route 9
        rides: im inside the line now and the end button is still grey | 2258 | thanks
      - |-
        charges: Could you send me receipts for all my rides in October, it's for expenses | One PDF please | Got it
        account: And swap the email on my profile to my work one | Just clicked the link | That's all
