slug: office
name: Staff help desk
instructions: >-
  You help the company's employees. Keep answers short, and use the employee's language.
  Once you have the details, act without asking for confirmation. Always pass on any reference that a tool gives.
tools:
  - slug: unlock_account
    description: Unlock an account, and get a one-time code to sign in with.
    method: POST
    url: https://office.example/accounts/{username}/unlock
    parameters: {username: The employee's username}
  - slug: open_ticket
    description: Open a ticket for broken equipment.
    method: POST
    url: https://office.example/tickets
    parameters: {problem: What is broken}
  - slug: ticket_status
    description: Look up who has a ticket, and when it is due.
    url: https://office.example/tickets/{ticket}
    parameters: {ticket: The ticket number}
  - slug: leave_balance
    description: Look up how many days of leave an employee has left.
    url: https://office.example/people/{username}/leave
    parameters: {username: The employee's username}
  - slug: request_leave
    description: Request one day of leave.
    method: POST
    url: https://office.example/people/{username}/leave
    parameters: {username: The employee's username, day: The day and month}
  - slug: last_payslip
    description: Look up an employee's latest payslip.
    url: https://office.example/people/{username}/payslip
    parameters: {username: The employee's username}
agents:
  - slug: front_desk
    name: Front desk
    description: Finds out what an employee needs.
    system_prompt: Find out what the employee needs, and hand over to the right colleague.
  - slug: it
    name: IT
    description: Locked accounts, broken equipment and IT tickets.
    system_prompt: You are IT support. Unlock accounts, open tickets for broken equipment, and report on tickets.
    tools: [unlock_account, open_ticket, ticket_status]
    examples:
      - I can't log in
      - My laptop won't start
      - The printer is jammed
      - I forgot my password
      - Any news on my ticket?
  - slug: hr
    name: HR
    description: Leave, days off and pay.
    system_prompt: You are HR. Look up leave and pay rather than guess, and file requests for leave.
    tools: [leave_balance, request_leave, last_payslip]
    examples:
      - How much holiday do I have?
      - I want to take a day off
      - I have a question about my salary
      - Where is my payslip?
      - I'd like to request annual leave
edges:
  - {source: front_desk, target: it, share_results: true}
  - {source: front_desk, target: hr, share_results: true, requires: {username: The employee's username}}
  - {source: it, target: hr, share_results: true, requires: {username: The employee's username}}
  - {source: hr, target: it, share_results: true}
