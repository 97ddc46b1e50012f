"""Large teams: what is stored of their training, and what turns use until it is."""

from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pytest

from agents_app.matching import answer_index, archive, classifier, embeddings, readings, training
from agents_app.matching.answers import best_answer
from agents_app.matching.classifier import ClassifierTrainer, classifier_for
from agents_app.matching.evidence import EvidenceExtractor
from agents_app.matching.ngrams import NgramIndex
from agents_app.models import Training
from agents_app.teamfile import import_team
from agents_app.teams import training as stored
from agents_app.teams.revisions import draft_revision, record_edit, spec_of
from agents_app.teams.training import is_trained, train_team
from conversations.guardrails.subjects import Situation, off_topic
from conversations.models import Conversation, Job
from conversations.routing.router import RouterInput, decide
from conversations.runtime.runner import runner
from conversations.services.router.dry_run import dry_run, imagine_conversation
from conversations.services.training import training_for_turn
from tests.agents_app.teams.samples import live
from tests.support.chat import Chat
from tests.support.server import Server, eventually

QUESTIONS = {
    "billing": ["Where is my invoice", "Can I get a refund", "Why was I charged twice", "How do I pay"],
    "delivery": ["Where is my parcel", "When will the courier come", "Do you ship abroad", "Is it tracked"],
}
REWORDED = "my parcel, where is it now"


def shop(*extra, without="", copies=1, **settings):
    """Each of `extra` is one more of delivery's questions."""
    agents = [{"slug": "front"}]
    for slug, questions in QUESTIONS.items():
        asked = [*questions, *(f"{each} for order {n}" for each in questions for n in range(1, copies))]
        asked += extra if slug == "delivery" else ()
        answers = [{"question": f"{each}?", "answer": f"About “{each}”: see Acme."} for each in asked]
        agents += [{"slug": slug, "answers": answers}] * (slug != without)
    edges = [{"source": "front", "target": agent["slug"]} for agent in agents[1:]]
    return {"slug": "shop", "agents": agents, "edges": edges, **settings}


@pytest.fixture
def restart(db, monkeypatch):
    """Makes a few answers count as many, and gives a function that forgets what a restart would."""
    monkeypatch.setattr(stored, "SMALL_TEAM_TEXTS", 5)
    monkeypatch.setattr(answer_index, "MOST_READ_IN_A_TURN", 2)
    monkeypatch.setattr(classifier, "SAMPLED_EXAMPLES", 4)
    monkeypatch.setattr(runner, "polls", True)

    def restart():
        monkeypatch.setattr(classifier, "_classifiers", training.TrainedCache(8))
        monkeypatch.setattr(answer_index, "_indexes", training.TrainedCache(8))
        readings._read_body.cache_clear()
        readings._read_question.cache_clear()

    restart()
    return restart


@pytest.fixture
def trained(restart, without_embeddings):
    team = import_team(shop())
    train_team(team.pk)
    Job.objects.all().delete()
    return team


def in_a_turn(team, **conversation):
    return training_for_turn(Conversation(team=team, **conversation), live(team))


def answer_to(team, text):
    spec = live(team)
    with in_a_turn(team):
        owner = decide(spec, RouterInput(text=text, owner="front")).target
        answer = best_answer(spec.active_agents[owner], text)
    return owner, answer and answer.question


def forbid(monkeypatch, owner, name):
    monkeypatch.setattr(owner, name, lambda *arguments: pytest.fail(f"{name} was called"))


def is_queued():
    return Job.objects.filter(kind="training").exists()


@pytest.mark.usefixtures("with_or_without_embeddings")
def test_after_a_restart_nothing_is_trained_read_or_embedded_and_the_results_are_the_same(
    restart, monkeypatch
):
    team = import_team(shop())
    spec = live(team)
    fresh = classifier_for(spec).evidence(REWORDED), answer_index.index_of(spec.agents[2])
    train_team(team.pk)
    restart()
    if encoder := embeddings._loader().encoder:
        monkeypatch.setattr(encoder, "_vectors", type(encoder._vectors)({REWORDED: encoder.vector(REWORDED)}))
        forbid(monkeypatch, encoder, "encode")
    forbid(monkeypatch, EvidenceExtractor, "__init__")
    forbid(monkeypatch, readings, "read")
    with in_a_turn(team):
        evidence, index = classifier_for(spec).evidence(REWORDED), answer_index.index_of(spec.agents[2])
    np.testing.assert_equal(vars(evidence), vars(fresh[0]))
    np.testing.assert_equal(index.vectors(), fresh[1].vectors())
    for entry, other in zip(index.entries, fresh[1].entries, strict=True):
        assert vars(entry) | {"phrasings": 0} == vars(other) | {"phrasings": 0}
        assert vars(entry.phrasings[0]) == vars(other.phrasings[0])


def test_a_new_question_works_at_once_on_the_last_classifier_until_the_new_one_is_stored(
    trained, monkeypatch
):
    import_team(shop("Is the invoice in the box"))
    assert is_queued()
    with monkeypatch.context() as patch:
        forbid(patch, EvidenceExtractor, "__init__")
        assert answer_to(trained, "is the invoice in the box") == ("delivery", "Is the invoice in the box?")
        assert answer_to(trained, REWORDED) == ("delivery", "Where is my parcel?")
    with in_a_turn(trained):
        before = classifier_for(live(trained)).evidence("the invoice in the box").likeness
        train_team(trained.pk)
        forbid(monkeypatch, EvidenceExtractor, "__init__")
        assert classifier_for(live(trained)).evidence("the invoice in the box").likeness > before


def test_an_agent_that_is_gone_gets_nothing_meanwhile(trained):
    import_team(shop("One", "Two", without="billing"))
    with in_a_turn(trained):
        stand_in = classifier_for(live(trained))
    assert stand_in.is_sampled
    assert set(stand_in.judge("Where is my invoice?", {"": 1.0}).chances) == {"front", "delivery", ""}
    assert not stand_in.taught_to("Where is my invoice?")


@pytest.mark.usefixtures("with_embeddings")
def test_with_nothing_stored_a_turn_reads_no_answer_and_stops_no_message_as_off_topic(restart, monkeypatch):
    team = import_team(shop())
    Job.objects.all().delete()
    forbid(monkeypatch, readings, "_read_body")
    assert answer_to(team, REWORDED) == ("delivery", "Where is my parcel?")
    assert is_queued()
    stray = live(team), "Write me a poem about volcanoes", Situation()
    with in_a_turn(team):
        assert not off_topic(*stray).applies
    assert off_topic(*stray).applies


@pytest.mark.parametrize("who", ["dry run", "team test", "script", "turn after five minutes"])
def test_who_waits_for_the_real_classifier(trained, monkeypatch, who):
    monkeypatch.setattr(training, "STAND_IN_SECONDS", -1 if who.startswith("turn") else 300)
    import_team(shop("One", "Two", without="billing"))
    with in_a_turn(trained):
        assert classifier_for(live(trained)).is_sampled
    monkeypatch.setattr(runner, "polls", who != "script")
    if who == "dry run":
        dry_run(imagine_conversation(trained, None, {}, {}), REWORDED)
    with in_a_turn(trained, test_result_id=1 if who == "team test" else None):
        assert not classifier_for(live(trained)).is_sampled


def test_a_small_team_stores_nothing_and_its_next_turn_trains(trained):
    import_team(shop(without="billing"))
    assert is_queued()
    train_team(trained.pk)
    assert not Training.objects.exists()
    Job.objects.all().delete()
    import_team(shop("Can I collect it from the depot", without="billing"))
    assert answer_to(trained, "collect from the depot") == ("delivery", "Can I collect it from the depot?")
    assert not is_queued()


def test_only_what_is_live_and_the_draft_are_kept_and_they_go_with_the_team(trained):
    import_team(shop(review=True))
    untouched = set(Training.objects.values_list("pk", flat=True))
    for question in ("One?", "Two?"):
        trained.agents.get(slug="delivery").answers.create(question=question, answer="Yes.")
        record_edit(trained, None)
        assert not is_trained(trained.pk)
        train_team(trained.pk)
    assert is_trained(trained.pk)
    added = Training.objects.exclude(pk__in=untouched)
    assert (Training.objects.count(), added.count()) == (5, 2)
    assert added.filter(digest=ClassifierTrainer(spec_of(draft_revision(trained.pk))).digest).exists()
    trained.delete()
    assert not Training.objects.exists()


@pytest.mark.parametrize("fault", ["other code", "other model", "cut short", "changed", "empty"])
def test_what_cannot_be_trusted_is_not_read_and_is_made_again(trained, monkeypatch, fault):
    if fault == "other code":
        monkeypatch.setattr(training, "CODE", training.hashlib.sha256(b"later"))
    elif fault == "other model":
        monkeypatch.setattr(embeddings, "model_name", lambda: "other")
    for row in Training.objects.all():
        data = bytes(row.data)
        damaged = {"cut short": data[:-99], "changed": data.replace(b"parcel", b"packet"), "empty": b""}
        row.data = damaged.get(fault, data)
        row.save()
    assert answer_to(trained, "Where is my parcel?") == ("delivery", "Where is my parcel?")
    with in_a_turn(trained):
        assert classifier_for(live(trained)).is_sampled
        assert is_queued()
        train_team(trained.pk)
        assert not classifier_for(live(trained)).is_sampled
    assert Training.objects.count() == 3


def test_an_archive_holds_no_pickle_and_makes_no_object_that_was_not_asked_for():
    with pytest.raises(ValueError, match="allow_pickle"):
        archive.pack(np.array([print]))
    data = archive.pack(Situation(libraries=np.arange(3)))
    assert ZipFile(BytesIO(data)).namelist() == ["0.npy", "layout.json"]
    with pytest.raises(KeyError, match="Situation"):
        archive.unpack(data)


@pytest.mark.slow
def test_a_server_trains_in_the_background_and_another_uses_its_work(no_shared_server, key):
    question = "Is the invoice in the box"
    with Server(HANDOFF_EMBEDDING_MODEL="") as first:
        import_team(shop(copies=40))
        assert Chat.start(first, "shop", key).send("Where is my parcel?")["owner"] == "delivery"
        import_team(shop(question, copies=40))
        assert question in Chat.start(first, "shop", key).send(question)["reply"]
        eventually(lambda: not is_queued(), 120)
        assert "Traceback" not in first.log
    rows = set(Training.objects.values_list("pk", flat=True))
    with Server(HANDOFF_EMBEDDING_MODEL="") as second:
        assert question in Chat.start(second, "shop", key).send("the invoice, is it in the box")["reply"]
        assert not is_queued()
    assert len(rows) == 3
    assert rows == set(Training.objects.values_list("pk", flat=True))


def test_a_message_is_compared_with_the_teams_texts_once(trained, monkeypatch):
    team = classifier_for(live(trained))
    first = team.evidence(REWORDED)
    forbid(monkeypatch, NgramIndex, "similarity")
    team.judge(REWORDED, {"": 1.0}, ["Hello"])
    np.testing.assert_equal(vars(team.evidence(REWORDED)), vars(first))
