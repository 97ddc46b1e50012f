"""A team's tests in the admin. Importing a module here registers its pages."""

from conversations.admin.team_tests import editing, running

__all__ = ["editing", "running"]
