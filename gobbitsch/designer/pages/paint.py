"""Pick a face, tap fields, and see what that does to the game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import AIR, Figure, figures
from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die_of
from gobbitsch.art.scene import Box
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.fair_boards import changes
from gobbitsch.designer.pages.board_search import BoardSearch, Decide, Search, SearchView
from gobbitsch.designer.pages.fairness import Fairness, FairnessView
from gobbitsch.designer.remarks import Remark, remarks
from gobbitsch.game.edition import Edition
from gobbitsch.game.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, SIZES, Field
from gobbitsch.saves.designs import Design
from gobbitsch.ui.actions import Action
from gobbitsch.ui.address import Choices
from gobbitsch.ui.board import BoardView, Hotspot
from gobbitsch.ui.controls import Button, Buttons, Menu, options
from gobbitsch.ui.screen import Screen, Services, View


@dataclass(frozen=True)
class Paint(Action):
    field: Field


@dataclass(frozen=True)
class Resize(Action):
    side: str
    size: int


class LetteredRemark(NamedTuple):
    """Only remarks that point at fields take a letter."""

    letter: str
    remark: Remark


@dataclass(frozen=True)
class PaintView(View):
    template: ClassVar = "designer/templates/paint.html"
    board: BoardView
    badges: tuple[tuple[Box, tuple[str, ...]], ...]
    palette: Buttons
    sizes: tuple[Menu, ...]
    fairness: FairnessView
    search: SearchView
    remarks: tuple[LetteredRemark, ...]


class PaintPage(Screen):
    def __init__(self, services: Services, choices: Choices, draft: Draft) -> None:
        super().__init__(services, choices)
        self._draft = draft
        self._shown = draft.edition
        self._fairness = Fairness(services, draft.edition)
        self._search = BoardSearch(services, draft, self.follow)

    def handle(self, action: Action) -> None:
        match action:
            case Paint(field):
                self._draft.change(lambda design: self._painted(design, field))
            case Resize():
                self._draft.change(lambda design: _resized(design, action))
            case Search() | Decide():
                self._search.handle(action)
        self.follow()

    def follow(self) -> None:
        if self._draft.edition != self._shown:
            self._shown = self._draft.edition
            self._search.forget()  # it is about another board
            self._fairness.follow(self._shown)

    def view(self) -> PaintView:
        _ = self._
        own = self._draft.edition
        edition = replace(own, board=self._search.proposal or own.board)
        pitch = Pitch(edition)
        names = Names(edition, _)
        lettered = tuple(_lettered(remarks(edition, _)))
        badges = tuple(
            (pitch.field(field), letters)
            for field in edition.board.fields
            if (letters := tuple(it.letter for it in lettered if field in it.remark.fields))
        )
        faces = {face: (names.face(face), die_of(edition, face)) for face in FACES}
        return PaintView(
            board=self._board(edition),
            badges=badges,
            palette=options(self.choices, "face", faces, FACES[0]),
            sizes=(
                _size_menu("width", _("Columns"), own.board.width),
                _size_menu("height", _("Rows"), own.board.height),
            ),
            fairness=self._fairness.view,
            search=self._search.view(),
            remarks=lettered,
        )

    def _board(self, edition: Edition) -> BoardView:
        pitch = Pitch(edition)
        names = Names(edition, self._)
        proposed = changes(self._draft.edition.board, edition.board)
        placed = figures(pitch, Lineup.of(State.start(edition.board, edition.rules)))
        for field in proposed:
            placed["ring", field] = Figure(marks.ring(), *pitch.field(field).centre, layer=AIR)
        buttons = {
            field: Button(
                f"{field}: {names.face(edition.board[field])}",
                Paint(field),
                enabled=not proposed,
                marks=("target",) if field in proposed else (),
            )
            for field in edition.board.fields
        }
        hotspots = tuple(Hotspot(button, pitch.field(field)) for field, button in buttons.items())
        return BoardView(backdrop(pitch), placed, hotspots)

    def _painted(self, design: Design, field: Field) -> Design:
        board = design.edition.board
        if field not in board.fields:  # another page has just made the board smaller
            return design
        face = self.choices.one_of("face", FACES, FACES[0])
        return design.with_board(board.painted({field: face}))


def _resized(design: Design, action: Resize) -> Design:
    board = design.edition.board
    return design.resized(
        **{"width": board.width, "height": board.height, action.side: action.size}
    )


def _size_menu(side: str, label: str, now: int) -> Menu:
    sizes = tuple(Button(str(size), Resize(side, size), pressed=size == now) for size in SIZES)
    return Menu(side, label, sizes)


def _lettered(said: list[Remark]) -> Iterator[LetteredRemark]:
    letters = iter(ascii_uppercase)
    return (LetteredRemark(next(letters) if remark.fields else "", remark) for remark in said)
