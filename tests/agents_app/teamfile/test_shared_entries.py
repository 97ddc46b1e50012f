import pytest

from agents_app.models import LanguageModel, Provider, Team, Tool
from agents_app.teamfile import SharedEditRefused, TeamFileError
from tests.agents_app.teams.samples import SUPPORT, load

MOVED = SUPPORT.replace("llm.example", "other.example")


@pytest.fixture
def provider(team):
    Provider.objects.update(api_key="sk-old", preset="openai")
    return Provider.objects.get()


@pytest.mark.parametrize("options", [{}, {"update_fields": ["base_url"]}])
def test_a_key_does_not_follow_its_provider_to_a_new_address(provider, options):
    provider.base_url = "https://other.example/v1"
    provider.save(**options)
    provider.refresh_from_db()
    assert (provider.api_key, provider.api_key_env) == ("", "")


def test_a_key_given_with_the_new_address_is_kept(provider):
    provider.base_url, provider.api_key = "https://other.example/v1", "sk-new"
    provider.save()
    provider.refresh_from_db()
    assert (provider.api_key, provider.api_key_env) == ("sk-new", "")


@pytest.mark.parametrize(
    ("url", "kept"),
    [
        ("https://SHOP.example/v2", True),
        ("https://other.example/orders", False),
        ("http://shop.example/orders", False),
        ("https://shop.example:8443/orders", False),
    ],
)
def test_secret_headers_stay_only_with_their_host(team, url, kept):
    Tool.objects.update(secret_headers="X-Key: 1")
    tool = Tool.objects.get()
    tool.url = url
    tool.save()
    assert bool(Tool.objects.get().secret_headers) == kept


def test_repeating_a_provider_keeps_what_belongs_to_the_installation(provider):
    load(SUPPORT.replace(", api_key_env: ACME_API_KEY", ""))
    provider.refresh_from_db()
    assert (provider.api_key, provider.api_key_env, provider.preset) == ("sk-old", "ACME_API_KEY", "openai")


@pytest.mark.parametrize(("trusted", "variable"), [(True, "ACME_API_KEY"), (False, "")])
def test_only_a_trusted_import_names_a_variable_for_a_new_address(provider, trusted, variable):
    load(MOVED, may_read_environment=trusted)
    provider.refresh_from_db()
    assert (provider.api_key, provider.api_key_env) == ("", variable)


def test_an_untrusted_import_never_sets_a_variable(db):
    load(SUPPORT, may_read_environment=False)
    assert Provider.objects.get().api_key_env == ""


def test_without_permission_shared_entries_may_only_be_repeated(team):
    load(SUPPORT.replace("slug: shop", "slug: second"), may_edit_shared=False, may_read_environment=False)
    with pytest.raises(SharedEditRefused, match=r"line 10, providers\[0\].*differs in: base_url"):
        load(MOVED.replace("slug: shop", "slug: third"), may_edit_shared={"tools", "models"})
    assert set(Team.objects.values_list("slug", flat=True)) == {"shop", "second"}


def test_an_entry_is_replaced_by_what_the_file_says(team):
    load(SUPPORT.replace(", fallback: small", "").replace("method: POST", "kind: http\n    timeout: 3"))
    assert LanguageModel.objects.get(slug="large").fallback is None
    assert Tool.objects.values_list("method", "timeout").get() == ("GET", 3)


def test_a_fallback_cycle_through_installed_models_is_refused(team):
    with pytest.raises(TeamFileError, match="small → large → small"):
        load(
            "slug: t\nagents: [{slug: a}]\nmodels: [{slug: small, provider: acme, name: s, fallback: large}]"
        )
