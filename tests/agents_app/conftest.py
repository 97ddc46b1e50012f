import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from tests.agents_app.teams.samples import SUPPORT, load
from tests.support.tool_servers import RecordingServer


@pytest.fixture
def team(db, without_embeddings):
    return load(SUPPORT)


@pytest.fixture
def billing(team):
    return team.agents.get(slug="billing")


@pytest.fixture
def staff_with(django_user_model):
    def sign_in(*codenames):
        user = django_user_model.objects.create_user("-".join(["staff", *codenames]), is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client = Client()
        client.force_login(user)
        return client

    return sign_in


@pytest.fixture
def elsewhere():
    with RecordingServer() as server:
        yield server
