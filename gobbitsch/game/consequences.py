"""What follows from a legal step: the next state, and the events on the way there."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from gobbitsch.game import events as ev
from gobbitsch.game.options import can_act, can_jump, jump_faces, obstacle, squig_targets
from gobbitsch.game.phase import Phase
from gobbitsch.game.rules import QUICK_DICE
from gobbitsch.game.steps import Advance, Attack, Avoid, Lot, Move, Name, Pass, Roll, Stay, Step
from gobbitsch.game.terms import (
    MIDDLE,
    TEAMS,
    WALL,
    WALL_FACE,
    Face,
    Field,
    Mover,
    Spot,
    Team,
    Victory,
    enemy_of,
)

if TYPE_CHECKING:
    from gobbitsch.game.state import State

Log = list[ev.Event]


def follow(state: State, step: Step, log: Log) -> State:
    """Play a legal step, add its events to `log`, and return the next state."""
    match step:
        case Roll(face):
            return _roll(state, face, log)
        case Lot(field):
            return _move_squig(state, field, log)
        case Move(_, "wall"):
            return _jump(state, log)
        case Move(origin, target):
            return _walk(_spend_die(state, target), origin, target, log)
        case Attack():
            return _attack(state, step, log)
        case Avoid(faces):
            return state.replace(phase=Phase.ATTACK_ROLL, misses=faces)
        case Advance():
            assert state.attack
            return _walk(state, state.attack.origin, state.attack.target, log)
        case Stay():
            assert state.attack
            log.append(ev.Stayed(state.team))
            return _end_act(state, state.attack.origin, log)
        case Name(face):
            log.append(ev.WallNamed(state.team, face))
            return _face_the_wall(state, face)
        case Pass():
            log.append(ev.Passed(state.team))
            return end_turn(state)
        case _:
            assert_never(step)


def _roll(state: State, face: Face, log: Log) -> State:
    match state.phase:
        case Phase.ROLL if state.rules.quick:
            return _roll_one_of_three(state, face, log)
        case Phase.ROLL:
            return _roll_to_move(state, face, log)
        case Phase.SQUIG_ROLL:
            return _roll_for_squig(state, face, log)
        case Phase.ATTACK_ROLL:
            return _roll_to_hit(state, face, log)
        case Phase.JUMP_ROLL:
            return _roll_to_jump(state, face, log)
    raise AssertionError(f"A roll was offered in {state.phase}")


# Turns


def begin_turn(state: State, mover: Mover) -> State:
    state = _clear_table(state, mover)
    if mover == "squig":
        return state.replace(phase=Phase.SQUIG_ROLL, tries=state.rules.squig_tries)
    state = state.replace(phase=Phase.ROLL, tries=1 if state.rules.quick else state.rules.tries)
    if not can_jump(state, mover):
        return state
    if state.rules.names_the_wall:
        return state.replace(phase=Phase.NAME)
    return _face_the_wall(state, None if state.rules.easy_jump else WALL_FACE)


def _clear_table(state: State, turn: Mover | None) -> State:
    return state.replace(
        turn=turn, tries=0, dice=(), acted=(), wall_face=None, attack=None, misses=()
    )


def end_turn(state: State) -> State:
    if state.turn == "squig":
        return begin_turn(state, state.first)
    return begin_turn(state, enemy_of(state.first) if state.turn == state.first else "squig")


def ends_a_round(before: State, after: State) -> bool:
    """Whether the step between these states ended the Squig's turn, the last one of a round."""
    return before.turn == "squig" and after.turn != "squig"


def _win(state: State, team: Team, by: Victory, log: Log) -> State:
    log.append(ev.Won(team, by))
    return _clear_table(state, None).replace(phase=Phase.OVER, winner=team, won_by=by)


# Rolling to move


def _roll_to_move(state: State, face: Face, log: Log) -> State:
    log.append(ev.Rolled(state.team, (face,), "move"))
    rolled = state.replace(phase=Phase.ACT, dice=(face,), tries=0)
    if can_act(rolled):
        return rolled
    return _use_up_try(
        state, ev.Unusable(state.team, face, obstacle(state, face), state.tries - 1), log
    )


def _use_up_try(state: State, unusable: ev.Unusable, log: Log) -> State:
    log.append(unusable)
    if unusable.tries:
        return state.replace(tries=unusable.tries)
    log.append(ev.TurnLost(unusable.mover))
    return end_turn(state)


def _roll_one_of_three(state: State, face: Face, log: Log) -> State:
    state = state.replace(dice=(*state.dice, face))
    if len(state.dice) < QUICK_DICE:
        return state
    log.append(ev.Rolled(state.team, state.dice, "move"))
    return _offer_dice(state.replace(tries=0), log)


def _offer_dice(state: State, log: Log) -> State:
    offered = state.replace(phase=Phase.ACT)
    if can_act(offered):
        return offered
    if state.dice:
        log.append(ev.DiceLeftOver(state.team, state.dice))
    if not state.acted:
        log.append(ev.TurnLost(state.team))
    return end_turn(state)


# Moving


def _spend_die(state: State, target: Field) -> State:
    dice = list(state.dice)
    dice.remove(state.board[target])
    return state.replace(dice=tuple(dice))


def finds_goeffel(state: State, field: Field) -> bool:
    """Whether a goblin that arrives on a free field gets the Göffel."""
    unguarded = state.goeffel == MIDDLE != state.squig and field in state.board.middle_fields
    return unguarded or state.goeffel == field


def _walk(state: State, origin: Spot, target: Field, log: Log) -> State:
    log.append(ev.Moved(state.team, origin, target))
    found = finds_goeffel(state, target)
    if found:
        log.append(ev.GoeffelTaken(state.team, target))
    if found or state.goeffel == origin:
        state = state.replace(goeffel=target)
    return _end_act(_relocate(state, state.team, origin, target), target, log)


def _relocate(state: State, team: Team, origin: Spot, target: Field | None) -> State:
    """Move a goblin to the target. If the target is None, the goblin leaves the game."""
    goblins = [*state.goblins(team), *([target] if target else [])]
    goblins.remove(origin)
    spots = tuple(sorted(goblins))
    return state.replace(south=spots) if team == "south" else state.replace(north=spots)


def _end_act(state: State, actor: Spot, log: Log) -> State:
    if not state.dice:
        return end_turn(state)
    acted = tuple(sorted((*state.acted, actor)))
    return _offer_dice(state.replace(acted=acted, attack=None, misses=()), log)


# Attacking


def _attack(state: State, attack: Attack, log: Log) -> State:
    log.append(ev.Attacked(state.team, attack.origin, attack.target))
    state = _spend_die(state, attack.target).replace(attack=attack)
    if state.rules.the_die.is_coloured:
        return state.replace(phase=Phase.AVOID)
    return state.replace(phase=Phase.ATTACK_ROLL, misses=state.rules.missing_faces)


def _roll_to_hit(state: State, face: Face, log: Log) -> State:
    assert state.attack
    team = state.team
    origin = state.attack.origin
    target = state.attack.target
    log.append(ev.Rolled(team, (face,), "attack"))
    if face in state.misses:
        log.append(ev.Missed(team, origin, target))
        return _end_act(state, origin, log)

    log.append(ev.Hit(team, origin, target))
    state = _relocate(state, enemy_of(team), target, None)
    if not state.goblins(enemy_of(team)):
        return _win(state, team, "last goblin", log)
    if state.goeffel == target:
        if origin == WALL:  # On a wall, the Göffel would be out of everyone's reach.
            return _walk(state, origin, target, log)
        log.append(ev.GoeffelTaken(team, origin))
        state = state.replace(goeffel=origin)
    return state.replace(phase=Phase.ADVANCE_OR_STAY, misses=())


# Jumping


def _face_the_wall(state: State, face: Face | None) -> State:
    phase = Phase.JUMP_ROLL if state.rules.separate_jump else Phase.ROLL
    return state.replace(phase=phase, wall_face=face)


def _roll_to_jump(state: State, face: Face, log: Log) -> State:
    log.append(ev.Rolled(state.team, (face,), "jump"))
    if face in jump_faces(state):
        return _jump(state, log)
    log.append(ev.JumpMissed(state.team))
    return state.replace(phase=Phase.ROLL, wall_face=None)


def _jump(state: State, log: Log) -> State:
    log.append(ev.Jumped(state.team, state.goeffel))
    return _win(state, state.team, "goeffel", log)


# The Squig


def _roll_for_squig(state: State, face: Face, log: Log) -> State:
    log.append(ev.Rolled("squig", (face,), "move"))
    targets = squig_targets(state, face)
    if not targets:
        return _use_up_try(state, ev.Unusable("squig", face, "out of reach", state.tries - 1), log)
    if len(targets) == 1:
        return _move_squig(state, targets[0], log)
    log.append(ev.LotNeeded(targets))
    return state.replace(phase=Phase.LOT, dice=(face,), tries=0)


def _move_squig(state: State, target: Field, log: Log) -> State:
    log.append(ev.SquigMoved(state.squig, target))
    state = state.replace(squig=target)
    for team in TEAMS:
        if target in state.goblins(team):
            log.append(ev.Eaten(team, target))
            if state.goeffel == target:
                log.append(ev.GoeffelDropped(target))
            state = _relocate(state, team, target, None)
            if not state.goblins(team):
                return _win(state, enemy_of(team), "last goblin", log)
    return end_turn(state)
