"""The admin pages of libraries, and the way from a help centre to a team."""

from agents_app.admin.pages import mount
from conversations.admin.libraries import documents, listing, overview, questions, sources, wizard, writing

__all__ = ["listing"]  # importing it registers it

for module in (documents, overview, questions, sources, wizard, writing):
    mount(module.urlpatterns)
