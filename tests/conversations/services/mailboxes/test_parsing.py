import random

import pytest

from conversations.services.mailboxes.parsing import parse
from tests.conversations.services.mailboxes.writing import ZOE, bounce, mail

SHOP = "Shop <help@shop.example>"
QUOTE = "\n\n> It left on Monday.\n>\n> -- \n> Shop\n"
EARLIER = "\n\nIt left on Monday.\n"
RULE = "_" * 32

HISTORIES = {
    "gmail": f"On Mon, Jan 4, 2027 at 10:02\u202fAM {SHOP} wrote:{QUOTE}",
    "gmail, wrapped": f"On Mon, Jan 4, 2027 at 10:02 AM Shop <\nhelp@shop.example> wrote:{QUOTE}",
    "gmail, French": f"Le lun. 4 janv. 2027 à 10:02, {SHOP} a\nécrit\xa0:{QUOTE}",
    "gmail, Spanish": f"El lun, 4 ene 2027 a las 10:02, Shop (<help@shop.example>) escribió:{QUOTE}",
    "gmail, Chinese": f"{SHOP} 于2027年1月4日周一 10:02写道：{QUOTE}",
    "gmail, Hebrew": "\u202bבתאריך יום ב׳, 4 בינו׳ 2027 ב-10:02 מאת \u202aShop\u202c\u200f <\u202a\n"
    f"help@shop.example\u202c\u200f>:\u202c{QUOTE}",
    "apple": f"Sent from my iPhone\n\n> On Jan 4, 2027, at 10:02, {SHOP} wrote:\n> \n> \ufeffIt left.\n",
    "apple, French": f"Envoyé de mon iPhone\n\n> Le 4 janv. 2027 à 10:02, {SHOP} a écrit :\n> \n> Parti.\n",
    "apple, Chinese": f"发自我的iPhone\n\n> 在 2027年1月4日，10:02，{SHOP} 写道：\n> \n> 已发货\n",
    "apple, Hebrew": f"נשלח מה-iPhone שלי\n\n> ב-4 בינו׳ 2027, בשעה 10:02, {SHOP} כתב/ה:\n> \n> נשלח\n",
    "outlook": f"Get Outlook for iOS<https://aka.example/o>\n{RULE}\nFrom: {SHOP}\n"
    f"Sent: Monday, January 4, 2027 10:02 AM\nTo: {ZOE}\nSubject: Re: My order{EARLIER}",
    "outlook, old": f"-----Original Message-----\nFrom: {SHOP}\nSent: 4 January\nSubject: Re: Order{EARLIER}",
    "outlook, French": f"De\xa0: {SHOP}\nEnvoyé\xa0: lundi\nÀ\xa0: Zoë\nObjet\xa0: Re: Colis{EARLIER}",
    "outlook, Spanish": f"{RULE}\nDe: {SHOP}\nEnviado: lunes\nPara: Zoë\nAsunto: Re: Hola{EARLIER}",
    "outlook, Chinese": f"{RULE}\n发件人: {SHOP}\n发送时间: 2027年1月4日\n收件人: Zoë\n主题: 订单{EARLIER}",
    "outlook, Hebrew": f"{RULE}\nמאת: {SHOP}\n\u200f\u200fנשלח: יום שני\nאל: Zoë\nנושא: הזמנה{EARLIER}",
    "signature": "-- \nZoë Martin\n+33 1 23 45 67 89\n",
}


@pytest.mark.parametrize("program", HISTORIES)
def test_quoted_history_and_signatures_are_dropped(program):
    written = "Thanks,\nbut it never came. 还没到"
    assert parse(mail(f"{written}\n\n{HISTORIES[program]}")).text == written


@pytest.mark.parametrize(
    "html",
    [
        '<div>It never came.<div class="gmail_signature">Zoë</div></div><br><div class="gmail_quote">'
        '<div class="gmail_attr">On Mon, Jan 4, 2027 at 10:02 AM Shop &lt;<a href="mailto:help@shop.example">'
        "help@shop.example</a>&gt; wrote:<br></div><blockquote>It left.</blockquote></div>",
        "<head><style>p {margin: 0}</style></head><p>It never came.<o:p></o:p></p><hr><div>"
        "<b>From:</b> Shop<br><b>Sent:</b> Monday<br><b>To:</b> Zoë<br><b>Subject:</b> Hi</div><p>It left.",
        '<body>It never came.<br><div>Sent from my iPhone</div><div><br><blockquote type="cite">On '
        'Jan 4, 2027, at 10:02, Shop wrote:<br><br></blockquote></div><blockquote type="cite">It left.',
    ],
    ids=["gmail", "outlook", "apple"],
)
def test_a_mail_with_only_html_is_read_the_same(html):
    assert parse(mail(None, html=html)).text == "It never came."


@pytest.mark.parametrize(
    "text",
    [
        "On the box the courier wrote:\nFRAGILE",
        "Please book:\nFrom: Paris\nTo: Rome\nDate: 5 May",
        "It prints:\n> error 5\n> error 6\n> error 7\nWhy?",
        "I need:\n- a lid\n--\nand a cable",
        "Sent from my iPhone",
    ],
)
def test_what_only_looks_like_history_is_kept(text):
    assert parse(mail(text)).text == text


def test_answers_between_quoted_lines_and_forwarded_mail_are_kept():
    between = f"On Mon, Jan 4, 2027 at 10:02 AM {SHOP} wrote:\n> Which size?\nLarge\n> Which colour?\nBlue"
    forwarded = "Is this you?\n\n---------- Forwarded message ---------\nFrom: X\nSubject: Pay now\n\nPay 9 €"

    assert parse(mail(between)).text == "Large\nBlue"
    assert parse(mail(between.replace("size?", "size?" + "\n> Well?" * 400))).text == "Large\nBlue"
    assert parse(mail(forwarded, subject="Fwd: Pay now")).text == forwarded


@pytest.mark.parametrize(
    ("charset", "codec", "text"),
    [
        ("gb2312", "gbk", "朱镕基的订单"),
        ("iso-8859-8-i", "iso-8859-8", "שלום"),
        ("unheard-of", "utf-8", "été"),
    ],
)
def test_charsets_are_read_as_mail_programs_mean_them(charset, codec, text):
    head = f"From: {ZOE}\nSubject: Café\nContent-Type: text/plain; charset={charset}\n\n"
    read = parse(head.encode() + text.encode(codec))
    assert (read.subject, read.text) == ("Café", text)


def test_apple_mails_text_around_a_picture_is_read_whole():
    parts = ["\nBefore", "Content-Type: image/png; name=a.png\nContent-Disposition: inline\n\nPNG", "\nAfter"]
    body = "".join(f"--b\n{part}\n" for part in parts)
    read = parse(f"From: {ZOE}\nContent-Type: multipart/mixed; boundary=b\n\n{body}--b--".encode())
    assert (read.text, read.files) == ("Before\n\nAfter", [("a.png", b"PNG")])


@pytest.mark.parametrize(
    ("headers", "outcome"),
    [
        ({"Auto_Submitted": "no"}, "taken"),
        ({"From": "no-reply@form.example", "Reply_To": ZOE}, "taken"),
        ({"Auto_Submitted": "Auto-Replied; owner-email=a@example.com"}, "automatic"),
        ({"X_Autoreply": "yes"}, "automatic"),
        ({"Return_Path": "<>"}, "automatic"),
        ({"From": "Bank <Do_Not_Reply@bank.example>"}, "automatic"),
        ({"From": "Mail Delivery Subsystem <mailer-daemon@example.com>"}, "bounce"),
        ({"Precedence": "bulk"}, "list"),
        ({"List_Unsubscribe": "<mailto:off@list.example>"}, "list"),
        ({"From": None}, "unreadable"),
        ({"From": '"a b"@example.com'}, "unreadable"),
    ],
)
def test_only_a_persons_mail_is_taken(headers, outcome):
    read = parse(mail(**headers))
    assert (read.outcome, read.sender) == (outcome, ZOE if outcome == "taken" else "")


def test_a_bounce_names_the_mail_that_failed_and_a_delay_is_no_failure():
    read = parse(bounce("<ours@shop.example>"))
    assert "<ours@shop.example>" in read.references and read.failure == "552 Mailbox is full"
    assert parse(bounce("<ours@shop.example>", "delayed")).failure == ""


def test_a_damaged_mail_never_raises_and_gives_only_text_that_can_be_stored():
    whole, dice = mail(html="<p>Hi</p>", files=[("a.txt", b"a")]), random.Random(1)
    for _ in range(60):
        damaged = bytearray(whole)
        for _ in range(8):
            damaged[dice.randrange(len(whole))] = dice.choice(b'\0\xff\n<>"=:;')
        read = parse(bytes(damaged))
        assert b"\0" not in (read.sender + read.subject + read.text + read.message_id).encode()
