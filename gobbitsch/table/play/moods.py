"""Whether the faces on the teams' cards look glad or sad about what has happened."""

from collections.abc import Iterable
from typing import assert_never

from gobbitsch.art.figures.goblin import Pose
from gobbitsch.game import events as ev
from gobbitsch.game.terms import TEAMS, Team, enemy_of
from gobbitsch.table.session.moments import Beat


def moods(beats: Iterable[Beat]) -> dict[Team, Pose]:
    poses: dict[Team, Pose] = dict.fromkeys(TEAMS, "standing")
    for beat in beats:
        match beat.event:
            case ev.Hit(team):
                poses |= {team: "cheering", enemy_of(team): "benched"}
            case ev.Eaten(team):
                poses[team] = "benched"
            case ev.GoeffelTaken(team):
                poses[team] = "cheering"
            case ev.Won(team):
                poses |= {team: "cheering", enemy_of(team): "sad"}
            case (
                ev.Rolled()
                | ev.Unusable()
                | ev.DiceLeftOver()
                | ev.TurnLost()
                | ev.Passed()
                | ev.Moved()
                | ev.Attacked()
                | ev.Missed()
                | ev.Stayed()
                | ev.WallNamed()
                | ev.GoeffelDropped()
                | ev.Jumped()
                | ev.JumpMissed()
                | ev.LotNeeded()
                | ev.SquigMoved()
            ):
                pass
            case _:
                assert_never(beat.event)
    return poses
