"""Keeps conversations/locale/ in step with the code. `make catalogues` runs this, and a test its checks.

The catalogues hold only what visitors read: sentences marked with `for_visitor`, and those of the templates
named here. All others are for staff, and stay English. Django's own commands cannot tell the two apart.
"""

import re
import sys
from collections import Counter
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

from agents_app.languages import LANGUAGES

ROOT = Path(__file__).parents[1]
TEMPLATES = ["chat/*", "handoff/mail/reply.*", "**/from_mailbox.*", "404.html", "500.html"]
PYTHON_MARKS = {"for_visitor": (1,), "for_visitor_lazy": (1,)}
TEMPLATE_MARKS = {"_": (1,), "gettext": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
TRANSLATED = [language for language in LANGUAGES if language != "en"]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?.?|\{\w*\}")


def visitor_strings(root=ROOT):
    found = Catalog()
    for path, code, marks in _sources(root):
        messages = extract("python", BytesIO(code.encode()), marks, ["Translators:"])
        for _line, message, comments, context in messages:
            place = (path.relative_to(root).as_posix(), None)
            found.add(message, locations=[place], auto_comments=comments, context=context)
    return found


def _sources(root):
    for path in sorted(
        path for app in ("agents_app", "conversations") for path in root.glob(f"{app}/**/*.py")
    ):
        if "for_visitor" in (code := path.read_text()):
            yield path, code, PYTHON_MARKS
    for path in sorted(path for pattern in TEMPLATES for path in root.glob(f"templates/{pattern}")):
        code = "\n".join(map(str.strip, templatize(path.read_text()).splitlines()))
        yield path, code, TEMPLATE_MARKS


def po_file(language, root=ROOT):
    return root / "conversations/locale" / to_locale(language) / "LC_MESSAGES/django.po"


def read(path):
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def compiled(catalogue):
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def problems(path, strings):
    catalogue = read(path)
    for wanted in filter(lambda message: message.id, strings):
        message = catalogue.get(wanted.id, wanted.context)
        forms = _forms(message.string) if message else [""]
        expected = _placeholders(_forms(wanted.id)[-1])
        if not all(forms) or message.pluralizable != wanted.pluralizable:
            yield f"missing: {wanted.id!r}"
        elif message.fuzzy:
            yield f"fuzzy: {wanted.id!r}"
        elif any(_placeholders(form) != expected for form in forms):
            yield f"wrong placeholders: {wanted.id!r}"
        elif re.search('["<>]', "".join(forms)):  # templates trust a translation, even inside an attribute
            yield f"markup or a straight quote: {wanted.id!r}"
    yield from (
        f"unused: {each.id!r}" for each in catalogue if each.id and not strings.get(each.id, each.context)
    )
    mo = path.with_suffix(".mo")
    if not mo.exists() or mo.read_bytes() != compiled(catalogue):
        yield f"stale: {mo.name}"


def _forms(text):
    return [text] if isinstance(text, str) else list(text)


def _placeholders(text):
    """Those with a name may come in any order."""
    found = PLACEHOLDER.findall(text)
    return Counter(found), [each for each in found if len(each) == 2]


def renew(path, strings):
    catalogue = read(path)
    catalogue.update(strings, update_creation_date=False)
    write_po(file := BytesIO(), catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(file.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(read(path)))


if __name__ == "__main__":
    strings, to_mend = visitor_strings(), []
    for path in map(po_file, TRANSLATED):
        renew(path, strings)
        to_mend += [f"{path.relative_to(ROOT)}: {problem}" for problem in problems(path, strings)]
    sys.exit("\n".join(to_mend) or None)
