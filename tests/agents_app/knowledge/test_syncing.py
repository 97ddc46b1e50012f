import io
import shutil

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from agents_app.knowledge import syncing
from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.syncing import Superseded, sync
from agents_app.matching import embeddings
from agents_app.models import Document, Library, Passage, Source
from tests.support.help_centre import PAGES, SITE, found, load_library, titles_found, write_files
from tests.support.tool_servers import RecordingServer

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("without_embeddings")]


@pytest.fixture
def embedded(monkeypatch):
    """The passages that have been sent to be embedded."""
    texts = []
    monkeypatch.setattr(embeddings, "embed_passage", texts.append)
    return texts


def counts(report):
    return report.added, report.changed, report.unchanged, report.removed


def import_knowledge(*arguments):
    output = io.StringIO()
    call_command("import_knowledge", *map(str, arguments), stdout=output, stderr=io.StringIO())
    return output.getvalue()


def test_a_sync_changes_only_what_changed_and_removes_what_is_gone(tmp_path):
    source = load_library(tmp_path)
    before = dict(Document.objects.values_list("key", "pk"))
    write_files(
        tmp_path, {"about.md": "# Our workshop\n\nWe moved to Tromsø.", "new.md": "# Helmets\n\nWear one."}
    )
    (tmp_path / "bicycles/brakes.md").unlink()

    assert counts(sync(source)) == (1, 1, 3, 1)
    assert Document.objects.get(key="orders/returns.md").pk == before["orders/returns.md"]
    assert found("our workshop")[0].text == "We moved to Tromsø."
    assert titles_found("brakes squeal caliper") == []
    assert Document.objects.count() == 5 and not Passage.objects.filter(text__contains="Bergen").exists()


def test_a_sync_with_no_change_leaves_the_version(tmp_path):
    source = load_library(tmp_path)
    version = Library.objects.get().version
    write_files(tmp_path, {"about.md": PAGES["about.md"].replace("\n", "\r\n")})

    assert counts(sync(source)) == (0, 0, 5, 0)
    assert Library.objects.get().version == version


def test_only_the_changed_passage_of_a_page_is_embedded_again(tmp_path, request):
    source = load_library(tmp_path)
    Passage.objects.update(vector=b"\0\0")
    embedded = request.getfixturevalue("embedded")
    write_files(tmp_path, {"orders/returns.md": PAGES["orders/returns.md"].replace("five", "nine")})
    sync(source)

    assert len(embedded) == 1 and "nine working days" in embedded[0]


def test_new_pages_go_live_together_at_the_end(tmp_path, monkeypatch):
    monkeypatch.setattr(syncing, "SAVE_PASSAGES", 1)
    source, seen = load_library(tmp_path), []
    write_files(tmp_path, {name: text + "\nAsk for the zeppelin." for name, text in PAGES.items()})
    sync(source, lambda report: seen.append((report.read, report.found, len(titles_found("zeppelin")))))

    assert seen[0][0] < 2 and seen[-1] == (5, 5, 0) and {live for *_, live in seen} == {0}
    assert len(titles_found("zeppelin")) == 5


def test_an_interrupted_sync_keeps_the_old_pages_and_resumes(tmp_path, monkeypatch, embedded):
    monkeypatch.setattr(syncing, "SAVE_PASSAGES", 1)
    source = load_library(tmp_path, {"0.md": "The old page."})
    write_files(tmp_path, {f"{n}.md": f"Locker {n}." for n in range(6)})
    embedded.clear()

    def interrupt(report):
        if report.read == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sync(source, interrupt)
    assert [page.text for page in Document.objects.live_in(source.library)] == ["The old page."]
    assert "interrupted" in Source.objects.get(status="failed").error

    assert counts(sync(source)) == (5, 1, 0, 0)
    assert len(embedded) == 6


def test_a_sync_that_loses_the_database_has_not_failed(tmp_path, monkeypatch):
    def lose_the_database(drafts):
        raise OperationalError("the connection is lost")

    source = load_library(tmp_path)
    monkeypatch.setattr(syncing, "stage", lose_the_database)
    monkeypatch.setattr("os.nice", lambda increment: 0)

    with pytest.raises(CommandError, match="Lost the database: the connection is lost"):
        call_command("sync_source", source.pk)
    assert Source.objects.values_list("status", "error").get() == ("reading", "")


def test_of_two_syncs_at_once_the_later_one_wins(tmp_path):
    source = load_library(tmp_path)
    write_files(tmp_path, {"about.md": "First edit."})

    def sync_again(report):
        write_files(tmp_path, {"about.md": "Second edit."})
        sync(source)

    with pytest.raises(Superseded):
        sync(source, sync_again)
    assert Document.objects.get(key="about.md").text == "Second edit."
    assert Source.objects.get().status == "ready"


def test_a_page_that_cannot_be_read_any_more_keeps_its_last_good_version(tmp_path):
    source = load_library(tmp_path)
    (tmp_path / "about.md").write_bytes(b"\xff\x00\xfe\x01")

    assert [each.key for each in sync(source).skipped] == ["about.md"]
    assert titles_found("founded in Bergen") == ["Our workshop"]
    assert Source.objects.get().skipped[0]["key"] == "about.md"


@pytest.mark.parametrize("folder_stays", [True, False])
def test_a_source_that_is_gone_or_empty_keeps_its_pages(tmp_path, folder_stays):
    source = load_library(tmp_path / "pages")
    shutil.rmtree(tmp_path / "pages")
    if folder_stays:
        (tmp_path / "pages").mkdir()

    with pytest.raises(Unreadable):
        sync(source)
    assert Source.objects.get(status="failed").error
    assert Document.objects.live_in(source.library).count() == 5


def test_the_command_names_what_it_skips_and_syncs_when_run_again(tmp_path):
    write_files(tmp_path, PAGES | {"prices.pdf": "Not really a PDF."})

    first = import_knowledge("help", tmp_path, "--base-url", SITE)
    assert "Skipped prices.pdf: " in first and "5 pages added" in first
    assert "0 pages added, 0 changed, 5 unchanged" in import_knowledge("help", tmp_path)
    assert found("founded in Bergen")[0].url == f"{SITE}/about"
    assert Document.objects.get(key="orders/returns.md").section == "orders"


def test_two_pages_with_the_same_question_both_keep_their_answer(tmp_path):
    load_library(tmp_path)

    assert {each.place for each in found("How long does it take?")[:2]} == {
        "Returns › How long does it take?",
        "Shipping › How long does it take?",
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["no slug", "."], "slug"),
        (["help", "help.example/docs"], "There is no file or folder"),
        (["help", ".", "--base-url", "help.example"], "--base-url"),
    ],
)
def test_a_mistyped_command_makes_no_library(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        import_knowledge(*arguments)
    assert not Library.objects.exists()


def test_the_command_keeps_to_the_address_guard():
    with RecordingServer() as site, pytest.raises(CommandError, match="HANDOFF_PRIVATE_HOSTS"):
        import_knowledge("help", site.url)
    assert not site.requests


def test_a_name_may_hold_any_space_or_joiner(tmp_path):
    names = ["Prix\xa0HT.md", "返品\u3000方法.md", "9.41\u202fAM.md", "سفارش\u200cها.md"]
    line = '{"title": "Gift\\tcards\\n", "text": "They last two years."}'
    source = load_library(tmp_path, dict.fromkeys(names, "Ask us.") | {"pages.jsonl": line})

    assert {page.key for page in source.documents.all()} == {*names, "pages.jsonl: Gift cards"}


def test_a_file_that_breaks_its_parser_is_named_and_the_rest_go_in(tmp_path):
    odd = {"cut.html": "<!-- cut short", "log.html": "<pre>Beep&#7;beep&#x1B;&#33;</pre>"}
    source = load_library(tmp_path, PAGES | odd)

    assert [each["key"] for each in Source.objects.get(status="ready").skipped] == ["cut.html"]
    assert "Beep beep !" in source.documents.get(key="log.html").text
