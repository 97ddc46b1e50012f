"""Finds what the sender wrote, without the quoted history and the signature."""

import re

import quotequail

# Where a quote may begin. The library's time grows with the square of what it is given.
SEARCHED = re.compile(r"(?:.*\n?){0,300}")
MAX_SEARCHED_CHARACTERS = 8000
DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# quotequail reads the European languages. These lines are put into English for it.
INTRODUCTION = re.compile(
    r"^(> ?)?(?=.{0,200}20\d\d)(?:"
    r"בתאריך .{1,300}(?:\n.{1,300})??>:"  # Gmail, which may wrap it
    r"|.{1,300}(?:כתב/ה|כתב\(ה\)|כתבה?|[写寫]道) ?[:：]"
    r") *$",
    re.MULTILINE,
)
HEADER_NAMES = {
    "From": "מאת|发件人|寄件者",
    "Sent": "נשלח|תאריך|发送时间|日期|寄件日期",
    "To": "אל|收件人|收件者",
    "Subject": "נושא|主题|主旨",
}
SIGNATURE = re.compile(r"^-- $", re.MULTILINE)
APP_SIGNATURE = re.compile(
    r"\n(?:(?:Sent from|Envoyé de|Enviado desde|Von meinem|נשלח מה?[- ]|发自我的|從我的).{0,12}"
    r"(?:iPhone|iPad|Android|Outlook)|(?:Get|Obtenir|Obtener|获取) Outlook).{0,60}\Z"
)


def own_words(text: str) -> str:
    """In doubt, text is kept: an agent can read past a quote, but cannot ask about what it never got."""
    written = _without_history(text) or text
    unsigned = APP_SIGNATURE.sub("", SIGNATURE.split(written, maxsplit=1)[0].strip())
    return unsigned.strip() or written.strip()


def _without_history(text: str) -> str:
    head = SEARCHED.findall(text[:MAX_SEARCHED_CHARACTERS])[0]
    parts = quotequail.unwrap(_in_english(head)) or {}
    # "On the box he wrote:" gives no date, and a journey's "From:" and "To:" lines have no subject.
    is_dated = parts.get("type") == "reply" and any(map(str.isdigit, parts.get("date", "")))
    if not (is_dated or {"from", "subject"} <= parts.keys()):
        return text
    below, last_line = parts.get("text_bottom", ""), head.rstrip().rpartition("\n")[2]
    if below or last_line.startswith(">"):  # a quote without marks, as Outlook's, runs to the end
        below = (below or ">") + head[len(head.rstrip()) :] + text[len(head) :]
    answers_below = [line for line in below.split("\n") if not line.startswith(">")]
    return "\n".join([parts.get("text_top", ""), "", *answers_below]).strip()


def _in_english(text: str) -> str:
    text = INTRODUCTION.sub(r"\1On 1 January, someone wrote:", DIRECTION_MARKS.sub("", text))
    for name, others in HEADER_NAMES.items():
        text = re.sub(rf"^\*?(?:{others}) ?[:：]", f"{name}:", text, flags=re.MULTILINE)
    return text
