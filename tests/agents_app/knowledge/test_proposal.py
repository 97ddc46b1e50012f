import pytest

from agents_app.knowledge.proposal import (
    Heading,
    propose_specialists,
    readable_name,
    suggestions_from,
    team_file,
)
from agents_app.knowledge.sections import Section, sections_inside
from agents_app.spec import TeamSpec


def pages(counts):
    return [Heading(f"Page {n}", section) for section, count in counts.items() for n in range(count)]


@pytest.mark.parametrize(
    ("counts", "sections"),
    [
        ({"Billing": 5, "Orders / Returns": 4, "Orders": 3, "": 2, "Legal": 1}, ["Orders", "Billing"]),
        (
            {"hc / en-us / Billing": 20, "hc / en-us / Orders": 10, "hc / de": 2},
            ["hc / en-us / Billing", "hc / en-us / Orders"],
        ),
        ({"": 30, "docs / a": 3, "docs / b": 2}, ["docs / a", "docs / b"]),
        ({"Billing": 90, "Orders": 6}, ["Billing", "Orders"]),
        ({"Billing": 300, "Orders": 300, "Tiny": 3}, ["Billing", "Orders"]),
        ({"Billing": 2, "billing": 2, "Orders": 3}, ["Billing", "Orders"]),
        ({name: 20 - n for n, name in enumerate("abcdefgh")}, list("abcdef")),
        ({"articles": 60, "sections": 12, "categories": 4}, []),
        ({"docs": 40}, []),
        ({"": 40}, []),
        ({}, []),
    ],
)
def test_specialists_come_from_where_the_pages_divide(counts, sections):
    assert [each.section for each in propose_specialists(pages(counts))] == sections


def test_a_section_counts_the_pages_of_those_inside_it_and_not_of_its_namesakes():
    counts = {"A": 1, "A / B": 2, "A / B / C": 4, "AB / D": 8}
    assert sections_inside("A", counts) == [Section("A / B", 6)]
    assert sections_inside("", counts) == [Section("AB", 8), Section("A", 7)]


@pytest.mark.parametrize(
    ("section", "name"),
    [
        ("02-getting_started", "Getting started"),
        ("360001-Billing-and-plans", "Billing and plans"),
        ("api-faq", "API FAQ"),
        ("iOS app", "iOS app"),
        ("Sign-in and security", "Sign-in and security"),
        ("2024", "2024"),
        ("hr", "HR"),
        ("--", "--"),
        ("請求", "請求"),
    ],
)
def test_names_are_readable(section, name):
    assert readable_name(section) == name


def test_suggestions_are_short_questions_from_each_section_in_turn():
    titles = [("A1?", "a"), ("A2?", "a"), ("A3?", "a"), ("A4?", "a"), ("Prices", "b"), ("B1?", "b")]
    headings = [Heading("Why " * 30 + "?", "c"), *(Heading(*each) for each in titles)]
    assert suggestions_from(headings) == ["A1?", "B1?", "A2?", "A3?"]


def test_sections_named_like_other_agents_get_slugs_of_their_own():
    specialists = propose_specialists(pages({"people": 5, "front desk": 4, "!!": 3, "??": 2}))
    team = TeamSpec(slug="team", **team_file("help", specialists, []))

    assert len(team.active_agents) == 6
    assert team.agents[1].description.startswith("Answers from pages such as “Page 0”, “Page 1”")


def test_the_greeting_is_left_to_the_stock_one_which_is_translated():
    assert (
        TeamSpec(slug="team", **team_file("help", propose_specialists(pages({"bikes": 3})), [])).chat.greeting
        == ""
    )
