"""Kills workers, Redis and PostgreSQL under load, and audits what became of every turn."""
