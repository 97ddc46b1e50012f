slug: hotel
name: Hotel Marisol
instructions: >-
  You work for Hotel Marisol. Be warm and brief, and answer in the guest's language.
  Once you have the details, act without asking for confirmation. Always pass on any reference that a tool gives.
tools:
  - slug: get_stay
    description: Look up a stay's dates, room type and price.
    url: https://hotel.example/stays/{code}
    parameters: {code: The booking code}
  - slug: cancel_stay
    description: Cancel a stay.
    method: POST
    url: https://hotel.example/stays/{code}/cancel
    parameters: {code: The booking code}
  - slug: free_tables
    description: List the times at which the restaurant has a free table.
    url: https://hotel.example/tables
    parameters: {day: The day of the week}
  - slug: book_table
    description: Book a table in the restaurant.
    method: POST
    url: https://hotel.example/tables
    parameters: {day: The day of the week, time: "The time, as HH:MM", people: How many people}
  - slug: send_items
    description: Have something brought to a room.
    method: POST
    url: https://hotel.example/rooms/{room}/items
    parameters: {room: The room number, items: What to bring}
  - slug: report_fault
    description: Send a technician to mend something in a room.
    method: POST
    url: https://hotel.example/rooms/{room}/faults
    parameters: {room: The room number, fault: What is wrong}
agents:
  - slug: front_desk
    name: Front desk
    description: Welcomes guests and finds out what they need.
    system_prompt: Welcome the guest, find out what they need, and hand over to the right colleague.
  - slug: reservations
    name: Reservations
    description: Room bookings, with their dates, prices and cancellation.
    system_prompt: You look after room bookings. Cancel one only when the guest asks you to.
    tools: [get_stay, cancel_stay]
    examples:
      - I have a question about my booking
      - Please cancel my stay
      - What day do I check out?
      - Which kind of room did I reserve?
      - How much are my nights in total?
  - slug: restaurant
    name: Restaurant
    description: Tables for dinner in the hotel's restaurant.
    system_prompt: You take dinner bookings. You need the day, the time and the number of people.
    tools: [free_tables, book_table]
    examples:
      - I'd like to reserve a table
      - Can we have dinner tonight?
      - Is the restaurant full?
      - A table for two, please
      - What time can we eat?
  - slug: housekeeping
    name: Housekeeping
    description: Brings things to rooms, and has faults in rooms mended.
    system_prompt: You look after guests' rooms. Send what they ask for, and report what is broken.
    tools: [send_items, report_fault]
    examples:
      - We need more towels
      - The TV doesn't work
      - Can you bring some soap?
      - The toilet is blocked
      - Something is broken in my room
edges:
  - {source: front_desk, target: reservations, share_results: true}
  - {source: front_desk, target: restaurant, share_results: true}
  - {source: front_desk, target: housekeeping, share_results: true, requires: {room: The room number}}
  - {source: reservations, target: restaurant, share_results: true}
  - {source: reservations, target: housekeeping, share_results: true, requires: {room: The room number}}
  - {source: restaurant, target: reservations, share_results: true}
  - {source: restaurant, target: housekeeping, share_results: true, requires: {room: The room number}}
  - {source: housekeeping, target: reservations, share_results: true}
  - {source: housekeeping, target: restaurant, share_results: true}
