"""The shapes of answers, for the schema. The services build the answers, and a test holds them to these.

A field that is not required is one that the visitor's view may leave out.
"""

from functools import cache, partial
from typing import Any

from drf_spectacular.utils import OpenApiResponse, extend_schema_serializer
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateTimeField,
    DictField,
    FloatField,
    IntegerField,
    ListField,
    Serializer,
    UUIDField,
)

from conversations import events

OptionalText = partial(CharField, required=False)
Cost = partial(CharField, allow_null=True, help_text="A decimal number. Null where a price is unknown.")


class Usage(Serializer):
    model_calls = IntegerField()
    input_tokens = IntegerField()
    output_tokens = IntegerField()
    cached_tokens = IntegerField()
    estimated = BooleanField(help_text="Whether a provider gave no token counts.")
    cost_usd = Cost()


class Options(Serializer):
    back = BooleanField()
    person = BooleanField()
    staff_online = BooleanField()
    email = BooleanField(help_text="Whether to offer the form for an e-mail address.")
    email_left = BooleanField()
    opens_at = DateTimeField(required=False, help_text="Only while the desk is closed: when it next opens.")
    rating = BooleanField(help_text="Whether the team asks for ratings.")


class Rating(Serializer):
    score = IntegerField()
    comment = CharField()


class Conversation(Serializer):
    id = UUIDField()
    team = CharField()
    owner = OptionalText(help_text="An agent's slug.")
    owner_name = CharField()
    status = CharField(help_text="open, with_staff or closed.")
    language = CharField(help_text="Of its notices, stock replies, errors and mail.")
    user_id = OptionalText(allow_null=True)
    variables = DictField(required=False)
    facts = DictField(child=CharField(), required=False)
    message_count = IntegerField()
    usage = Usage(required=False)
    rating = Rating(allow_null=True)
    last_seq = IntegerField()
    options = Options(required=False, help_text="What a chat may offer now. Not in lists.")
    email = OptionalText(help_text="Where staff replies are mailed, or empty. Not in lists.")
    created_at = DateTimeField()
    updated_at = DateTimeField()


class ConversationWithToken(Conversation):
    token = CharField(help_text="Opens the visitor's view of this conversation.")


class Question(Serializer):
    id = UUIDField()
    kind = CharField(help_text="handoff or tool.")
    text = CharField()
    approver = CharField(help_text="visitor or staff.")


class Hop(Serializer):
    source: Any = CharField()
    target = CharField()
    trigger = OptionalText()
    reason = OptionalText()


class Failure(Serializer):
    code = CharField()
    detail = CharField(help_text="A sentence for the visitor.")
    cause = OptionalText(help_text="For staff.")


class Source(Serializer):
    title = CharField()
    url = CharField(help_text="Empty for a page that has no address.")


class File(Serializer):
    id = UUIDField()
    name = CharField()
    content_type = CharField()
    size = IntegerField(help_text="In bytes.")


class Turn(Serializer):
    id = UUIDField()
    status = CharField(help_text="queued, running, waiting, completed, cancelled or failed.")
    owner = OptionalText()
    reply = CharField(help_text="The turn's last agent message, or empty.")
    sources = Source(many=True, required=False, help_text="The pages that the reply used.")
    question = Question(allow_null=True)
    handoffs = Hop(many=True, required=False)
    error = Failure(allow_null=True)
    flag = OptionalText(allow_null=True, help_text="unbacked_claim or unkept_promise: staff should read it.")
    merged_into = UUIDField(
        allow_null=True, required=False, help_text="The later turn that answers its message."
    )
    retryable = BooleanField()
    usage = Usage(required=False)
    latency_ms = IntegerField(allow_null=True)


class Event(Serializer):
    """Each type adds fields of its own."""

    type = CharField(help_text=", ".join(events.TYPES))
    seq = IntegerField()
    at = DateTimeField()
    turn_id = UUIDField(allow_null=True)
    turn = Turn(required=False, help_text="On turn.waiting and turn.ended.")


class Message(Event):
    turn = None  # type: ignore[assignment]
    type = CharField(help_text="Always message.")
    id = UUIDField()
    role = CharField(help_text="user, agent, staff or notice.")
    author = CharField(allow_null=True)
    author_name = CharField(allow_null=True)
    text = CharField()
    client_id = CharField(allow_null=True)
    complete = BooleanField(help_text="False if it was cut short.")
    about = OptionalText(help_text="A notice's subject: handoff, desk or closed.")
    saved = BooleanField(required=False, help_text="It is a saved answer, and no model wrote it.")
    suggestions = ListField(child=CharField(), required=False)
    source_url = OptionalText()
    sources = Source(many=True, required=False, help_text="The pages that it used.")
    files = File(many=True, required=False)
    offers_person = BooleanField(
        required=False, help_text="The agent could not help, and staff can be asked."
    )
    imported = BooleanField(required=False, help_text="An OpenAI-protocol client brought it as history.")


class Receipt(Hop):
    seq = IntegerField(help_text="Of its handoff event.")
    turn_id = UUIDField(allow_null=True)
    decided_by = CharField()
    scores = DictField(child=FloatField())
    revision = IntegerField(allow_null=True)
    context: Any = CharField(help_text="summary, full, recent or none.")
    withheld = DictField()
    sent = DictField(allow_null=True, help_text="The receiver's first prompt.")
    bounced = BooleanField()
    decision_ms = IntegerField()
    cost_usd = Cost()
    created_at = DateTimeField()


class Export(Serializer):
    format = IntegerField()
    conversation = Conversation()
    visitor_email = CharField(allow_null=True)
    events = Event(many=True)
    turns = Turn(many=True)
    receipts = Receipt(many=True)
    files = ListField(child=DictField(), help_text="Each with its bytes, as `base64`.")
    searches = ListField(child=DictField())
    summaries = ListField(child=DictField())
    guardrail_hits = ListField(child=DictField())
    model_calls = ListField(child=DictField())


class Route(Serializer):
    owner = CharField(help_text="Who has the conversation before the message.")
    target = CharField(help_text="Who would answer it.")
    path = ListField(child=CharField(), help_text="The agents that it would pass to, in order.")
    trigger = CharField(allow_null=True)
    reason = CharField()
    sure = BooleanField(help_text="False: a model would be asked, and might decide otherwise.")
    fits_nobody = BooleanField()
    asks = BooleanField(help_text="The visitor would be asked first.")
    missing_facts = DictField(child=CharField(), help_text="What the owner would collect first.")
    scores = DictField(child=FloatField())


class Team(Serializer):
    slug = CharField()
    name = CharField()
    description = CharField()
    public = BooleanField()
    revision = IntegerField(help_text="The number of the live revision.")


class Check(Serializer):
    level = CharField(help_text="error, warning or info.")
    code = CharField()
    text = CharField()


class ImportedTeam(Team):
    checks = Check(many=True)


@cache
def page_of(shape: type[Serializer]) -> type[Serializer]:
    @extend_schema_serializer(many=False, component_name=f"{shape.__name__}Page")
    class Page(Serializer):
        results = shape(many=True)
        next = CharField(allow_null=True, help_text="The address of the next page.")

    return Page


TURN_OR_STREAM = {
    (200, "application/json"): OpenApiResponse(Turn, "The turn has ended, or waits for an answer."),
    (200, "text/event-stream"): OpenApiResponse(str),
    (202, "application/json"): OpenApiResponse(Turn, "The turn is still in progress."),
}
