"""Says what happened and what to do now, in short sentences."""

from collections.abc import Collection, Sequence
from typing import assert_never

from gobbitsch.art.board.lineup import GOAL, Goblin, Lineup
from gobbitsch.art.figures.special_fields import tunnel_letter
from gobbitsch.base.translator import Translator
from gobbitsch.game import events as ev
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.game.options import jump_faces
from gobbitsch.game.phase import Phase
from gobbitsch.game.state import State
from gobbitsch.game.steps import Attack
from gobbitsch.game.terms import WALL, Face, Field, Team, enemy_of
from gobbitsch.table.session.moments import Beat, Moment
from gobbitsch.table.session.offers import Pick, candidates, open_acts


def with_squig(text: str, names: Names, _: Translator, **values: object) -> str:
    """Fill in a text that has `{squig}` for the Squig, or `{Squig}` where a sentence begins."""
    own = names.squig
    return text.format(squig=own or _("the Squig"), Squig=own or _("The Squig"), **values)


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
        return with_squig(text, self.names, self._, **values)

    def for_one_side(self, team: Team) -> "Narrator":
        """The narrator for one of two children who sit face to face."""
        return Narrator(self.names.edition, self._, [enemy_of(team)])

    def news(self, beats: Sequence[Beat], *, watched: bool = True) -> str:
        """The latest event worth telling. Without animations, the Squig's plain walk is skipped."""
        if not watched:
            beats = [beat for beat in beats if not _is_squig_routine(beat)] or beats
        return next(filter(None, (self.tell_beat(beat) for beat in reversed(beats))), "")

    def tumbling(self, beat: Beat) -> str:
        """What to say while the dice of this beat still tumble."""
        _ = self._
        is_squig = beat.state.turn == "squig"
        return self.with_squig(_("{Squig} rolls …")) if is_squig else _("The die is rolling …")

    def story(self, beats: Sequence[Beat]) -> str:
        """Tells every event, for someone who can't see the board."""
        return " ".join(filter(None, (self.tell_beat(beat) for beat in beats)))

    def tell_beat(self, beat: Beat) -> str:
        """Tells a beat's event, and names its goblin if that has a name of its own."""
        _ = self._
        name = self.names.goblin(*who) if (who := _hero(beat)) else ""
        if beat.tunnel and (text := self._through_the_tunnel(beat.event, name)):
            return text
        if isinstance(beat.event, ev.Unusable):
            return self._why_not(beat.event, is_bush=_is_stopped_by_a_bush(beat.event, beat.state))
        if not name:
            return self.tell(beat.event)
        if isinstance(beat.event, ev.Hit):
            return _("Bop! {goblin} is off to the bench.").format(goblin=name)
        if isinstance(beat.event, ev.Eaten):
            return self.with_squig(_("Gulp! {Squig} gets {goblin}."), goblin=name)
        return self.tell(beat.event, name)

    def tell(self, event: ev.Event, doer: str = "") -> str:
        """Tells one event. The text is empty where the sentence before has said it all."""
        _ = self._

        team = self.names.team

        def goblin(mover: Team) -> str:
            return self.goblin(mover, doer)

        match event:
            case ev.Rolled(mover, faces):
                if mover == "squig":
                    return self.with_squig(_("{Squig} rolls {face}."), face=self.faces(faces))
                return _("{team} rolled {face}.").format(team=team(mover), face=self.faces(faces))
            case ev.Unusable():
                return self._why_not(event)
            case ev.DiceLeftOver(mover, faces):
                text = _("{team}: no goblin is left that can use {face}.")
                return text.format(
                    team=team(mover),
                    face=_.any_of([self.names.a_face(f) for f in dict.fromkeys(faces)]),
                )
            case ev.Passed(mover):
                return _("A break for {team}.").format(team=team(mover))
            case ev.Moved(mover, origin) if origin == WALL:
                return _("{goblin} hops off the wall.").format(goblin=goblin(mover))
            case ev.Moved(mover):
                return _("{goblin} moves on.").format(goblin=goblin(mover))
            case ev.Attacked(mover):
                return _("{goblin} attacks!").format(goblin=goblin(mover))
            case ev.Hit():
                return _("Bop! That goblin is off to the bench.")
            case ev.Missed():
                return _("Missed! Nothing happens.")
            case ev.Stayed(mover):
                return _("{goblin} stays put.").format(goblin=goblin(mover))
            case ev.WallNamed(_mover, face):
                return _("The wall shows {face} now.").format(face=self.names.a_face(face))
            case ev.GoeffelTaken(mover):
                return _("{goblin} has the Göffel!").format(goblin=goblin(mover))
            case ev.GoeffelDropped():
                return self.with_squig(_("Gulp! Now the Göffel lies under {squig}."))
            case ev.Jumped(mover):
                return _("{goblin} jumps onto the wall!").format(goblin=goblin(mover))
            case ev.JumpMissed():
                return _("No jump this time.")
            case ev.LotNeeded():
                return self.with_squig(_("Several fields fit. Luck picks one for {squig}."))
            case ev.SquigMoved():
                return self.with_squig(_("{Squig} stomps on."))
            case ev.Eaten(victim):
                return self.with_squig(
                    _("Gulp! {Squig} gets a goblin of {team}."), team=team(victim)
                )
            case ev.Won(_winner, "goeffel"):
                return _("The Göffel is over the wall!")
            case ev.Won(winner):
                return _("Only goblins of {team} are left!").format(team=team(winner))
            case ev.TurnLost():
                return ""
            case _:
                assert_never(event)

    def goblin(self, team: Team, own_name: str) -> str:
        """What to call a goblin at the start of a sentence."""
        return own_name or self._("A goblin of {team}").format(team=self.names.team(team))

    def prompt(self, moment: Moment, pick: Pick, *, by_hand: bool = False) -> str:
        _ = self._
        state = moment.state
        if not by_hand or state.turn in self.others:
            return self._prompt(moment, pick)
        if moment.mid_throw:
            return _("Tap what the next die shows.")
        for_squig = self.with_squig(_("{Squig} is next. Roll!"))
        ask = for_squig if state.turn == "squig" else self._prompt(moment, pick)
        if state.phase is Phase.ROLL and state.rules.quick:
            return ask + " " + _("Tap all three dice.")
        return ask + " " + _("Tap what you rolled.")

    def _prompt(self, moment: Moment, pick: Pick) -> str:
        _ = self._
        state = moment.state
        match state.phase:
            case Phase.OVER if not moment.match.winner:
                text = _("{team} will start the next game.")
                return text.format(team=self.names.team(moment.match.starter))
            case Phase.OVER:
                return ""  # What comes next is on a button, and depends on where the table is.
            case _ if state.team in self.others and state.chances():
                text = _("Now playing: {team}.")
            case _ if state.team in self.others:
                text = _("Thinking time for {team} …")
            case Phase.ACT:
                return self._prompt_to_act(moment, pick)
            case Phase.NAME:
                text = _("{team}, pick a colour for the wall!")
            case Phase.AVOID:
                text = _.ngettext(
                    "Pick {count} colour that you must not roll.",
                    "Pick {count} colours that you must not roll.",
                    len(state.rules.missing_faces),
                )
            case Phase.ATTACK_ROLL:
                text = _("Roll {wanted} to hit!")
            case _ if state.rules.easy_jump and jump_faces(state):
                text = _("{team}, roll! Any roll jumps.")
            case Phase.JUMP_ROLL:
                text = _("{team}, roll {wanted} to jump!")
            case Phase.ADVANCE_OR_STAY:
                text = _("Advance or stay?")
            case _ if state.tries < state.rules.tries and not state.rules.quick:
                text = _("Try again!") if state.tries > 1 else _("One last try!")
            case _ if state.wall_face:
                text = _("{team}, roll! With {wall} you can jump.")
            case _:
                text = _("{team}, it’s your turn. Roll!")
        return text.format(
            team=self.names.team(state.team),
            count=len(state.rules.missing_faces),
            wanted=self._wanted(moment.tray.wanted),
            wall=state.wall_face and self.names.a_face(state.wall_face),
        )

    def pairing(self) -> str:
        team = self.names.team
        return self._("{south} against {north}").format(south=team("south"), north=team("north"))

    def result(self, moment: Moment) -> str:
        _ = self._
        match = moment.match
        whole_match = match.winner and match.wins_needed > 1
        text = _("{team} won the match!") if whole_match else _("{team} won!")
        return text.format(team=self.names.team(match.winners[-1]))

    def field(self, field: Field, lineup: Lineup) -> str:
        """A field's name for a screen reader, with all that is on it."""
        _ = self._
        names = self.names
        parts = [_("Field {field}: {face}").format(field=field, face=self._ground(field))]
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

    def _ground(self, field: Field) -> str:
        """A field's face, and what kind of field it is. A rock shows no face."""
        _ = self._
        board = self.names.edition.board
        face = self.names.face(board[field])
        if field in board.rocks:
            return _("a rock")
        if field in board.bushes:
            return _("{face}, a bush").format(face=face)
        if far_end := board.special.other_end(field):
            text = _("{face}, tunnel {letter} to {field}")
            return text.format(face=face, letter=tunnel_letter(board, field), field=far_end)
        return face

    def _through_the_tunnel(self, event: ev.Event, doer: str) -> str:
        """Tells a step through a tunnel. The text is empty for an attack's outcome."""
        _ = self._
        if isinstance(event, ev.SquigMoved):
            return self.with_squig(_("{Squig} squeezes through the tunnel."))
        if not isinstance(event, ev.Moved | ev.Attacked):
            return ""
        text = _("{goblin} crawls through the tunnel.")
        if isinstance(event, ev.Attacked):
            text = _("{goblin} attacks through the tunnel!")
        return text.format(goblin=self.goblin(event.team, doer))

    def _prompt_to_act(self, moment: Moment, pick: Pick) -> str:
        _ = self._
        acts = open_acts(moment, pick)
        attacks = [isinstance(act.step, Attack) for act in acts]
        if candidates(moment, pick):
            return (
                _("Tap the goblin that attacks.")
                if all(attacks)
                else _("Tap the goblin that goes there.")
            )
        if pick.attack:
            return _("Whom do you attack?")
        if pick.goblin:
            return _("Where does this goblin go?")
        if any(act.target == GOAL for act in acts):
            return _("Jump onto the wall and win!")
        if all(attacks):
            return _("You can attack!")
        return _("Move or attack!") if any(attacks) else _("Tap a glowing field.")

    def _why_not(self, event: ev.Unusable, *, is_bush: bool = False) -> str:
        _ = self._
        if event.mover == "squig":
            why = _("{Squig} finds no field that shows {face}.")
            if is_bush:
                why = _("{Squig} rolls {face}, but never goes into a bush.")
            last = _("That was the last try.") if self.names.squig else _("It stays where it is.")
        elif event.mover in self.others:
            why = _("{team} can’t use {face}.")
            last = _("That was the last try.")
        else:
            why = {
                "out of reach": _("No field next to your goblins shows {face}."),
                "own goblin": _("You rolled {face}, but your own goblin is in the way."),
                "squig": _("You rolled {face}, but {squig} is in the way."),
            }[event.obstacle]
            last = _("That was the last try.")
        team = event.mover != "squig" and self.names.team(event.mover)
        why = self.with_squig(why, face=self.names.a_face(event.face), team=team)
        return why if event.tries else f"{why} {last}"

    def faces(self, faces: Sequence[Face]) -> str:
        name = self.names.a_face if len(faces) == 1 else self.names.face
        return self._.all_of([name(face) for face in faces])

    def _wanted(self, faces: Sequence[Face]) -> str:
        if len(faces) < 2:
            return self.faces(faces) if faces else ""
        return self._.any_of([self.names.face(face) for face in faces])


def _hero(beat: Beat) -> Goblin | None:
    match beat.event:
        case ev.Moved() | ev.Attacked() | ev.Stayed():
            return beat.actor
        case ev.GoeffelTaken(team, field) | ev.Jumped(team, field) | ev.Eaten(team, field):
            return beat.before.on(field, team)[0]
        case ev.Hit(team, _, target):
            return beat.before.on(target, enemy_of(team))[0]
        case (
            ev.Rolled()
            | ev.Unusable()
            | ev.DiceLeftOver()
            | ev.TurnLost()
            | ev.Passed()
            | ev.Missed()
            | ev.WallNamed()
            | ev.GoeffelDropped()
            | ev.JumpMissed()
            | ev.LotNeeded()
            | ev.SquigMoved()
            | ev.Won()
        ):
            return None
        case _:
            assert_never(beat.event)


def _is_stopped_by_a_bush(event: ev.Unusable, state: State) -> bool:
    """Whether the Squig can't use its roll although a field next to it shows that face."""
    beside = state.board.neighbours(state.squig)
    return event.mover == "squig" and any(state.board[field] == event.face for field in beside)


def _is_squig_routine(beat: Beat) -> bool:
    return beat.state.turn == "squig" and not isinstance(
        beat.event, ev.Eaten | ev.GoeffelDropped | ev.Won
    )
