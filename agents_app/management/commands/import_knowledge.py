import re
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from agents_app.addresses import is_web_address
from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.syncing import Report, Superseded, sync
from agents_app.management.base import DatabaseCommand
from agents_app.matching import embeddings
from agents_app.models import Library, Source
from agents_app.spec import SLUG_PATTERN


class Command(DatabaseCommand):
    help = "Read a file, folder, zip, site or sitemap into a library. Run it again to sync, or to resume."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="The library. It is made if need be.")
        parser.add_argument("source", help="A path, or an address that starts with https:// or http://.")
        parser.add_argument("--base-url", default="", help="Where visitors can read these files.")

    def handle(self, *args: Any, slug: str, source: str, base_url: str, **options: Any) -> None:
        row = _source(slug, source, base_url)
        if not embeddings.wait_for_model():
            self.stderr.write("There is no embedding model, so these pages are found by their words alone.")
        with tqdm(unit="file", disable=options["verbosity"] == 0, file=self.stderr._out) as bar:
            try:
                report = sync(row, lambda report: _advance(bar, report))
            except Unreadable as error:
                raise CommandError(f"{source}: {error} The library's pages are unchanged.") from error
            except Superseded as error:
                raise CommandError("Another sync of this source has taken over.") from error
        for skipped in report.skipped:
            line = f"Skipped {skipped.key}: {skipped.cause}"
            self.stdout.write("".join(sign if sign.isprintable() else "?" for sign in line))
        self.stdout.write(
            f"{slug}: {report.added:,} pages added, {report.changed:,} changed, {report.unchanged:,} "
            f"unchanged, {report.removed:,} removed, {len(report.skipped):,} skipped."
        )


def _source(slug: str, location: str, base_url: str) -> Source:
    if not re.fullmatch(SLUG_PATTERN, slug):
        raise CommandError("A library's slug is up to 64 letters, digits, hyphens and underscores.")
    if base_url and not is_web_address(base_url):
        raise CommandError("--base-url must start with https:// or http://, and hold no spaces.")
    if is_web_address(location):
        kind = Source.Kind.SITE
    elif (path := Path(location).expanduser()).exists():
        kind, location = Source.Kind.PATH, str(path.resolve())
    else:
        raise CommandError(f"There is no file or folder {location}. A site's address starts with https://.")
    library, _created = Library.objects.get_or_create(slug=slug)
    defaults = {"base_url": base_url} if base_url else {}
    return library.sources.update_or_create(kind=kind, location=location, defaults=defaults)[0]


def _advance(bar: "tqdm[Any]", report: Report) -> None:
    bar.total = max(report.found, report.read)
    bar.update(report.read - bar.n)
