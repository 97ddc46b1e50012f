import io
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from agents_app.models import Document, Library, Passage, Source
from conversations.models import Job
from tests.support.chat import Chat, error_of, ok
from tests.support.help_centre import PAGES, SITE
from tests.support.server import eventually
from tests.support.tool_servers import Answer, RecordingServer

PAGE = {"title": "Gift cards", "text": "## Do they expire?\n\nAfter two years.", "url": f"{SITE}/gifts"}
GIFTS = "libraries/help/documents/kb.17/"


@pytest.fixture
def editor(make_key):
    return make_key(can_configure=True)


def search(api, text, **options):
    return ok(api("GET", "libraries/help/search/", params={"q": text}, **options))["results"]


def once_read(api):
    def library():
        state = ok(api("GET", "libraries/help/"))
        return all(source["status"] in ("ready", "failed") for source in state["sources"]) and state

    return eventually(library, 90)


def test_a_pushed_page_is_found_replaced_and_deleted_at_once(api, editor):
    assert api("PUT", GIFTS, editor, json=PAGE).status_code == 201
    [result] = search(api, "Do gift cards expire?")
    assert result.pop("score") > 0.5
    assert result == {
        "title": "Gift cards",
        "url": PAGE["url"],
        "text": "Do they expire?\n\nAfter two years.",
    }

    assert (
        api(
            "PUT", GIFTS, editor, json={"title": "Gift cards", "text": "<p>They never expire.</p>"}
        ).status_code
        == 200
    )
    assert [(each["text"], each["url"]) for each in search(api, "gift cards")] == [("They never expire.", "")]

    assert api("DELETE", GIFTS, editor).status_code == 204
    assert search(api, "gift cards") == [] and not Passage.objects.exists()
    assert error_of(api("DELETE", GIFTS, editor)) == (404, "not_found")


@pytest.mark.parametrize(
    "change",
    [{"title": ""}, {"text": " "}, {"text": "a\0b"}, {"text": "x" * 200_001}, {"url": "javascript:alert(1)"}],
)
def test_a_bad_page_is_refused_and_the_old_one_stays(api, editor, change):
    api("PUT", GIFTS, editor, json=PAGE)

    assert error_of(api("PUT", GIFTS, editor, json=PAGE | change)) == (400, "invalid")
    assert "two years" in Document.objects.get().text


def test_who_may_search_and_change_a_library(server, api, key, editor, make_key, make_team):
    api("PUT", GIFTS, editor, json=PAGE)
    reader = {"slug": "helper", "knowledge": ["help"]}
    ours, unrelated = make_team(reader), make_team("triage", slug="unrelated")
    own_key, other_key = make_key(ours, can_configure=True), make_key(unrelated, can_configure=True)
    searching = "libraries/help/search/?q=gift"

    assert error_of(api("GET", searching, Chat.start(server, "desk", key).token)) == (403, "key_required")
    assert error_of(api("GET", searching, other_key)) == (404, "not_found")
    assert error_of(api("PUT", GIFTS, other_key, json=PAGE)) == (404, "not_found")
    assert error_of(api("PUT", GIFTS, key, json=PAGE)) == (403, "forbidden")
    assert api("PUT", GIFTS, own_key, json=PAGE).status_code == 200

    make_team(reader, slug="second")
    assert error_of(api("DELETE", GIFTS, own_key)) == (403, "forbidden")
    assert search(api, "gift cards", secret=own_key)


@pytest.mark.slow
def test_pages_may_be_pushed_and_deleted_while_their_source_is_removed(api, editor):
    api("PUT", GIFTS, editor, json=PAGE)

    def change(number):
        if number % 4 == 0 and (sources := ok(api("GET", "libraries/help/"))["sources"]):
            return api("DELETE", f"libraries/help/sources/{sources[0]['id']}/", editor).status_code
        if number % 4 == 1:
            return api("DELETE", GIFTS, editor).status_code
        return api("PUT", GIFTS, editor, json=PAGE | {"text": f"They last {number} days."}).status_code

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(change, range(100))) <= {200, 201, 204, 404}
    assert len(search(api, "gift cards")) == Document.objects.count() <= 1


def test_two_files_of_one_name_are_refused(api, editor):
    files = [("file", ("index.md", b"One")), ("file", ("index.md", b"Two"))]

    assert "Two files are called" in api("POST", "libraries/help/files/", editor, files=files).text
    assert not Source.objects.exists()


@pytest.mark.slow
def test_uploads_are_read_in_the_background_and_a_bad_one_is_named(api, editor):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as members:
        for name, text in PAGES.items():
            members.writestr(name, text)
    files = {"site.zip": archive.getvalue(), "helmets.txt": b"Always wear a helmet.", "scan.pdf": b"No PDF"}
    sent = [("file", pair) for pair in files.items()]
    assert (
        api("POST", "libraries/help/files/", editor, files=sent, data={"base_url": SITE}).status_code == 202
    )

    library = once_read(api)
    zipped, loose = library["sources"]
    assert (library["pages"], zipped["files_read"], zipped["files_found"]) == (6, 5, 5)
    assert [each["key"] for each in loose["skipped"]] == ["scan.pdf"]
    assert search(api, "brakes squeal")[0]["url"] == f"{SITE}/bicycles/brakes"

    assert api("DELETE", f"libraries/help/sources/{zipped['id']}/", editor).status_code == 204
    assert [document.key for document in Document.objects.all()] == ["helmets.txt"]


@pytest.mark.slow
def test_a_site_is_read_again_on_its_schedule_and_an_outage_loses_nothing(api, editor):
    def opening_at(hour):
        return Answer(f"<h1>Opening hours</h1><p>We open at {hour}.</p>", 200, {"Content-Type": "text/html"})

    def come_due():
        job = eventually(Job.objects.filter(kind="sync", lease=None, due_at__gt=timezone.now()).first)
        assert timedelta(hours=23) < job.due_at - timezone.now() <= timedelta(hours=24)
        Job.objects.filter(pk=job.pk).update(due_at=timezone.now())
        eventually(lambda: not Job.objects.filter(pk=job.pk).exists(), 90)

    with RecordingServer() as site:
        site.default = opening_at("nine")
        api("POST", "libraries/help/sites/", editor, json={"url": site.url, "sync_hours": 24})
        once_read(api)
        site.default = opening_at("ten")
        come_due()
    come_due()

    assert [each["text"] for each in search(api, "opening hours")] == ["We open at ten."]
    assert Library.objects.get().sources.get(status="failed").error


@pytest.mark.slow
def test_a_sync_whose_process_is_killed_is_taken_up_again(server, api, editor):
    with RecordingServer() as site:
        site.default = Answer("<h1>Helmets</h1><p>Always wear one.</p>", 200, {"Content-Type": "text/html"})
        site.hold()
        api("POST", "libraries/help/sites/", editor, json={"url": site.url})
        site.wait_for()
        subprocess.run(["pkill", "-KILL", "--parent", str(server.process.pid)], check=True)
        site.release()

        assert once_read(api)["pages"] == 1
