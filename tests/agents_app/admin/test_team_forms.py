from decimal import Decimal

import pytest
from django.urls import reverse

from agents_app.models import Agent, Edge, Library, SavedAnswer, Team, Tool
from agents_app.teams import revisions
from agents_app.teams.starters import load_starter
from tests.agents_app.admin.editing import (
    form_values,
    live,
    make_model,
    make_team,
    refusal,
    save,
    soup,
    url_of,
)


def left_at_default(spec):
    return {name for name, field in type(spec).model_fields.items() if getattr(spec, name) == field.default}


def test_every_team_setting_can_be_typed(admin_client):
    team, front, other = make_team("front", "other")
    model = make_model()
    save(
        admin_client,
        url_of(team),
        **dict.fromkeys(["default_model", "summary_model", "router_model"], model.pk),
        **dict.fromkeys(["description", "chat_title", "chat_greeting"], "Text"),
        instructions="Be brief.\r\nBe kind.",
        public="on",
        review="on",
        show_agents="",
        languages=["fr"],
        variables="company: Acme: the shop\r\n\r\n plan：pro ",
        entry_agent=other.pk,
        fallback_agent=front.pk,
        router_mode="model",
        cooldown_turns=5,
        back_phrases="zurück\r\n戻る",
        max_handoffs_per_turn=2,
        max_tool_calls_per_turn=7,
        history_tokens=900,
        daily_budget="1.5",
        conversation_budget="0.1",
        retention_days=30,
        chat_colour="#112233",
        chat_suggestions="Hi",
        chat_ratings="on",
        chat_uploads="on",
        chat_origins="HTTPS://Shop.Example:443/help?x=1\r\nhttp://localhost:3000/\r\nhttps://bücher.example",
    )

    spec = revisions.spec_of(revisions.publish(team, None))
    assert left_at_default(spec) == {"format", "edges", "guardrails"}  # the last two have forms of their own
    assert left_at_default(spec.router) == left_at_default(spec.chat) == set()
    assert spec.instructions == "Be brief.\nBe kind."
    assert spec.variables == {"company": "Acme: the shop", "plan": "pro"}
    assert spec.daily_budget == Decimal("1.5")
    assert spec.router.back_phrases == ("zurück", "戻る")
    assert spec.chat.origins == (
        "https://shop.example",
        "http://localhost:3000",
        "https://xn--bcher-kva.example",
    )


def test_every_agent_setting_can_be_typed(admin_client, admin_user):
    team, colleague = make_team("legal")
    tool = Tool.objects.create(slug="refund", url="https://shop.example/")
    answer = {
        "question": "Q",
        "answer": "A",
        "also_asked": "q1\r\nq2",
        "source_url": "https://help.example/a",
    }
    response = save(
        admin_client,
        url_of(Agent, "add") + f"?team={team.pk}",
        **dict.fromkeys(["name", "description", "system_prompt", "no_answer"], "Billing"),
        **{"answers-TOTAL_FORMS": 1} | {f"answers-0-{name}": text for name, text in answer.items()},
        kind="human",
        enabled="",
        model=make_model().pk,
        temperature="0.2",
        max_tokens=100,
        reasoning="off",
        keywords="chargeback",
        examples=" I was charged twice \r\n\r\nno\r\nno",
        tools=[tool.pk],
        consults=[colleague.pk],
        email="desk@example.com",
        wait_minutes=20,
        mon="9-17",
        knowledge=[Library.objects.create(slug="help").slug],
        sections="Billing",
    )

    _colleague, agent = live(team).agents
    assert left_at_default(agent) == left_at_default(agent.answers[0]) == set()
    assert agent.examples == ("I was charged twice", "no")
    assert revisions.live_revision(team.pk).author == admin_user
    assert response.url == reverse("admin:team_overview", args=[team.pk])


def test_every_handoff_setting_can_be_typed(admin_client):
    team, front, billing = make_team("front", "billing")
    save(
        admin_client,
        url_of(Edge, "add"),
        source=front.pk,
        target=billing.pk,
        description="Money",
        tool_name="to_billing",
        context="none",
        redact=["email", "card"],
        notice="ask",
        notice_text="May I?",
        requires="order_id: The order number",
        formats="order_id: A-12345",
        when="plan: pro",
        returns="on",
        router="",
    )

    (edge,) = live(team).edges
    assert left_at_default(edge) == set()
    assert (edge.redact, edge.requires) == (("email", "card"), {"order_id": "The order number"})


def test_only_a_new_handoff_starts_with_results_shared(admin_client):
    team, front, billing, tech = make_team("front", "billing", "tech")
    save(admin_client, url_of(Edge.objects.create(source=billing, target=front)))
    save(admin_client, url_of(Edge, "add"), source=front.pk, target=billing.pk)
    save(admin_client, url_of(Edge, "add"), source=front.pk, target=tech.pk, share_results="")
    admin_client.post(reverse("admin:team_connect", args=[team.pk]), {"pair": "tech front"})
    admin_client.post(reverse("admin:team_connect_all", args=[team.pk]))
    unshared = [edge.key for edge in live(team).edges if not edge.share_results]
    assert (len(live(team).edges), unshared) == (6, [("billing", "front"), ("front", "tech")])


def test_the_history_words_changes_to_reasoning_sharing_and_tool_calls(admin_client):
    team, front, billing = make_team("front", "billing")
    edge = Edge.objects.create(source=front, target=billing)
    revisions.live_revision(team.pk)
    save(admin_client, url_of(front), reasoning="low")
    save(admin_client, url_of(edge), share_results="on")
    save(admin_client, url_of(team), max_tool_calls_per_turn=5)
    page = " ".join(soup(admin_client.get(reverse("admin:team_history", args=[team.pk]))).text.split())
    assert "Thinking before it answers not set → A little" in page
    assert "Pass on what tools found no → yes" in page
    assert "Most tool calls for one message 30 → 5" in page


def test_saving_untouched_forms_makes_no_new_version(admin_client):
    team = load_starter("support")
    before = revisions.live_revision(team.pk)
    for row in [team, team.agents.exclude(answers=None)[0], Edge.objects.all()[0]]:
        save(admin_client, url_of(row))
    assert revisions.live_revision(team.pk) == before


@pytest.mark.parametrize(
    ("kind", "field", "typed", "cause"),
    [
        ("team", "variables", "company Acme", "no colon"),
        ("team", "variables", "my plan: pro", "“my plan” cannot be used"),
        ("team", "variables", "a: 1\na: 2", "twice"),
        ("team", "chat_origins", "shop.example", "https://"),
        ("team", "chat_origins", "https://a..example", "misspelt"),
        ("team", "chat_colour", "red", "#4f46e5"),
        ("team", "cooldown_turns", "101", "100"),
        ("team", "max_handoffs_per_turn", "21", "20"),
        ("team", "max_tool_calls_per_turn", "201", "200"),
        ("team", "history_tokens", "99", "100"),
        ("team", "daily_budget", "-1", "0"),
        ("team", "retention_days", "0", "1"),
        ("agent", "temperature", "2.1", "2"),
        ("agent", "temperature", "nan", "number"),
        ("agent", "max_tokens", "0", "1"),
        ("agent", "examples", "a\0b", "Null"),
        ("edge", "tool_name", "to billing", "cannot be used"),
        ("edge", "tool_name", "return_to_caller", "of that name"),
        ("edge", "tool_name", "transfer_to_tech", "of that name"),
        ("edge", "requires", "reason: Why", "refund_reason"),
        ("answer", "source_url", "javascript:alert(1)", "https://"),
        ("answer", "answer", "  ", "required"),
    ],
)
def test_what_could_not_go_live_is_refused_with_its_cause(admin_client, kind, field, typed, cause):
    team, front, billing, _ = make_team("front", "billing", "tech")
    rows = {
        "team": team,
        "agent": front,
        "edge": Edge.objects.create(source=front, target=billing),
        "answer": SavedAnswer.objects.create(agent=front, question="Q", answer="A"),
    }
    assert cause in refusal(admin_client, url_of(rows[kind]), **{field: typed})[field]


def test_slugs_come_from_names_in_any_script_and_never_change(admin_client):
    for name in ("Поддержка", "Поддержка!"):
        save(admin_client, url_of(Team, "add"), name=name)
    team, twin = Team.objects.order_by("pk")
    assert (team.slug, twin.slug) == ("podderzhka", "podderzhka-2")

    for name in ("客服", "客服。", "!!!"):
        save(admin_client, url_of(Agent, "add"), team=team.pk, name=name)
    save(admin_client, url_of(team.agents.all()[0]), name="Other", slug="other", team=twin.pk)
    assert [agent.slug for agent in live(team).agents] == ["kefu", "kefu-2", "untitled"]


@pytest.mark.parametrize("slug", ["FRONT", "-front"])
def test_a_typed_slug_must_be_free_and_well_formed(admin_client, slug):
    team, _ = make_team("front")
    assert "slug" in refusal(admin_client, url_of(Agent, "add"), team=team.pk, name="New", slug=slug)


def test_a_new_agent_does_not_displace_the_first(admin_client):
    team, *_ = make_team("front", "billing")
    team.agents.update(position=3)
    save(admin_client, url_of(Agent, "add"), team=team.pk, name="New")
    assert [agent.slug for agent in live(team).agents] == ["front", "billing", "new"]


def test_handoffs_join_two_agents_of_one_team_once(admin_client):
    _, front, billing = make_team("front", "billing")
    _, stranger = make_team("stranger", slug="other")
    Edge.objects.create(source=front, target=billing)
    for target, cause in [(front, "itself"), (stranger, "same team"), (billing, "already")]:
        assert (
            cause in refusal(admin_client, url_of(Edge, "add"), source=front.pk, target=target.pk)["target"]
        )


def test_a_team_starts_only_with_one_of_its_own_agents(admin_client):
    team, _ = make_team("front")
    _, stranger = make_team("stranger", slug="other")
    assert "entry_agent" in refusal(admin_client, url_of(team), entry_agent=stranger.pk)


def test_hundreds_of_answers_are_edited_a_page_at_a_time(admin_client):
    team, front = make_team("front")
    SavedAnswer.objects.bulk_create(
        SavedAnswer(agent=front, question=f"Q{n}", answer="A") for n in range(500)
    )
    url = url_of(front) + "?answers-page=3"
    values = form_values(admin_client, url)
    assert (values["answers-TOTAL_FORMS"], values["answers-0-question"]) == ("20", "Q40")

    front.answers.filter(question="Q0").delete()  # a colleague's edit shifts every page
    assert admin_client.post(url, values | {"answers-0-answer": "New"}).status_code == 302

    answers = live(team).agents[0].answers
    assert (len(answers), [a.question for a in answers if a.answer == "New"]) == (499, ["Q40"])
    found = admin_client.get(url_of(SavedAnswer, "changelist"), {"agent": front.pk, "q": "Q499"})
    assert found.context["cl"].result_count == 1


def test_deleting_an_agent_says_what_goes_and_is_recorded(admin_client, admin_user):
    team, front, billing = make_team("front", "billing")
    Team.objects.update(entry_agent=front)
    Edge.objects.create(source=front, target=billing)
    SavedAnswer.objects.create(agent=front, question="Q", answer="A")

    page = admin_client.get(url_of(front, "delete")).text
    assert all(text in page for text in ("1 saved answer", "1 handoff", "will start with Billing"))
    admin_client.post(url_of(front, "delete"), {"post": "yes"})

    assert revisions.history(team.pk)[0].author == admin_user
    assert list(live(team).active_agents) == ["billing"]


def test_deleting_a_team_says_what_goes(admin_client):
    team, *_ = make_team("front", "billing")
    revisions.live_revision(team.pk)
    assert "agents (2)" in admin_client.get(url_of(team, "delete")).text
    response = admin_client.post(url_of(team, "delete"), {"post": "yes"})
    assert response.url == url_of(Team, "changelist")
    assert not Agent.objects.exists()


def test_answers_deleted_in_bulk_are_one_edit(admin_client, admin_user):
    team, front = make_team("front")
    ids = [SavedAnswer.objects.create(agent=front, question=text, answer="A").pk for text in "abc"]
    chosen = {"action": "delete_selected", "post": "yes", "_selected_action": ids[:2]}
    admin_client.post(url_of(SavedAnswer, "changelist"), chosen)
    assert [revision.author for revision in revisions.history(team.pk)] == [admin_user]
    assert [answer.question for answer in live(team).agents[0].answers] == ["c"]


def test_only_a_first_desk_with_no_examples_is_taught_to_hear_a_request_for_a_person(admin_client):
    team, _ = make_team("front")
    other, _ = make_team("front", slug="other")
    add = url_of(Agent, "add")
    save(admin_client, add, team=team.pk, name="First", kind="human")
    save(admin_client, add, team=team.pk, name="Second", kind="human")
    save(admin_client, add, team=other.pk, name="Robot", kind="ai")
    save(admin_client, add, team=other.pk, name="Taught", kind="human", examples="Un humain")
    examples = dict(Agent.objects.values_list("name", "examples"))
    assert "I want to talk to a person" in examples["First"]
    assert [examples[name] for name in ("Second", "Robot", "Taught")] == [[], [], ["Un humain"]]


@pytest.mark.parametrize("slug", ["support", "travel", "workbench"])
def test_a_starter_team_has_nothing_to_check(admin_client, slug):
    page = admin_client.get(reverse("admin:team_overview", args=[load_starter(slug).pk]))
    assert [finding.text for finding in page.context["findings"] if finding.level != "info"] == []
    assert "to check" not in page.text
