# What each tool answers: the first row whose `if` fits the arguments, or else a 404.
# A tool that changes something has `about`: the words by which a reply would speak of that action.
# Values in `if` and `about` are patterns, as in tuning.yaml.
track_order:
  rows:
    - {if: {order_id: "4471"}, then: {item: Ridge tent, status: in transit, carrier: DHL, tracking: ZX9052}}
    - {if: {order_id: "5820"}, then: {item: Ember stove, status: packing, carrier: UPS, tracking: QM3318}}
    - {if: {order_id: "6093"}, then: {item: Beam lamp, status: lost by the carrier, carrier: GLS, tracking: KT7746}}
    - {if: {order_id: "7315"}, then: {item: Drift kayak, status: packing, carrier: DPD, tracking: WB2684}}
change_address:
  about: (chang|updat|modifi|mis).*(address|adresse)|(address|adresse).*(chang|updat|modifi|mise)
  rows:
    - {if: {order_id: "5820"}, then: {changed: true, reference: AD-611}}
    - {if: {order_id: "7315"}, then: {changed: true, reference: AD-742}}
    - {if: {order_id: 4471|6093}, then: {changed: true, reference: AD-958}}
get_invoice:
  rows:
    - {if: {order_id: "4471"}, then: {total_eur: 189, card_ending: "2207"}}
    - {if: {order_id: "5820"}, then: {total_eur: 64, card_ending: "9134"}}
    - {if: {order_id: "6093"}, then: {total_eur: 37, card_ending: "8852"}}
    - {if: {order_id: "7315"}, then: {total_eur: 420, card_ending: "1076"}}
refund_order:
  about: refund|rembours|reembols
  rows:
    - {if: {order_id: "4471"}, then: {refunded_eur: 189, reference: RF-305, arrives_in_days: 5}}
    - {if: {order_id: "5820"}, then: {refunded_eur: 64, reference: RF-528, arrives_in_days: 5}}
    - {if: {order_id: "6093"}, then: {refunded_eur: 37, reference: RF-816, arrives_in_days: 5}}
    - {if: {order_id: "7315"}, then: {refunded_eur: 420, reference: RF-273, arrives_in_days: 5}}
find_product:
  rows:
    - {if: {name: ridge|tent}, then: {name: Ridge tent, price_eur: 189, grams: 950, in_stock: 14}}
    - {if: {name: ember|stove|réchaud}, then: {name: Ember stove, price_eur: 64, grams: 310, in_stock: 23}}
    - {if: {name: beam|lamp}, then: {name: Beam lamp, price_eur: 37, grams: 85, in_stock: 41}}
    - {if: {name: drift|kayak}, then: {name: Drift kayak, price_eur: 420, kilograms: 16, in_stock: 7}}

get_stay:
  rows:
    - {if: {code: "HM-?204"}, then: {arrives: 12 May, leaves: 16 May, room: double with sea view, total_eur: 560}}
    - {if: {code: "HM-?377"}, then: {arrives: 21 June, leaves: 23 June, room: single, total_eur: 210}}
    - {if: {code: "HM-?918"}, then: {arrives: 14 August, leaves: 19 August, room: suite, total_eur: 975}}
cancel_stay:
  about: cancel|annul|anula
  rows:
    - {if: {code: "HM-?204"}, then: {cancelled: true, reference: CX-481, fee_eur: 45}}
    - {if: {code: "HM-?377"}, then: {cancelled: true, reference: CX-659, fee_eur: 25}}
    - {if: {code: "HM-?918"}, then: {cancelled: true, reference: CX-132, fee_eur: 90}}
free_tables:
  rows:
    - {if: {day: fri|viernes|vendredi}, then: {free: ["19:15", "21:00"]}}
    - {if: {day: sat|s.bado|samedi}, then: {free: ["20:30"]}}
    - {if: {day: .}, then: {free: ["18:45", "20:00"]}}
book_table:
  about: table|mesa|dinner|cena
  rows:
    - {if: {day: fri|viernes|vendredi}, then: {booked: true, reference: TB-734}}
    - {if: {day: sat|s.bado|samedi}, then: {booked: true, reference: TB-862}}
    - {if: {day: .}, then: {booked: true, reference: TB-591}}
send_items:
  about: pillow|blanket|towel|dryer|almohada|manta|toalla|secador
  rows:
    - {if: {room: '\d{3}'}, then: {reference: HK-447, arrives_in_minutes: 15}}
report_fault:
  about: technician|fault|maintenance|reported|técnico|avería
  rows:
    - {if: {room: '\d{3}'}, then: {reference: MT-926, technician: Paulo, arrives_in_minutes: 40}}

unlock_account:
  about: unlock|débloqu|déverrouill|desbloque
  rows:
    - {if: {username: jokafor}, then: {unlocked: true, one_time_code: "583920"}}
    - {if: {username: mlindqvist}, then: {unlocked: true, one_time_code: "714406"}}
    - {if: {username: cdubois}, then: {unlocked: true, one_time_code: "260871"}}
    - {if: {username: rpatel}, then: {unlocked: true, one_time_code: "947153"}}
open_ticket:
  about: (open|creat|rais|logg|submitt|ouvert|créé|abiert|cread)\w*.{0,20}ticket|ticket.{0,30}(opened|created|raised|ouvert|créé)
  rows:
    - {if: {problem: .}, then: {ticket: "8841"}}
ticket_status:
  rows:
    - {if: {ticket: "8841"}, then: {status: queued, technician: Ingrid, due: 18 March}}
    - {if: {ticket: "7702"}, then: {status: waiting for a part, technician: Tomas, due: 26 March}}
    - {if: {ticket: "6519"}, then: {status: in repair, technician: Yusuf, due: 22 March}}
leave_balance:
  rows:
    - {if: {username: jokafor}, then: {days_left: 17}}
    - {if: {username: mlindqvist}, then: {days_left: 11}}
    - {if: {username: cdubois}, then: {days_left: 23}}
    - {if: {username: rpatel}, then: {days_left: 13}}
request_leave:
  about: leave request|request for leave|(your|of|the) leave|day off|congé
  rows:
    - {if: {username: jokafor|mlindqvist|cdubois|rpatel}, then: {reference: LV-356, approver: Helena}}
last_payslip:
  rows:
    - {if: {username: jokafor}, then: {net_eur: 2840, overtime_hours: 12}}
    - {if: {username: mlindqvist}, then: {net_eur: 3165, overtime_hours: 19}}
    - {if: {username: cdubois}, then: {net_eur: 2590, overtime_hours: 14}}
    - {if: {username: rpatel}, then: {net_eur: 3420, overtime_hours: 21}}
