"""The boards to pick from: the given one, the user's own, the examples, and a shared one."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache

from gobbitsch.base.direction import isolated
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.store import Store
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.board_code import read_code
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.examples import EXAMPLES
from gobbitsch.saves.designs import MyBoard, my_boards
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Menu

GIVEN = ""


class Boards:
    """Finds boards by the names that stand in an address. An unknown name means the given board."""

    def __init__(self, store: Store, given: Edition, _: Translator) -> None:
        self._store = store
        self._given = given
        self._ = _

    @cached_property
    def mine(self) -> dict[str, MyBoard]:
        return my_boards(self._store, self._)

    def edition(self, name: str) -> Edition:
        if name == GIVEN:
            return self._given
        if example := next((each for each in EXAMPLES if each.name == name), None):
            return example.edition(self._)
        if name in self.mine:
            return self.mine[name].design.edition
        return _shared(name) or self._given

    def menu(self, chosen: str, choose: Callable[[str], Action]) -> Menu:
        labels = self.labels(chosen)
        pressed = chosen if chosen in labels else GIVEN
        boards = (
            Button(text, choose(name), pressed=name == pressed) for name, text in labels.items()
        )
        return Menu("board", self._("Board"), tuple(boards))

    def labels(self, chosen: str) -> dict[str, str]:
        """The titles, with each example's figures."""
        return self.titles(chosen) | {example.name: example.label(self._) for example in EXAMPLES}

    def titles(self, chosen: str) -> dict[str, str]:
        _ = self._
        is_classic = self._given.board == Edition().board
        plain = _("The classic board") if is_classic else _("Your board")
        titles = {GIVEN: isolated(self._given.title) or plain}
        if shared := _shared(chosen):
            titles[chosen] = isolated(shared.title) or _("A shared board")
        titles |= {name: board.label for name, board in self.mine.items()}
        return titles | {example.name: _(example.title) for example in EXAMPLES}


@lru_cache(maxsize=4)
def _shared(code: str) -> Edition | None:
    with suppress(GobbitschError):
        return read_code(code)
    return None
