"""The admin of a row that holds a secret, such as a provider's key or a tool's headers."""

from typing import Any

from django.contrib import messages
from django.db.models import Model
from django.http import HttpRequest

from agents_app.admin.base import PlainAdmin, without_field


class SecretFieldAdmin(PlainAdmin):
    """For a model with a secret column. Its form edits that through `new_secret` and `forget_secret`."""

    secret: str
    secret_cleared: Any  # the warning for when a new address has cleared it

    def get_fieldsets(self, request: HttpRequest, obj: Model | None = None) -> list[Any]:
        unneeded = "" if obj and getattr(obj, self.secret) else "forget_secret"
        return without_field(super().get_fieldsets(request, obj), unneeded)

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        stored = getattr(obj, self.secret)
        obj.save()  # which clears the secret if the address has changed
        if form.cleaned_data["new_secret"] or form.cleaned_data["forget_secret"]:
            setattr(obj, self.secret, form.cleaned_data["new_secret"])
            obj.save(update_fields=[self.secret])
        elif stored and not getattr(obj, self.secret):
            messages.warning(request, self.secret_cleared)
