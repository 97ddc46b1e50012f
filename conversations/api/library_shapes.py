"""The shapes of answers about libraries, for the schema."""

from rest_framework.serializers import CharField, DateTimeField, FloatField, IntegerField, Serializer


class Passage(Serializer):
    title = CharField(help_text="Its page's.")
    url = CharField()
    text = CharField(help_text="Markdown, after a line with any headings above it.")
    score = FloatField(help_text="About 0.2 if it is barely related, and 0.7 if it answers.")


class Document(Serializer):
    id = CharField()
    title = CharField()
    url = CharField()


class Skipped(Serializer):
    key = CharField(help_text="The file's path or address.")
    cause = CharField()


class LibrarySource(Serializer):
    id = IntegerField()
    kind = CharField(help_text="site, zip, uploads, path or written.")
    location = CharField()
    sync_hours = IntegerField(allow_null=True)
    status = CharField(help_text="waiting, reading, ready or failed.")
    files_read = IntegerField()
    files_found = IntegerField()
    skipped = Skipped(many=True)
    error = CharField()
    synced_at = DateTimeField(allow_null=True)


class Library(Serializer):
    slug = CharField()
    name = CharField()
    pages = IntegerField(help_text="Those that can be found now.")
    sources = LibrarySource(many=True)
