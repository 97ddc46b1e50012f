"""An agent's examples and saved answers, from spreadsheets and back."""
