"""An agent's examples and saved answers, from spreadsheets and help articles and back."""
