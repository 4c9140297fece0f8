"""A tournament, and its table."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

from gobbitsch.base.checks import one_of, whole_number
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import percent
from gobbitsch.computer.games import Game
from gobbitsch.computer.roster import Player, name_of
from gobbitsch.computer.simulation.plan import MOST_GAMES, Plan
from gobbitsch.computer.simulation.report import html_card, text_table
from gobbitsch.computer.simulation.results import Results
from gobbitsch.computer.simulation.share import Share
from gobbitsch.computer.simulation.simulator import run
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.terms import TEAMS

_KEPT = 500  # `lost_game` looks among so many of each pairing's games.


class Standings:
    """A tournament's results. `wins` has each player's share of games won, the best first."""

    def __init__(
        self,
        entrants: Mapping[str, Player],
        duels: Mapping[tuple[str, str], Results],
        _: Translator,
    ) -> None:
        """`duels` holds the results of each pairing, under south's name and north's."""
        self._ = _
        self._entrants = entrants
        self._duels = duels
        totals = {name: self._share(name, entrants.keys() - {name}) for name in entrants}
        self.wins = dict(sorted(totals.items(), key=lambda item: -item[1].rate))

    def lost_game(self, player: str | Player, against: str | Player | None = None) -> Game:
        """Find a game that the player lost, if possible one in which it played south."""
        name = self._name(player)
        rivals = self.wins.keys() - {name} if against is None else {self._name(against)} - {name}
        for winner in reversed(TEAMS):
            for rival in filter(rivals.__contains__, self.wins):
                duel = self._duels[(name, rival) if winner == "north" else (rival, name)]
                for number, row in enumerate(duel.rows):
                    if row.winner == winner:
                        return duel.game(number)
        raise GobbitschError(N_("{name} has lost no such game."), name=name)

    def _name(self, player: str | Player) -> str:
        """The player's name in the table. A function that was defined anew is matched by name."""
        same = (name for name, entrant in self._entrants.items() if entrant is player)
        return one_of("player", next(same, name_of(player)), self._entrants)

    def _share(self, name: str, rivals: Iterable[str]) -> Share:
        shares = [
            share
            for rival in rivals
            for share in (
                self._duels[name, rival].wins("south"),
                self._duels[rival, name].wins("north"),
            )
        ]
        wins = sum(share.count for share in shares)
        return Share(wins, sum(share.games for share in shares), self._)

    def _rows(self) -> list[list[str]]:
        _ = self._
        rows = [["", _("Wins"), *(_("against {name}").format(name=name) for name in self.wins)]]
        for place, (name, share) in enumerate(self.wins.items(), 1):
            duels = (
                "–" if o == name else percent(self._share(name, [o]).rate, _) for o in self.wins
            )
            rows.append([f"{place}. {name}", share.describe(_), *duels])
        return rows

    def __repr__(self) -> str:
        return text_table(self._rows())

    def _repr_html_(self) -> str:
        _ = self._
        return html_card(_("The tournament"), self._rows(), _)


def play_tournament(
    players: Sequence[Player],
    edition: Edition,
    games: int,
    seed: int,
    _: Translator,
    progress: bool,
) -> Standings:
    """Let all players meet. Each plays half its games from each wall, as boards can be unfair."""
    if len(players) < 2:
        raise GobbitschError(N_("A tournament needs at least two players."))
    games = whole_number("games", games, range(2, MOST_GAMES + 1))
    names = [name_of(player) for player in players]
    names = [f"{name} {i}" if names.count(name) > 1 else name for i, name in enumerate(names, 1)]
    duels = {}
    for number, (south, north) in enumerate(permutations(range(len(players)), 2)):
        half = (games + (south < north)) // 2
        own_seed = seed * len(players) ** 2 + number
        plan = Plan(edition, players[south], players[north], half, own_seed, kept=_KEPT)
        duels[names[south], names[north]] = run(plan, _, cores=None, progress=progress)
    return Standings(dict(zip(names, players, strict=True)), duels, _)
