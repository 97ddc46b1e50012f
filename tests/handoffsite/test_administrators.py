import pytest
from django.contrib.auth.models import User

from tests.agents_app.admin.editing import form_values, url_of

REFUSED = "Nobody could administer without admin."
NEEDED = ["is_superuser", "is_active", "is_staff"]


def untick(client, user, name):
    values = form_values(client, url_of(user))
    del values[name]
    return client.post(url_of(user), values, follow=True)


def delete_selected(client, *users):
    chosen = {"action": "delete_selected", "_selected_action": [user.pk for user in users], "post": "yes"}
    return client.post(url_of(User, "changelist"), chosen, follow=True)


def administrators():
    return [user.username for user in User.objects.filter(**dict.fromkeys(NEEDED, True))]


@pytest.mark.parametrize("name", NEEDED)
def test_the_only_administrator_keeps_what_it_takes(admin_client, admin_user, name):
    User.objects.create_superuser("left", is_active=False)
    assert REFUSED in untick(admin_client, admin_user, name).text
    assert administrators() == ["admin"]

    User.objects.create_superuser("second")
    assert REFUSED not in untick(admin_client, admin_user, name).text
    assert administrators() == ["second"]


def test_the_last_administrators_cannot_be_deleted(admin_client, admin_user):
    page = url_of(admin_user, "delete")
    assert REFUSED in admin_client.get(page, follow=True).text
    assert REFUSED in admin_client.post(page, {"post": "yes"}, follow=True).text

    second, third = User.objects.create_superuser("second"), User.objects.create_superuser("third")
    assert "without admin, second, third." in delete_selected(admin_client, admin_user, second, third).text
    assert len(administrators()) == 3

    delete_selected(admin_client, second)
    admin_client.post(url_of(third, "delete"), {"post": "yes"})
    assert administrators() == ["admin"]
