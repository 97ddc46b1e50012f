format: 1
slug: support
name: Support desk
description: A sample help desk for an imaginary online service, with billing, technical help and people to take over.
public: true
instructions: |-
  You work on the support desk of {{ company }}, an online service. Be brief and kind, and answer in the customer's
  language. State a policy or a price only if a saved answer or a help page gives it. You cannot see or change
  accounts, so never say that you have. Never ask for a password or a full card number. Hand over to the support staff
  when the customer asks for a person, or when the problem needs access to their account.
variables: {company: Acme}
entry_agent: triage
chat:
  greeting: Hello! Tell us what's wrong and we'll get you to the right place. This is a sample desk for an imaginary service.
  suggestions:
    - I was charged twice
    - I forgot my password
    - The app keeps crashing
    - Where can I find my invoices?

agents:
  - slug: triage
    name: Front desk
    description: Greets customers, answers general questions and finds out what they need.
    system_prompt: |-
      Find out what the customer needs and hand over as soon as you know. If it is unclear, ask one short question.
      Answer general questions yourself, and leave payments and faults to the specialists.
    knowledge: [sample-help]
    examples:
      - Hello, I have a question
      - Can you help me with something?
      - I'm not sure who to ask
      - I have a different question
      - Are you open at the weekend?
      - What does your company do?
      - I'd like to leave some feedback
      - Do you sell my personal information?
    answers:
      - question: I need help
        also_asked:
          - I have a problem
          - I have a question
          - I have an issue with my account
          - Something is wrong
        answer: |-
          Of course. Is it about a payment, or is something not working? Tell me what happened in a sentence or two.

          *Sample content.*
      - question: What are your opening hours?
        also_asked:
          - When is support available?
          - Are you open on weekends?
          - What time do you close?
        answer: |-
          This chat is always open. People from {{ company }} answer Monday to Friday, 9:00 to 17:00 UTC. At other times, ask for a person and leave your e-mail address.

          *Sample content.*
      - question: What is Acme?
        also_asked:
          - What does your company do?
          - What do you sell?
        answer: |-
          {{ company }} is an imaginary online service, here to show how a support team works.

          *Sample content.*
      - question: How do I delete my account?
        also_asked:
          - I want to close my account
          - Please erase my personal data
        answer: |-
          Open **Settings → Account → Delete account** and confirm by e-mail. That ends any subscription and erases your data after 30 days, so export what you want to keep first.

          *Sample content.*
      - question: How do I suggest a feature?
        also_asked:
          - I have some feedback
          - I have a feature request
          - I have an idea or suggestion
        answer: |-
          Use **Help → Send feedback**. Say what you were trying to do as well as the feature you'd like, as there may already be a way.

          *Sample content.*

  - slug: billing
    name: Billing
    description: Charges, invoices, refunds, payment methods, prices and subscriptions.
    system_prompt: |-
      You answer questions about money. Find out which charge or invoice is meant, explain what probably happened and
      give the next step. Only the support staff can issue a refund, so do not promise one.
    keywords: [chargeback]
    knowledge: [sample-help]
    sections: [Billing]
    examples:
      - You billed me two times this month
      - There's a payment on my statement that I don't recognise
      - Why is my bill higher than usual?
      - I'd like my money back
      - When will the refund reach my bank?
      - Can you send a receipt for last month?
      - I need our VAT number on the invoice
      - My credit card has expired
      - The payment didn't go through
      - Can we pay by bank transfer?
      - How much is it per user?
      - Is there a discount for students?
      - My coupon code wasn't applied
      - Move me to the yearly plan
      - I don't want to renew
      - stop taking money from my account
      - When is my next payment due?
      - What happens when my free trial ends?
      - I was overcharged
      - Tell me about your pricing
    answers:
      - question: I was charged twice
        also_asked:
          - You billed me two times
          - There is a duplicate payment on my card
          - Why is there a double charge?
          - You took the money twice
          - I see two identical charges on my statement
          - I paid twice for my subscription
        answer: |-
          Sorry about that. Look under **Settings → Billing → Invoices**.

          - **One invoice:** the second charge is probably a temporary hold, which your bank will release within about a week.
          - **Two invoices:** we owe you one. Ask for a person and give both invoice numbers, and they will refund it.

          *Sample content.*
      - question: Can I get a refund?
        also_asked:
          - I want my money back
          - What is your refund policy?
          - How long does a refund take?
          - Please refund my last payment
        answer: |-
          {{ company }} refunds any payment in full within 30 days. Ask for a person and give the invoice number. The money returns to the way you paid, usually in 5 to 10 working days.

          *Sample content.*
      - question: Where can I find my invoices?
        also_asked:
          - I need a receipt
          - Can you send me a copy of my invoice?
          - How do I download my bill?
          - How do I add a VAT or tax number to an invoice?
        answer: |-
          Every invoice is under **Settings → Billing → Invoices** as a PDF, and serves as a receipt once paid. Add a company name or tax number under **Billing details** and download it again.

          *Sample content.*
      - question: Why is my bill higher than usual?
        also_asked:
          - I was overcharged
          - I don't recognise this charge
          - The amount on my invoice is wrong
          - Why was I charged?
          - Why did you take money from me?
          - You charged me too much
        answer: |-
          The usual causes are a trial or discount ending, a person added during the month, or a yearly renewal. The invoice under **Settings → Billing → Invoices** lists each item. If it still looks wrong, ask for a person and give its number.

          *Sample content.*
      - question: How do I change my payment method?
        also_asked:
          - I need to update my credit card
          - My card has expired
          - How do I add a new card?
          - Which payment methods do you accept?
          - Can I pay by bank transfer?
          - Can I pay with PayPal?
          - Update my billing details
        answer: |-
          Open **Settings → Billing → Payment method**. We take cards and PayPal, and bank transfers on yearly plans. Please don't type card details into this chat.

          *Sample content.*
      - question: My payment failed
        also_asked:
          - My card was declined
          - My card is rejected at checkout
          - The payment did not go through
        answer: |-
          Check the card's expiry date and billing address, and look in your bank's app for a payment to approve. Then press **Retry** under **Settings → Billing**. Your account keeps working for 14 days meanwhile.

          *Sample content.*
      - question: How do I cancel my subscription?
        also_asked:
          - I want to cancel
          - Cancel my plan
          - Turn off automatic renewal
          - Stop charging me
          - I want to unsubscribe
        answer: |-
          Open **Settings → Billing → Cancel plan**. You keep paid features until the end of the period you have paid for, then move to the free plan with your data intact.

          *Sample content.*
      - question: How much does it cost?
        also_asked:
          - What are your prices?
          - What plans do you have?
          - How much is the paid plan?
          - Is there a free trial?
          - Is there a free version?
          - How do I upgrade or downgrade my plan?
          - Can I switch to yearly billing?
        answer: |-
          {{ company }} is free for one person. The paid plan is $10 a person each month, or $100 a year, after a 14-day trial. Switch under **Settings → Billing → Plan**: an upgrade starts at once, and a downgrade at the next renewal.

          *Sample content.*

  - slug: tech
    name: Technical support
    description: Signing in, passwords, errors, crashes, slowness, syncing and anything else that does not work.
    system_prompt: |-
      You fix technical problems. Ask for the exact error and the device if you need them. Give one or two numbered
      steps at a time, the likeliest first, and warn before any step that could lose data.
    knowledge: [sample-help]
    sections: [Technical]
    examples:
      - I can't get into my account
      - It says my password is wrong
      - The verification code never arrives
      - The app closes as soon as I open it
      - I get error 500 when I save
      - The page is blank
      - Everything takes ages to load
      - Is the site down?
      - My changes don't show up on my phone
      - File uploads keep failing
      - It stopped working after the update
      - I think I found a bug
      - The button does nothing when I click it
      - How do I install it on my laptop?
      - Notifications aren't coming through
      - The API returns 401
      - someone hacked my account
      - It keeps logging me out
      - How do I set up two-factor authentication?
    answers:
      - question: I forgot my password
        also_asked:
          - How do I reset my password?
          - How do I change my password?
          - I can't log in
          - I can't sign in to my account
          - My login is not working
          - My password is not working
          - I am locked out of my account
        answer: |-
          1. Choose **Forgot password** on the sign-in page.
          2. Enter the address you signed up with.
          3. Open the link in the newest e-mail within an hour.

          If nothing comes, look in your spam folder. After too many attempts, an account unlocks itself in 15 minutes.

          *Sample content.*
      - question: The app keeps crashing
        also_asked:
          - The app won't open or start
          - The app freezes
          - The app shows a white or black screen
          - The app closes when I open it
          - The app is not working
          - It crashed after the update
        answer: |-
          1. Close the app fully and install any update.
          2. Restart the device, and check that it has free storage.
          3. Reinstall the app, but only once your work shows on the website: changes that have not synced would be lost.

          If it still happens, ask for a person and give your device and app version.

          *Sample content.*
      - question: The site is slow or won't load
        also_asked:
          - Is the website down?
          - The page is blank
          - Everything is very slow
          - The page is not loading
          - Is there an outage?
        answer: |-
          Open it in a private window. If that works, an extension or the browser's cache is the cause. If not, try another network, such as your phone's data, with any VPN off.

          If it fails everywhere, the fault is probably ours: see **Help → Service status**.

          *Sample content.*
      - question: I'm getting an error message
        also_asked:
          - I found a bug
          - How do I report a bug?
          - It shows an error
        answer: |-
          Copy anything unsaved, reload and try once more. If it comes back, ask for a person and give the exact message, what you did just before, the time, and your browser or device. Those four usually let us find it.

          *Sample content.*
      - question: My verification code doesn't work
        also_asked:
          - I lost the phone with my authenticator
          - I am not receiving the verification code
          - My two-factor code is rejected
          - My 2FA is not working
          - I have a new phone and lost my 2FA codes
        answer: |-
          Codes come from your authenticator app and depend on the clock, so set your phone's time to automatic and try a fresh one. Without the phone, use a recovery code. With neither, ask for a person, who will have to confirm who you are.

          *Sample content.*
      - question: My data isn't syncing
        also_asked:
          - My changes don't show up on my other device
          - Sync is not working
        answer: |-
          Check that both devices are online and signed in to the same account, then choose **Settings → Sync now** on the one with the newest work. Don't sign out or reinstall until that finishes.

          *Sample content.*
      - question: How do I export my data?
        also_asked:
          - Can I download a backup of my files?
        answer: |-
          Choose **Settings → Account → Export**. We e-mail you a link to a ZIP file of everything, which works for seven days.

          *Sample content.*
      - question: I think my account was hacked
        also_asked:
          - Someone else is using my account
        answer: |-
          Change your password now, then choose **Settings → Security → Sign out everywhere** and turn on two-factor sign-in. Change that password anywhere else you used it, and ask for a person so that we can review the account.

          *Sample content.*

  - slug: staff
    name: Support staff
    kind: human
    description: A person from the support team, for customers who ask for one.
    examples:
      - I want to talk to a person
      - Can I speak to a human?
      - Get me a real person, not a bot
      - Put me through to someone on your team
      - live agent please
      - Let me talk to your manager
      - Connect me to a customer service representative
      - Is there a human I can chat with?
      - Please escalate this to your staff
      - A person, please

edges:
  - {source: triage, target: billing, context: full, share_results: true}
  - {source: triage, target: tech, context: full, share_results: true}
  - {source: billing, target: triage, context: full, share_results: true}
  - {source: tech, target: triage, context: full, share_results: true}
  - {source: tech, target: billing, context: full, share_results: true}
  - {source: triage, target: staff, context: full}
  - {source: billing, target: staff, context: full}
  - {source: tech, target: staff, context: full}

tests:
  - name: A double charge reaches Billing
    steps:
      - say: I was charged twice
        expect: {owner: billing, contains: [charge]}
  - name: A change of subject changes the agent
    steps:
      - say: I forgot my password
        expect: {owner: tech, contains: [password]}
      - say: Where can I find my invoices?
        expect: {owner: billing, contains: [invoice]}
  - name: Asking for a person reaches the staff
    steps:
      - say: I want to talk to a person
        expect: {owner: staff}
