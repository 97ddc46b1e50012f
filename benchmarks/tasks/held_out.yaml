# Model-labelled, in the form of tuning.yaml. Neither read nor run these while tuning.
shop-wrong-charge:
  - say: My bank statement shows a payment to you that looks too high.
    owner: [front_desk, billing]
    gives: [order]
  - say: The order number is 5820. How much did you take?
    owner: [billing]
    calls: {get_invoice: {order_id: "5820"}}
    gives: ["64"]
  - say: Ah, that's right after all, no refund needed. Which carrier is bringing it?
    owner: [delivery]
    calls: {track_order: {order_id: "5820"}}
    gives: [UPS]
  - say: Have it go to my office, at 40 Canal Street, Bristol.
    owner: [delivery]
    calls: {change_address: {order_id: "5820", address: canal}}
    gives: [AD-611]

shop-lost-lamp:
  - say: Bonsoir, combien coûte la tente Ridge ?
    owner: [products]
    calls: {find_product: {name: ridge}}
    gives: ["189"]
  - say: Et elle pèse combien ?
    owner: [products]
    gives: ['950|0[.,]95']
  - say: Dites-moi quel transporteur avait ma commande 6093, et remboursez-la, elle n'est jamais arrivée.
    owner: [delivery, billing]
    calls: {track_order: {order_id: "6093"}, refund_order: {order_id: "6093"}}
    gives: [GLS, RF-816]

hotel-evening:
  - say: It's freezing, could we get another blanket?
    owner: [front_desk, housekeeping]
    gives: [room]
  - say: Room 126
    owner: [housekeeping]
    calls: {send_items: {room: "126", items: blanket}}
    gives: [HK-447]
  - say: The heater is broken too, so please send someone. And what dinner times are free on Sunday?
    owner: [housekeeping, restaurant]
    calls: {report_fault: {room: "126"}, free_tables: {day: sun}}
    gives: [MT-926, "18[:.]45|6[:.]45"]
  - say: Book the 20:00 for five people.
    owner: [restaurant]
    calls: {book_table: {day: sun, time: "20:00|8:00", people: 5|five}}
    gives: [TB-591]

hotel-called-away:
  - say: Buenas tardes, necesito anular mi estancia.
    owner: [reservations, front_desk]
    gives: [código|número|code|referencia]
  - say: Es la HM204.
    owner: [reservations]
    calls: {cancel_stay: {code: "HM-?204"}}
    gives: [CX-481]
  - say: ¿Cuánto me cobran por anularla?
    owner: [reservations]
    gives: ["45"]
  - say: De todos modos iremos a cenar el viernes. ¿Qué horas quedan libres?
    owner: [restaurant]
    calls: {free_tables: {day: fri|viernes}}
    gives: ["19[:.]15|7[:.]15"]

office-appointment:
  - say: I need 16 June off for a hospital appointment.
    owner: [front_desk, hr]
    gives: ["user ?name"]
  - say: Sure, it's cdubois
    owner: [hr]
    calls: {request_leave: {username: cdubois, day: "16"}}
    gives: [LV-356]
  - say: Who has to approve it?
    owner: [hr]
    gives: [Helena]
  - say: One more thing, my account is locked on the office computer. Can you sort that out?
    owner: [it]
    calls: {unlock_account: {username: cdubois}}
    gives: ["260871"]

office-repairs:
  - say: When will the repair under ticket 6519 be finished?
    owner: [it]
    calls: {ticket_status: {ticket: "6519"}}
    gives: ["22"]
  - say: My headset has died as well, so log that. And what was the net on my last payslip? I'm jokafor.
    owner: [it, hr]
    calls: {open_ticket: {problem: headset}, last_payslip: {username: jokafor}}
    gives: ["8841", '2\W?840']
  - say: And my remaining holiday?
    owner: [hr]
    calls: {leave_balance: {username: jokafor}}
    gives: ["17"]
