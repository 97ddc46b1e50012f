"""Keeping a stored secret from being sent to a new address."""

from collections.abc import Callable
from typing import Any

from django.db import models


def clear_secrets_if_moved(
    row: models.Model,
    address: str,
    destination_of: Callable[[str], str],
    secrets: list[str],
    save_options: dict[str, Any],
) -> None:
    """Before a save that changes the destination, clear each secret that was not replaced with it.

    Otherwise anyone who may edit an address could have the stored key sent to a server of their own.
    """
    fields = save_options.get("update_fields")
    if row.pk is None or (fields is not None and address not in fields):
        return
    stored = type(row)._default_manager.filter(pk=row.pk).values(address, *secrets).first()
    if not stored or destination_of(stored[address]) == destination_of(getattr(row, address)):
        return
    for name in secrets:
        if getattr(row, name) == stored[name] or (fields is not None and name not in fields):
            setattr(row, name, "")
    if fields is not None:
        save_options["update_fields"] = {*fields, *secrets}
