"""What holds for every page, and the three ways in."""

import multiprocessing
import os
import re
import zlib
from dataclasses import replace

import pypdfium2
import pytest
from hypothesis import given, settings

from gobbitsch import Board, Edition, GobbitschError, Rules, print_kit
from gobbitsch.cli import main
from gobbitsch.game.editions.look import CLASSIC_LOOK, TeamLook
from gobbitsch.printing.options import PARTS
from scripts.make_printables import PRINTABLES, make_printables
from tests.printing.reading import MM, kit, margins, pixels, text
from tests.support import boards, house_rules


def named(south, north="", **edition):
    south, north = TeamLook(name=south, colour="red"), TeamLook(name=north, colour="blue")
    return Edition(look=replace(CLASSIC_LOOK, south=south, north=north), **edition)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_page_size(paper, size):
    for page in kit(Edition(), "board", "die", paper=paper):
        assert [points / MM for points in page.get_size()] == pytest.approx(size, abs=0.01)


def least_margin(board, rules):
    edition = named("W" * 30, "Ö " * 15, board=board, rules=rules, title="Wm" * 40)
    return min(min(margins(page)) for page in kit(edition, *PARTS, lang="de", paper="letter"))


def test_no_ink_leaves_the_safe_area():
    rules = Rules(goblins=8, die="colours", quick=True)
    assert least_margin(Board.parse("12345/61234/56123"), rules) > -0.4


@pytest.mark.slow
@settings(max_examples=5)
@given(boards(), house_rules)
def test_no_ink_leaves_the_safe_area_of_any_edition(board, rules):
    assert least_margin(board, rules) > -0.4


def test_it_is_vector_art_with_fonts_title_language_and_no_scaling(tmp_path):
    print_kit(Edition(title="Mias Höhle"), tmp_path / "kit.pdf", lang="de")
    pdf = (tmp_path / "kit.pdf").read_bytes()
    assert pypdfium2.PdfDocument(pdf).get_metadata_value("Title") == "Mias Höhle"
    assert b"/Lang (de)" in pdf
    assert b"/PrintScaling /None" in pdf
    assert b"/Subtype /Image" not in pdf
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0
    assert len(pdf) < 500_000


@pytest.mark.parametrize("parts", [("board", "die"), pytest.param(PARTS, marks=pytest.mark.slow)])
def test_the_outline_version_has_no_colour_and_little_ink(parts):
    edition = Edition(rules=Rules(die="colours"))
    outline = [pixels(page, 8) for page in kit(edition, *parts, ink="outline")]
    assert all((seen == seen[..., :1]).all() for seen in outline)
    assert 3 * (255 - outline[0].mean()) < 255 - pixels(kit(edition, "board")[0], 8).mean()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "name",
    [
        "<b>& Łëş Да Ελ {x} %s",
        *(
            pytest.param(name, marks=pytest.mark.slow)
            for name in ("Tom & <b>Jo", "Zoë", "Łukasz", "Ayşe", "Даша", "Ελένη", "{x} %s")
        ),
    ],
)
def test_names_print_as_typed(name, tmp_path):
    print_kit(named(name, title=f"For {name}!"), tmp_path / "kit.pdf", only="board,tokens,rules")
    board, tokens, rules, _ = pypdfium2.PdfDocument(tmp_path / "kit.pdf")
    assert name in text(tokens)
    assert f"For {name}!" in text(board)
    assert f"For {name}!" in text(rules)


def test_a_character_that_no_font_has_is_named(tmp_path, capsys):
    with pytest.warns(UserWarning, match=r"猫 \(U\+732B\)"):
        print_kit(named("Mia 猫"), tmp_path / "kit.pdf", only=["board"])
    named("ليلى", "🦄").save(tmp_path / "mia.toml")
    command = ["print", str(tmp_path / "mia.toml"), "--only=board"]
    assert main([*command, "-o", str(tmp_path / "kit.pdf")]) == 0
    assert re.findall(r"U\+\w+", capsys.readouterr().err) == ["U+1F984"]


def test_the_command_takes_every_option(tmp_path):
    options = (
        "--only rules,board --die colours --paper Letter --ink outline --lang de --large --pairs 2"
    )
    assert main(["print", "-o", str(tmp_path / "kit.pdf"), *options.split()]) == 0
    pages = list(pypdfium2.PdfDocument(tmp_path / "kit.pdf"))
    assert len(pages) == 2 * (4 + 2)
    assert "Teil 1 von 4" in text(pages[4])
    assert "2 Pechfarben" in text(pages[-2])


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"only": "board,token"}, "only: .* Did you mean “tokens”"),
        ({"only": []}, "at least one part"),
        ({"paper": "a5"}, "paper: "),
        ({"ink": "color"}, "ink: .* Did you mean “colour”"),
        ({"die": "pips"}, "die: "),
        ({"pairs": 51}, "pairs: .* from 1 to 50"),
        ({"large": "no"}, "large: "),
    ],
)
def test_a_wrong_option_is_refused(tmp_path, wrong, message):
    with pytest.raises(GobbitschError, match=message):
        print_kit(None, tmp_path / "kit.pdf", **wrong)
    assert list(tmp_path.iterdir()) == []


def test_a_failed_write_is_explained_and_leaves_the_old_file(tmp_path, capsys, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "in use")

    assert main(["print", "--only=die", "-o", str(tmp_path / "no" / "kit.pdf")]) == 1
    assert re.search("kit.pdf: The folder .* doesn’t exist", capsys.readouterr().err)
    (tmp_path / "kit.pdf").write_text("old")
    monkeypatch.setattr(os, "replace", locked)
    assert main(["print", "--only=die", "-o", str(tmp_path / "kit.pdf")]) == 1
    assert "open in another program" in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_the_pdf_never_replaces_a_file_of_another_kind(tmp_path):
    Edition(Board.parse("123/456/123")).save(file := tmp_path / "mia.toml")
    with pytest.raises(GobbitschError, match="would replace this file"):
        print_kit(file, str(file), only="die")
    assert Edition.load(file).board.width == 3


def test_on_both_sides_only_the_rules_have_a_back():
    pages = [text(page) for page in kit(Edition(), pairs=2, tokens="discs", duplex=True)]
    backs = [page for page in pages[1::2] if page]
    assert len(backs) == 2
    assert all("The jump" in back for back in backs)


def test_master_copies_say_what_to_copy_how_often():
    masters = kit(
        Edition(), "board", "tokens", "rules", pairs=13, tokens="discs", masters=True, duplex=True
    )
    assert len(masters) == 8
    assert "Board 3 13 × on one side Tokens 5 4 × on one side Rules 7–8 13 × on both" in text(
        masters[0]
    )
    assert [mark.get_title() for mark in masters.get_toc()] == [
        "What to copy",
        "Board",
        "Tokens",
        "Rules",
    ]


def content(file):
    """All but what depends on the machine's zlib: its output, lengths and offsets."""
    pdf = file.read_bytes().split(b"\nxref\n")[0]
    pieces = re.split(rb"stream\r?\n(.*?)endstream", pdf, flags=re.S)
    streams = list(map(zlib.decompress, pieces[1::2]))
    return streams, [re.sub(rb"/Length \d+|\s+", b"", piece) for piece in pieces[::2]]


def test_the_classic_kit_among_the_printables_is_fresh(tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    name = "classic-numbers-en-a4.pdf"
    files = [PRINTABLES / "classic-numbers.toml", tmp_path / name]
    with multiprocessing.get_context("spawn").Pool(1) as fresh_process:  # with empty caches
        fresh_process.apply(print_kit, files, {"lang": "en"})
    is_fresh = content(tmp_path / name) == content(PRINTABLES / name)
    assert is_fresh, "Run: python scripts/make_printables.py"


@pytest.mark.slow
def test_the_printables_are_fresh(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1234567890")
    with multiprocessing.get_context("spawn").Pool(1) as fresh_process:  # with empty caches
        fresh_process.apply(make_printables, [tmp_path])
    fresh = sorted(file.relative_to(tmp_path) for file in tmp_path.rglob("*.pdf"))
    assert fresh == sorted(file.relative_to(PRINTABLES) for file in PRINTABLES.rglob("*.pdf"))
    stale = [file for file in fresh if content(tmp_path / file) != content(PRINTABLES / file)]
    assert stale == [], "Run: python scripts/make_printables.py"
    assert max((tmp_path / file).stat().st_size for file in fresh) < 500_000
