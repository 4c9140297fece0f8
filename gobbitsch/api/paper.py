"""The public functions that write what is to be printed."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gobbitsch.base.checks import file_path, plain, whole_number
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike, write_whole
from gobbitsch.base.translator import Translator
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, as_edition, with_rules
from gobbitsch.game.rules import DieKind
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.lessons.paper.options import LESSON_PARTS, UNIT_PARTS, Level, UnitOptions, piles_of
from gobbitsch.lessons.plain_game import set_aside
from gobbitsch.printing.options import (
    PARTS,
    USUAL_PARTS,
    Ink,
    KitOptions,
    KitPaper,
    Paper,
    Part,
    Tokens,
    checked_pairs,
    read_parts,
    usual_tokens,
)

if TYPE_CHECKING:
    from gobbitsch.printing.document import Document

_PICTURES = (".svg", ".png")
# A PDF under one of these names would open in the wrong program. Unknown endings are left alone.
_OTHER_FORMATS = (
    *(".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".avif", ".eps", ".ps"),
    *(".doc", ".docx", ".odt", ".rtf", ".txt", ".md", ".htm", ".html", ".ppt", ".pptx", ".odp"),
    *(".xls", ".xlsx", ".ods", ".csv", ".toml", ".json", ".zip", ".py", ".ipynb"),
)
_ONLY_A_BOARD = N_("A picture holds one board. For this, give the file a name that ends in .pdf.")


def print_kit(
    edition: Edition | Board | PathLike | None,
    path: PathLike,
    *,
    only: str | Iterable[str] | None = None,
    die: DieKind | None = None,
    paper: KitPaper = "a4",
    ink: Ink = "colour",
    lang: str | None = None,
    large: bool = False,
    pairs: int = 1,
    tokens: Tokens | None = None,
    duplex: bool = False,
) -> None:
    """Write a PDF with all that is needed to play on paper. It warns of what it can't print.

    Args:
        edition: An edition, a board, or the path of either. `None` is the classic game.
        path: The PDF. One that ends in .svg or .png gets the board alone, in one piece.
            If writing fails, an existing file stays as it was.
        only: Some of "board", "tokens", "die", "rules", "pictures", "box", "puzzles",
            "certificate", "blank" and "blank-tokens". By default the first five.
        die: "numbers" or "colours". By default as in the edition.
        paper: "a4", "letter", "a3", or "poster" for the large board on one page.
        ink: "colour", or "outline" for copying and colouring in.
        lang: "en" or "de". By default the system's language.
        large: A large board, over several sheets.
        pairs: For a class set, how many pairs play: 1 to 50.
        tokens: "standees", "discs" or "both". By default both, and discs for a class set,
            which gets them as squares.
        duplex: Adds empty pages, so that it can be printed on both sides.
    """
    from gobbitsch.printing.kit import make_kit

    path = file_path("path", path)
    is_picture = Path(path).suffix.lower() in _PICTURES
    usual: tuple[Part, ...] = ("board",) if is_picture else USUAL_PARTS
    options = KitOptions(
        parts=usual if only is None else read_parts(only, PARTS),
        paper=paper,
        ink=ink,
        large=large,
        pairs=pairs,
        tokens=tokens or usual_tokens(checked_pairs(pairs)),
        duplex=duplex,
    )
    chosen = as_edition(edition)
    _ = Translator(lang)
    game = with_rules(chosen, die=die or chosen.rules.die)
    if game.rules.the_die.sides != chosen.rules.the_die.sides:
        warnings.warn(_("The colour die has each colour once."), stacklevel=2)
    if is_picture:
        _write_picture(game, options, _, path)
    else:
        _write_pdf(make_kit(game, options, _), path)


def print_lessons(
    edition: Edition | Board | PathLike | None,
    path: PathLike,
    *,
    lessons: int | str | Iterable[int] | None = None,
    pairs: int = USUAL_PAIRS,
    paper: Paper = "a4",
    lang: str | None = None,
    only: str | Iterable[str] | None = None,
    level: Level = "usual",
    large: bool = False,
    duplex: bool = False,
) -> None:
    """Write a PDF for teaching the lessons.

    Args:
        edition: This, `path`, `paper`, `lang` and `duplex` mean the same as in `print_kit`.
            There is no poster.
        lessons: One number, a list of numbers, or a text such as "1,3" or "all". By default all.
        pairs: How many pairs of children the class has: 1 to 50.
        only: Some of "worksheets", "keys", "plan", "words" and "test". By default all of these
            for all lessons, and otherwise the first two.
        level: How difficult the worksheets are: "easy", "usual" or "hard".
        large: Sets all sheets for children in large print.
    """
    from gobbitsch.lessons.curriculum import LESSONS, lesson_for
    from gobbitsch.lessons.paper.booklet import make_booklet

    _ = Translator(lang)
    game = as_edition(edition)
    path = file_path("path", path)
    numbers = _lesson_numbers("all" if lessons is None else lessons, LESSONS)
    if not numbers:
        raise GobbitschError(N_("Choose at least one part to print.")).at(key="lessons")
    chosen = [lesson_for(number, game, _, pairs) for number in numbers]
    usual = UNIT_PARTS if len(chosen) == len(LESSONS) else LESSON_PARTS
    parts = usual if only is None else read_parts(only, UNIT_PARTS)
    options = UnitOptions(
        piles=piles_of(parts), level=level, paper=paper, large=large, duplex=duplex
    )
    if left_out := set_aside(game, _):
        warnings.warn(left_out, stacklevel=2)
    _write_pdf(make_booklet(chosen, options), path)


def _lesson_numbers(lessons: int | str | Iterable[int], known: Iterable[int]) -> list[int]:
    """The numbers in the order given, each once."""
    lessons = plain(lessons)
    if isinstance(lessons, str):
        words = lessons.lower().replace(",", " ").split()
        try:
            lessons = known if words == ["all"] else [int(word) for word in words]
        except ValueError:
            raise GobbitschError(N_("Write “all”, or numbers such as 1,3.")).at(
                key="lessons"
            ) from None
    numbers = lessons if isinstance(lessons, Iterable) else [lessons]
    return list(dict.fromkeys(whole_number("lessons", number) for number in numbers))


def _write_picture(edition: Edition, options: KitOptions, _: Translator, path: str) -> None:
    from gobbitsch.art.scene import Text, leaves
    from gobbitsch.printing.binding import font_warnings
    from gobbitsch.printing.board.picture import board_png, board_svg, whole_board
    from gobbitsch.printing.kit import kit_context

    if options.parts not in (("board",), ("blank",)) or options.pairs > 1:
        raise GobbitschError(_ONLY_A_BOARD).at(file=path)
    context = kit_context(edition, options, _)
    board = whole_board(context, large=options.has_large_board, blank=options.parts == ("blank",))
    draw = board_svg if Path(path).suffix.lower() == ".svg" else board_png
    write_whole(path, draw(board, context))
    for warning in font_warnings(
        (leaf for leaf, _at in leaves(board) if isinstance(leaf, Text)), _
    ):
        warnings.warn(warning, stacklevel=3)


def _write_pdf(document: Document, path: str) -> None:
    if Path(path).suffix.lower() in _PICTURES:
        raise GobbitschError(_ONLY_A_BOARD).at(file=path)
    _spare_other_files(path)
    if (suffix := Path(path).suffix.lower()) in _OTHER_FORMATS:
        cause = N_("Gobbitsch can’t print to a {suffix} file. Give it a name that ends in .pdf.")
        raise GobbitschError(cause, suffix=suffix).at(file=path)
    write_whole(path, document.pdf)
    for warning in document.warnings:
        warnings.warn(warning, stacklevel=3)


def _spare_other_files(path: str) -> None:
    """Refuse to overwrite a file that is no PDF, as a slip such as `-o mia.toml` would."""
    file = Path(path).expanduser()
    with suppress(OSError):  # Writing the file will report the error.
        if file.suffix.lower() == ".pdf" or not file.is_file() or not file.stat().st_size:
            return
        cause = N_("The PDF would replace this file. Give it a name that ends in .pdf.")
        raise GobbitschError(cause).at(file=path)
