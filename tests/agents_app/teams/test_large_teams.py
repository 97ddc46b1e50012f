import json
import random
import weakref
from itertools import permutations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents_app.matching import answer_index, readings, versions
from agents_app.matching.classifier import classifier_for
from agents_app.models import Edge, RevisionPart, SavedAnswer
from agents_app.spec import AgentSpec, TeamSpec
from agents_app.teamfile import import_team
from agents_app.teams import parts, revisions
from agents_app.teams.edges import connect, every_pair
from tests.agents_app.teams.samples import live

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("without_embeddings")]

SLUGS = [f"a{number}" for number in range(12)]
EDGES = [{"source": source, "target": target} for source, target in permutations(SLUGS, 2)]


def answers(numbers, words=3):
    return [{"question": f"What is {number}?", "answer": f"It is {number}. " * words} for number in numbers]


def shop(answers=(), edges=(), **settings):
    agents = [{"slug": SLUGS[0], "answers": answers}, *({"slug": slug} for slug in SLUGS[1:])]
    return {"slug": "shop", "agents": agents, "edges": edges, **settings}


def characters_stored(team):
    documents = map(json.dumps, team.revisions.values_list("document", flat=True))
    return sum(map(len, [*documents, *RevisionPart.objects.values_list("items", flat=True)]))


def rows_written(action):
    """How many agents, saved answers and edges were added, changed or deleted."""
    counts = []
    tables = [f'"agents_app_{name}"' for name in ("agent", "savedanswer", "edge")]

    def count(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        command, *words = sql.split(maxsplit=5)[:5]
        if command in ("INSERT", "UPDATE", "DELETE") and set(words) & set(tables):
            counts.append(sql.count("), (") + 1 if command == "INSERT" else context["cursor"].rowcount)
        return result

    with connection.execute_wrapper(count):
        action()
    return sum(counts)


def test_a_revision_stores_little_more_than_what_changed_and_opens_whole():
    documents = [shop(answers(range(start, 800), words=100), EDGES) for start in (0, 1)]
    team = import_team(documents[0])
    whole = characters_stored(team)
    import_team(documents[1])
    assert characters_stored(team) - whole < whole / 15

    revisions._specs.clear()
    parts._items.cache_clear()
    second, first = map(revisions.spec_of, revisions.history(team.pk))
    assert [first, second] == [TeamSpec(**document) for document in documents]
    assert first.agents[0].answers[-1] is second.agents[0].answers[-1]
    team.delete()
    assert not RevisionPart.objects.exists()


def test_long_lists_of_any_kind_come_back_as_they_were():
    agents = [{"slug": slug, "system_prompt": slug * 9000, "examples": ["same"] * 2000} for slug in "abc"]
    document = {"slug": "shop", "agents": agents, "variables": {"parts": "x", "answers": "y"}}
    assert live(import_team(document)) == TeamSpec(**document)


def test_a_test_chat_neither_reads_the_rows_nor_locks_the_team():
    team = import_team(shop(answers(range(3)), review=True))
    for text in ("One", "Two", "It is 0. " * 3):
        SavedAnswer.objects.filter(question="What is 0?").update(answer=text)
        revisions.record_edit(team, None)
        with CaptureQueriesContext(connection) as queries:
            draft = revisions.draft_revision(team.pk)
        assert len(queries) == 2
        assert revisions.spec_of(draft).agents[0].answers[0].answer == text
    assert draft.number == 1


def test_a_draft_that_was_cleared_away_is_made_again_and_goes_live_when_review_ends():
    team = import_team(shop(review=True))
    team.name = "Store"
    team.save()
    revisions.draft_revision(team.pk).delete()
    assert revisions.spec_of(revisions.draft_revision(team.pk)).name == "Store"
    assert live(team).name == ""
    team.review = False
    team.save()
    assert (live(team).name, revisions.draft_revision(team.pk).number) == ("Store", 2)


def test_only_the_rows_that_differ_are_written():
    saved = answers(range(20))
    team = import_team(shop(saved, EDGES))
    first = revisions.live_revision(team.pk)
    for other in [
        shop(saved, [EDGES[0] | {"context": "none"}, *EDGES[1:]]),
        shop(saved, EDGES[:50] + EDGES[51:]),
        shop(saved, EDGES[1:] + EDGES[:1]),
        shop([saved[0] | {"answer": "New"}, *saved[1:]], EDGES),
        shop(answers([99]) + saved, EDGES),
    ]:
        assert rows_written(lambda other=other: import_team(other)) == 1
        assert live(team) == TeamSpec(**other)
        assert rows_written(lambda: revisions.restore(first, None)) == 1
        assert live(team) == revisions.spec_of(first)
    Edge.objects.first().delete()
    assert rows_written(lambda: connect(team, every_pair(team), None)) == 1


def test_any_order_is_kept_and_a_row_added_later_comes_last():
    chance = random.Random(1)
    for _ in range(15):
        wanted = answers(chance.choices(range(8), k=chance.randrange(10)))
        team = import_team({"slug": "t", "agents": [{"slug": "a", "answers": wanted}]})
        team.agents.get().answers.create(question="Last", answer="A")
        questions = [answer.question for answer in live(team).agents[0].answers]
        assert questions == [*(answer["question"] for answer in wanted), "Last"]


def test_a_row_fits_between_two_whose_ranks_have_no_room():
    import_team(shop(answers([1, 2])))
    for row, rank in zip(SavedAnswer.objects.all(), [0.5, 0.5 + 2**-53], strict=True):
        SavedAnswer.objects.filter(pk=row.pk).update(rank=rank)
    document = shop(answers([1, 3, 4, 2]))
    assert live(import_team(document)) == TeamSpec(**document)


def test_edits_push_out_what_was_built_for_earlier_versions_and_nothing_else(monkeypatch):
    monkeypatch.setattr(versions, "MOST_TEXTS", 10)
    namesake = AgentSpec(slug=SLUGS[0], answers=answers(range(100, 110)))
    kept, built = answer_index.index_of(namesake), []
    for edit in range(4):
        team = TeamSpec(**shop(answers([*range(10), 20 + edit])))
        built += map(weakref.ref, (classifier_for(team), answer_index.index_of(team.agents[0])))
    assert [each() is not None for each in built] == [False] * 4 + [True] * 4
    assert answer_index.index_of(namesake) is kept


def test_an_edit_reads_only_the_answer_that_changed(monkeypatch):
    saved, read, texts = answers(range(200, 210)), readings.read, []
    answer_index.index_of(AgentSpec(slug="a", answers=saved))
    monkeypatch.setattr(readings, "read", lambda text: texts.append(text) or read(text))
    answer_index.index_of(AgentSpec(slug="a", answers=[*saved[1:], saved[0] | {"answer": "Reworded."}]))
    assert texts == ["Reworded."]
