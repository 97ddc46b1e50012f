"""The zip archive inside a Word or Excel file."""

from io import BytesIO
from zipfile import ZipFile

from django.utils.translation import gettext as _

from agents_app.knowledge.pages import Unreadable

OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0"  # also the wrapper of a new one that has a password


def xml_parts(data: bytes, megabytes: int) -> BytesIO:
    """A copy without the pictures, so that everything that a library can unpack has been measured."""
    if data.startswith(OLD_OFFICE_FILE):
        raise Unreadable(
            _("The file has a password, or is in an old format. Save it as .docx or .xlsx, with no password.")
        )
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy, "w") as kept:
        parts = {
            part.filename: part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))
        }
        if sum(part.file_size for part in parts.values()) > megabytes << 20:
            raise Unreadable(_("Unpacked, the file is larger than %d MB. Split it into parts.") % megabytes)
        for name, part in parts.items():
            with archive.open(part) as stream:
                kept.writestr(name, stream.read(part.file_size))
    return copy
