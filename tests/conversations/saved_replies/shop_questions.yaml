# A team unlike the starters: one phrasing for each answer, and two help articles. Model-written and
# model-labelled. Each answer lists messages that should get it; `unanswered` should get none.
answers:
  - question: How long does delivery take?
    answer: Two to four working days.
    fits: ["how long will delivery take", "When will my order be delivered?", "how many days does shipping take", "delivery time?"]
  - question: Do you ship to Canada?
    answer: Yes, we ship to Canada for $15.
    fits: ["can you ship to canada", "Do you deliver to Canada?", "I'm in Canada, do you ship here?"]
  - question: How do I return an item?
    answer: Print the label from your order page within 30 days.
    fits: ["I want to return an item", "how can I return something I bought", "what's your return policy", "can I send this back?"]
  - question: Where is my order?
    answer: Follow the tracking link in your confirmation e-mail.
    fits: ["where's my order", "my order hasn't arrived yet", "can I track my order?", "where is my parcel"]
  - question: How do I cancel an order?
    answer: Press Cancel on the order page before it ships.
    fits: ["please cancel my order", "I need to cancel the order I made yesterday", "cancelling an order"]
  - question: How do I change my delivery address?
    answer: Edit it on the order page before it ships.
    fits: ["I need to change the delivery address", "can I update my shipping address", "change address"]
  - question: Can I pay with Klarna?
    answer: Yes, choose Klarna at checkout.
    fits: ["can i pay with klarna", "do you accept Klarna?", "is paying by Klarna possible"]
  - question: Is the Trailblazer jacket waterproof?
    answer: Yes, the Trailblazer jacket is waterproof, with taped seams.
    fits: ["is the trailblazer waterproof", "Trailblazer jacket - waterproof or not?"]
  - question: What does error 402 mean?
    answer: Your bank declined the payment.
    fits: ["I got error 402", "error 402 at checkout"]
  - question: Do you sell gift cards?
    answer: Yes, from $10.
    fits: ["can I buy a gift card", "do you have gift cards", "gift cards?"]
  - question: My item arrived damaged
    answer: Send us a photo and we will replace it.
    fits: ["the item came damaged", "my order arrived broken", "I received a damaged item"]
  - question: Caring For Your Gear
    source_url: https://shop.example/help/care
    answer: |-
      Wash down sleeping bags by hand in cold water, and dry them flat.

      A stuck zipper usually frees with a little candle wax.

      Dry a tent fully before you store it, or mould will grow.
    fits: ["how do I wash a sleeping bag", "my zipper is stuck", "how should I store my tent?", "caring for my gear"]
  - question: Membership
    source_url: https://shop.example/help/members
    answer: |-
      Members earn one point for each dollar. Points expire after two years.

      To stop the newsletter, use the unsubscribe link at its foot.
    fits: ["when do my points expire?", "how do I unsubscribe from the newsletter", "tell me about membership"]
unanswered:
  - Do you ship to Mexico?
  - do you ship to australia
  - shipping to chad
  - can I pay with afterpay
  - Can I pay with cash?
  - is the summit jacket waterproof
  - Is the Ridgeline jacket waterproof?
  - what does error 500 mean
  - how do I change my password
  - how do I change my email address
  - how do I cancel my account
  - how do I place an order
  - how much does delivery cost
  - do you sell tents
  - do you sell sleeping bags
  - where is your store
  - my card was declined
  - are you hiring
  - water
  - what is the meaning of life
