"""SQLite's default transactions fail, rather than wait, when two threads read and then write."""

SQLITE_OPTIONS = {
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    # A cache of up to 32 MB holds the indexes that the admin's home page reads several times over.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA cache_size=-32000",
}
