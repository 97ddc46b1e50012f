from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents_app.models.deletion import DeletedUnderLock

LONGEST_SILENCE = timedelta(minutes=5)


class Library(DeletedUnderLock):
    """Pages that agents answer from. It is shared between teams, and is not frozen into revisions."""

    slug = models.SlugField(max_length=64, unique=True)
    name = models.CharField(_("name"), max_length=200, blank=True)
    version = models.UUIDField(null=True, editable=False)  # new whenever its live pages change

    class Meta:
        ordering = ["slug"]
        verbose_name_plural = _("libraries")

    def __str__(self) -> str:
        return self.name or self.slug


class Source(models.Model):
    """One place that a library's pages come from, and how its latest sync went."""

    class Kind(models.TextChoices):
        SITE = "site", _("Site or sitemap")
        ZIP = "zip", _("Zip file")
        UPLOADS = "uploads", _("Uploaded files")
        PATH = "path", _("File or folder on the server")
        WRITTEN = "written", _("Written here, or sent by API")

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting to start")
        READING = "reading", _("Reading")
        READY = "ready", _("Ready")
        FAILED = "failed", _("Failed")

    class Schedule(models.IntegerChoices):
        HOURLY = 1, _("Every hour")
        DAILY = 24, _("Every day")
        WEEKLY = 168, _("Every week")

    BEING_READ = (Status.WAITING, Status.READING)

    library = models.ForeignKey(Library, models.CASCADE, related_name="sources", db_index=False)
    kind = models.CharField(_("kind"), max_length=8, choices=Kind)
    location = models.CharField(max_length=2000, blank=True)  # an address, a path, or a zip's name
    base_url = models.CharField(_("address of the files"), max_length=2000, blank=True)
    sync_hours = models.PositiveSmallIntegerField(_("read again"), choices=Schedule, null=True, blank=True)

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.WAITING)
    sync_id = models.UUIDField(null=True)  # of the one sync that may write
    files_read = models.PositiveIntegerField(default=0)
    files_found = models.PositiveIntegerField(default=0)  # grows as a site is crawled
    skipped = models.JSONField(default=list)  # each with `key` and `cause`
    error = models.TextField(blank=True)
    progress_at = models.DateTimeField(null=True)
    synced_at = models.DateTimeField(null=True)  # when a sync last succeeded

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["library", "kind", "location"], name="one_source_per_location")
        ]

    def __str__(self) -> str:
        return self.location or self.get_kind_display()

    @property
    def has_stalled(self) -> bool:
        """Its sync was killed, and nothing has taken it up."""
        is_silent = self.progress_at is not None and timezone.now() - self.progress_at > LONGEST_SILENCE
        return self.status == Source.Status.READING and is_silent


class Upload(models.Model):
    """A file as it was given. It is in the database so that any worker can read it."""

    source = models.ForeignKey(Source, models.CASCADE, related_name="uploads", db_index=False)
    name = models.CharField(max_length=255)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["source", "name"], name="one_upload_per_name")]

    def __str__(self) -> str:
        return self.name


class DocumentQuerySet(models.QuerySet["Document"]):
    def live_in(self, library: Library | int) -> "DocumentQuerySet":
        return self.filter(source__library=library, state=Document.State.LIVE)

    def written_in(self, library: Library) -> "DocumentQuerySet":
        """The live pages that staff wrote or a program sent, as against those read from files."""
        return self.live_in(library).filter(source__kind=Source.Kind.WRITTEN)


class Document(models.Model):
    """One version of one page. It never changes: a sync stages the next version, and then swaps them."""

    class State(models.TextChoices):
        STAGED = "staged"
        LIVE = "live"
        RETIRED = "retired"

    source = models.ForeignKey(Source, models.CASCADE, related_name="documents", db_index=False)
    key = models.CharField(max_length=2000)
    state = models.CharField(max_length=8, choices=State, default=State.STAGED)
    digest = models.CharField(max_length=80)  # of the file, so that an unchanged one is not read again
    embedding_model = models.CharField(max_length=500, blank=True)  # that made its passages' vectors
    passage_count = models.PositiveIntegerField(default=0)
    title = models.CharField(_("title"), max_length=300)
    url = models.CharField(_("address"), max_length=2000, blank=True)
    section = models.CharField(_("section"), max_length=500, blank=True)  # such as "Billing / Invoices"
    created_at = models.DateTimeField(_("read"), default=timezone.now)
    text = models.TextField(_("text"))

    objects = DocumentQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["source", "state"], name="documents_by_state")]

    def __str__(self) -> str:
        return self.title


class Passage(models.Model):
    """A few paragraphs of a page: what search finds, and what a prompt quotes."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="passages")
    headings = models.JSONField(default=list)  # above it, outermost first
    anchor = models.CharField(max_length=300, blank=True)
    text = models.TextField()
    terms = models.BinaryField()  # hashed, as uint32
    vector = models.BinaryField()  # as float16; empty where there was no embedding model

    def __str__(self) -> str:
        return self.text[:80]
