from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models.fields import EncryptedTextField
from agents_app.models.secrets import clear_secrets_if_moved


class Tool(models.Model):
    """One HTTP request that agents may make, one MCP server whose tools they may call, or one function."""

    class Kind(models.TextChoices):
        HTTP = "http", _("A web request")
        MCP = "mcp", _("The tools of an MCP server")
        PYTHON = "python", _("A Python function")

    class Approval(models.TextChoices):
        NONE = "none", _("Nobody: it runs at once")
        VISITOR = "visitor", _("The visitor")
        STAFF = "staff", _("A member of staff")

    METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]

    slug = models.SlugField(max_length=64, unique=True)
    kind = models.CharField(_("kind"), max_length=8, choices=Kind, default=Kind.HTTP)
    description = models.TextField(_("what it does"), blank=True)
    method = models.CharField(_("method"), max_length=8, choices=[(m, m) for m in METHODS], default="GET")
    url = models.CharField(_("address"), max_length=2000, blank=True)
    function = models.CharField(_("function"), max_length=64, blank=True)  # if it is not named as the tool is
    parameters = models.JSONField(_("what the agent fills in"), default=dict, blank=True)
    variables = models.JSONField(_("variables sent with it"), default=list, blank=True)
    sets = models.JSONField(_("variables that it sets"), default=dict, blank=True)  # name: path in the result
    only = models.JSONField(_("only these of the server's tools"), default=list, blank=True)
    secret_headers = EncryptedTextField(_("secret headers"), blank=True)  # "Name: value", one a line
    needs_headers = models.JSONField(_("secret headers that it needs"), default=list, blank=True)  # names
    approval = models.CharField(_("who approves"), max_length=8, choices=Approval, default=Approval.NONE)
    timeout = models.FloatField(_("seconds to wait"), default=15)

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.slug

    def save(self, **options: Any) -> None:
        clear_secrets_if_moved(self, "url", _scheme_and_host, ["secret_headers"], options)
        super().save(**options)

    @property
    def header_names(self) -> list[str]:
        return [line.partition(":")[0].strip() for line in self.secret_headers.splitlines() if ":" in line]

    @property
    def missing_headers(self) -> list[str]:
        entered = {name.lower() for name in self.header_names}
        return [name for name in self.needs_headers if name.lower() not in entered]


def _scheme_and_host(url: str) -> str:
    return "/".join(url.lower().partition("?")[0].split("/")[:3])
