"""Puts a board's verdict and figures into words, for Design, `fairness` and `gobbitsch check`."""

from typing import NamedTuple

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.computer.fairness import Balance, Verdict
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.odds import usable_roll

HEADLINES = {
    Verdict.FAIR: N_("Fair!"),
    Verdict.ALMOST_FAIR: N_("Almost fair."),
    Verdict.UNFAIR: N_("Not fair."),
    Verdict.TOO_FEW_GAMES: N_("Fair so far."),
    Verdict.FEW_GAMES_ENDED: N_("These games hardly ever end."),
    Verdict.NO_GAME_ENDED: N_("This game can’t end."),
}
ENDLESS = (Verdict.FEW_GAMES_ENDED, Verdict.NO_GAME_ENDED)
BAD = (Verdict.UNFAIR, *ENDLESS)
# A board is dull if the Göffel decides fewer of its games. It decides 26 in 100 classic ones.
_RARELY = 0.1
_DRAGS_ON = 40  # A game of more rounds than this drags on. A classic game has 17.


class Statistic(NamedTuple):
    """One figure about a board. Each is a share of the games, so that they can be compared."""

    what: str
    share: float
    told: str


class Flaw(NamedTuple):
    what: str
    cure: str


class FairnessReport:
    """What `gobbitsch.fairness` returns. The shares are of all games, finished or not."""

    def __init__(self, edition: Edition, balance: Balance, _: Translator) -> None:
        self.is_fair = balance.verdict is Verdict.FAIR
        self.stronger = stronger_wall(balance)
        self.south = balance.share_of("south")
        self.north = balance.share_of("north")
        self.starter = balance.starter.wins / balance.games
        self.unfinished = balance.unfinished / balance.games
        self.doubt = balance.south.doubt
        self.games = balance.games
        self.mean_rounds = balance.rounds
        headline = _(HEADLINES[balance.verdict])
        real = balance.unequal_teams
        self.real_shares = {team: real.share_of(team) for team in TEAMS} if real else None
        self._lines = [
            f"{headline} {who_wins(edition, balance, _)}".strip(),
            *real_shares(edition, balance, _),
            *(flaw.what for flaw in dullness(edition, balance, _)),
            *(f"{each.what}: {each.told}" for each in figures(edition, balance, _)),
            *small_print(balance, _),
        ]

    def __repr__(self) -> str:
        return "\n".join(self._lines)


def stronger_wall(balance: Balance) -> Team | None:
    """The wall that wins more often, or None while luck could explain the difference."""
    score = balance.south
    return ("south" if score.edge > 0 else "north") if score.is_clear else None


def who_wins(edition: Edition, balance: Balance, _: Translator) -> str:
    team = stronger_wall(balance)
    if balance.verdict in ENDLESS:
        text = _("{count} of {total} games were not finished.")
        return text.format(count=_in_100(balance.unfinished / balance.games, _), total=100)
    if not team or balance.verdict is Verdict.FAIR:
        return _("Both teams win about as often.")
    text = (
        _("More wins for {team}.")
        if balance.verdict is Verdict.UNFAIR
        else _("A few more wins for {team}.")
    )
    return text.format(team=Names(edition, _).team(team))


def real_shares(edition: Edition, balance: Balance, _: Translator) -> list[str]:
    """If the teams are unequal, this says how they really fare. The verdict is for equal ones."""
    real = balance.unequal_teams
    if not real or real.verdict is balance.verdict is Verdict.NO_GAME_ENDED:
        return []
    names = Names(edition, _)
    text = _(
        "That is with equal teams. With {south_size} against {north_size}, "
        "{south_wins} of 100 games go to {south}, and {north_wins} to {north}."
    )
    details: dict[str, object] = {}
    for team in TEAMS:
        details[team] = names.team(team)
        details[f"{team}_size"] = edition.rules.team_size(team)
        details[f"{team}_wins"] = _in_100(real.share_of(team), _)
    return [text.format(**details)]


def advice(edition: Edition, balance: Balance, _: Translator) -> str:
    """What to do next with a board on which no wall is too strong."""
    if balance.verdict in ENDLESS:
        return _("Try another die, or other faces on the fields.")
    flaws = dullness(edition, balance, _)
    return flaws[0].cure if flaws else _("Play it, or print it!")


def dullness(edition: Edition, balance: Balance, _: Translator) -> list[Flaw]:
    if balance.verdict in ENDLESS:
        return []
    flaws = []
    if balance.rounds > _DRAGS_ON:
        is_large = len(edition.board.walkable_fields) > 20
        cure = _("Try a smaller board.") if is_large else _("Try more different faces.")
        flaws.append(Flaw(_("The games drag on."), cure))
    if balance.by_goeffel < _RARELY:
        has_few = edition.rules.goblins < 4
        cure = _("Try more goblins.") if has_few else _("Try fewer rows, or more columns.")
        flaws.append(Flaw(_("The Göffel hardly ever decides."), cure))
    return flaws


def figures(edition: Edition, balance: Balance, _: Translator) -> list[Statistic]:
    names = Names(edition, _)
    wins = _("Wins for {team}")
    shares = [(wins.format(team=names.team(team)), balance.share_of(team)) for team in TEAMS]
    if balance.unfinished:
        shares.append((_("The game doesn’t end"), balance.unfinished / balance.games))
    shares.append((_("Whoever starts wins"), balance.starter.wins / balance.games))
    shares.append((_("The Göffel decides"), balance.by_goeffel))
    for team in TEAMS:
        chance = usable_roll(State.start(edition.board, edition.rules, first=team))
        what = _("A goblin of {team} gets off the wall in the first turn").format(
            team=names.team(team)
        )
        shares.append((what, float(chance)))
    told = _("{count} of {total}")
    return [
        Statistic(what, share, told.format(count=_in_100(share, _), total=100))
        for what, share in shares
    ]


def small_print(balance: Balance, _: Translator) -> list[str]:
    if balance.verdict is Verdict.NO_GAME_ENDED:
        text = _("Dash, the runner, began {count} games against himself, and none of them ended.")
        return [text.format(count=decimal(balance.games, _, 0))]
    lines = [_("A game takes about {count} rounds.").format(count=decimal(balance.rounds, _, 0))]
    if balance.unfinished:
        text = _("Unfinished at the round limit: {count}.")
        lines.append(text.format(count=decimal(balance.unfinished, _, 0)))
    text = _(
        "Dash, the runner, played {count} games against himself. "
        "Luck may shift the wins by {doubt} of 100."
    )
    doubt = decimal(100 * balance.south.doubt, _)
    return [*lines, text.format(count=decimal(balance.games, _, 0), doubt=doubt)]


def _in_100(share: float, _: Translator) -> str:
    """Round a share to games in 100, but to 0 or 100 only if that is exact."""
    whole = round(100 * share)
    return decimal(whole if share in (0, 1) else min(99, max(1, whole)), _, 0)
