import ast
from string import Formatter

import pytest

from gobbitsch import Board, GobbitschError
from gobbitsch.base.translator import Translator
from scripts.update_catalogue import PACKAGE, german, messages_in_code


def gaps(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_the_catalogue_is_in_step_with_the_code():
    assert {m.id for m in german() if m.id} == {m.id for m in messages_in_code() if m.id}


def test_every_message_is_translated_with_the_same_gaps():
    for message in filter(lambda message: message.id, german()):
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
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_it_follows_the_system_unless_chosen(monkeypatch, variables, lang):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert Translator().lang == lang
    assert Translator("de").lang == "de"


def test_an_unknown_language_is_refused():
    with pytest.raises(GobbitschError, match="lang: This must be one of en, de, not 'fr'"):
        Translator("fr")


def test_lists_and_refusals_in_german():
    assert Translator("de").any_of(["3", "4", "5"]) == "3, 4 oder 5"
    with pytest.raises(GobbitschError) as refusal:
        Board.parse("123\n456\n127")
    assert refusal.value.describe(Translator("de")).startswith("Zeile 3, Zelle 3: „7“ steht nicht")
