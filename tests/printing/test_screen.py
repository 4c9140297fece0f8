from itertools import product

import pytest

import gobbitsch
from gobbitsch import Edition, Rules
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.look import CLASSIC_LOOK
from gobbitsch.printing.kit_name import kit_name
from gobbitsch.printing.options import KitOptions
from gobbitsch.ui.effects import file_name
from tests.support import MAZE

ONLY_A_DIE = "&".join(f"with_{part}=false" for part in ("board", "tokens", "rules", "pictures"))


def test_the_download_is_what_print_kit_makes(home, tmp_path):
    shop = home.visit("print").click("Rules", "Picture rules", "Colours", "To colour in")
    shop.click("Letter", "Deutsch").select("Pairs of players", "2").click("choose masters false")
    shop = shop.type("write title", "Mias Höhle").type("write north", "Zoë").reload().wait()
    look = CLASSIC_LOOK.with_team("north", name="Zoë")
    edition = Edition(rules=Rules(die="colours"), title="Mias Höhle", look=look)
    options = {"ink": "outline", "paper": "letter", "lang": "de", "pairs": 2}
    gobbitsch.print_kit(edition, tmp_path / "kit.pdf", only="board,tokens,die", **options)
    expected = (tmp_path / "kit.pdf").read_bytes()
    name, pdf = shop.download("Download the PDF")
    assert pdf == expected
    assert name.startswith("gobbitsch-mias-höhle-spielplan-figuren-würfel-farben-zum-ausmalen-")


def test_the_poster_and_the_box_can_be_ordered(home, tmp_path):
    shop = home.visit("print").click("Tokens", "Die", "Rules", "Picture rules", "Box", "Poster")
    gobbitsch.print_kit(None, tmp_path / "kit.pdf", only="board,box", paper="poster", lang="en")
    expected = "gobbitsch-board-box-poster.pdf", (tmp_path / "kit.pdf").read_bytes()
    assert shop.wait().download("Download the PDF") == expected


def test_different_kits_have_different_names():
    changes = [
        {},
        {"parts": ("board", "tokens", "die")},
        {"parts": ("board", "tokens", "rules")},
        {"paper": "letter"},
        {"ink": "outline"},
        {"large": True},
        {"tokens": "discs"},
        {"duplex": True},
        {"pairs": 2},
        {"pairs": 2, "masters": True},
    ]
    editions = [Edition(), Edition(MAZE), Edition(rules=Rules(die="colours")), Edition(title="Mia")]
    editions.append(Edition(MAZE, title="Mia"))
    names = [
        kit_name(edition, KitOptions(**change), Translator(lang))
        for edition, change, lang in product(editions, changes, ("en", "de"))
    ]
    assert names[0] == "gobbitsch-kit.pdf"
    assert len(set(names)) == len(names)


def test_a_changed_house_rule_changes_the_name(home):
    shops = (home.visit(f"print?title=Mia&tries={n}&{ONLY_A_DIE}").wait() for n in (1, 2))
    one, other = (shop.download("Download the PDF")[0] for shop in shops)
    assert one != other


def test_an_outdated_kit_cannot_be_downloaded(home):
    shop = home.visit(f"print?{ONLY_A_DIE}").wait()
    [button] = shop.controls("Download the PDF")
    shop.type("write title", "New").act(button)
    assert shop.heard("Download") == []
    assert shop.wait().offers("Download the PDF")


def test_the_preview_turns_its_pages_and_stays_within_a_shorter_kit(home):
    shop = home.visit("print").wait()
    first = shop.html.select_one(".gob-page img")["data-picture"]
    shop.click(*["Next"] * 5).wait()
    assert (shop.text(".gob-caption"), shop.offers("Next")) == ("Page 6 of 6", False)
    assert shop.html.select_one(".gob-page img")["data-picture"] != first
    assert shop.click("Picture rules").wait().text(".gob-caption") == "Page 5 of 5"


def test_with_no_part_there_is_a_notice_and_nothing_to_download(home):
    shop = home.visit("print").click("Board", "Tokens", "Die", "Rules", "Picture rules").wait()
    assert shop.notice == "Choose at least one part to print."
    assert not shop.offers("Download the PDF")


def test_what_no_font_has_is_warned_of(home):
    assert "U+732B" in home.visit(
        "print?title=猫&with_tokens=false&with_rules=false&with_pictures=false"
    ).wait().text(".gob-warning")


@pytest.mark.parametrize(
    ("title", "name"),
    [("", "gobbitsch.pdf"), ('../a:b"<c>', "gobbitsch-a-b-c.pdf"), ("Gobbitsch", "gobbitsch.pdf")],
)
def test_any_title_makes_a_plain_file_name(title, name):
    assert file_name(title, ".pdf") == name


def test_a_class_set_comes_as_masters_without_paper_dice(home):
    shop = home.visit("print").select("Pairs of players", "13").wait()
    assert "Page 1 of 6" in shop.text()
    assert "Page 1 of 63" in shop.click("choose masters false").wait().text()


def test_an_older_address_still_orders_the_blank_tokens(home):
    [button] = home.visit("print?with_blank-tokens=true").controls("Blank tokens")
    assert button["aria-pressed"] == "true"
