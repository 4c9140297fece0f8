"""A balance in words, for the workshop and for `gobbitsch check`."""

from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal, percent
from gobbitsch.designer.balance import TOLERANCE, Balance, Edge
from gobbitsch.game.edition import Edition
from gobbitsch.game.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.odds import usable_roll


class Verdict:
    """What `gobbitsch.fairness` returns. The shares are of the games that were finished."""

    def __init__(self, edition: Edition, balance: Balance, _: Translator) -> None:
        self.is_fair = is_fair(balance)
        self.stronger = stronger_wall(balance)
        self.south = 0.5 + balance.south.size
        self.starter = 0.5 + balance.starter.size
        self.doubt = balance.south.doubt
        self.games = balance.games
        self.mean_rounds = balance.rounds
        self._lines = [
            headline(edition, balance, _),
            *facts(edition, balance, _),
            source(balance, _),
        ]

    def __repr__(self) -> str:
        return "\n".join(self._lines)


def is_fair(balance: Balance) -> bool:
    return balance.south.is_surely_small


def stronger_wall(balance: Balance) -> Team | None:
    """None while luck could explain the difference."""
    edge = balance.south
    return ("south" if edge.size > 0 else "north") if edge.is_clear else None


def headline(edition: Edition, balance: Balance, _: Translator) -> str:
    edge = balance.south
    team = stronger_wall(balance)
    if balance.unfinished == balance.games:
        return _("These games hardly ever end.")
    if not team:
        return (
            _("Fair! No wall shows an advantage.")
            if edge.is_surely_small
            else _("No difference shows so far.")
        )
    text = _("{team}’s wall is stronger: it wins {odds}.")
    if abs(edge.size) <= TOLERANCE:
        text = _("As good as fair: {team}’s wall wins {odds}.")
    return text.format(team=Names(edition, _).team(team), odds=_of_100(abs(edge.size), _))


def facts(edition: Edition, balance: Balance, _: Translator) -> list[str]:
    lines = [
        _on_starting(balance.starter, _),
        _("A game takes about {count} rounds.").format(count=decimal(balance.rounds, _, 0)),
        _("The Göffel decides {share} of the games.").format(share=percent(balance.by_goeffel, _)),
        getting_in(edition, _),
    ]
    if balance.unfinished:
        text = _("Unfinished at the round limit: {count}.")
        lines.append(text.format(count=decimal(balance.unfinished, _, 0)))
    return lines


def getting_in(edition: Edition, _: Translator) -> str:
    names = Names(edition, _)
    starts = {team: State.start(edition.board, edition.rules, first=team) for team in TEAMS}
    exact = _("{count} of {total}")
    chances = [(names.team(team), usable_roll(state)) for team, state in starts.items()]
    sides = (
        f"{name} " + exact.format(count=p.numerator, total=p.denominator) for name, p in chances
    )
    return _("Getting in: {sides}.").format(sides=", ".join(sides))


def source(balance: Balance, _: Translator) -> str:
    text = _(
        "Dash, the runner, played {count} games against himself. "
        "Luck may shift the wins by {doubt} of 100."
    )
    doubt = decimal(100 * balance.south.doubt, _)
    return text.format(count=decimal(balance.games, _, 0), doubt=doubt)


def _on_starting(edge: Edge, _: Translator) -> str:
    if not edge.is_clear:
        return _("Starting shows no advantage.")
    return _("Whoever starts wins {odds}.").format(odds=_of_100(edge.size, _))


def _of_100(edge: float, _: Translator) -> str:
    return _("{count} of {total}").format(count=decimal(50 + 100 * edge, _), total=100)
