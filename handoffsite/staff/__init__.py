"""Staff accounts: the ready-made roles, the parts of their forms, and keeping one administrator."""
