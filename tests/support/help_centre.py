"""A small help centre, as files and as a library."""

from agents_app.knowledge.ranking import Query
from agents_app.knowledge.search import indexes_of, search
from agents_app.knowledge.syncing import sync
from agents_app.models import Library, Source

SITE = "https://help.example"
PAGES = {
    "orders/returns.md": """# Returns

You can send an item back within 30 days. Print the prepaid label from your account and tape it to the parcel.

## How long does it take?

A refund reaches your card five working days after the parcel arrives at our warehouse.
""",
    "orders/shipping.md": """# Shipping

We deliver to Norway, Sweden and Denmark by courier. Orders above 80 euros travel free.

## How long does it take?

A parcel reaches cities in two days, and islands in four days.
""",
    "bicycles/brakes.md": """# Adjusting disc brakes

If the brakes squeal or rub, loosen both caliper bolts, squeeze the lever, and tighten the bolts again.
""",
    "bicycles/battery.md": """# Charging the battery

Plug the charger into the socket under the saddle. An empty battery is full after six hours.

## In winter

Keep the battery indoors, half charged, when the temperature falls below zero.
""",
    "about.md": "# Our workshop\n\nThe company was founded in Bergen in 1998 by two couriers.\n",
}


def write_files(folder, pages=PAGES):
    for name, text in pages.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def load_library(folder, pages=PAGES, slug="help"):
    """Its one source, synced."""
    library, _ = Library.objects.get_or_create(slug=slug)
    location = str(write_files(folder, pages))
    source, _ = library.sources.get_or_create(kind=Source.Kind.PATH, location=location, base_url=SITE)
    sync(source)
    return source


def found(text, *earlier, slug="help"):
    return search(indexes_of([slug]), Query(text, earlier))


def titles_found(text, *earlier, slug="help"):
    return list(dict.fromkeys(each.title for each in found(text, *earlier, slug=slug)))
