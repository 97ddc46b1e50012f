"""The admin pages for what staff configure: teams, agents, handoffs, models and tools."""

from agents_app.admin import overview, teams  # noqa: F401
from agents_app.admin.pages import mount

mount(overview.urlpatterns)
