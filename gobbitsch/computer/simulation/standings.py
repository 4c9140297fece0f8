"""A tournament, and its table."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from gobbitsch.base.errors import N_, GobbitschError, whole_number
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import percent
from gobbitsch.computer.roster import Player, name_of
from gobbitsch.computer.simulation.plan import MOST_GAMES, ROUND_LIMIT, Plan
from gobbitsch.computer.simulation.report import html_card, text_table
from gobbitsch.computer.simulation.share import Share
from gobbitsch.computer.simulation.simulator import run
from gobbitsch.game.edition import Edition


class Standings:
    """`wins` has each player's share of all its games, the best first."""

    def __init__(self, against: dict[str, dict[str, Share]], _: Translator) -> None:
        self._ = _
        self._against = against
        totals = {
            name: Share(
                sum(s.count for s in shares.values()), sum(s.games for s in shares.values())
            )
            for name, shares in self._against.items()
        }
        self.wins = dict(sorted(totals.items(), key=lambda item: -item[1].rate))

    def _rows(self) -> list[list[str]]:
        _ = self._
        head = ["", _("Wins"), *(_("against {name}").format(name=name) for name in self.wins)]
        rows = [head]
        for place, (name, share) in enumerate(self.wins.items(), 1):
            against = self._against[name]
            duels = (percent(against[o].rate, _) if o in against else "–" for o in self.wins)
            rows.append([f"{place}. {name}", share.describe(_), *duels])
        return rows

    def __repr__(self) -> str:
        return text_table(self._rows())

    def _repr_html_(self) -> str:
        _ = self._
        return html_card(_("The tournament"), self._rows(), _)


def play_tournament(
    players: Sequence[Player], edition: Edition, games: int, seed: int, _: Translator
) -> Standings:
    """Each plays half of a duel's games from each wall, because a board needn't be fair."""
    if len(players) < 2:
        raise GobbitschError(N_("A tournament needs at least two players."))
    whole_number("games", games, range(2, MOST_GAMES + 1))
    names = [name_of(player) for player in players]
    names = [f"{name} {i}" if names.count(name) > 1 else name for i, name in enumerate(names, 1)]
    wins: Counter[tuple[str, str]] = Counter()
    for number, (south, north) in enumerate(permutations(range(len(players)), 2)):
        half = (games + (south < north)) // 2
        own_seed = seed * len(players) ** 2 + number
        plan = Plan(
            edition, players[south], players[north], half, own_seed, "alternate", ROUND_LIMIT
        )
        results = run(plan, _, cores=None, progress=True)
        wins[names[south], names[north]] += results.wins("south").count
        wins[names[north], names[south]] += results.wins("north").count
    return Standings({a: {b: Share(wins[a, b], games) for b in names if b != a} for a in names}, _)
