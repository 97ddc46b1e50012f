"""Imports new editions of the library and of the team, one after another, while both are in use."""

import io
import zipfile

from benchmarks.soak.script import team_file

SECONDS_BETWEEN = 40
STUCK_AFTER = 900  # a sync gives way to chats, which here never stop
LIVE_PAGES = """
SELECT page.key, page.text, string_agg(passage.text, ' ') FROM agents_app_document page
LEFT JOIN agents_app_passage passage ON passage.document_id = page.id
WHERE page.state = 'live' GROUP BY page.id
"""


def pages_of(edition):
    """Each edition drops some pages, adds others, and changes the rest."""
    numbers = range(edition % 7, edition % 7 + 40)
    return {f"{number}.md": f"We advise rule {number} of edition {edition}." for number in numbers}


def is_whole(live, edition):
    """`live` has each page's key, its text and that of its passages."""
    pages = pages_of(edition)
    has_its_words = all(
        pages.get(key, "?") in text and pages[key] in (parts or "") for key, text, parts in live
    )
    return len(live) == len(pages) and has_its_words


def import_edition(run, provider, shop, edition):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as files:
        for name, text in pages_of(edition).items():
            files.writestr(name, f"# Rule {name}\n\n{text}")
    run.ask(
        "POST", "libraries/manual/files/", files={"file": ("manual.zip", archive.getvalue())}, expect=[202]
    )
    run.ask("PUT", "teams/desk/", json=(team := team_file(provider, shop, edition)))
    stored = run.ask("GET", "teams/desk/").json()
    for part in ("agents", "edges", "guardrails"):
        assert len(stored[part]) == len(team[part]), f"the team's {part} are {stored[part]}"
    assert f"edition {edition}." in stored["agents"][0]["description"], "the team is not the one imported"

    def is_ready(_worker):
        [source] = run.ask("GET", "libraries/manual/").json()["sources"]
        live = run.query(LIVE_PAGES)
        may_be_old = source["status"] != "ready" and (is_whole(live, edition - 1) or edition == 1)
        assert is_whole(live, edition) or may_be_old, f"the library is not one whole edition: {source}"
        return source["status"] == "ready"

    run.until(is_ready, f"the import of edition {edition}", pause=3, patience=STUCK_AFTER)
    found = run.ask("GET", "libraries/manual/search/", params={"q": "advise rule"}).json()["results"]
    assert found and all(f"edition {edition}." in each["text"] for each in found), f"a search finds {found}"
    run.count("imports")


def keep_importing(run, provider, shop):
    edition = 1
    while not run.stopping.wait(SECONDS_BETWEEN):
        edition += 1
        with run.reporting(f"import {edition}"):
            import_edition(run, provider, shop, edition)
