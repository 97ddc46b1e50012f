import hashlib
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from decimal import Decimal
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse

from agents_app.models import Agent, Edge, LanguageModel, Revision, Team, Tool
from agents_app.spec import TeamSpec
from agents_app.teamfile import TeamFileError
from agents_app.teams import revisions
from tests.agents_app.teams.samples import SUPPORT, live, load
from tests.stored.test_releases import RELEASES


def edit(row, **values):
    for name, value in values.items():
        setattr(row, name, value)
    row.save()


EDITS = {
    "team saved": lambda agent: edit(agent.team, name="Other"),
    "agent saved": lambda agent: edit(agent, system_prompt="New"),
    "agent added": lambda agent: agent.team.agents.create(slug="tech"),
    "agent deleted": lambda agent: agent.delete(),
    "answer added": lambda agent: agent.answers.create(question="Q", answer="A"),
    "answers deleted": lambda agent: agent.answers.all().delete(),
    "answer moved away": lambda agent: edit(
        agent.answers.get(), agent=Team.objects.create(slug="other").agents.create(slug="a")
    ),
    "edge saved": lambda agent: edit(agent.edges_in.get(), context="none"),
    "edge deleted": lambda agent: agent.edges_out.get().delete(),
    "tool given": lambda agent: agent.tools.add(Tool.objects.create(slug="look", url="https://a.example")),
    "tool taken": lambda agent: agent.tools.clear(),
    "tool taken from its side": lambda agent: Tool.objects.get().agents.clear(),
    "tool deleted": lambda agent: Tool.objects.get().delete(),
    "agent's model deleted": lambda agent: LanguageModel.objects.get(slug="large").delete(),
    "team's model deleted": lambda agent: LanguageModel.objects.get(slug="small").delete(),
}


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_is_frozen_by_the_next_turn(team, billing, name):
    before = live(team)
    EDITS[name](billing)
    assert team.revisions.count() == 1
    assert revisions.live_revision(team.pk).number == 2
    assert live(team) != before


def test_an_unchanged_team_costs_one_query(team, django_assert_num_queries):
    live(team)
    with django_assert_num_queries(1):
        assert live(team).slug == "shop"


def test_saving_the_same_values_makes_no_revision(team, billing):
    edit(billing, system_prompt="")
    edit(team, variables={"plan": "free", "company": "Acme"})
    assert revisions.live_revision(team.pk).number == 1


@pytest.mark.parametrize(
    "odd", [{"temperature": 9}, {"examples": "one"}, {"keywords": [{"a": 1}]}, {"kind": "x"}, {"slug": "_"}]
)
def test_an_odd_value_keeps_the_last_good_revision(team, billing, odd, django_assert_num_queries):
    edit(billing, **odd)
    assert revisions.live_revision(team.pk).number == 1
    with django_assert_num_queries(1):
        revisions.live_revision(team.pk)
    assert revisions.draft_revision(team.pk).number == 1
    assert revisions.has_unpublished_edits(team)
    with pytest.raises(TeamFileError):
        revisions.publish(team, None)


def test_a_team_that_was_never_valid_has_no_agents_until_it_is(db):
    team = Team.objects.create(slug="new")
    agent = team.agents.create(slug="a", temperature=9)
    assert live(team).entry is None
    edit(agent, temperature=1)
    assert live(team).entry.slug == "a"


def test_under_review_edits_wait_for_publish(team, billing, admin_user):
    edit(team, review=True)
    assert not revisions.has_unpublished_edits(team)
    edit(billing, name="Money")
    revisions.record_edit(team, admin_user)
    assert live(team).agents[1].name == "Billing"
    assert revisions.has_unpublished_edits(team)

    draft = revisions.draft_revision(team.pk)
    assert (draft.number, revisions.spec_of(draft).agents[1].name) == (None, "Money")
    assert revisions.draft_revision(team.pk) == draft

    published = revisions.publish(team, admin_user, "Renamed")
    assert (published.number, published.author, published.note) == (2, admin_user, "Renamed")
    assert live(team).agents[1].name == "Money"
    assert revisions.draft_revision(team.pk) == published


def test_an_import_goes_live_under_review(db):
    team = load(SUPPORT + "review: true")
    load(SUPPORT.replace("Shop desk", "Store") + "review: true")
    assert live(team).name == "Store"


def test_an_import_keeps_edits_that_no_turn_had_frozen(team, billing):
    edit(billing, name="Money")
    load(SUPPORT)
    assert revisions.spec_of(team.revisions.get(number=2)).agents[1].name == "Money"
    assert live(team).agents[1].name == "Billing"


def test_restore_brings_back_agents_answers_and_edges(team, billing, admin_user):
    first = revisions.live_revision(team.pk)
    billing.delete()
    team.agents.create(slug="tech")
    restored = revisions.restore(first, admin_user)
    assert (restored.number, restored.digest, restored.author) == (3, first.digest, admin_user)
    assert Edge.objects.count() == 2
    assert Agent.objects.get(slug="billing").answers.get().question == "Where is my invoice?"


def test_restore_leaves_out_what_was_deleted_since_and_keeps_review_on(team):
    first = revisions.live_revision(team.pk)
    Tool.objects.all().delete()
    LanguageModel.objects.get(slug="large").delete()
    edit(team, review=True, name="Other")
    revisions.restore(first, None)
    spec = live(team)
    assert (spec.name, spec.review, spec.default_model) == ("Shop desk", True, "small")
    assert (spec.agents[1].model, spec.agents[1].tools) == (None, ())


def test_deleting_a_team_takes_its_rows_and_leaves_shared_ones(team):
    team.delete()
    assert (Revision.objects.count(), Agent.objects.count(), Tool.objects.count()) == (0, 0, 1)


def test_workers_that_freeze_at_once_make_one_revision(transactional_db):
    team = load(SUPPORT)
    edit(team, name="Other")
    barrier = Barrier(6)

    def freeze(_):
        barrier.wait()
        try:
            return revisions.live_revision(team.pk).number
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(freeze, range(6))) == {2}


def store(team, document):
    """Put a document in place of the live revision's, as another release would have written it."""
    digest = hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()
    Revision.objects.filter(pk=revisions.live_revision(team.pk).pk).update(document=document, digest=digest)


def test_a_stored_revision_opens_although_it_breaks_todays_rules(team, billing, admin_client):
    edit(billing, name="Money")
    document = revisions.live_revision(team.pk).document
    document |= {"history_tokens": 1, "daily_budget": "0.123456", "retired_key": True}
    document["chat"] |= {"colour": "red", "origins": ["shop"]}
    document["agents"][1] |= {"temperature": 9, "email": "nobody", "tools": ["return_to_caller"]}
    document["agents"][1]["answers"][0]["source_url"] = "ftp://help"
    document["agents"].append({"slug": "_odd", "name": "x" * 300})
    document["edges"].append({"source": "_odd", "target": "gone", "requires": {"reason": "Why"}})
    store(team, document)

    spec = live(team)
    assert (spec.history_tokens, spec.daily_budget, spec.chat.colour) == (1, Decimal("0.123456"), "red")
    assert (spec.agents[1].temperature, spec.agents[1].answers[0].source_url) == (9, "ftp://help")
    assert (spec.edges[-1].requires, spec.edges[-1].context) == ({"reason": "Why"}, "summary")
    assert "Agent added" in admin_client.get(reverse("admin:team_history", args=[team.pk])).text
    with pytest.raises(TeamFileError, match="history_tokens: This must be at least 100"):
        load(SUPPORT + "history_tokens: 1")


def assert_unchanged(team):
    assert not revisions.has_unpublished_edits(team)
    assert revisions.draft_revision(team.pk).number == 1
    assert revisions.record_edit(team, None).number == 1
    assert revisions.publish(team, None).number == 1
    assert team.revisions.count() == 1


def test_keys_added_since_a_revision_was_stored_are_not_an_edit(team):
    store(team, live(team).model_dump(mode="json", exclude_defaults=True))
    assert_unchanged(team)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_team_stored_by_a_release_is_unchanged_after_an_upgrade(db, without_embeddings, release):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((release / "database.sql").read_text())
        [(document, digest)] = database.execute("SELECT document, digest FROM agents_app_revision")
    team = load((release / "team.yaml").read_text(encoding="utf-8"))
    team.revisions.update(document=json.loads(document), digest=digest)
    assert_unchanged(team)


def test_columns_and_the_spec_have_the_same_defaults(db):
    team = Team.objects.create(slug="t")
    source, target = (team.agents.create(slug=slug) for slug in "ab")
    Edge.objects.create(source=source, target=target)
    agents, edges = [{"slug": "a"}, {"slug": "b"}], [{"source": "a", "target": "b"}]
    assert live(team) == TeamSpec(slug="t", agents=agents, edges=edges)
