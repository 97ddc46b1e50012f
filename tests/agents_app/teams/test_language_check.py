import pytest

from agents_app.knowledge.written import write_document
from agents_app.matching.embeddings import MULTILINGUAL_MODEL
from agents_app.models import Library
from agents_app.teamfile import import_team
from agents_app.teams.checks import check_team

pytestmark = pytest.mark.django_db

ENGLISH = ["I was charged twice", "Send my invoice", "A refund for 東京, please"]


def suggestions(examples=ENGLISH, **settings):
    agents = [{"slug": "billing", "examples": examples, "knowledge": ["help"]}]
    findings = check_team(import_team({"slug": "t", "agents": agents, **settings}), serving=False)
    return [finding.text for finding in findings if MULTILINGUAL_MODEL in finding.text]


def test_an_english_team_is_left_in_peace():
    assert suggestions() == suggestions(languages=["en"]) == []


def test_the_teams_languages_call_for_the_multilingual_model_until_it_is_set(settings):
    [text] = suggestions(languages=["en", "fr", "he"])
    assert "French, Hebrew" in text

    settings.HANDOFF_EMBEDDING_MODEL = MULTILINGUAL_MODEL
    assert suggestions(languages=["en", "fr", "he"]) == []


@pytest.mark.parametrize(
    "examples", [["Où est ma facture ?", "Je veux un avoir"], ["我要退款", "איפה החשבונית"]]
)
def test_so_do_its_examples(examples):
    assert suggestions([*ENGLISH[:2], *examples])


def test_so_do_its_pages():
    library = Library.objects.create(slug="help")
    write_document(library, "1", "Rückgabe", "Sie können die Ware mit der Post an uns senden.")
    write_document(library, "2", "Versand", "Der Versand ist für Sie kostenlos.")
    assert suggestions()
