"""Reads history for the admin: figures, searches and transcripts. It writes only its own daily counts."""
