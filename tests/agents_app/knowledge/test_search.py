import pytest

from agents_app.knowledge import search
from agents_app.knowledge.excerpts import PROMPT_CHARACTERS, for_prompt, likely_to_answer
from agents_app.knowledge.ranking import Query
from agents_app.knowledge.syncing import sync
from agents_app.matching import embeddings
from tests.support.help_centre import PAGES, SITE, found, load_library, titles_found, write_files

pytestmark = pytest.mark.django_db


def test_pages_are_found_by_their_words_even_misspelt(with_or_without_embeddings, tmp_path):
    load_library(tmp_path)

    assert titles_found("Do you deliver to Norway?")[0] == "Shipping"
    assert titles_found("my brakes are squeeling")[0] == "Adjusting disc brakes"
    assert found("battery in winter")[0].place == "Charging the battery › In winter"
    assert found("battery in winter")[0].url == f"{SITE}/bicycles/battery"


def test_a_page_is_found_by_its_meaning(with_embeddings, tmp_path):
    load_library(tmp_path)

    assert titles_found("When do I get my money?")[0] == "Returns"


def test_an_unrelated_question_finds_nothing(with_or_without_embeddings, tmp_path):
    load_library(tmp_path)

    assert likely_to_answer(found("How do I charge the battery?"))
    assert found("Who painted the Mona Lisa?") == found("?!") == []


def test_the_exchange_before_settles_a_vague_question_but_not_a_new_one(with_or_without_embeddings, tmp_path):
    load_library(tmp_path)
    about_returns = (
        "Can I send an item back?",
        "Yes, returns are free within 30 days, with a prepaid label.",
    )
    about_shipping = ("Do you deliver to Sweden?", "Yes, shipping there is by courier.")

    assert found("How long does it take?", *about_returns)[0].place == "Returns › How long does it take?"
    assert found("How long does it take?", *about_shipping)[0].place == "Shipping › How long does it take?"
    assert titles_found("Why do my brakes squeal?", *about_returns)[0] == "Adjusting disc brakes"


@pytest.mark.parametrize(
    ("page", "other", "question"),
    [
        ("退款会在五个工作日内退回到您的银行卡。", "电池充满需要六个小时。", "退款要几个工作日？"),
        (
            "Возврат денег занимает пять дней.",
            "Батарея заряжается шесть часов.",
            "Сколько занимают возвраты?",
        ),
        ("ההחזר הכספי מגיע תוך חמישה ימים.", "הסוללה נטענת שש שעות.", "מתי מגיע החזר כספי?"),
        ("การคืนเงินใช้เวลาห้าวันทำการ", "แบตเตอรี่ชาร์จเต็มในหกชั่วโมง", "คืนเงินใช้เวลากี่วัน"),
    ],
)
def test_search_works_in_any_script(tmp_path, page, other, question):
    load_library(tmp_path, {"right.md": page, "other.md": other})

    assert found(question)[0].text == page


def test_a_prompt_takes_several_pages_within_its_limit(without_embeddings, tmp_path):
    paragraphs = "\n\n".join(f"Battery charging, note {n}. {'It is so. ' * 60}" for n in range(9))
    load_library(tmp_path, {f"page-{n}.md": paragraphs for n in range(2)} | PAGES)
    sent = for_prompt(found("battery charging"))

    assert len({each.page_id for each in sent}) == 3
    assert sum(len(each.quoted) for each in sent) <= PROMPT_CHARACTERS


def test_a_changed_page_rebuilds_only_its_segments(without_embeddings, tmp_path, monkeypatch):
    monkeypatch.setattr(search, "SEGMENT_PASSAGES", 4)
    source = load_library(tmp_path, {f"{n}.md": f"Locker number {n}." for n in range(20)})
    [before] = search.indexes_of(["help"])
    write_files(tmp_path, {"7.md": "The sauna is closed."})
    sync(source)
    [after] = search.indexes_of(["help"])

    assert len(before.segments) == 8 and len(set(after.segments) - set(before.segments)) <= 2
    assert found("sauna closed")[0].text == "The sauna is closed."
    assert sum(len(segment.ids) for segment in after.segments) == 20


def test_another_process_embeds_no_passage_again(with_embeddings, tmp_path, monkeypatch):
    load_library(tmp_path)
    monkeypatch.setattr(search, "_loaded", {})
    monkeypatch.delattr(embeddings, "embed_passage")

    assert titles_found("When do I get my money?")[0] == "Returns"


def test_pages_read_with_no_model_get_vectors_on_the_next_sync(with_embeddings, tmp_path, settings):
    model, settings.HANDOFF_EMBEDDING_MODEL = settings.HANDOFF_EMBEDDING_MODEL, ""
    source = load_library(tmp_path)
    settings.HANDOFF_EMBEDDING_MODEL = model
    assert titles_found("When do I get my money?") == []

    sync(source)

    assert titles_found("When do I get my money?")[0] == "Returns"


def test_a_library_of_one_long_page_fills_the_prompt_from_it(without_embeddings, tmp_path):
    load_library(tmp_path, {"faq.md": "\n\n".join(f"## Battery {n}\n\nCharging, way {n}." for n in range(6))})

    assert len(for_prompt(found("battery charging"))) == 6


def sent_for(text):
    return search.passages_for_prompt(search.indexes_of(["help"]), Query(text))


def test_the_same_answer_to_another_question_is_sent_too(with_embeddings, tmp_path):
    faq = "# FAQ\n\n## Can I pay by card?\n\nYes\n\n## Can I pay by cheque?\n\nYes"
    load_library(tmp_path, {"faq.md": faq})

    assert [each.headings for each in sent_for("Can I pay by card?")] == [
        ("Can I pay by card?",),
        ("Can I pay by cheque?",),
    ]


@pytest.mark.parametrize(
    ("opening", "ending"), [("Try these:", "Carry on.\n\n…"), ("Restart it.", "Restart it.")]
)
def test_long_subsections_are_added_only_to_a_text_that_leads_into_them(
    with_embeddings, tmp_path, opening, ending
):
    ways = [f"### Way {number}\n\n{'Carry on. ' * 70}" for number in range(4)]
    load_library(tmp_path, {"app.md": "\n\n".join(["# App", "## Why no notifications?", opening, *ways])})
    best = sent_for("Why no notifications?")[0]

    assert best.text.startswith(opening) and best.text.endswith(ending)
