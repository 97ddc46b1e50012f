"""Roles that are limited to some teams. docs/access.md has the rules as staff read them.

`roles` says in which teams a user holds a permission, `rows` which rows those teams have, and `pages` which
permissions count on an admin page. What none of them names is closed to a limited role.
"""
