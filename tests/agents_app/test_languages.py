import pytest

from agents_app.teamfile import TeamFileError, dump, export_team
from agents_app.teams.revisions import live_revision
from tests.agents_app.admin.editing import form_values, save, url_of
from tests.agents_app.teams.samples import live, load

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("without_embeddings")]

SMALL = "slug: t\nagents: [{slug: a}]\n"


def test_a_team_has_no_languages_unless_it_names_some():
    team = load(SMALL)
    assert live(team).languages == ()
    assert "languages" not in export_team(team)


def test_a_file_may_spell_languages_as_browsers_do_and_keeps_their_order():
    team = load(SMALL + "languages: [zh, fr-FR, EN_us, zh-Hans-HK, fr]")
    assert live(load(dump(export_team(team)))).languages == ("zh-hans", "fr", "en")


@pytest.mark.parametrize("tag", ["ru", "zh-TW", "french"])
def test_a_language_that_the_chat_lacks_is_refused_with_the_choices(tag):
    with pytest.raises(TeamFileError, match=f"“{tag}” is not a language.* en, fr, he"):
        load(SMALL + f"languages: [en, {tag}]")


def test_saving_the_form_untouched_keeps_the_order(admin_client):
    team = load(SMALL + "languages: [de, he, en]")
    assert form_values(admin_client, url_of(team))["default_language"] == "de"
    save(admin_client, url_of(team))
    assert (live(team).languages, live_revision(team.pk).number) == (("de", "he", "en"), 1)


@pytest.mark.parametrize(
    ("edits", "languages"),
    [
        ({"default_language": "en"}, ("en", "fr")),
        ({"default_language": "ca"}, ("ca", "fr", "en")),
        ({"languages": ["en", "fr", "he"]}, ("fr", "en", "he")),
        ({"languages": ["en"]}, ("en",)),
        ({"languages": []}, ()),
    ],
)
def test_the_default_language_comes_first(admin_client, edits, languages):
    team = load(SMALL + "languages: [fr, en]")
    save(admin_client, url_of(team), **edits)
    assert live(team).languages == languages
