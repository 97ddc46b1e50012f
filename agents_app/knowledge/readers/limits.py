"""How much one file may hold. Each limit is checked before the work that it bounds."""

from django.utils.translation import gettext as _

from agents_app.knowledge.pages import Unreadable

MAX_FILE_MEGABYTES = 20
MAX_CHARACTERS = 3_000_000
MAX_TAGS = 250_000
MAX_PDF_PAGES = 1000
MAX_UNPACKED_WORD_MEGABYTES = 15
MAX_UNPACKED_WORKBOOK_MEGABYTES = 30
MAX_ROWS = 20_000
MAX_COLUMNS = 100


def check_tags(count: int) -> None:
    if count > MAX_TAGS:
        cause = _("The page has more than {:,} tags or marks of formatting. Split it into parts.")
        raise Unreadable(cause.format(MAX_TAGS))


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        cause = _("The text is longer than the limit of {:,} characters. Split it into parts.")
        raise Unreadable(cause.format(MAX_CHARACTERS))
