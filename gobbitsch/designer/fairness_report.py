"""Puts a board's verdict and figures into words, for Design, `fairness` and `gobbitsch check`."""

from typing import NamedTuple

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal, hundredths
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
_ENDLESS = (Verdict.FEW_GAMES_ENDED, Verdict.NO_GAME_ENDED)
BAD = (Verdict.UNFAIR, *_ENDLESS)
# A board is dull if the Göffel decides fewer of its games. It decides 26 in 100 classic ones.
_RARELY = 0.1
_DRAGS_ON = 40  # A game of more rounds than this drags on. A classic game has 17.


class Statistic(NamedTuple):
    """One figure about a board. Each is a share of the games, so that they can be compared."""

    what: str
    percent: float
    told: str


class FairnessWords(NamedTuple):
    """All that is said about a board. `flaws` say why its games are dull."""

    headline: str
    who_wins: str = ""
    real_shares: str = ""
    flaws: tuple[str, ...] = ()
    advice: str = ""
    figures: tuple[Statistic, ...] = ()
    small_print: tuple[str, ...] = ()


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
        real = balance.unequal_teams
        self.real_shares = {team: real.share_of(team) for team in TEAMS} if real else None
        self._words = in_words(edition, balance, _)

    def __repr__(self) -> str:
        words = self._words
        lines = [
            f"{words.headline} {words.who_wins}",
            words.real_shares,
            *words.flaws,
            *(f"{each.what}: {each.told}" for each in words.figures),
            *words.small_print,
        ]
        return "\n".join(filter(None, lines))


def in_words(edition: Edition, balance: Balance, _: Translator) -> FairnessWords:
    """The advice is for a board on which no wall is too strong."""
    if balance.verdict in _ENDLESS:
        flaws = {}
        advice = _("Try another die, or other faces on the fields.")
    else:
        flaws = _flaws_and_cures(edition, balance, _)
        advice = next(iter(flaws.values()), _("Play it, or print it!"))
    return FairnessWords(
        _(HEADLINES[balance.verdict]),
        _who_wins(edition, balance, _),
        _real_shares(edition, balance, _),
        tuple(flaws),
        advice,
        _figures(edition, balance, _),
        _small_print(balance, _),
    )


def stronger_wall(balance: Balance) -> Team | None:
    """The wall that wins more often, or None while luck could explain the difference."""
    score = balance.south
    return ("south" if score.edge > 0 else "north") if score.is_clear else None


def _who_wins(edition: Edition, balance: Balance, _: Translator) -> str:
    team = stronger_wall(balance)
    if balance.verdict in _ENDLESS:
        text = _("{count} of {total} games were not finished.")
        return text.format(count=hundredths(balance.unfinished / balance.games), total=100)
    if not team or balance.verdict is Verdict.FAIR:
        return _("Both teams win about as often.")
    is_unfair = balance.verdict is Verdict.UNFAIR
    text = _("More wins for {team}.") if is_unfair else _("A few more wins for {team}.")
    return text.format(team=Names(edition, _).team(team))


def _real_shares(edition: Edition, balance: Balance, _: Translator) -> str:
    """If the teams are unequal, this says how they really fare. The verdict is for equal ones."""
    real = balance.unequal_teams
    if not real or real.verdict is balance.verdict is Verdict.NO_GAME_ENDED:
        return ""
    names = Names(edition, _)
    text = _(
        "That is with equal teams. With {south_size} against {north_size}, "
        "{south_wins} of 100 games go to {south}, and {north_wins} to {north}."
    )
    details: dict[str, object] = {}
    for team in TEAMS:
        details[team] = names.team(team)
        details[f"{team}_size"] = edition.rules.team_size(team)
        details[f"{team}_wins"] = hundredths(real.share_of(team))
    return text.format(**details)


def _flaws_and_cures(edition: Edition, balance: Balance, _: Translator) -> dict[str, str]:
    flaws = {}
    if balance.rounds > _DRAGS_ON:
        is_large = len(edition.board.walkable_fields) > 20
        cure = _("Try a smaller board.") if is_large else _("Try more different faces.")
        flaws[_("The games drag on.")] = cure
    if balance.by_goeffel < _RARELY:
        has_few = edition.rules.goblins < 4
        cure = _("Try more goblins.") if has_few else _("Try fewer rows, or more columns.")
        flaws[_("The Göffel hardly ever decides.")] = cure
    return flaws


def _figures(edition: Edition, balance: Balance, _: Translator) -> tuple[Statistic, ...]:
    names = Names(edition, _)
    wins = _("Wins for {team}")
    shares = [(wins.format(team=names.team(team)), balance.share_of(team)) for team in TEAMS]
    if balance.unfinished:
        shares.append((_("The game doesn’t end"), balance.unfinished / balance.games))
    shares.append((_("Whoever starts wins"), balance.starter.wins / balance.games))
    shares.append((_("The Göffel decides"), balance.by_goeffel))
    gets_off = _("A goblin of {team} gets off the wall in the first turn")
    for team in TEAMS:
        chance = usable_roll(State.start(edition.board, edition.rules, first=team))
        shares.append((gets_off.format(team=names.team(team)), float(chance)))
    told = _("{count} of {total}")
    return tuple(
        Statistic(what, round(100 * share, 1), told.format(count=hundredths(share), total=100))
        for what, share in shares
    )


def _small_print(balance: Balance, _: Translator) -> tuple[str, ...]:
    if balance.verdict is Verdict.NO_GAME_ENDED:
        text = _("Dash, the runner, began {count} games against himself, and none of them ended.")
        return (text.format(count=decimal(balance.games, _, 0)),)
    lines = [_("A game takes about {count} rounds.").format(count=decimal(balance.rounds, _, 0))]
    if balance.unfinished:
        text = _("Unfinished at the round limit: {count}.")
        lines.append(text.format(count=decimal(balance.unfinished, _, 0)))
    text = _(
        "Dash, the runner, played {count} games against himself. "
        "Luck may shift the wins by {doubt} of 100."
    )
    doubt = decimal(100 * balance.south.doubt, _)
    return (*lines, text.format(count=decimal(balance.games, _, 0), doubt=doubt))
