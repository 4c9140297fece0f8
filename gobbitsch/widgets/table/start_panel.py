"""Before a game: what to play, who plays and who starts."""

from collections.abc import Callable, Mapping

from ipywidgets import Box

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player
from gobbitsch.game.edition import Edition, with_rules
from gobbitsch.game.match import WINS_FOR_A_MATCH, Match
from gobbitsch.game.names import Names
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.widgets.edition_menu import EditionMenu
from gobbitsch.widgets.house_rules import HouseRules
from gobbitsch.widgets.parts import Choice, PictureButton, box, die_choice, show
from gobbitsch.widgets.table.seats import Seats
from gobbitsch.widgets.team_names import TeamNames


class StartPanel(Box):  # type: ignore[misc]
    def __init__(
        self,
        edition: Edition,
        players: Mapping[Team, Player],
        _: Translator,
        *,
        on_change: Callable[..., None],
        on_start: Callable[..., None],
        on_back: Callable[..., None],
    ) -> None:
        self._edition, self._, self._on_change = edition, _, on_change
        self.menu = EditionMenu(edition, _, self._load)
        names, rules = Names(edition, _), edition.rules
        self.die = die_choice(edition, _, on_change)
        self.quick = Choice(self._paces(edition), rules.quick, on_change)
        self.real_dice = Choice(self._dice(edition), False, on_change)
        self.wins = Choice(
            {
                1: (_("One game"), icons.trophy()),
                WINS_FOR_A_MATCH: (_("Match: two wins"), icons.match_stars()),
            },
            1,
            on_change,
        )
        heads = {
            team: (self._starts(names, team), goblin_head(team, edition.look.team_paint(team)))
            for team in TEAMS
        }
        self.first = Choice[Team](heads, "south", on_change, "gob-first")
        self.seats = Seats(players, _, on_change)
        self.names = TeamNames(edition, _, on_change)
        self.house_rules = HouseRules(rules, _, on_change)
        self.start = PictureButton("gob-big gob-start", on_start, _("Let’s go!"), icons.go())
        self.back = PictureButton("gob-tool gob-back", on_back, _("Back to the game"), icons.undo())
        show(self.back, False)

        teams = box("gob-players", self.seats, self.names, self.first)
        go = box("gob-go", self.back, self.start)
        super().__init__(
            [
                self.menu,
                self.die,
                self.quick,
                self.real_dice,
                self.wins,
                teams,
                self.house_rules,
                go,
            ]
        )
        self.add_class("gob-start-panel")

    def offer(self, edition: Edition) -> None:
        self.menu.offer(edition)
        self._load()

    def _load(self, *_: object) -> None:
        self._edition = edition = self.menu.chosen()
        self.die.choose(edition.rules.die)
        self.quick.choose(edition.rules.quick)
        self.house_rules.load(edition.rules)
        self._on_change()

    def edition(self) -> Edition:
        """The edition as chosen. The panel's own pictures and names follow it."""
        rules = self.house_rules.chosen(quick=self.quick.chosen)
        edition = with_rules(self._edition, die=self.die.chosen, quick=self.quick.chosen, **rules)
        edition = self.seats.named(edition)
        self.names.suggest(Names(edition, self._))
        edition = self.names.named(edition)
        for choice, looks in ((self.quick, self._paces), (self.real_dice, self._dice)):
            for option, look in looks(edition).items():
                choice.buttons[option].dress(*look)
        for team in TEAMS:
            head = goblin_head(team, edition.look.team_paint(team))
            self.first.buttons[team].dress(self._starts(Names(edition, self._), team), head)
        return edition

    def match(self) -> Match:
        return Match(self.first.chosen, self.wins.chosen)

    def _paces(self, edition: Edition) -> dict[bool, tuple[str, Picture]]:
        _ = self._
        return {
            False: (_("Ordinary: one die"), cube_of(edition)),
            True: (_("Quick: three dice"), icons.three_dice(edition)),
        }

    def _dice(self, edition: Edition) -> dict[bool, tuple[str, Picture]]:
        _ = self._
        return {
            False: (_("Dice on the screen"), tool_icons.die_on_screen(edition)),
            True: (_("Real dice"), tool_icons.die_from_hand(edition)),
        }

    def _starts(self, names: Names, team: Team) -> str:
        _ = self._
        return _("{team} starts").format(team=names.team(team))
