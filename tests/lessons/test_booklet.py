import pypdfium2
import pytest

from gobbitsch import Board, Edition, Rules, print_lessons
from gobbitsch.art.scene import Text, leaves
from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.lessons.paper.teachers_key import teachers_key
from gobbitsch.printing.sheet import SAFE
from tests.printing.reading import margins, pixels, text

ODD = Edition(Board([[1] * 8] * 8), Rules(tries=5, squig_tries=5, goblins=8))


@pytest.mark.parametrize("edition", [Edition(), ODD], ids=["classic", "odd"])
def test_two_black_line_pages_a_lesson_inside_the_safe_area(edition, tmp_path):
    print_lessons(edition, tmp_path / "all.pdf", lang="de", paper="letter", pairs=50)
    pages = pypdfium2.PdfDocument(tmp_path / "all.pdf")
    assert len(pages) == 12
    for page in pages:
        assert min(margins(page)) > -0.4
        assert (pixels(page, 2).std(axis=2) == 0).all()


@pytest.mark.parametrize("number", LESSONS)
def test_the_key_is_legible_and_whole(number):
    key = teachers_key(LESSONS[number](ODD, Translator("de")), Translator("de"))
    lines = [leaf for leaf, _ in leaves(key) if isinstance(leaf, Text)]
    assert min(line.size for line in lines) >= 3  # 8.5 points
    assert max(line.y for line in lines) < SAFE.bottom


def test_the_key_is_for_the_class_size_and_the_worksheet_gives_nothing_away(tmp_path):
    assert main(["print", "--lessons", "5", "--pairs", "10", "-o", str(tmp_path / "five.pdf")]) == 0
    worksheet, key = map(text, pypdfium2.PdfDocument(tmp_path / "five.pdf"))
    assert ("91" in worksheet, "91 of 216" in key, "of 180." in key) == (False, True, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--lessons 7", "from 1 to 6"),
        ("--lessons one", "such as 1,3"),
        ("--lessons all --large", "--large: "),
    ],
)
def test_a_wrong_option_is_refused(options, message, tmp_path, capsys):
    assert main(["print", "-o", str(tmp_path / "no.pdf"), *options.split()]) == 1
    assert message in capsys.readouterr().err
