"""Images and documents on messages: checking, reading, storing and sending them."""
