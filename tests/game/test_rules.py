"""One test for each rule and ruling of docs/rules.md. The classic board:

4 | 1 2 3 4
3 | 5 6 1 2
2 | 3 4 5 6
1 | 1 2 3 4
    a b c d
"""

from fractions import Fraction

import pytest

from gobbitsch import Board, Rules, State
from gobbitsch.game.match import Match
from tests.support import after, at, options

ROLLS = [f"roll {face}" for face in range(1, 7)]


class TestBoard:
    def test_the_classic_board_meets_the_two_facts_of_the_original(self):
        board = Board.classic()
        for team in ("south", "north"):
            assert [board[field] for field in board.front_row(team)] == [1, 2, 3, 4]
        assert sorted(board[field] for field in board.middle_fields) == [1, 4, 5, 6]

    def test_neighbours_share_an_edge(self):
        assert Board.classic().neighbours("b2") == ("a2", "b1", "b3", "c2")
        assert Board.classic().neighbours("a1") == ("a2", "b1")

    @pytest.mark.parametrize(
        ("width", "height", "middle"),
        [(4, 4, "b2 b3 c2 c3"), (3, 4, "b2 b3"), (8, 3, "d2 e2"), (5, 5, "c3")],
    )
    def test_middle_fields_touch_the_centre_point(self, width, height, middle):
        assert Board([[1] * width] * height).middle_fields == tuple(middle.split())

    def test_a_goblin_under_the_perch_is_eaten_when_the_squig_comes_down(self):
        state = after(at("south=b1,wall north=wall", "123/456/123", first="north"), "roll 5")
        state = after(state, "move b1 b2, roll 5")
        assert (state.south, state.squig, state.goeffel) == (("wall",), "b2", "middle")


class TestRounds:
    def test_goblins_start_on_their_wall_and_the_squig_on_the_goeffel(self):
        assert State.start().position() == (
            "south=wall,wall,wall,wall north=wall,wall,wall,wall "
            "squig=middle goeffel=middle turn=south"
        )

    @pytest.mark.parametrize(("first", "second"), [("south", "north"), ("north", "south")])
    def test_a_round_is_the_starter_the_other_team_and_the_squig(self, first, second):
        state, turns = State.start(first=first), []
        for steps in ("roll 1, pass", "roll 1, pass", "roll 1"):
            state = after(state, steps)
            turns.append(state.turn)
        assert turns == [second, "squig", first]


class TestTurn:
    def test_the_whole_front_row_is_next_to_the_wall(self):
        for face, field in enumerate(["a1", "b1", "c1", "d1"], 1):
            assert options(after(State.start(), f"roll {face}")) == [f"move wall {field}", "pass"]

    def test_an_unusable_roll_is_rolled_again_up_to_three_rolls(self):
        assert after(State.start(), "roll 5, roll 6").turn == "south"
        assert after(State.start(), "roll 5, roll 6, roll 5").turn == "north"

    def test_an_own_goblin_blocks_a_field(self):
        assert options(after(at("south=a1,b1 north=wall"), "roll 2")) == ROLLS

    def test_the_squig_blocks_its_field(self):
        assert options(after(at("south=a1 north=wall squig=a2"), "roll 3")) == ROLLS

    def test_a_usable_roll_is_never_rolled_again(self):
        assert after(State.start(), "roll 1, pass").turn == "north"

    def test_no_goblin_returns_to_its_wall_even_with_the_goeffel(self):
        state = at("south=a1 north=wall squig=d4 goeffel=a1")
        offered = {step for roll in ROLLS for step in options(state.play(roll))}
        assert offered == {"move a1 a2", "move a1 b1", "pass", *ROLLS}


class TestAttack:
    def attack(self, **rules):
        return after(at("south=a1 north=a2,wall", **rules), "roll 3, attack a1 a2")

    def test_an_attack_may_be_declined(self):
        assert options(after(at("south=a1 north=a2"), "roll 3")) == ["attack a1 a2", "pass"]

    @pytest.mark.parametrize("face", [1, 2])
    def test_one_or_two_miss(self, face):
        state = after(self.attack(), f"roll {face}")
        assert (state.north, state.turn) == (("a2", "wall"), "north")

    @pytest.mark.parametrize("face", [3, 4, 5, 6])
    def test_three_or_more_hit(self, face):
        state = after(self.attack(), f"roll {face}")
        assert (state.north, options(state)) == (("wall",), ["advance", "stay"])

    def test_the_attacker_advances_or_stays(self):
        assert after(self.attack(), "roll 6, advance").south == ("a2",)
        assert after(self.attack(), "roll 6, stay").south == ("a1",)

    def test_goblins_on_a_wall_can_attack(self):
        assert "attack wall b1" in options(after(at("south=wall north=b1"), "roll 2"))

    def test_goblins_on_a_wall_cannot_be_attacked(self):
        state = at("south=a4 north=wall")
        assert not any("attack" in step for roll in ROLLS for step in options(state.play(roll)))

    def test_with_colours_the_attacker_avoids_two_and_hits_on_any_other(self):
        state = self.attack(die="colours")
        assert len(state.options()) == 15
        hits = [r for r in ROLLS if after(state, f"avoid 4 6, {r}").north == ("wall",)]
        assert hits == ["roll 1", "roll 2", "roll 3", "roll 5"]


class TestJump:
    BEFORE_THE_WALL = "south=a4 north=wall,wall squig=d1 goeffel=a4"

    def test_the_carrier_jumps_with_a_six_though_goblins_stand_on_the_wall(self):
        state = after(at(self.BEFORE_THE_WALL), "roll 6, move a4 wall")
        assert (state.winner, state.position()) == ("south", "south wins by goeffel")
        assert (state.options(), state.turn) == ((), None)

    def test_only_the_carrier_jumps(self):
        assert options(after(at("south=a4 north=wall"), "roll 6")) == ROLLS

    def test_the_jump_may_be_declined_for_a_field_with_the_same_face_or_a_pass(self):
        state = after(at("south=b4 north=wall squig=d1 goeffel=b4"), "roll 6")
        assert options(state) == ["move b4 b3", "move b4 wall", "pass"]

    def test_with_colours_the_wall_is_named_once_for_all_tries(self):
        state = at(self.BEFORE_THE_WALL, die="colours")
        assert options(state) == [f"name {face}" for face in range(1, 7)]
        assert options(after(state, "name 3, roll 6, roll 3")) == ["move a4 wall", "pass"]

    def test_the_wall_is_named_anew_in_each_turn(self):
        state = at(self.BEFORE_THE_WALL, die="colours")
        assert "name 1" in options(after(state, "name 3, roll 3, pass, roll 2, pass, roll 6"))


class TestSquig:
    def test_it_must_go_and_eats_without_a_further_roll(self):
        state = after(at("south=a2,wall north=wall squig=a1 turn=squig"), "roll 3")
        assert (state.squig, state.south, state.turn) == ("a2", ("wall",), "south")

    def test_it_has_three_rolls(self):
        state = at("south=wall north=wall squig=a1 turn=squig")
        assert after(state, "roll 6, roll 6, roll 2").squig == "b1"

    def test_it_never_goes_onto_a_wall(self):
        state = after(at("south=wall north=wall squig=a1 turn=squig"), "roll 6, roll 6, roll 6")
        assert (state.squig, state.south, state.turn) == ("a1", ("wall",), "south")

    def test_from_the_centre_point_it_reaches_the_middle_fields(self):
        state = at("south=wall north=wall turn=squig")
        landings = [state.play(roll).squig for roll in ROLLS]
        assert landings == ["c3", "middle", "middle", "b2", "c2", "b3"]

    def test_on_the_centre_point_it_blocks_no_field(self):
        assert "move b1 b2" in options(after(at("south=b1 north=wall"), "roll 4"))

    def test_a_lot_picks_between_equal_neighbours(self):
        state = after(at("south=wall north=wall squig=b2 turn=squig", "121/232/151"), "roll 2")
        chances = {str(step): chance for step, chance in state.chances().items()}
        assert chances == dict.fromkeys(["lot a2", "lot b3", "lot c2"], Fraction(1, 3))
        assert state.play("lot b3").squig == "b3"


class TestGoeffel:
    def test_nobody_takes_it_from_under_the_squig(self):
        assert after(at("south=b1 north=wall"), "roll 4, move b1 b2").goeffel == "middle"

    def test_the_first_to_arrive_on_a_middle_field_takes_it(self):
        assert after(at("south=b1 north=wall squig=d4"), "roll 4, move b1 b2").goeffel == "b2"

    def test_an_advance_is_an_arrival(self):
        state = after(at("south=b1 north=b2,wall squig=d4"), "roll 4, attack b1 b2, roll 6")
        assert (state.play("advance").goeffel, state.play("stay").goeffel) == ("b2", "middle")

    def test_a_goblin_that_already_stands_there_must_arrive_anew(self):
        state = after(at("south=b2 north=wall turn=squig"), "roll 1")
        assert state.goeffel == "middle"
        assert after(state, "roll 5, move b2 c2").goeffel == "c2"

    def test_it_travels_with_its_carrier(self):
        state = at("south=b2 north=wall squig=d4 goeffel=b2")
        assert after(state, "roll 3, move b2 a2").goeffel == "a2"

    def test_who_knocks_out_the_carrier_has_it_at_once(self):
        state = at("south=a1 north=a2,wall squig=d4 goeffel=a2")
        state = after(state, "roll 3, attack a1 a2, roll 6")
        assert state.goeffel == "a1"
        assert (state.play("stay").goeffel, state.play("advance").goeffel) == ("a1", "a2")

    def test_an_attacker_on_the_wall_then_advances_without_a_choice(self):
        state = at("south=wall north=a1,wall squig=d4 goeffel=a1")
        state = after(state, "roll 1, attack wall a1, roll 6")
        assert (state.south, state.goeffel, state.turn) == (("a1",), "a1", "north")

    def test_it_stays_where_the_carrier_is_eaten_until_a_goblin_arrives(self):
        state = after(at("south=a2,a3 north=wall squig=a1 goeffel=a2 turn=squig"), "roll 3")
        assert (state.squig, state.goeffel, state.carrier) == ("a2", "a2", None)
        state = after(state, "roll 1, pass, roll 1, pass, roll 1")
        assert (state.squig, state.goeffel, state.carrier) == ("a1", "a2", None)
        assert after(state, "roll 3, move a3 a2").carrier == "south"


class TestEnd:
    def test_knocking_out_the_last_goblin_wins_before_advance_or_stay(self):
        state = after(at("south=a1 north=a2"), "roll 3, attack a1 a2, roll 3")
        assert (state.position(), state.options()) == ("south wins by last goblin", ())

    def test_a_team_loses_when_the_squig_eats_its_last_goblin(self):
        state = after(at("south=a2 north=wall squig=a1 turn=squig"), "roll 3")
        assert state.position() == "north wins by last goblin"

    def test_goblins_on_the_wall_count(self):
        assert after(at("south=a2,wall north=wall squig=a1 turn=squig"), "roll 3").winner is None

    def test_a_match_goes_to_the_first_team_with_two_wins(self):
        match = Match().after("south").after("north")
        assert (match.winner, match.after("north").winner) == (None, "north")

    def test_the_loser_starts_the_next_game(self):
        match = Match(first="north")
        assert (match.starter, match.after("north").starter) == ("north", "south")


class TestQuickGame:
    def test_three_dice_are_used_in_any_order(self):
        state = after(State.start(rules=Rules(quick=True)), "roll 1, roll 2, roll 4")
        assert options(state) == ["move wall a1", "move wall b1", "move wall d1", "pass"]
        state = after(state, "move wall d1, move wall a1, move wall b1")
        assert (state.south, state.turn) == (("a1", "b1", "d1", "wall"), "north")

    def test_each_goblin_acts_once(self):
        state = after(at("south=a1 north=wall", quick=True), "roll 3, roll 5, roll 1, move a1 a2")
        assert state.turn == "north"

    def test_there_are_no_second_tries(self):
        assert after(State.start(rules=Rules(quick=True)), "roll 5, roll 6, roll 5").turn == "north"

    def test_one_move_can_free_a_field_for_the_next(self):
        state = after(at("south=a1,wall north=wall", quick=True), "roll 1, roll 3, roll 6")
        assert "move wall a1" not in options(state)
        assert "move wall a1" in options(state.play("move a1 a2"))

    def test_a_missed_attack_uses_up_its_die_and_its_goblin_but_no_other_die(self):
        state = after(at("south=a1,d1 north=a2", quick=True), "roll 3, roll 2, roll 6")
        assert options(after(state, "attack a1 a2, roll 1")) == ["move d1 d2", "pass"]

    def test_goblins_on_the_wall_count_one_by_one(self):
        state = after(at("south=wall,wall north=a1", quick=True), "roll 1, roll 1, roll 1")
        state = after(state, "attack wall a1, roll 1")
        assert options(state) == ["attack wall a1", "pass"]
        assert after(state, "attack wall a1, roll 1").turn == "north"

    def test_a_pass_ends_the_turn(self):
        state = after(State.start(rules=Rules(quick=True)), "roll 1, roll 2, roll 4, pass")
        assert state.turn == "north"

    def test_the_squig_rolls_as_usual(self):
        assert after(at("south=wall north=wall turn=squig", quick=True), "roll 1").squig == "c3"


class TestHouseRules:
    def test_goblins(self):
        assert State.start(rules=Rules(goblins=8)).north == ("wall",) * 8

    def test_tries(self):
        assert after(State.start(rules=Rules(tries=1)), "roll 6").turn == "north"

    def test_squig_tries(self):
        assert (
            after(at("south=wall north=wall turn=squig", squig_tries=1), "roll 2").turn == "south"
        )

    def test_hit_on(self):
        state = after(at("south=a1 north=a2", hit_on=5), "roll 3, attack a1 a2")
        assert [roll for roll in ROLLS if state.play(roll).winner] == ["roll 5", "roll 6"]

    def test_hit_on_sets_how_many_colours_are_avoided(self):
        state = after(at("south=a1 north=a2", hit_on=5, die="colours"), "roll 3, attack a1 a2")
        assert options(state)[0] == "avoid 1 2 3 4"

    def test_must_move_leaves_a_choice_of_one(self):
        state = after(State.start(rules=Rules(must_move=True)), "roll 1")
        assert (options(state), state.chances()) == (["move wall a1"], {})

    def test_a_separate_jump_wins_at_once(self):
        state = at(TestJump.BEFORE_THE_WALL, separate_jump=True)
        assert state.play("roll 6").winner == "south"

    def test_a_separate_jump_costs_no_try_and_then_the_wall_is_no_neighbour(self):
        state = after(at(TestJump.BEFORE_THE_WALL, separate_jump=True), "roll 2, roll 6, roll 6")
        assert options(state.play("roll 2")) == ["move a4 b4", "pass"]

    def test_a_separate_jump_comes_after_naming_and_before_the_three_dice(self):
        state = at(TestJump.BEFORE_THE_WALL, separate_jump=True, die="colours", quick=True)
        assert after(state, "name 4, roll 4").winner == "south"
        state = after(state, "name 4, roll 1, roll 4, roll 4, roll 2")
        assert options(state) == ["move a4 b4", "pass"]
