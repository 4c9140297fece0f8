"""The tab on which a child paints the board, and sees what that does to the game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import AIR, GROUND, Figure, figures
from gobbitsch.art.figures import marks
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.fair_boards import changes
from gobbitsch.designer.remarks import on_what_is_set_aside, remarks
from gobbitsch.designer.tabs.board_search import BoardSearch, Decide, Search, SearchView
from gobbitsch.designer.tabs.brushes import Brushes, Bubble
from gobbitsch.designer.tabs.fairness_panel import FairnessPanel, FairnessView
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.terms import SIZES, Field
from gobbitsch.saves.designs import Design, my_boards
from gobbitsch.table.narrator import Narrator
from gobbitsch.ui.actions import Action
from gobbitsch.ui.board import BoardView, Hotspot
from gobbitsch.ui.controls import Button, Buttons, Menu
from gobbitsch.ui.parts.name_tags import name_tags
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class PaintChoices:
    """`remark` is the number of the remark whose fields are ringed on the board."""

    remark: int | None = None


@dataclass(frozen=True)
class Resize(Action):
    side: str
    size: int


class ShownRemark(NamedTuple):
    """A remark on the board. If it is about some fields, `show` is a button that rings them."""

    text: str
    show: Button | None


@dataclass(frozen=True)
class PaintView(View):
    template: ClassVar = "designer/templates/paint.html"
    board: BoardView
    bubble: Bubble | None
    name: str
    palette: Buttons
    special_brushes: Buttons
    sizes: tuple[Menu, ...]
    fairness: FairnessView
    search: SearchView
    remarks: tuple[ShownRemark, ...]


class PaintTab(Screen):
    def __init__(
        self, services: Services, url: UrlPart, draft: Draft, tell: Callable[[str], None]
    ) -> None:
        super().__init__(services, url)
        self._choices = url.state(PaintChoices())
        self._draft = draft
        self._tell = tell
        self._shown = draft.edition
        self._brushes = Brushes(url, draft, self._)
        self._just_set_aside = False  # Whether the last action, a resizing, hid special fields.
        self._fairness = FairnessPanel(services, draft.edition)
        self._search = BoardSearch(services, draft, self.follow)

    def handle(self, action: Action) -> None:
        self._just_set_aside = False
        self._brushes.handle(action)
        match action:
            case Resize():
                before = self._draft.design.set_aside
                self._draft.change(lambda design: _resized(design, action))
                self._just_set_aside = not {*self._draft.design.set_aside.fields} <= {
                    *before.fields
                }
            case Search() | Decide():
                self._search.handle(action)
        self.follow()

    def follow(self) -> None:
        if self._draft.edition != self._shown:
            self._shown = self._draft.edition
            self._search.forget()  # The search was about the board before this change.
            self._choices.set(remark=None)
        self._brushes.follow()
        self._fairness.follow(self._edition_on_screen)

    @property
    def _edition_on_screen(self) -> Edition:
        own = self._draft.edition
        return replace(own, board=self._search.proposal or own.board)

    def leave(self) -> None:
        self._tell(self._search.take_on_leaving())

    def view(self) -> PaintView:
        _ = self._
        edition = self._edition_on_screen
        set_aside = on_what_is_set_aside(self._draft.design.set_aside, _)
        said = [*set_aside, *remarks(edition, _)]
        shown = self._choices.value("remark", range(len(said)))
        mine = my_boards(self.services.store, _).get(self._draft.key.name)
        bubble = None if self._search.proposal else self._brushes.bubble()
        if self._just_set_aside and set_aside:
            bubble = Bubble(set_aside[0].text)
        return PaintView(
            board=self._board(edition, () if shown is None else said[shown].fields),
            bubble=bubble,
            name=mine.label if mine else _("Pick a face, and tap the fields."),
            palette=self._brushes.faces(),
            special_brushes=self._brushes.special(),
            sizes=(
                _size_menu("width", _("Columns"), edition.board.width),
                _size_menu("height", _("Rows"), edition.board.height),
            ),
            fairness=self._fairness.view,
            search=self._search.view(),
            remarks=tuple(
                ShownRemark(
                    remark.text, self._show_button(number, shown) if remark.fields else None
                )
                for number, remark in enumerate(said)
            ),
        )

    def _show_button(self, number: int, shown: int | None) -> Button:
        action = self._choices.choose(remark=None if number == shown else number)
        return Button(self._("Show me"), action, name=f"remark-{number}", pressed=number == shown)

    def _board(self, edition: Edition, remarked: tuple[Field, ...]) -> BoardView:
        pitch = Pitch(edition)
        proposed = changes(self._draft.edition.board, edition.board)
        lineup = Lineup.of(State.start(edition.board, edition.rules))
        placed = figures(pitch, lineup)
        for field in (*remarked, *proposed):
            ring = marks.ring(attack=field not in proposed)
            placed["ring", field] = Figure(ring, *pitch.field(field).centre, layer=GROUND)
        tipped = {} if proposed else self._fairness.tip or {}
        for field in tipped:
            box = pitch.field(field)
            placed["ring", field] = Figure(marks.ring(), *box.centre, layer=GROUND)
            placed["tip"] = Figure(marks.bulb(), box.right - 5, box.y + 2, 0.42, layer=AIR)
        placed |= self._brushes.figures(pitch)
        narrator = Narrator(edition, self._)
        buttons = {
            field: Button(
                f"{field}: {narrator.ground(field)}",
                self._brushes.tap(field),
                enabled=not proposed,
                marks=("target",) if field in (*proposed, *self._brushes.exits) else (),
            )
            for field in edition.board.fields
        }
        hotspots = tuple(Hotspot(button, pitch.field(field)) for field, button in buttons.items())
        return BoardView(backdrop(pitch), placed, hotspots, tags=name_tags(pitch, lineup))


def _resized(design: Design, action: Resize) -> Design:
    board = design.edition.board
    size = {"width": board.width, "height": board.height, action.side: action.size}
    return design.resized(**size)


def _size_menu(side: str, label: str, now: int) -> Menu:
    sizes = tuple(Button(str(size), Resize(side, size), pressed=size == now) for size in SIZES)
    return Menu(side, label, sizes)
