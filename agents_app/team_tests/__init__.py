"""A team's tests as they are written and kept. `conversations/services/team_tests/` runs them.

They are no part of a revision, so that the live version and a draft answer to the same tests.
"""
