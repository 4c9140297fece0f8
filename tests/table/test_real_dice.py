"""Children roll for themselves, and tap the face."""

from gobbitsch import Edition, Rules
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.game.match import Match
from gobbitsch.game.steps import Lot
from gobbitsch.game.terms import FACES
from gobbitsch.table.session.referee import Referee
from tests.support import at, computer_plays


def tapped(*controls, players=None, **rules):
    referee = Referee(Edition(rules=Rules(**rules)), Match(), 1, players, real_dice=True)
    for control in controls:
        assert control in referee.offer()
        referee.click(control)
    return referee


def test_both_teams_and_the_squig_roll_by_hand_and_every_roll_is_counted():
    referee = tapped(5, 2, "b1", 3, "c4", 2, 4)
    assert referee.now.state.position().startswith("south=b1,wall,wall,wall north=c4,")
    assert (referee.now.state.squig, set(referee.offer())) == ("b2", set(FACES))
    [game] = referee.games
    assert game.rolls == game.rolls_by_hand == {2: 2, 3: 1, 4: 1, 5: 1}
    assert [len(turn.split(",")) for turn in game.turn_texts] == [3, 2, 2]
    assert referee.now.round == 2


def test_undo_takes_back_a_face_that_was_tapped_by_mistake():
    referee = tapped(5, 2)
    referee.undo()
    assert referee.games == tapped(5).games


def test_the_quick_game_takes_three_taps():
    assert (tapped(1, 2, quick=True).now.tray.faces, tapped(1, 2, quick=True).now.tray.waiting) == (
        (1, 2),
        1,
    )
    assert {"a1", "b1", "d1"} <= set(tapped(1, 2, 4, quick=True).offer())


def test_a_computer_rolls_on_the_screen_and_the_child_rolls_for_the_squig():
    referee = tapped(2, "b1", players={"north": PLAYERS["runner"]})
    assert referee.offer() == {}
    while referee.computer:
        computer_plays(referee)
    assert (referee.now.state.turn, set(referee.offer())) == ("squig", set(FACES))


def test_the_table_draws_the_squigs_lot():
    position = at("south=wall north=wall turn=squig", "1234/5112/3456/1234")
    referee = Referee(Edition(position.board), Match(), 1, real_dice=True)
    referee.start_at(position)
    referee.click(1)
    assert isinstance(referee.now.step, Lot)
