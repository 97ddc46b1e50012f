"""Somebody must always be able to administer."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

NEEDED_TO_ADMINISTER = ["is_superuser", "is_active", "is_staff"]


def lock_administrators() -> list[User]:
    """Until the transaction ends, so that two cannot remove each other at the same moment."""
    administrators = User.objects.filter(**dict.fromkeys(NEEDED_TO_ADMINISTER, True))
    return list(administrators.select_for_update(no_key=True).order_by("pk"))


def check_one_remains(without: Iterable[User]) -> None:
    administrators = lock_administrators()
    if administrators and set(administrators) <= set(without):
        text = _("Nobody could administer without %(names)s. Make someone else an administrator first.")
        raise ValidationError(text % {"names": ", ".join(map(str, administrators))})
