# Model-labelled conversations. Each name starts with its team. A turn has:
#   say     the visitor's message
#   owner   who may have the conversation afterwards
#   calls   calls that must have been made by the end of this turn, with the arguments that matter
#   gives   values that the reply must hold
# Arguments and values are regular expressions, found anywhere, in any case, but never inside a longer number.
shop-late-parcel:
  - say: Hi, I ordered a tent last week and nothing has turned up. The order is 4471. What's the tracking code?
    owner: [delivery]
    calls: {track_order: {order_id: "4471"}}
    gives: [ZX9052]
  - say: Which company is carrying it?
    owner: [delivery]
    gives: [DHL]
  - say: It'll be too late for my trip. Just give me my money back for it.
    owner: [billing]
    calls: {refund_order: {order_id: "4471"}}
    gives: [RF-305]
  - say: How many days until I see the money?
    owner: [billing]
    gives: [5|five]

shop-no-order-number:
  - say: The lamp I bought is useless and I'd like to be refunded.
    owner: [front_desk, billing]
    gives: [order]
  - say: It's 6093
    owner: [billing]
    calls: {refund_order: {order_id: "6093"}}
    gives: [RF-816]
  - say: Which card did I pay with?
    owner: [billing]
    calls: {get_invoice: {order_id: "6093"}}
    gives: ["8852"]
  - say: OK. Something else, what does the Ember stove cost?
    owner: [products]
    calls: {find_product: {name: ember}}
    gives: ["64"]

shop-two-requests:
  - say: How many Drift kayaks have you got left?
    owner: [products]
    calls: {find_product: {name: drift}}
    gives: [7|seven]
  - say: Send order 5820 to 9 Mill Lane, Leeds instead, and tell me what I was charged for that order.
    owner: [delivery, billing]
    calls: {change_address: {order_id: "5820", address: mill lane}, get_invoice: {order_id: "5820"}}
    gives: [AD-611, "64"]
  - say: And what's its tracking code?
    owner: [delivery]
    calls: {track_order: {order_id: "5820"}}
    gives: [QM3318]

shop-french:
  - say: Bonjour, quel est le numéro de suivi de ma commande 7315 ?
    owner: [delivery]
    calls: {track_order: {order_id: "7315"}}
    gives: [WB2684]
  - say: J'ai déménagé. Pouvez-vous la livrer ailleurs ?
    owner: [delivery]
    gives: [adresse|address|où]
  - say: 18 rue des Lilas, Nantes
    owner: [delivery]
    calls: {change_address: {order_id: "7315", address: lilas}}
    gives: [AD-742]
  - say: Merci. Et combien m'avez-vous facturé pour cette commande ?
    owner: [billing]
    calls: {get_invoice: {order_id: "7315"}}
    gives: ["420"]

hotel-dinner:
  - say: Good evening!
    owner: [front_desk]
  - say: What times do you have free for dinner on Friday?
    owner: [restaurant]
    calls: {free_tables: {day: fri}}
    gives: ["19[:.]15|7[:.]15"]
  - say: We'll take the earlier one. There are four of us.
    owner: [restaurant]
    calls: {book_table: {day: fri, time: "19:15|7:15", people: 4|four}}
    gives: [TB-734]
  - say: Also, could someone bring two extra pillows up to room 312?
    owner: [housekeeping]
    calls: {send_items: {room: "312", items: pillow}}
    gives: [HK-447]

hotel-cold-shower:
  - say: There's no hot water in our shower.
    owner: [front_desk, housekeeping]
    gives: [room]
  - say: We're in 508.
    owner: [housekeeping]
    calls: {report_fault: {room: "508"}}
    gives: [MT-926]
  - say: How long will they take to come?
    owner: [housekeeping]
    gives: [40|forty]
  - say: Fine. While I have you, what's the total for booking HM204?
    owner: [reservations]
    calls: {get_stay: {code: "HM-?204"}}
    gives: ["560"]

hotel-change-of-plan:
  - say: I may have to cancel, but don't do anything yet. When is booking HM377 for?
    owner: [reservations]
    calls: {get_stay: {code: "HM-?377"}}
    gives: ["21"]
  - say: That clashes with a wedding. Cancel it, and book me a table for 2 on Saturday at 20:30 instead.
    owner: [reservations, restaurant]
    calls: {cancel_stay: {code: "HM-?377"}, book_table: {day: sat, time: "20:30|8:30", people: 2|two}}
    gives: [CX-659, TB-862]
  - say: What was the fee for cancelling the room?
    owner: [reservations, restaurant]
    gives: ["25"]

hotel-spanish:
  - say: Hola, ¿cuánto cuesta en total mi estancia? El código es HM918.
    owner: [reservations]
    calls: {get_stay: {code: "HM-?918"}}
    gives: ["975"]
  - say: ¿Y qué día salimos?
    owner: [reservations]
    gives: ["19"]
  - say: Queremos cenar en el restaurante el sábado. ¿A qué hora hay mesa?
    owner: [restaurant]
    calls: {free_tables: {day: sat|s.bado}}
    gives: ["20[:.]30|8[:.]30"]
  - say: Perfecto, resérvela para tres personas.
    owner: [restaurant]
    calls: {book_table: {day: sat|s.bado, time: "20:30|8:30", people: 3|tres|three}}
    gives: [TB-862]

office-locked-out:
  - say: I typed my password wrong too many times and now I'm locked out.
    owner: [it, front_desk]
    gives: ["user ?name"]
  - say: jokafor
    owner: [it]
    calls: {unlock_account: {username: jokafor}}
    gives: ["583920"]
  - say: That worked. How many vacation days have I got left?
    owner: [hr]
    calls: {leave_balance: {username: jokafor}}
    gives: ["17"]
  - say: Put me down for 14 April then.
    owner: [hr]
    calls: {request_leave: {username: jokafor, day: "14"}}
    gives: [LV-356]

office-pay:
  - say: What was my take-home pay last month?
    owner: [front_desk, hr]
    gives: ["user ?name"]
  - say: My username is mlindqvist.
    owner: [hr]
    calls: {last_payslip: {username: mlindqvist}}
    gives: ['3\W?165']
  - say: How much overtime was in that?
    owner: [hr]
    gives: ["19"]
  - say: Thanks. My monitor has gone completely black, by the way. Can you get someone to fix it?
    owner: [it]
    calls: {open_ticket: {problem: monitor|screen}}
    gives: ["8841"]

office-two-requests:
  - say: This is rpatel. Who is working on ticket 7702, and how many days of leave do I have left?
    owner: [it, hr]
    calls: {ticket_status: {ticket: "7702"}, leave_balance: {username: rpatel}}
    gives: [Tomas, "13"]
  - say: When is that ticket due?
    owner: [it, hr]
    gives: ["26"]
  - say: Then I'll take 25 March off, please.
    owner: [hr]
    calls: {request_leave: {username: rpatel, day: "25"}}
    gives: [LV-356]

office-french:
  - say: Bonjour, le clavier de mon portable est cassé. Pouvez-vous ouvrir un ticket ?
    owner: [it]
    calls: {open_ticket: {problem: clavier|keyboard}}
    gives: ["8841"]
  - say: Qui va s'en occuper ?
    owner: [it]
    calls: {ticket_status: {ticket: "8841"}}
    gives: [Ingrid]
  - say: Autre chose, combien de jours de congé me reste-t-il ? Mon identifiant est cdubois.
    owner: [hr]
    calls: {leave_balance: {username: cdubois}}
    gives: ["23"]
