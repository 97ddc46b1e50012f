from django.test import Client

from tests.agents_app.admin.editing import signed_in


def test_a_host_that_is_not_allowed_names_the_setting(client, db):
    page = client.get("/admin/", headers={"Host": "help.example:8000"})
    assert (page.status_code, "add help.example to HANDOFF_ALLOWED_HOSTS" in page.text) == (400, True)
    assert "add the name to" in client.get("/", headers={"Host": "not a name"}).text


def test_a_form_past_the_limit_says_so(admin_client, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 1
    page = admin_client.post("/admin/agents_app/team/add/", {"name": "A", "slug": "a", "description": "B"})
    assert (page.status_code, "too much for one form" in page.text) == (400, True)


def test_a_forbidden_page_says_who_is_signed_in_and_leads_back(db):
    page = signed_in("Viewer").get("/admin/auth/user/")
    assert (page.status_code, "signed in as Viewer" in page.text, 'href="/admin/"' in page.text) == (
        403,
        True,
        True,
    )


def test_a_form_with_no_token_says_what_to_do(db):
    page = Client(enforce_csrf_checks=True).post("/admin/login/")
    assert (page.status_code, "Nothing was saved" in page.text) == (403, True)
