import pytest

from agents_app.teamfile import TeamFileError, dump, parse

EDGE = "slug: t\nedges:\n  - {source: a, target: b, %s}\n"


def edge(text):
    return parse((EDGE % text).encode(), "t.yaml")["edges"][0]


@pytest.mark.parametrize(
    ("typed", "place", "words"),
    [
        ("description: Refunds, context:none", "description", "context:none"),
        ("description: Refunds, and swaps, Context:none", "description", "Context:none"),
        ("description: Refunds, contxt:none", "description", "contxt:none"),
        ("description: Refunds, context：none", "description", "context：none"),
        ("description: Refunds, context=none", "description", "context=none"),
        ("description: Refunds, context none", "description", "context none"),
        ("description: Refunds context:none", "description", "context:none"),
        ("description: Refunds，redact:email", "description", "redact:email"),
        ("description: Refunds, returns", "description", "returns"),
        ("when: {plan: pro, region:eu}", "when.plan", "region:eu"),
        ("requires: {order: The number, email}", "requires.order", "email"),
    ],
)
def test_a_setting_never_becomes_part_of_a_text(typed, place, words):
    with pytest.raises(TeamFileError) as caught:
        edge(typed)
    assert f"line 3, edges[0].{place}: “{words}” could be a setting" in str(caught.value)


@pytest.mark.parametrize(
    "text",
    ["Refunds, returns and swaps", "From 9:00, 10:30 on Sundays", "See, https://a.example/b", "A, name"],
)
def test_a_sentence_keeps_its_commas(text):
    assert edge(f"description: {text}, context: none") == edge(f"description: '{text}', context: none")


def test_quoted_and_exported_text_may_look_like_a_setting():
    text = "Refunds, context:none"
    assert edge(f'description: "{text}"')["description"] == text
    exported = dump({"edges": [{"description": text}]})
    assert parse(exported.encode(), "t.yaml") == {"edges": [{"description": text}]}
