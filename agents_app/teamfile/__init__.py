"""A team with the providers, models and tools it uses, as one YAML or JSON file."""

from agents_app.teamfile.exporting import dump, export_team
from agents_app.teamfile.importing import copy_team, import_team
from agents_app.teamfile.parsing import MAX_BYTES, parse
from agents_app.teamfile.shared import SharedEditRefused
from agents_app.validation import TeamFileError

__all__ = [
    "MAX_BYTES",
    "SharedEditRefused",
    "TeamFileError",
    "copy_team",
    "dump",
    "export_team",
    "import_team",
    "parse",
]
