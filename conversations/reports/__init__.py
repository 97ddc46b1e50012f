"""Reads history for the admin: figures, searches and transcripts. Nothing here writes."""
