"""How django-unfold draws the admin. Settings import this, so it may not import models."""

from importlib.resources import files
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext_lazy as _


class Link(NamedTuple):
    title: Any
    icon: str
    url_name: str
    permission: str = ""
    also_under: str = ""  # where its other pages are, below the admin's root


def _list_of(model: str, title: Any, icon: str, also_under: str = "") -> Link:
    app, name = model.split(".")
    return Link(title, icon, f"{app}_{name}_changelist", f"{app}.view_{name}", also_under)


SECTIONS: list[tuple[Any, list[Link]]] = [
    (
        "",
        [
            Link(_("Home"), "home", "index"),
            Link(
                _("Inbox"),
                "inbox",
                "inbox",
                "conversations.answer_conversation",
                "conversations/cannedreply/",
            ),
            _list_of("conversations.conversation", _("Conversations"), "forum"),
        ],
    ),
    (
        _("Build"),
        [
            _list_of("agents_app.team", _("Teams"), "account_tree", "teams/"),
            _list_of("agents_app.agent", _("Agents"), "smart_toy", "agents/"),
            _list_of("agents_app.edge", _("Handoffs"), "arrow_split"),
            _list_of("agents_app.library", _("Libraries"), "menu_book", "libraries/"),
            _list_of("agents_app.savedanswer", _("Saved answers"), "quick_reference"),
            _list_of("conversations.correction", _("Corrections"), "rule"),
        ],
    ),
    (
        _("Connect"),
        [
            _list_of("agents_app.languagemodel", _("Models"), "neurology", "connect-model/"),
            _list_of("agents_app.provider", _("Providers"), "cloud"),
            _list_of("agents_app.tool", _("Tools"), "build", "tools/"),
            _list_of("conversations.mailbox", _("Mailboxes"), "mail"),
            _list_of("conversations.apikey", _("API keys"), "key"),
            _list_of("conversations.webhook", _("Webhooks"), "webhook", "conversations/delivery/"),
        ],
    ),
    (
        _("Staff"),
        [
            _list_of("auth.user", _("Users"), "person"),
            _list_of("auth.group", _("Roles"), "group"),
        ],
    ),
]


def navigation(request: HttpRequest) -> list[dict[str, Any]]:
    return [
        {"title": title, "items": [item for link in links if (item := _item(request, link))]}
        for title, links in SECTIONS
    ]


def _item(request: HttpRequest, link: Link) -> dict[str, Any] | None:
    in_some_team = link.permission in getattr(request, "menu_permissions", ())
    if link.permission and not (in_some_team or request.user.has_perm(link.permission)):
        return None
    try:
        item = {"title": link.title, "icon": link.icon, "link": reverse(f"admin:{link.url_name}")}
    except NoReverseMatch:  # a host project keeps its users in its own admin
        return None
    if link.also_under and request.path.startswith(reverse("admin:index") + link.also_under):
        item["active"] = True
    return item


UNFOLD_SCRIPTS = ("unfold/admin", str(files("unfold") / "static/admin"))  # for STATICFILES_DIRS

INDIGO = "#eef2ff #e0e7ff #c7d2fe #a5b4fc #818cf8 #6366f1 #4f46e5 #4338ca #3730a3 #312e81 #1e1b4b"
SHADES = "50 100 200 300 400 500 600 700 800 900 950"

HANDOFF_ADMIN_THEME: dict[str, Any] = {
    "SITE_TITLE": "Handoff",
    "SITE_HEADER": "Handoff",
    "SITE_SYMBOL": "swap_horiz",
    "SITE_FAVICONS": [{"rel": "icon", "href": lambda request: static("admin_pages/icon.svg")}],
    "SHOW_HISTORY": False,  # Django's log of one row; a team's own history says more
    "COLORS": {"primary": dict(zip(SHADES.split(), INDIGO.split(), strict=True))},
    "STYLES": [lambda request: static("admin_pages/pages.css")],
    "SCRIPTS": [
        lambda request: static("admin_pages/forms.js"),
        lambda request: f"{static('admin_pages/time_zone.js')}#{reverse('admin:index')}",
    ],
    "DASHBOARD_CALLBACK": "conversations.admin.home.dashboard",
    "SIDEBAR": {"navigation": navigation},
}
