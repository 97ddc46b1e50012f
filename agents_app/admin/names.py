"""Names typed into forms: people must be able to tell rows apart. Team files may repeat or omit them."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _


def check_name(name: str, others: Iterable[Model]) -> None:
    if not _as_read(name):
        raise ValidationError(_("Type a name that can be seen."))
    if twin := next((other for other in others if _name_of(other) == _as_read(name)), None):
        text = _("Another %(kind)s is called “%(name)s”. Choose a name that tells them apart.")
        raise ValidationError(text % {"kind": twin._meta.verbose_name, "name": twin})


def free_name(name: str, others: Iterable[Model]) -> str:
    taken = {_name_of(other) for other in others}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in candidates if _as_read(each) not in taken)


def _name_of(row: Model) -> str:
    return _as_read(getattr(row, "name", "") or str(row))


def _as_read(name: str) -> str:
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
