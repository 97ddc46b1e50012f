"""Admin pages, read as a person reads them."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents_app.teams.revisions import record_edit
from conversations.models import Turn
from tests.agents_app.admin.editing import soup

LIST = "/admin/conversations/conversation/"


def opened(client, url, **query):
    response = client.get(url, query or None)
    assert response.status_code == 200, url
    return soup(response).select_one("#content")


def words(element):
    return " ".join(element.get_text().split())


def rows(element):
    return [[words(cell) for cell in row.select("td")] for row in element.select("tbody tr")]


def listed(client, url=LIST, **query):
    """The first message of each conversation in a list."""
    return [words(link) for link in opened(client, url, **query).select("tbody a")]


def transcript(client, chat, **query):
    return opened(client, f"{LIST}{chat.id}/", **query)


def queries_for(client, url):
    client.get(url)  # teams are read once, then cached
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)


def edit(team, slug, **columns):
    team.agents.filter(slug=slug).update(**columns)
    record_edit(team, None)


def correct(client, team, message, slug, text=None):
    turn = Turn.objects.filter(text=message).latest("created_at")
    typed = {"agent": team.agents.get(slug=slug).pk, "text": message if text is None else text}
    return client.post(f"{LIST}turns/{turn.pk}/correct/", typed, follow=True)
