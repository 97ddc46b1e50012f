"""The catalogues hold all that visitors read, and nothing else."""

import ast
import shutil

import pytest

from tests.catalogues import ROOT, TRANSLATED, po_file, problems, renew, visitor_strings


@pytest.fixture(scope="module")
def strings():
    return visitor_strings()


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_catalogue_is_whole_and_compiled(strings, language):
    assert list(problems(po_file(language), strings)) == [], "Run `make catalogues`."
    assert "Last-Translator: model-translated" in po_file(language).read_text()


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('msgstr "Senden"', 'msgstr ""', "missing: 'Send'"),
        ('msgid "Send"', '#, fuzzy\nmsgid "Send"', "fuzzy: 'Send'"),
        ("jetzt mit %s.", "jetzt mit %d.", "wrong placeholders: 'You are now talking to %s.'"),
        ('"{name} entfernen"', '"{Name} entfernen"', "wrong placeholders: 'Remove {name}'"),
        ('msgstr "Senden"', 'msgstr "\\"Senden\\""', "markup or a straight quote: 'Send'"),
        ('msgid "Send"', 'msgid "Dispatch"', "unused: 'Dispatch'"),
        ('msgstr "Senden"', 'msgstr "Abschicken"', "stale: django.mo"),
    ],
)
def test_a_fault_in_a_catalogue_is_named(strings, tmp_path, old, new, problem):
    path = shutil.copytree(po_file("de").parent, tmp_path / "de") / "django.po"
    path.write_text(path.read_text().replace(old, new))
    assert problem in problems(path, strings)


def test_renewing_takes_up_what_visitors_read_and_leaves_out_what_staff_do(tmp_path):
    files = {
        "conversations/new.py": 'notice, reason = for_visitor("Hold on."), _("Put on hold.")',
        "templates/chat/new.html": "{% blocktranslate count n=1 %}{{ n }} hat{% plural %}{{ n }} hats"
        "{% endblocktranslate %}",
        "templates/admin/new.html": '{% translate "Reports" %}',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    path = shutil.copytree(po_file("he").parent, tmp_path / "he") / "django.po"

    renew(path, strings := visitor_strings(tmp_path))

    assert list(problems(path, strings)) == ["missing: 'Hold on.'", "missing: ('%(n)s hat', '%(n)s hats')"]


def test_no_message_to_a_visitor_is_marked_as_staffs():
    sources = [path.read_text() for path in ROOT.glob("conversations/**/*.py")]
    trees = [ast.parse(code) for code in sources if "events.Message(" in code or "SavedReply(" in code]
    functions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    messages = [
        (function, call) for function in functions for call in calls(function, "Message", "SavedReply")
    ]
    assert len(messages) > 15
    for function, message in messages:
        names = {node.id for node in ast.walk(message) if isinstance(node, ast.Name)}
        assignments = [node for node in ast.walk(function) if isinstance(node, ast.Assign)]
        feeding = [each for each in assignments if ast.unparse(each.targets[0]) in names]
        assert not any(calls(node, "_") for node in [message, *feeding]), f"{function.name}: use for_visitor"


def calls(tree, *names):
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return [call for call in found if ast.unparse(call.func).rpartition(".")[2] in names]
