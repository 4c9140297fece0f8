"""The unfinished games, newest first, a few at a time."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial

from babel.dates import format_date
from ipywidgets import Box

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.table.autosave import UNFINISHED, load_game, put_away
from gobbitsch.table.course import round_reached
from gobbitsch.table.narrator import Narrator
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import PictureButton, box, html, show

_AT_A_TIME = 3


class SavedGames(Box):  # type: ignore[misc]
    def __init__(self, _: Translator, guard: Guard, on_pick: Callable[[str], None]) -> None:
        self._, self._first = _, 0
        self._shown: list[str] = []

        def in_row(row: int, action: Callable[[str], None]) -> Callable[..., None]:
            return guard.wrap(lambda: action(self._shown[row]) if row < len(self._shown) else None)

        self.games = [
            PictureButton("gob-saved-game", in_row(row, on_pick)) for row in range(_AT_A_TIME)
        ]
        self.chests = [
            PictureButton(
                "gob-small gob-put-away",
                in_row(row, self._put_away),
                _("Put away"),
                tool_icons.chest(),
            )
            for row in range(_AT_A_TIME)
        ]
        self._rows = [box("gob-line-up", *row) for row in zip(self.games, self.chests, strict=True)]
        self.newer, self.older = (
            PictureButton(css, guard.wrap(partial(self._turn, by)), label, icons.turn_page(by))
            for css, by, label in (
                ("gob-tool gob-newer", -1, _("Newer")),
                ("gob-tool gob-older", 1, _("Older")),
            )
        )
        title = html("gob-title", "<h2>{}</h2>".format(_("Go on playing")))
        super().__init__([box("gob-line-up", title, self.newer, self.older), *self._rows])
        self.add_class("gob-saved")

    def refresh(self) -> None:
        self._first = 0
        self._turn(0)

    def _turn(self, pages: int) -> None:
        saved = UNFINISHED.names()
        last_page = max(0, len(saved) - 1) // _AT_A_TIME * _AT_A_TIME
        self._first = min(max(0, self._first + pages * _AT_A_TIME), last_page)
        self._shown = list(saved)[self._first : self._first + _AT_A_TIME]
        for button, name in zip(self.games, self._shown, strict=False):
            label, picture = self._describe(name)
            button.dress(f"{label} · {_when(saved[name], self._)}", picture)
        for number, row in enumerate(self._rows):
            show(row, number < len(self._shown))
        for button, at_the_end in ((self.newer, 0), (self.older, last_page)):
            button.button.disabled = self._first == at_the_end
            show(button, last_page > 0)
        show(self, bool(saved))

    def _describe(self, name: str) -> tuple[str, Picture]:
        _ = self._
        with suppress(GobbitschError):  # a click on it brings the reason
            referee, fault, _missing = load_game(UNFINISHED.path(name))
            match, round_ = referee.now.match, round_reached(referee.games()[-1])
            facts = [referee.edition.title, _("Round {number}").format(number=round_)]
            facts += [f"{match.wins('south')} : {match.wins('north')}"] * (match.wins_needed > 1)
            facts += [_("damaged")] * bool(fault)
            pairing = Narrator(referee.edition, _).pairing()
            picture = state_picture(referee.edition, referee.now.state)
            return f"{pairing}\n{' · '.join(filter(None, facts))}", picture
        return _("A game that can’t be read") + f"\n{name}", marks.oops()

    def _put_away(self, name: str) -> None:
        put_away(name)
        self._turn(0)


def _when(timestamp: float, _: Translator) -> str:
    then = datetime.fromtimestamp(timestamp)
    days = {0: _("today"), 1: _("yesterday")}
    day = days.get((date.today() - then.date()).days) or format_date(then, locale=_.lang)
    return f"{day} {then:%H:%M}"
