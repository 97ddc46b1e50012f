import random

from agents_app.knowledge.passages import PASSAGE_CHARACTERS, split_page

LONGEST = PASSAGE_CHARACTERS * 1.6


def parts(markdown):
    return [(part.headings, part.text) for part in split_page(markdown)]


def test_a_passage_knows_every_heading_above_it():
    page = "Two plans.\n\n## Gold\n\n### How much?\n\n$99.\n\n## Silver\n\n### How much?\n\n$19."

    assert parts(page) == [
        ((), "Two plans."),
        (("Gold", "How much?"), "$99."),
        (("Silver", "How much?"), "$19."),
    ]


def test_a_heading_keeps_its_words_and_loses_its_marks():
    assert parts("## **Using** `run(**options)`\n\nSo.") == [(("Using run(**options)",), "So.")]


def test_a_heading_with_nothing_under_it_is_kept():
    assert parts("## Closed on Sundays\n\n## Parking\n\nFree.\n\n## No dogs") == [
        (("Closed on Sundays",), "Closed on Sundays"),
        (("Parking",), "Free."),
        (("No dogs",), "No dogs"),
    ]


def test_only_a_passage_below_the_first_screen_links_to_its_heading():
    page = f"## Top {{#top}}\n\n{'Some words. ' * 100}\n\n## Far down {{#far}}\n\nHere."

    assert {(part.headings, part.anchor) for part in split_page(page)} == {
        (("Top",), ""),
        (("Far down",), "far"),
    }


def test_each_piece_of_long_code_is_fenced_and_its_comments_are_no_headings():
    pieces = parts("```sh\n" + "# install it\napt install thing\n" * 80 + "```")

    assert len(pieces) > 2
    assert all(not above and text.startswith("```sh\n") and text.endswith("\n```") for above, text in pieces)


def test_each_piece_of_a_long_table_has_its_header():
    rows = [f"| Plan {number} | {number} euros |" for number in range(150)]
    texts = [text for _, text in parts("\n".join(["| Plan | Price |", "|---|---|", *rows]))]

    assert len(texts) > 2 and all(text.startswith("| Plan | Price |\n|---|---|\n| Plan ") for text in texts)
    assert all(any(row in text for text in texts) for row in rows)


def test_a_paragraph_that_is_mostly_addresses_keeps_only_its_words():
    link = "[{0}](https://help.example/reference/a/long/way/down#{0})".format

    assert parts(f"See {link('one')}.") == [((), f"See {link('one')}.")]
    assert parts(" ".join(map(link, ["one", "two", "three"]))) == [((), "one two three")]


def test_any_text_is_cut_to_size_and_loses_nothing():
    chance = random.Random(1)
    pieces = ["word ", "End. ", "\n", "\n\n", "退货政策", "。", "x" * 300, "\n- item ", "\n> said "]
    for _ in range(60):
        text = "Start " + "".join(chance.choices(pieces, [chance.random() ** 4 for _ in pieces], k=300))
        texts = [text for _, text in parts(text)]

        assert max(map(len, texts)) <= LONGEST
        assert "".join("".join(texts).split()) == "".join(text.split())
