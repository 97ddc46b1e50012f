"""Rows to edit, and admin forms filled in as a browser would."""

from bs4 import BeautifulSoup
from django.contrib.auth.models import Group, User
from django.test import Client
from django.urls import reverse

from agents_app.models import Agent, LanguageModel, Provider, Team
from agents_app.teams import revisions


def make_team(*agents, slug="support", **columns):
    team = Team.objects.create(slug=slug, name=slug.title(), **columns)
    return team, *(Agent.objects.create(team=team, slug=name, name=name.title()) for name in agents)


def make_model(name="small"):
    provider, _ = Provider.objects.get_or_create(slug="acme", base_url="http://127.0.0.1/v1")
    return LanguageModel.objects.create(slug=name, name=name, provider=provider)


def signed_in(role=None):
    user = User.objects.create_user(role or "nobody", is_staff=True)
    user.groups.set(Group.objects.filter(name=role))
    client = Client()
    client.force_login(user)
    return client


def url_of(row, view="change"):
    args = [] if isinstance(row, type) else [row.pk]
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_{view}", args=args)


def live(team):
    assert not revisions.has_unpublished_edits(team), "The saved rows did not go live"
    return revisions.spec_of(revisions.live_revision(team.pk))


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def form_values(client, url):
    return values_in(client.get(url))


def values_in(response, forms="#content-main form"):
    return {name: value for form in soup(response).select(forms) for name, value in values_of(form).items()}


def values_of(form):
    values = {}
    for control in form.select(":is(input, select, textarea)[name]"):
        name = control["name"]
        if control.name == "textarea":
            values[name] = control.text.removeprefix("\n").replace("\n", "\r\n")
        elif control.name == "select":
            values[name] = (control.select_one("[selected]") or control.option)["value"]
        elif control.get("type") not in ("checkbox", "radio"):
            values[name] = control.get("value", "")
        elif control.has_attr("checked"):
            values.setdefault(name, []).append(control.get("value", "on"))
    return values


def submit(client, url, /, **typed):
    return client.post(url, form_values(client, url) | typed)


def save(client, url, /, **typed):
    response = submit(client, url, **typed)
    assert response.status_code == 302, response.context["errors"]
    return response


def refusal(client, url, /, **typed):
    """The form's errors, by field."""
    response = submit(client, url, **typed)
    assert response.status_code == 200, "The form was accepted"
    return {name: " ".join(errors) for name, errors in response.context["adminform"].form.errors.items()}
