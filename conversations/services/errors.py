from django.utils.translation import gettext as _


class Refusal(Exception):
    """A request that cannot be met. Every channel shows it as `code` and `detail`."""

    def __init__(self, status: int, code: str, detail: str, *, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = str(detail)
        self.retry_after = retry_after  # in seconds

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after)} if self.retry_after else {}


class Superseded(Exception):
    """This turn was cancelled, erased or taken up by another worker, and may write nothing more."""


def no_such_conversation() -> Refusal:
    return Refusal(404, "not_found", "There is no such conversation.")


def client_id_reused() -> Refusal:
    return Refusal(409, "client_id_reused", _("This client_id was already used for other text."))


def no_agents() -> Refusal:
    return Refusal(409, "no_agents", _("This team has no agent that is switched on."))
