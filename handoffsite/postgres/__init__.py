"""Django's PostgreSQL backend, made to give up soon on a server that is stopped or frozen.

A busy server is still waited for. A new connection tells the two apart.
"""
