import json
import os
import struct
import tracemalloc
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from agents_app.knowledge import files, jsonl, listing
from agents_app.knowledge.files import files_at, files_in
from agents_app.knowledge.pages import File, Skipped, Unreadable

BASE = "https://help.example/docs"
TREE = {
    "README.md": "# Welcome",
    "billing/index.md": "# Billing",
    "billing/café menu.mdx": "# Menu",
    "billing/tax/vat.html": "<h1>VAT</h1>",
    "slides.pptx": "slides",
    "old.zip": "zip",
    **dict.fromkeys([".git/notes.md", "~$draft.docx", "node_modules/a/b.md", "img/a.PNG", "site.css"], "-"),
}


def zipped(members, method=ZIP_DEFLATED):
    stream = BytesIO()
    with ZipFile(stream, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return stream.getvalue()


def uploaded(name, data, base_url=""):
    return list(files_in(name, data, base_url, lambda count: None))


def as_lines(*pages):
    return "".join(json.dumps(page, ensure_ascii=False) + "\n" for page in pages)


def patched(data, offset, value):
    """The zip with a field changed in its first member's directory entry."""
    start = data.index(b"PK\x01\x02") + offset
    return data[:start] + value + data[start + len(value) :]


@pytest.fixture
def folder(tmp_path):
    for name, text in TREE.items():
        (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "docs" / name).write_text(text)
    return tmp_path / "docs"


def test_a_folder_gives_its_pages_with_their_addresses_and_names_what_it_cannot_read(folder):
    counts = []
    *pages, nested, slides = files_at(folder, BASE, counts.append)
    assert pages == [
        File("README.md", b"# Welcome", f"{BASE}/"),
        File("billing/café menu.mdx", b"# Menu", f"{BASE}/billing/caf%C3%A9%20menu", folders=("billing",)),
        File("billing/index.md", b"# Billing", f"{BASE}/billing/", folders=("billing",)),
        File(
            "billing/tax/vat.html",
            b"<h1>VAT</h1>",
            f"{BASE}/billing/tax/vat.html",
            folders=("billing", "tax"),
        ),
    ]
    assert (nested.key, slides.key, counts) == ("old.zip", "slides.pptx", [6])
    assert "zip inside" in nested.cause and ".docx" in slides.cause


@pytest.mark.parametrize(
    "spell", [str, "docs/{}".format, "./{}".format, lambda name: f"docs/{name}".replace("/", "\\")]
)
def test_a_zip_gives_what_its_folder_gives(folder, spell):
    data = zipped(
        {"__MACOSX/docs/._a.md": "-"} | {spell(name): text for name, text in reversed(TREE.items())}
    )
    assert uploaded("Docs.ZIP", data, BASE) == list(files_at(folder, BASE + "/", lambda count: None))


def test_names_in_a_zip_from_macos_are_read_as_written():
    data = zipped({"cafeXX.md": "# Menu"}).replace(b"cafeXX", "cafe\u0301".encode())
    assert uploaded("docs.zip", data) == [File("café.md", b"# Menu")]


def test_links_out_of_a_folder_and_pipes_are_not_read(tmp_path):
    (top := tmp_path / "docs").mkdir()
    (tmp_path / "private.md").write_text("private")
    (top / "a.md").write_text("# A")
    for name, target in {
        "b.md": "a.md",
        "c.md": "../private.md",
        "d": "..",
        "e": ".",
        "f.md": "f.md",
    }.items():
        (top / name).symlink_to(target)
    os.mkfifo(top / "g.md")
    a, b, *skipped = files_at(top, "", lambda count: None)
    assert (a, b) == (File("a.md", b"# A"), File("b.md", b"# A"))
    assert [(each.key, "outside the folder" in each.cause) for each in skipped] == [
        *(("c.md", True), ("d", True), ("f.md", False), ("g.md", False))
    ]


def test_a_chosen_file_is_never_passed_over_in_silence():
    assert uploaded("C:\\Docs\\.faq.md", b"# FAQ") == [File(".faq.md", b"# FAQ")]
    assert "cannot be read" in uploaded("logo.png", b"png")[0].cause


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: patched(data, 8, b"\x01"), "encrypted"),
        (lambda data: data.replace(b"first", b"FIRST"), "damaged"),
        (lambda data: patched(data, 10, bytes([ZIP_BZIP2])), "Deflate"),
        (lambda data: patched(data, 24, struct.pack("<I", 200 << 20)), "larger than the limit"),
    ],
)
def test_a_bad_member_is_named_and_the_rest_go_in(spoil, cause):
    bad, good = uploaded("docs.zip", spoil(zipped({"a.md": "first", "b.md": "second"}, ZIP_STORED)))
    assert (bad.key, good) == ("a.md", File("b.md", b"second"))
    assert cause in bad.cause


@pytest.mark.parametrize("name", ["a.md", "a.jsonl"])
def test_a_member_that_understates_its_size_is_not_expanded(name):
    data = patched(zipped({name: bytes(20 << 20)}), 24, struct.pack("<I", 100))
    tracemalloc.start()
    [result] = uploaded("docs.zip", data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "damaged" in result.cause and peak < 10 << 20


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("docs.zip", b"not a zip", "docs.zip: It is damaged"),
        ("docs.zip", zipped({"logo.png": "-"}), "nothing in it to read"),
        ("docs.zip", zipped({"a.md": bytes(600_000), "b.md": bytes(600_000)}), "limit of 1 MB"),
        ("docs.zip", zipped({"a.md": "-", "b.jsonl": "{}\n" * 3}), "more than 3 files"),
        ("pages.jsonl", b"\n" * 10, "more than 3 files"),
        ("pages.jsonl", b"", "nothing in it to read"),
    ],
    ids=range(6),
)
def test_a_source_is_refused_before_any_file_is_given(monkeypatch, name, data, cause):
    monkeypatch.setattr(files, "MAX_FILES", 3)
    monkeypatch.setattr(listing, "MAX_UNPACKED_MEGABYTES", 1)
    with pytest.raises(Unreadable, match=cause):
        next(files_in(name, data, "", lambda count: None))


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(Unreadable, match=r"no file or folder at .*missing"):
        next(files_at(tmp_path / "missing", "", lambda count: None))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_line_is_a_page(encoding):
    text = as_lines(
        {"url": f"{BASE}/a", "title": "Café", "text": "One\u2028line", "section": "Billing / Tax"},
        {"url": "a", "title": 404, "text": "Two", "agent": "finance"},
        {"Title": "Plain", "Text": "Three", "url": None},
    )
    assert uploaded("pages.jsonl", text.replace("\n", "\r\n\r\n").encode(encoding), BASE) == [
        File(f"{BASE}/a", "One\u2028line".encode(), f"{BASE}/a", "text/markdown", "Café", ("Billing", "Tax")),
        File(f"{BASE}/a (2)", b"Two", f"{BASE}/a", "text/markdown", "404", ("finance",)),
        File("pages.jsonl: Plain", b"Three", "", "text/markdown", "Plain"),
    ]


def test_keys_differ_across_the_files_of_a_source():
    line = as_lines({"url": BASE, "text": "Hello"})
    pages = uploaded("docs.zip", zipped({"a.jsonl": line * 2, "more/b.jsonl": line}))
    assert [page.key for page in pages] == [BASE, f"{BASE} (2)", f"{BASE} (3)"]


@pytest.mark.parametrize(
    ("line", "cause", "hides_others"),
    [
        (b'{"text": "cut sho', "not JSON", True),
        (b"[1]", "one JSON object", True),
        (b'{"text": "caf\xe9"}', "not UTF-8", True),
        (b'{"text": "%s"}' % (b"x" * 300), "larger than the limit", True),
        (b'{"title": "Empty"}', "no “text”", False),
        (b'{"text": ["a"]}', "must be text", False),
        (b'{"text": "a", "url": "javascript:go()"}', "not a web address", False),
    ],
)
def test_a_bad_line_is_named_by_its_number(monkeypatch, line, cause, hides_others):
    monkeypatch.setattr(jsonl, "MAX_LINE_LENGTH", 100)
    first, bad, last = uploaded("pages.jsonl", b'{"text": "a"}\n\n%s\n{"text": "b"}' % line)
    assert (first.data, last.data) == (b"a", b"b")
    assert bad == Skipped("pages.jsonl, line 3", bad.cause, hides_others=hides_others)
    assert cause in bad.cause
