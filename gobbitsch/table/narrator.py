"""Says what has happened and what is on the board, in short sentences."""

from collections.abc import Collection, Sequence
from typing import assert_never

from gobbitsch.art.board.lineup import Goblin, Lineup
from gobbitsch.art.figures.special_fields import tunnel_letter
from gobbitsch.base.translator import Translator
from gobbitsch.game import events as ev
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.game.match import Match
from gobbitsch.game.state import State
from gobbitsch.game.terms import Face, Field, Team
from gobbitsch.table.session.moments import Beat


def score_text(match: Match) -> str:
    """The score of a match, such as "1 : 0". A single game has none."""
    return f"{match.wins('south')} : {match.wins('north')}" if match.wins_needed > 1 else ""


class Narrator:
    """A team's name may be singular or plural, so no verb in its sentences has to agree with it."""

    def __init__(
        self, edition: Edition, translator: Translator, others: Collection[Team] = ()
    ) -> None:
        """It says "you" to a team, but speaks of the `others`, such as computers, by name."""
        self.others = others
        self.names = Names(edition, translator)
        self.translator = self._ = translator

    def with_squig(self, text: str, **values: object) -> str:
        """Fill in a text that has `{squig}` for the Squig, or `{Squig}` where a sentence begins."""
        _ = self._
        own = self.names.squig
        return text.format(squig=own or _("the Squig"), Squig=own or _("The Squig"), **values)

    def news(self, beats: Sequence[Beat], *, is_animated: bool = True) -> str:
        """The latest event worth telling. Without animations, the Squig's plain walk is skipped."""
        if not is_animated:
            beats = [beat for beat in beats if not _is_squig_routine(beat)] or beats
        return next(filter(None, map(self.tell, reversed(beats))), "")

    def tumbling(self, beat: Beat) -> str:
        """What to say while the dice of this beat still tumble."""
        _ = self._
        is_squig = beat.state.turn == "squig"
        return self.with_squig(_("{Squig} rolls …")) if is_squig else _("The die is rolling …")

    def story(self, beats: Sequence[Beat]) -> str:
        """All of the events, for someone who can't see the board."""
        return " ".join(filter(None, map(self.tell, beats)))

    def tell(self, beat: Beat) -> str:
        """The sentence for one event. It is empty where the sentence before has said it all."""
        _ = self._
        names = self.names
        team = names.team
        own_name = names.goblin(*beat.goblin) if beat.goblin else ""
        goblin = self.goblin(beat.goblin) if beat.goblin else ""
        match beat.event:
            case ev.Rolled("squig", faces):
                return self.with_squig(_("{Squig} rolls {face}."), face=self.faces(faces))
            case ev.Rolled(_, faces):
                text = _("{team} rolled {face}.")
                return text.format(team=team(beat.state.team), face=self.faces(faces))
            case ev.Unusable():
                return self._why_unusable(beat.event, beat.state)
            case ev.DiceLeftOver(mover, faces):
                left = _.any_of([names.a_face(face) for face in dict.fromkeys(faces)])
                text = _("{team}: no goblin is left that can use {face}.")
                return text.format(team=team(mover), face=left)
            case ev.Passed(mover):
                return _("A break for {team}.").format(team=team(mover))
            case ev.Moved() if beat.tunnel:
                return _("{goblin} crawls through the tunnel.").format(goblin=goblin)
            case ev.Moved(origin="wall"):
                return _("{goblin} hops off the wall.").format(goblin=goblin)
            case ev.Moved():
                return _("{goblin} moves on.").format(goblin=goblin)
            case ev.Attacked() if beat.tunnel:
                return _("{goblin} attacks through the tunnel!").format(goblin=goblin)
            case ev.Attacked():
                return _("{goblin} attacks!").format(goblin=goblin)
            case ev.Hit() if own_name:
                return _("Bop! {goblin} is off to the bench.").format(goblin=own_name)
            case ev.Hit():
                return _("Bop! That goblin is off to the bench.")
            case ev.Missed():
                return _("Missed! Nothing happens.")
            case ev.Stayed():
                return _("{goblin} stays put.").format(goblin=goblin)
            case ev.WallNamed(face=face):
                return _("The wall shows {face} now.").format(face=names.a_face(face))
            case ev.GoeffelTaken():
                return _("{goblin} has the Göffel!").format(goblin=goblin)
            case ev.GoeffelDropped():
                return self.with_squig(_("Gulp! Now the Göffel lies under {squig}."))
            case ev.Jumped():
                return _("{goblin} jumps onto the wall!").format(goblin=goblin)
            case ev.JumpMissed():
                return _("No jump this time.")
            case ev.LotNeeded():
                return self.with_squig(_("Several fields fit. Luck picks one for {squig}."))
            case ev.SquigMoved() if beat.tunnel:
                return self.with_squig(_("{Squig} squeezes through the tunnel."))
            case ev.SquigMoved():
                return self.with_squig(_("{Squig} stomps on."))
            case ev.Eaten() if own_name:
                return self.with_squig(_("Gulp! {Squig} gets {goblin}."), goblin=own_name)
            case ev.Eaten(victim):
                text = _("Gulp! {Squig} gets a goblin of {team}.")
                return self.with_squig(text, team=team(victim))
            case ev.Won(by="goeffel"):
                return _("The Göffel is over the wall!")
            case ev.Won(winner):
                return _("Only goblins of {team} are left!").format(team=team(winner))
            case ev.TurnLost():
                return ""
            case _:
                assert_never(beat.event)

    def goblin(self, who: Goblin) -> str:
        """What to call a goblin at the start of a sentence."""
        unnamed = self._("A goblin of {team}").format(team=self.names.team(who.team))
        return self.names.goblin(*who) or unnamed

    def pairing(self) -> str:
        team = self.names.team
        return self._("{south} against {north}").format(south=team("south"), north=team("north"))

    def result(self, match: Match) -> str:
        _ = self._
        whole_match = match.winner and match.wins_needed > 1
        text = _("{team} won the match!") if whole_match else _("{team} won!")
        return text.format(team=self.names.team(match.winners[-1]))

    def field(self, field: Field, lineup: Lineup) -> str:
        """A field's name for a screen reader, with all that is on it."""
        _ = self._
        names = self.names
        parts = [_("Field {field}: {face}").format(field=field, face=self.ground(field))]
        for goblin in (who for who, place in lineup.places.items() if place == field):
            text = _("a goblin of {team}")
            if goblin == lineup.goeffel:
                text = _("a goblin of {team} with the Göffel")
            own_name = names.goblin(*goblin)
            parts += filter(None, (own_name, text.format(team=names.team(goblin.team))))
        if lineup.squig == field:
            parts += filter(None, (names.squig, _("the Squig")))
        if lineup.goeffel == field:
            parts.append(_("the Göffel"))
        return ", ".join(parts)

    def ground(self, field: Field) -> str:
        """A field's face, and what kind of field it is. A rock shows no face."""
        _ = self._
        board = self.names.edition.board
        face = self.names.face(board[field])
        kind = board.special.kind_of(field)
        match kind:
            case "rock":
                return _("a rock")
            case "bush":
                return _("{face}, a bush").format(face=face)
            case "tunnel":
                text = _("{face}, tunnel {letter} to {field}")
                far_end = board.special.other_end(field)
                return text.format(face=face, letter=tunnel_letter(board, field), field=far_end)
            case None:
                return face
            case _:
                assert_never(kind)

    def _why_unusable(self, event: ev.Unusable, state: State) -> str:
        _ = self._
        last = _("That was the last try.")
        if event.mover == "squig":
            why = _("{Squig} finds no field that shows {face}.")
            if event.face in (state.board[field] for field in state.board.neighbours(state.squig)):
                why = _("{Squig} rolls {face}, but never goes into a bush.")
            if not self.names.squig:
                last = _("It stays where it is.")
        elif event.mover in self.others:
            why = _("{team} can’t use {face}.")
        else:
            why = {
                "out of reach": _("No field next to your goblins shows {face}."),
                "own goblin": _("You rolled {face}, but your own goblin is in the way."),
                "squig": _("You rolled {face}, but {squig} is in the way."),
            }[event.obstacle]
        team = "" if event.mover == "squig" else self.names.team(event.mover)
        why = self.with_squig(why, face=self.names.a_face(event.face), team=team)
        return why if event.tries else f"{why} {last}"

    def faces(self, faces: Sequence[Face]) -> str:
        name = self.names.a_face if len(faces) == 1 else self.names.face
        return self._.all_of([name(face) for face in faces])


def _is_squig_routine(beat: Beat) -> bool:
    matters = isinstance(beat.event, ev.Eaten | ev.GoeffelDropped | ev.Won)
    return beat.state.turn == "squig" and not matters
