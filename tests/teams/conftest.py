import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from tests.teams.samples import SUPPORT, load


@pytest.fixture(autouse=True)
def no_embedding_model(settings):
    settings.HANDOFF_EMBEDDING_MODEL = ""


@pytest.fixture
def team(db):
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
