"""A conversation's language: how it is chosen, where it holds, and what is understood in it."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from bs4 import BeautifulSoup

from agents_app.languages import LANGUAGES, for_visitor, override_visitor_language
from agents_app.office_hours import Closed
from agents_app.spec import TeamSpec
from conversations.routing.for_person import asks_for_person
from conversations.routing.keywords import asks_to_go_back
from conversations.saved_replies.short_answers import backs_out, yes_or_no
from conversations.saved_replies.small_talk import small_talk_in
from conversations.services.notifications.plain_text import as_html
from conversations.services.people.hours import closed_notice
from tests.conversations.services.people.helpers import DESK, Operator, all_mail, notices
from tests.support.chat import Chat, ok

ALL = list(LANGUAGES)
HELLO = {
    "en": "Hello! What can I help you with?",
    "fr": "Bonjour ! Que puis-je faire pour vous ?",
    "he": "שלום! במה אפשר לעזור?",
    "zh-hans": "你好！有什么可以帮你的？",
    "ca": "Hola! En què us puc ajudar?",
    "es": "¡Hola! ¿En qué puedo ayudarte?",
    "de": "Hallo! Womit kann ich Ihnen helfen?",
}


def team_in(*languages, **settings):
    return TeamSpec(slug="shop", agents=[{"slug": "front"}], languages=languages, **settings)


def test_the_language_is_the_named_one_or_the_browsers_or_the_default(client, make_team):
    make_team("front", public=True, languages=["fr", "zh-hans", "he"])
    make_team("front", slug="plain", public=True)

    def chosen(accept="", team="desk", **body):
        headers = {"Accept-Language": accept}
        started = client.post(
            "/api/v1/conversations/", {"team": team, **body}, "application/json", headers=headers
        )
        page = client.get(f"/chat/{team}/", body, headers=headers)
        assert BeautifulSoup(page.text, "html.parser").html["lang"] == started.json()["language"]
        assert "Accept-Language" in page["Vary"]
        return started.json()["language"]

    assert chosen() == chosen("de, he;q=0") == chosen(language="../../x") == "fr"
    assert chosen("he", language="zh-CN") == "zh-hans"
    assert chosen("en-GB, zh;q=0.5, he-IL;q=0.8") == chosen("he", language="de") == "he"
    assert chosen("fr", team="plain", language="fr") == "en"


def test_a_private_teams_page_does_not_tell_its_languages(client, make_team):
    make_team("front", languages=["he"])
    private, unknown = (
        client.get(f"/chat/{slug}/", headers={"Accept-Language": "he"}) for slug in ("desk", "nope")
    )
    assert private.text.replace("/desk/", "/nope/").replace(': "desk"', ': "nope"') == unknown.text


def test_chats_that_run_at_once_each_keep_their_language(server, key, make_team):
    make_team("front", default_model=None, languages=ALL)
    make_team("front", slug="plain", default_model=None)
    chats = [(Chat.start(server, "desk", key, language=code), code) for code in ALL * 2]
    chats += [(Chat.start(server, "plain", key), "en") for _ in range(2)]

    with ThreadPoolExecutor(len(chats)) as threads:
        replies = list(threads.map(lambda each: each[0].send("hi")["reply"], chats))

    assert replies == [HELLO[code] for _chat, code in chats]


def test_notices_errors_and_mail_are_the_visitors_and_the_rest_is_staffs(server, key, make_team):
    make_team("triage", DESK, edges=["triage>staff"], languages=["de", "he"])
    chat, dana = Chat.start(server, "desk", key, language="he"), Operator(server, "Dana")
    visitor = chat.as_visitor
    assert visitor.post("back/").json()["error"]["detail"] == "אין אל מי לחזור."
    with visitor.socket() as socket:
        socket.say(" ")
        assert socket.until("error")["detail"] == "ההודעה ריקה."

    ok(visitor.post("person/"))
    ok(visitor.post("contact/", email="noa@example.com"))
    assert dana.post(chat, "reply", text=" ").json()["error"]["detail"] == "The message is blank."
    dana.do(chat, "reply", text="ההזמנה 2024-AB נשלחה <היום>.")
    dana.do(chat, "close")

    assert chat.events("handoff")[0]["reason"] == "The visitor asked to talk to a person."
    assert notices(chat)[0].startswith("השיחה שלך הועברה לצוות שלנו.")
    assert notices(chat)[-1] == "השיחה נסגרה. הודעה חדשה תפתח אותה מחדש."
    mails = {mail["To"]: mail for mail in all_mail(server)}
    assert "a visitor is waiting" in mails["desk@shop.example"]["Subject"]
    assert mails["noa@example.com"]["Subject"].strip() == "התקבלה תשובה מאת Dana מצוות desk"
    html = BeautifulSoup(mails["noa@example.com"].get_body(["html"]).get_content(), "html.parser")
    assert {paragraph["dir"] for paragraph in html("p")} == {"rtl"}
    assert html.find(dir="ltr", string="2024-AB") and "<היום>" in html.text
    assert f"/chat/desk/?language=he#conversation={chat.id}&token=" in html.a["href"]


def test_a_refused_file_is_explained_in_the_visitors_language(start_chat):
    visitor = start_chat("front", languages=["es"], chat={"uploads": True}).as_visitor

    def refusal(name, data):
        return visitor.request("POST", "files/", files={"file": (name, data)}).json()["error"]["detail"]

    assert refusal("a.txt", b"") == "El archivo está vacío."
    assert refusal("a.txt", b"a\0b") == "No se ha podido leer el archivo. Prueba con otro formato."


def test_the_model_is_told_the_language_in_a_prefix_that_holds(start_chat, provider):
    chat = start_chat("front", languages=["ca", "en"])
    chat.send("A-17")
    chat.send("Thanks, and in English?")
    first, second = (request.system for request in provider.requests)
    assert first == second and "Until that is clear, use Catalan." in first


def test_a_visitor_reaches_a_person_and_comes_back_in_their_own_words(start_chat):
    edges = [{"source": "front", "target": "staff", "notice": "ask"}]
    chat = start_chat("front", DESK, edges=edges, default_model=None, router={}, languages=["de"])
    chat.send("Hallo")
    question = chat.send("Ich möchte bitte mit einem Menschen sprechen.")["question"]
    assert question["text"] == "Soll ich Sie mit einem Menschen verbinden?"
    with chat.as_visitor.socket() as socket:
        socket.say("Ja, bitte")
        socket.until("status", status="with_staff")
    turn = chat.send("Zurück!")
    assert (turn["owner"], turn["reply"]) == ("front", "Womit kann ich Ihnen noch helfen?")


@pytest.mark.parametrize(
    ("language", "yes", "no", "thanks", "back", "person", "not_person"),
    [
        (
            "en",
            "Yes please",
            "No thanks",
            "Thanks!",
            "Go back",
            "Can I talk to a human?",
            "I don't want a human",
        ),
        (
            "fr",
            "Oui, merci",
            "Non merci",
            "Merci beaucoup",
            "retour en arriere",
            "Je veux parler à quelqu’un",
            "Une personne",
        ),
        ("he", "כֵּן בבקשה", "לא תודה", "תודה רבה!", "חזור", "אני רוצה לדבר עם נציג", "אני לא רוצה נציג"),
        ("zh-hans", "好的", "不用了", "谢谢你", "返回。", "我要转人工", "不要转人工"),
        (
            "ca",
            "Sí, si us plau",
            "Ara no",
            "Moltes gràcies",
            "Enrere",
            "Vull parlar amb algú",
            "No vull parlar amb algú",
        ),
        (
            "es",
            "si, por favor",
            "No, gracias",
            "¡Muchas gracias!",
            "Atrás",
            "¿Puedo hablar con un humano?",
            "Una persona",
        ),
        (
            "de",
            "Ja, gerne",
            "Nein danke",
            "Vielen Dank",
            "zurück",
            "Ich will mit jemandem reden",
            "Für eine Person",
        ),
    ],
)
def test_short_messages_are_understood(language, yes, no, thanks, back, person, not_person):
    assert (yes_or_no(yes), yes_or_no(no), small_talk_in(thanks).intent) == (True, False, "thanks")
    assert asks_to_go_back(team_in(language), back)
    assert asks_for_person([language], person) and not asks_for_person([language], not_person)
    with override_visitor_language(language):  # what the chat itself shows, and tells them to write
        assert asks_to_go_back(team_in(language), for_visitor("Go back"))
        assert asks_for_person([language], for_visitor("Talk to a person"))
        assert (yes_or_no(for_visitor("Yes")), yes_or_no(for_visitor("No"))) == (True, False)
        advice = for_visitor("I still need this to go on: %s\n\nIf you would rather not, say “never mind”.")
    assert backs_out(re.search("[“„«](.+)[”“»]", advice)[1])


def test_only_a_teams_own_languages_go_back():
    assert not asks_to_go_back(team_in(), "zurück")
    assert not asks_to_go_back(team_in("de", router={"back_phrases": []}), "zurück")
    assert not asks_to_go_back(team_in("fr"), "retour")


@pytest.mark.parametrize(
    ("language", "date"),
    [
        ("en", "on Monday, January 4 at 09:30"),
        ("fr", "le lundi 4 janvier à 09:30"),
        ("he", "ביום שני, 4 בינואר בשעה 09:30"),
        ("zh-hans", "1月4日（星期一）09:30"),
        ("ca", "el 4/1/2027 a les 09:30"),
        ("es", "el lunes 4 de enero a las 09:30"),
        ("de", "am Montag, 4. Januar um 09:30"),
    ],
)
def test_a_closed_desk_gives_its_date_as_the_language_writes_it(language, date):
    with override_visitor_language(language):
        assert date in closed_notice(Closed(datetime(2027, 1, 4, 9, 30, tzinfo=ZoneInfo("Europe/Paris"))))


def test_a_mails_blocks_each_run_their_own_way():
    html = as_html("PayPal לא זמין כרגע.\n\n- הזמנה 12-B & עוד\n\nWe say שלום to all of you.")
    assert [block["dir"] for block in BeautifulSoup(html, "html.parser")(recursive=False)] == [
        "rtl",
        "rtl",
        "ltr",
    ]
    assert '<span dir="ltr">12-B</span> &amp; עוד' in html
