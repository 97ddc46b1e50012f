import pytest

from conversations.context.redaction import redact

ALL = ["email", "phone", "card"]
SEPARATORS = [
    *"-ーｰ−‐‑–—―－〜～~一ㅡ─.．。・･·/／_ \u3000\xa0\u202f\t\u200b\u00ad,，、",
    " - ",
    " \u200e- ",
    ") - ",
]
DIGITS = ["0123456789", "０１２３４５６７８９", "٠١٢٣٤٥٦٧٨٩", "०१२३४५६७८९", "⓪①②③④⑤⑥⑦⑧⑨", "𝟎𝟏𝟐𝟑𝟒𝟓𝟔𝟕𝟖𝟗"]


@pytest.mark.parametrize("digits", DIGITS)
def test_a_number_is_masked_with_any_digits_and_separators(digits):
    for gap in SEPARATORS:
        phone, card = (
            gap.join(number.split()).translate(str.maketrans("0123456789", digits))
            for number in ("090 5550 6789", "4111 1111 1111 1111")
        )
        assert redact(f"電話は{phone}です", ["phone"]) == "電話は[phone hidden]です", gap
        assert redact(f"Card {card}.", ["card"]) == "Card [card hidden].", gap


@pytest.mark.parametrize(
    "phone",
    [
        "〇九〇ー五五五〇ー六七八九",
        "幺三八零零一三八零零零",
        "＋８１（９０）５５５０",
        "5550-12-34",
        "".join(f"{digit}\ufe0f\u20e3" for digit in "5550678"),
    ],
)
def test_other_ways_to_write_a_phone_number(phone):
    assert redact(f"Call {phone}!", ALL) == "Call [phone hidden]!"


@pytest.mark.parametrize(
    "address",
    [
        "ｊｏ．ｌｉ＠ｅｘａｍｐｌｅ．ｃｏｍ",
        "jo。li＠example。co。jp",
        "joーli@myーshop｡com",
        "jo＋shop﹫my‑shop.com",
        "o’neil@example.com",
        "jo\u200b.li@\u200eexam\u00adple.com",
        "jo @ example.com",
        "jo@example. com",
        "jo@example,com",
        "张三@例子。中国",
        "ⓙⓞ@example.com",
    ],
)
def test_an_address_is_masked_however_it_is_typed(address):
    assert redact(f"Mail {address} today", ["email"]) == "Mail [e-mail hidden] today"


def test_the_text_around_a_mask_stays_as_it_was_typed():
    typed = "ＯＫ…ﬁne，jo@example.com。请回复①"
    assert redact(typed, ALL) == "ＯＫ…ﬁne，[e-mail hidden]。请回复①"


@pytest.mark.parametrize(
    "text",
    [
        "From 14/03/2026 - 15/03/2026, or 3/14/26 10:30 UTC (2026-03-14)",
        "２０２６／０３／１４ と ２０２６ー０３ー１４",
        "It costs 1,299,500.00, or 2 @ 3.50",
        "订单123456一直没到",
        "Ask @sam. Thanks",
    ],
)
def test_dates_amounts_and_names_are_left(text):
    assert redact(text, ALL) == text


@pytest.mark.parametrize("unit", ["a", "a。", "a@", "a@b-", "\u200b", "1 \u200b", "一", "1/1/11 "])
def test_a_long_run_does_not_hide_what_follows(unit):
    assert redact(unit * 16_000 + "; jo@example.com", ALL).endswith("; [e-mail hidden]")
