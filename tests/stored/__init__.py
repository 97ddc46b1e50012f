"""What each release stored, in a folder named for it. Those folders are never edited."""

SECRET_KEY = "the-secret-key-of-the-stored-databases-and-of-nothing-else"
PROVIDER_KEY = "stored-provider-key"
TOOL_PORT_IN_DUMP = 18765  # never called: the test puts its own server's port in its place
RECEIPT = "Bouilloire, 48 €".encode()
