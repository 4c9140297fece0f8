"""Picks one thing from a finished game that is worth telling."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from gobbitsch.art.board.lineup import Goblin
from gobbitsch.art.figures import marks, tool_icons
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Picture
from gobbitsch.game import events as ev
from gobbitsch.game.terms import Team, enemy_of
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.session.referee import Referee


class GameHighlight(NamedTuple):
    """The higher its `thrill`, the more it is worth telling."""

    thrill: int
    text: str
    picture: Picture


def highlight_of(referee: Referee, narrator: Narrator) -> GameHighlight:
    game = _FinishedGame(referee, narrator)
    found = (
        *game.comeback(),
        *game.nobody_benched(),
        *game.changes_of_hands(),
        *game.bops(),
        *game.long_carry(),
        *game.feast(),
        game.length(),
    )
    return max(found, key=lambda highlight: highlight.thrill)


class _FinishedGame:
    """Each method looks for one kind of highlight in the game, and yields what it finds."""

    def __init__(self, referee: Referee, narrator: Narrator) -> None:
        self._moments = referee.moments
        self._beats = [beat for moment in referee.moments for beat in moment.beats]
        self._winner = referee.now.match.winners[-1]
        self._rules = referee.edition.rules
        self._computers = referee.players
        self._narrator = narrator
        self._ = narrator.translator

    def comeback(self) -> Iterator[GameHighlight]:
        winner = self._winner
        states = (moment.state for moment in self._moments)
        sizes = [(len(s.goblins(winner)), len(s.goblins(enemy_of(winner)))) for s in states]
        few, many = max(sizes, key=lambda pair: (pair[1] - pair[0], -pair[0]))
        if many - few >= 2 and few < self._rules.team_size(winner):
            text = self._("What a comeback, from {few} against {many} goblins!")
            thrill = self._thrill(winner, 3 * (many - few) + 2)
            yield GameHighlight(thrill, text.format(few=few, many=many), marks.clover())

    def nobody_benched(self) -> Iterator[GameHighlight]:
        team = self._winner
        size = self._rules.team_size(team)
        if len(self._moments[-1].state.goblins(team)) == size > 1:
            text = self._("Not one goblin of {team} had to go to the bench!")
            told = text.format(team=self._narrator.names.team(team))
            yield GameHighlight(self._thrill(team, 6), told, self._head(Goblin(team, 0)))

    def changes_of_hands(self) -> Iterator[GameHighlight]:
        carriers = filter(None, (moment.state.carrier for moment in self._moments))
        if (changes := len(list(groupby(carriers))) - 1) >= 2:
            text = self._("The Göffel changed teams {count} times!")
            yield GameHighlight(2 * changes + 2, text.format(count=changes), goeffel())

    def bops(self) -> Iterator[GameHighlight]:
        hits = Counter(beat.actor for beat in self._beats if isinstance(beat.event, ev.Hit))
        for who, count in hits.items():
            assert who
            text = self._.ngettext(
                "{goblin} bopped {count} goblin!", "{goblin} bopped {count} goblins!", count
            )
            yield self._feat(who, text, count, thrill=3 * count)

    def long_carry(self) -> Iterator[GameHighlight]:
        steps = Counter(
            beat.actor
            for beat in self._beats
            if isinstance(beat.event, ev.Moved) and beat.before.goeffel == beat.actor
        )
        for who, count in steps.items():
            if who and count >= 2:
                text = self._("{goblin} took {count} steps with the Göffel!")
                yield self._feat(who, text, count, thrill=min(count, 4) + 2)

    def feast(self) -> Iterator[GameHighlight]:
        if (count := sum(isinstance(beat.event, ev.Eaten) for beat in self._beats)) >= 2:
            text = self._("{Squig} got {count} goblins. What a feast!")
            yield GameHighlight(count + 1, self._narrator.with_squig(text, count=count), squig())

    def length(self) -> GameHighlight:
        rounds = self._moments[-1].round
        text = self._.ngettext(
            "This game took {count} round.", "This game took {count} rounds.", rounds
        )
        return GameHighlight(0, text.format(count=rounds), tool_icons.flag())

    def _feat(self, who: Goblin, text: str, count: int, thrill: int) -> GameHighlight:
        told = text.format(goblin=self._narrator.goblin(who), count=count)
        return GameHighlight(self._thrill(who.team, thrill), told, self._head(who))

    def _thrill(self, team: Team, of_the_feat: int) -> int:
        """A computer's feat counts least, since a child who has lost would rather hear her own."""
        return 1 if team in self._computers else of_the_feat

    def _head(self, who: Goblin) -> Picture:
        return goblin_head(who.team, self._narrator.names.edition.look, who.number, "cheering")
