import pypdfium2
import pytest

from gobbitsch import Edition, Look, Rules, TeamLook, print_kit
from gobbitsch.art.scene import Text, leaves
from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.game.editions.examples import EXAMPLES
from gobbitsch.printing.cup.puzzle_cards import puzzle_sheets
from gobbitsch.printing.sheet import PrintContext


def pages_of(path):
    return [
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes())
    ]


def test_the_command_prints_cards_with_their_answers_apart_and_a_certificate(tmp_path):
    assert main(["print", "--only", "puzzles,certificate", "-o", str(tmp_path / "a.pdf")]) == 0
    *cards, answers, certificate = pages_of(tmp_path / "a.pdf")
    assert [page.count("?") for page in cards] == [4, 4, 4]
    assert not any(" of 6" in page or " of 100" in page for page in cards)
    assert "Answers" in answers
    assert "?" not in answers
    assert "won the Göffel Cup" in " ".join(certificate.split())


def test_a_class_gets_cards_for_each_pair_and_the_answers_once(tmp_path):
    edition = Edition(rules=Rules(tries=1, squig_tries=1))
    print_kit(edition, tmp_path / "a.pdf", only="puzzles", pairs=2, ink="outline", lang="de")
    headings = [page.splitlines()[0].split(" · ")[-1] for page in pages_of(tmp_path / "a.pdf")]
    assert headings == ["Bilder", "Ein Wurf", "Bilder", "Ein Wurf", "Lösungen"]


def test_the_certificate_names_souths_team(tmp_path):
    edition = Edition(look=Look(south=TeamLook(name="Tom & <Jo>")))
    print_kit(edition, tmp_path / "a.pdf", only=["certificate"])
    [page] = pages_of(tmp_path / "a.pdf")
    assert "Tom & <Jo>" in page


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_no_text_on_a_card_gets_too_small(example, lang):
    context = PrintContext(example.edition(Translator(lang)), Translator(lang))
    sheets = puzzle_sheets(context, 1)
    sizes = [leaf.size for sheet in sheets for leaf, _at in leaves(sheet) if isinstance(leaf, Text)]
    assert min(sizes) >= 2.7
