"""The Daphne server, and the ASGI wrappers that stand in front of Django."""
