import ast
import os
import shutil
import subprocess
import sys
from string import Formatter

import pytest

from gobbitsch import Board, GobbitschError
from gobbitsch.base.translator import Translator
from scripts.update_catalogue import CATALOGUES, PACKAGE, messages_in_code, read_catalogue


def gaps(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("file", CATALOGUES, ids=lambda file: file.stem)
def test_the_catalogue_is_in_step_with_the_code(file):
    assert {m.id for m in read_catalogue(file) if m.id} == {
        m.id for m in messages_in_code() if m.id
    }


@pytest.mark.parametrize("file", CATALOGUES, ids=lambda file: file.stem)
def test_every_message_is_translated_with_the_same_gaps(file):
    for message in filter(lambda message: message.id, read_catalogue(file)):
        for english, translated in zip(forms(message.id), forms(message.string), strict=True):
            assert translated, english
            assert gaps(translated) == gaps(english), english


def test_no_message_hides_in_an_f_string_where_python_3_11_cannot_extract_it():
    hidden = [
        f"{file.name}:{call.lineno}"
        for file in PACKAGE.rglob("*.py")
        for text in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("_", "N_", "_.ngettext")
    ]
    assert hidden == []


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "en_GB"}, "en"),
        ({"LANGUAGE": "tr:de:en"}, "de"),
        ({"LANG": "haw_US"}, "en"),
    ],
)
def test_it_follows_the_system_unless_chosen(monkeypatch, variables, lang):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert Translator().lang == lang
    assert Translator("de").lang == "de"


def test_an_unknown_language_is_refused():
    with pytest.raises(GobbitschError, match="lang: This must be one of en, de, not 'haw'"):
        Translator("haw")


def test_lists_and_refusals_in_german():
    assert Translator("de").any_of(["3", "4", "5"]) == "3, 4 oder 5"
    with pytest.raises(GobbitschError) as refusal:
        Board.parse("123\n456\n127")
    assert refusal.value.describe(Translator("de")).startswith("Zeile 3, Zelle 3: „7“ steht nicht")


FRENCH = r"""
msgid ""
msgstr ""
"Language: fr_CA\n"
"Language-Team: Français\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "Play"
msgstr "Jouer"
"""
IN_FRENCH = """
import pathlib, gobbitsch
from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.hosts.site.building import early, packs
from tests.screens import Home

home = Home(pathlib.Path("data"))
page = home.visit().click("Français")
assert "Jouer" in page.text() and page.click("go print").offers("Français")
assert "lang=fr" in page.click("go").wait().click("go lesson-1").address
assert Translator("fr").all_of(["1", "2"]) == "1 et 2"
assert main(["print", "--lang=fr", "--only=die", "-o", "die.pdf"]) == 0
views = early.early_views(early.Routes(gobbitsch.Edition()))
assert "Jouer" in views["early"]["fr"]["home"]["html"]
is_left_out = packs._UNUSED_OF_LIBRARIES.match
assert [n for n in ("fr_CA", "fr", "it") if is_left_out(f"babel/locale-data/{n}.dat")] == ["it"]
"""


def test_a_third_language_is_one_file(tmp_path):
    package = shutil.copytree(PACKAGE, tmp_path / "gobbitsch")
    (package / "base" / "locale" / "fr.po").write_text(FRENCH, "utf-8")
    env = os.environ | {"PYTHONPATH": str(PACKAGE.parent), "PYTHONUTF8": "1"}
    subprocess.run([sys.executable, "-c", IN_FRENCH], cwd=tmp_path, env=env, check=True)
