"""An operator at the inbox over real HTTP, and ways to see what was said and mailed."""

from datetime import timedelta
from email import message_from_bytes, policy

from bs4 import BeautifulSoup
from django.contrib.auth.models import Group, User
from django.test import Client
from django.utils import timezone

from conversations.models import Conversation, Job, Presence
from tests.support.server import eventually

DESK = {"slug": "staff", "name": "Support staff", "kind": "human", "email": "desk@shop.example"}
CSRF = "c" * 32
ONLINE, OFFLINE = "Someone is online", "Nobody is online"


class Operator:
    def __init__(self, server, name, role="Operator"):
        self.server = server
        self.user = User.objects.create_user(name.lower(), first_name=name, is_staff=True)
        self.user.groups.add(Group.objects.get(name=role))
        client = Client()
        client.force_login(self.user)
        self.session = client.cookies["sessionid"].value
        self.headers = {"Cookie": f"sessionid={self.session}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    def get(self, path=""):
        return self.server.http.get(f"/admin/inbox/{path}", headers=self.headers)

    def look(self, path=""):
        response = self.get(path)
        assert response.status_code == 200
        return BeautifulSoup(response.text, "html.parser")

    def queue(self, name):
        return [row.get_text(" ", strip=True) for row in self.look().select(f"[data-queue={name}] article")]

    def post(self, chat, action, **fields):
        headers = {**self.headers, "Accept": "application/json"}
        return self.server.http.post(f"/admin/inbox/{chat.id}/do/{action}/", data=fields, headers=headers)

    def do(self, chat, action, **fields):
        response = self.post(chat, action, **fields)
        assert response.status_code == 200, response.text

    def last_seen(self, **ago):
        Presence.objects.filter(user=self.user).update(seen_at=timezone.now() - timedelta(**ago))

    def sign_in(self, page):
        page.context.add_cookies([{"name": "sessionid", "value": self.session, "url": self.server.url}])


def notices(chat):
    return [event["text"] for event in chat.as_visitor.events("message") if event["role"] == "notice"]


def has_waited(**time):
    Conversation.objects.update(waiting_since=timezone.now() - timedelta(**time))


def hurry_the_watch():
    assert Job.objects.filter(kind="desk_watch").update(due_at=timezone.now())


def mail_about(chat):
    """What the console backend has printed with a link to this conversation, once no mail is queued."""
    return [mail for mail in all_mail(chat.server) if chat.id in mail.get_body(["plain"]).get_content()]


def all_mail(server):
    eventually(lambda: not Job.objects.filter(kind="mail").exists())
    printed = server.log.split("\n" + "-" * 79 + "\n")[:-1]
    messages = (text[text.index("Content-Type:") :].encode() for text in printed)
    return [message_from_bytes(message, policy=policy.default) for message in messages]
