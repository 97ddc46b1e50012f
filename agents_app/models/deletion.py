"""Deletes a row that chats and jobs keep adding to.

Django lists what refers to a row and then deletes it all. On PostgreSQL, anything added in between would fail
the whole deletion, so the row is locked first.
"""

from typing import Any

from django.db import models, transaction


class LockingQuerySet(models.QuerySet[Any]):
    @transaction.atomic
    def delete(self) -> tuple[int, dict[str, int]]:
        _lock_for_deletion(self)
        return super().delete()

    delete.queryset_only = True  # type: ignore[attr-defined]  # as in Django: no `objects.delete()`


class DeletedUnderLock(models.Model):
    objects = LockingQuerySet.as_manager()

    class Meta:
        abstract = True

    @transaction.atomic
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        _lock_for_deletion(type(self).objects.filter(pk=self.pk))
        return super().delete(*args, **kwargs)


def _lock_for_deletion(rows: models.QuerySet[Any]) -> None:
    rows = rows.model.objects.filter(pk__in=rows.values("pk"))  # a query with joins cannot always be locked
    parts = [
        link.related_model.objects.filter(**{f"{link.field.name}__in": rows})
        for link in rows.model._meta.related_objects
        if link.on_delete is models.CASCADE and issubclass(link.related_model, DeletedUnderLock)
    ]
    # A turn holds its conversation and then needs its team, so the same order avoids a deadlock.
    # The second round locks the parts that were added before the rows were.
    for each in (*parts, rows, *parts):
        list(each.select_for_update().order_by("pk").values_list("pk"))
