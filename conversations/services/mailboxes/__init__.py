"""E-mail as a channel.

In: `polling` fetches over `imap`, `parsing` and `quoting` read a mail, and `intake` makes a message of it.
Out: `replies` queues a mail or holds it for `drafts`, `composing` writes it, and `sending` delivers it.
"""
