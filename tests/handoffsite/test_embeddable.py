"""Habits that work with Handoff's own settings, and break inside another project."""

import re

import pytest

from agents_app import defaults
from tests.support.server import ROOT


def found(pattern, *globs):
    files = [file for glob in globs for file in ROOT.glob(glob) if "vendor" not in file.parts]
    assert files
    return {(file.name, match) for file in files for match in re.findall(pattern, file.read_text())}


APPS = ["agents_app/**/*.py", "conversations/**/*.py"]


def test_every_setting_of_ours_has_a_default():
    used = {name for _file, name in found(r"settings\.(HANDOFF_\w+)", *APPS, "handoffsite/embedded/*.py")}
    assert used - set(dir(defaults)) == {"HANDOFF_SENDS_MAIL", "HANDOFF_ADMIN_THEME"}  # embedded/apps.py


@pytest.mark.parametrize(
    "habit",
    [
        r"admin\.site\.|admin\.register\([\w, ]+\)",
        r"(?<!ApiView)\((?:APIView|ViewSet)\)|@api_view",
        r"\bUser\.objects",
    ],
)
def test_the_apps_use_neither_the_default_admin_site_nor_the_projects_api_settings_nor_auth_user(habit):
    assert found(habit, *APPS) == set()


def test_no_page_or_script_writes_a_path_from_the_root():
    assert found(r"""["'`]/(?:admin|api|chat|ws|static)/""", "templates/**/*.html", "static/**/*.js") == set()


def test_what_is_rendered_outside_a_request_is_under_handoff():
    assert found(r'render_to_string\(\s*"(?!handoff/)[^"]*', "conversations/services/**/*.py") == set()
