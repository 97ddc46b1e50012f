"""The errors that services raise, and the checks on text that comes from outside."""

from django.utils.functional import Promise
from django.utils.translation import gettext as _

from agents_app.addresses import is_plain_email
from agents_app.languages import for_visitor_lazy
from agents_app.text import UNSTORABLE

MAX_MESSAGE_LENGTH = 32_000


class Refusal(Exception):
    """A request that cannot be met. Every channel shows it as `code` and `detail`."""

    def __init__(
        self, status: int, code: str, detail: str | Promise, *, retry_after: int | None = None
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self._detail = detail
        self.retry_after = retry_after  # in seconds

    @property
    def detail(self) -> str:
        """One from `for_visitor_lazy` is worded only here, in the language of whoever is told."""
        return str(self._detail)

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after)} if self.retry_after else {}


class Superseded(Exception):
    """This turn was cancelled, erased or taken up by another worker, and may write nothing more."""


def no_such_conversation() -> Refusal:
    return Refusal(404, "not_found", for_visitor_lazy("There is no such conversation."))


def client_id_reused() -> Refusal:
    return Refusal(409, "client_id_reused", _("This client_id was already used for other text."))


def no_agents() -> Refusal:
    return Refusal(409, "no_agents", for_visitor_lazy("This team has no agent that is switched on."))


def check_message(text: str, *, has_files: bool = False) -> None:
    if not (text.strip() or has_files):
        raise Refusal(400, "blank_message", for_visitor_lazy("The message is blank."))
    if len(text) > MAX_MESSAGE_LENGTH:
        detail = for_visitor_lazy(
            "The message has %(length)d characters; the limit is %(limit)d.",
            length=len(text),
            limit=MAX_MESSAGE_LENGTH,
        )
        raise Refusal(400, "message_too_long", detail)
    check_storable(text, "text", MAX_MESSAGE_LENGTH)


def check_email(email: str) -> None:
    if not is_plain_email(email):
        raise Refusal(
            400, "invalid_email", for_visitor_lazy("That is not an e-mail address, such as name@example.com.")
        )


def check_storable(text: str, field: str, limit: int) -> None:
    names = {"field": field, "limit": limit}
    if len(text) > limit:
        raise Refusal(400, "invalid", _("%(field)s is longer than %(limit)d characters.") % names)
    if UNSTORABLE.search(text):
        detail = for_visitor_lazy("%(field)s holds a NUL or half of a surrogate pair.", field=field)
        raise Refusal(400, "invalid", detail)
