from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from agents_app.models import Document, Library, Source
from conversations.models import Job
from tests.agents_app.admin.editing import live, make_team, save, signed_in, soup, url_of, values_of
from tests.conversations.admin.libraries.using import (
    MARKUP,
    form_with,
    link,
    read_what_waits,
    said,
    send,
    upload,
    url,
    zipped,
)
from tests.conversations.admin.reading import listed, opened, rows, words
from tests.support.help_centre import titles_found


def test_a_library_is_added_and_renamed(editor):
    added = save(editor, url_of(Library, "add"), name="Help centre")
    library = Library.objects.get(slug="help-centre")
    assert added.url == url(library) and "It has no pages yet" in words(opened(editor, added.url))

    save(editor, url_of(library), name="Manuals")
    assert link(opened(editor, url_of(Library, "changelist")), "Manuals") == url(library)


def test_deleting_names_the_teams_and_notices_a_new_one(editor, library):
    team, _front = make_team("front")
    confirmed = values_of(form_with(opened(editor, url_of(library, "delete")), "Yes, delete it"))
    send(editor, url(library), "Give it to that team's agents", team=team.pk)
    assert live(team).agents[0].knowledge == ("help",)
    assert "Support: Front" in words(opened(editor, url(library)).select_one("#users"))
    assert link(opened(editor, f"/admin/teams/{team.pk}/").select_one(".team-agents"), "help") == url(library)

    stale = said(editor.post(url_of(library, "delete"), confirmed, follow=True))
    assert "Nothing was deleted" in stale and "can no longer answer from it: Support" in stale
    send(editor, url(library), "Read again")
    send(editor, url_of(library, "delete"), "Yes, delete it")
    assert not (Library.objects.exists() or Document.objects.exists() or Job.objects.filter(kind="sync"))


def test_a_site_is_read_scheduled_and_removed(editor, site):
    library = Library.objects.create(slug="help")
    assert "Waiting to start" in said(
        send(editor, url(library, "add-site/"), "Read the site", address=site.url)
    )
    read_what_waits()
    page = opened(editor, url(library))
    assert "6 pages" in words(page) and not page.select("[data-busy]")
    assert [words(each) for each in page.select(".library-skipped :is(dt, dd)")] == [
        "The site answered 404 Not Found.",
        f"{site.url}lost.html",
    ]

    assert library.sources.get().sync_hours == 24
    send(editor, url(library), "Save", sync_hours="")
    assert library.sources.get().sync_hours is None and not Job.objects.filter(kind="sync")

    removal = link(page, "Remove")
    assert "Its 6 pages leave the library" in words(opened(editor, removal)) and titles_found("brakes")
    send(editor, removal, "Yes, remove it")
    assert not titles_found("brakes")
    assert "has been removed" in said(editor.get(removal, follow=True))


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("our help centre", "not a web address"),
        ("ftp://127.0.0.1/", "not a web address"),
        ("http://[127.0.0.1/", "not a web address"),
        ("http://sam:secret@127.0.0.1/", "password"),
    ],
)
def test_a_bad_address_is_explained(editor, library, address, cause):
    assert cause in said(send(editor, url(library, "add-site/"), "Read the site", address=address))
    assert library.sources.count() == 1


def test_files_that_cannot_be_read_are_named_and_the_rest_go_in(editor):
    library = Library.objects.create(slug="help")
    files = [upload(f"{n}.txt", f"Page number {n}.") for n in range(120)]
    files += [upload("empty.md", ""), zipped("more.zip", {"a/b.md": "Bells.", "c.md": "Chains."})]
    with CaptureQueriesContext(connection) as many_files:
        send(editor, url(library, "upload/"), "Upload", uploads=files, base_url="help.example/files")
    query_count = len(many_files)
    read_what_waits()

    page = words(opened(editor, url(library)))
    assert "Pages 122" in page and "The file is empty. empty.md" in page
    assert Document.objects.get(key="7.txt").url == "https://help.example/files/7.txt"

    again = {"uploads": upload("7.txt", "Seven."), "base_url": "help.example/files"}
    with CaptureQueriesContext(connection) as one_file:
        send(editor, url(library, "upload/"), "Upload", **again)
    assert query_count < 2 * len(one_file)  # chats wait for these on SQLite
    read_what_waits()
    assert Document.objects.get(key="7.txt").text == "Seven."

    send(editor, url(library), "Forget those left out")
    read_what_waits()
    page = words(opened(editor, url(library)))
    assert "Pages 122" in page and "empty.md" not in page

    twins = [upload("a.md", "One"), upload("a.md", "Two")]
    assert "Two files are called" in said(send(editor, url(library, "upload/"), "Upload", uploads=twins))


def test_only_a_page_that_would_stay_deleted_can_be_deleted(editor, library):
    send(editor, url(library, "upload/"), "Upload", uploads=[upload("cafe\u0301.md", "# Coffee\n\nFree.")])
    read_what_waits()
    pages = opened(editor, url(library, "pages/"))

    assert "would come back" in said(editor.post(link(pages, "Returns") + "delete/", follow=True))
    send(editor, link(opened(editor, link(pages, "Coffee")), "Delete"), "Yes, delete it")
    assert Document.objects.count() == 5 and not library.sources.get(kind="uploads").uploads.exists()
    assert "changed or deleted" in said(editor.get(link(pages, "Coffee"), follow=True))


def test_progress_a_stall_and_a_failure_are_told_apart(editor, library):
    def shown(**columns):
        Source.objects.update(**columns)
        return words(opened(editor, url(library)))

    now = timezone.now()
    assert "Read 3 of the 1,200" in shown(status="reading", files_read=3, files_found=1200, progress_at=now)
    assert "Reading stopped an hour ago" in shown(progress_at=now - timedelta(minutes=61))
    assert "No route. The pages that it had are still in use" in shown(status="failed", error="No route.")
    assert "Waiting to start" in said(send(editor, url(library), "Read again"))


def test_the_search_box_shows_what_an_agent_would_get(editor, library):
    first = opened(editor, url(library), q="My brakes squeal").select_one(".library-passage")
    assert words(first).startswith("Adjusting disc brakes If the brakes squeal")
    assert "loosen both caliper bolts" in words(opened(editor, first.a["href"]))
    assert "Nothing was found" in words(opened(editor, url(library), q="Mona Lisa"))
    assert "Null characters" in words(opened(editor, url(library), q="a\0"))


def test_pages_are_filtered_by_section_and_words(editor, library):
    pages = url(library, "pages/")
    in_orders = pages + link(opened(editor, pages).select_one("#sections"), "orders 2")
    assert listed(editor, in_orders) == ["Returns", "Shipping"]
    assert listed(editor, pages, q="BATTERY") == ["Charging the battery"]
    for nothing in ({"section": "order"}, {"q": "%"}, {"q": "\0"}, {"source": "9" * 30}, {"source": "x"}):
        assert listed(editor, pages, **nothing) == []


def test_long_lists_are_paged_and_load_no_text(editor, library):
    source = library.sources.get()
    Document.objects.bulk_create(
        Document(source=source, key=n, state="live", title=n, section="z") for n in range(100)
    )
    with CaptureQueriesContext(connection) as queries:
        assert len(rows(opened(editor, url(library, "pages/"), page=2))) == 50
        opened(editor, url(library))
        opened(editor, f"/admin/teams/from-library/{library.pk}/")
    assert len(queries) < 60 and not [each for each in queries if 'document"."text' in each["sql"]]


def test_other_peoples_text_stays_text(editor, library):
    Library.objects.update(name=MARKUP)
    Source.objects.update(location=MARKUP, status="failed", error=MARKUP, base_url=MARKUP)
    Source.objects.update(skipped=[{"key": MARKUP, "cause": MARKUP}])
    Document.objects.update(title=MARKUP, key=MARKUP)
    Document.objects.filter(section="orders").update(section=MARKUP)
    document = Document.objects.get(text__contains="squeal")
    document.passages.update(text=MARKUP, headings=[MARKUP, MARKUP])

    pages = ["", "?q=brakes+squeal", "pages/", f"pages/?section={MARKUP}", f"pages/{document.pk}/"]
    pages += [f"sources/{document.source_id}/remove/"]
    others = [f"/admin/teams/from-library/{library.pk}/", url_of(library, "delete")]
    for address in [*(url(library, page) for page in pages), *others]:
        page = soup(editor.get(address))
        assert MARKUP in page.text and not page.select("img[src=x]"), address


def test_a_viewer_is_offered_only_what_they_can_open(library):
    viewer = signed_in("Viewer")
    starts = ["", "?q=nothing", "pages/", f"pages/{Document.objects.first().pk}/", "questions/"]
    pages = [opened(viewer, url(library, page)) for page in starts]
    links = {each["href"] for page in pages for each in page.select("a[href^='/admin/']")}
    assert {each for each in links if viewer.get(each).status_code != 200} == set()
    assert not any(page.select("form[method=post]") for page in pages)


def test_roles_from_before_libraries_get_them_as_far_as_they_have_agents(db):
    Permission.objects.filter(codename__endswith="_library").delete()
    Group.objects.get(name="Editor").permissions.remove(Permission.objects.get(codename="delete_agent"))
    migration = import_module("agents_app.migrations.0009_roles_get_libraries")
    migration.grant(apps, SimpleNamespace(connection=connection))

    granted = Permission.objects.filter(codename__endswith="_library").values_list("group__name", "codename")
    editors = {("Editor", f"{verb}_library") for verb in ("view", "add", "change")}
    assert set(granted) == editors | {("Viewer", "view_library")}
