"""What a person needs to know before taking a conversation, gathered without calling a model."""

from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Left

from conversations.models import Conversation, Receipt, Summary, Turn

EXTRACT_CHARACTERS = 400


def briefed(conversations: QuerySet[Conversation]) -> QuerySet[Any]:
    """Adds the latest handoff's `reason`, any `summary`, and the visitor's `opening` and `latest` words."""
    own = {"conversation": OuterRef("pk")}
    said = Turn.objects.filter(**own).values(extract=Left("text", EXTRACT_CHARACTERS))
    return conversations.annotate(
        reason=Subquery(Receipt.objects.filter(**own).order_by("-seq").values("reason")[:1]),
        summary=Subquery(Summary.objects.filter(**own).order_by("start").values("text")[:1]),
        opening=Subquery(said.order_by("number")[:1]),
        latest=Subquery(said.order_by("-number")[:1]),
    )
