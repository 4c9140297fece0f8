"""Lesson 4: the danger depends on where the Squig stands."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache

from gobbitsch import odds
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Box, Picture, fit, put
from gobbitsch.art.text import paragraph_to_fit
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import of_so_many, percent
from gobbitsch.game.board import Board
from gobbitsch.game.options import squig_targets
from gobbitsch.game.rules import Rules
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, WALL, Face, Field
from gobbitsch.lessons.experiment import ComputerRun, Experiment, Outcome
from gobbitsch.lessons.lesson import Hour, Lesson
from gobbitsch.lessons.parts import Computer, Explanation, Insight, LessonParts, Opening, RealDice
from gobbitsch.lessons.questions import Answer, Question, quiz
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.scenes.guesses import equal_sign
from gobbitsch.lessons.units.safe_place.scenes import (
    Try,
    cell,
    danger_map,
    side_by_side,
    try_by_try,
)

TURNS = 18  # A pair plays this many turns from each of the two places.
BED = "b1"  # Snip naps on this field at the edge, which is next to both places.
CORNER = "a1"
INSIDE = "b2"
PLACES = (CORNER, INSIDE)
_MAP = Box(20, 4, 540, 392)


@lru_cache(maxsize=32)  # Nearly every number of this lesson starts from one of a few such states.
def _squigs_turn(board: Board, rules: Rules, field: Field, tries: int) -> State:
    rules = replace(rules, squig_tries=tries)
    return one_each(board, rules, WALL, squig=field, goeffel=field, turn="squig")


class SafePlace(Lesson):
    ages = (8, 11)
    hour = Hour({"guess": 4, "dice": 14, "class": 6, "why": 15})

    def parts(self) -> LessonParts:
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    def squig_on(self, field: Field, tries: int | None = None) -> State:
        return _squigs_turn(self.board, self.rules, field, tries or self.rules.squig_tries)

    def danger(self, tries: int | None = None) -> list[Fraction]:
        """The chance that the Squig lands on Snip, from the corner and from inside."""
        return [odds.squig_lands(self.squig_on(field, tries))[BED] for field in PLACES]

    def idle_faces(self, field: Field) -> tuple[Face, ...]:
        """The faces that fit no neighbour of this field, so that the Squig rolls again."""
        return tuple(face for face in FACES if not squig_targets(self.squig_on(field), face))

    def _shares(self, field: Field) -> list[tuple[Fraction, Fraction, Fraction]]:
        """For each try, the shares of all turns that reach it, catch Snip, and fit no field."""
        caught = odds.squig_lands(self.squig_on(field, 1))[BED]
        idle = Fraction(len(self.idle_faces(field)), len(FACES))
        rolling = (idle**earlier for earlier in range(self.rules.squig_tries))
        return [(share, share * caught, share * idle) for share in rolling]

    @cached_property
    def turns(self) -> int:
        """The smallest number of turns that keeps every count in the explanation whole."""
        shares = (share for field in PLACES for each in self._shares(field) for share in each)
        return math.lcm(*(share.denominator for share in shares))

    def tries(self, field: Field) -> list[Try]:
        return [Try(*(int(share * self.turns) for share in each)) for each in self._shares(field)]

    def caught(self, field: Field) -> int:
        """In how many of the explanation's `turns` the Squig catches Snip from this field."""
        return sum(each.caught for each in self.tries(field))

    def neighbours(self, field: Field) -> int:
        return len(self.board.squig_neighbours(field))

    @property
    def corner_rolls_again(self) -> bool:
        """Whether the corner is more dangerous because the Squig rolls again more often there."""
        corner, inside = (len(self.idle_faces(field)) for field in PLACES)
        is_worse = self.caught(CORNER) > self.caught(INSIDE)
        return is_worse and corner > inside and self.rules.squig_tries > 1

    def map_of(self, field: Field) -> Picture:
        return danger_map(self.edition, field, {}, BED)

    def maps(self, results: Sequence[str] = ("", "")) -> Picture:
        """Draw both places side by side, each with a result below it."""
        titles = (experiment.title for experiment in self.experiments())
        maps = map(self.map_of, PLACES)
        return side_by_side(list(zip(titles, maps, results, strict=True)))

    def question(self) -> str:
        return self._("Where can the Squig catch me?")

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        caught = squig(gulping=True)
        asleep = props.snip(self.look, "napping")
        titles = _("Squig in the corner"), _("Squig inside")
        experiments = []
        for title, chance, field in zip(titles, self.danger(), PLACES, strict=True):
            yes = Outcome(_("caught"), caught, chance)
            no = Outcome(_("not caught"), asleep, 1 - chance)
            experiments.append(Experiment(title, TURNS, (yes, no), aid=self.map_of(field)))
        return tuple(experiments)

    def sum_of_tries(self, field: Field) -> str:
        """Write how often each try catches Snip as a sum, such as "9 + 6 + 4 = 19"."""
        parts = [str(each.caught) for each in self.tries(field) if each.rolls]
        told = f"{' + '.join(parts)} = {self.caught(field)}" if len(parts) > 1 else parts[0]
        return told.replace(" ", "\N{NO-BREAK SPACE}")

    def position(self) -> State:
        return one_each(self.board, self.rules, BED, squig=CORNER, goeffel="middle")


class _Opening(Opening[SafePlace]):
    def story(self) -> str:
        return self._(
            "Snip wants a nap. But if the Squig hops onto his field, he is caught. “Who cares if "
            "it’s in the corner?” he yawns. “If it’s next to me, the danger is the same.”"
        )

    def cover(self) -> Picture:
        return props.cover_of(self.look, "Zzz …", put(squig(), 305, 275, 1.5), pose="napping")

    def guess(self) -> Question:
        _ = self._
        corner, inside = map(self.lesson.caught, PLACES)
        why = _(
            "In {total} turns, the Squig catches Snip about {corner} times from the corner, and "
            "about {inside} times from an inside field."
        )
        why = why.format(total=self.lesson.turns, corner=corner, inside=inside)
        not_same = _(
            "It depends on how many fields are next to the Squig, and which numbers they show."
        )
        answers = (
            Answer(_("With the Squig in the corner"), why, corner > inside),
            Answer(
                _("It makes no difference"), why if corner == inside else not_same, corner == inside
            ),
            Answer(_("With the Squig on an inside field"), why, corner < inside),
        )
        return Question(_("Snip is next to the Squig. When is he in more danger?"), answers)

    def guess_pictures(self) -> tuple[Picture, ...]:
        return self.lesson.map_of(CORNER), equal_sign(), self.lesson.map_of(INSIDE)


class _RealDice(RealDice[SafePlace]):
    tablet_prompt = N_("Take a turn for the Squig. Does it land on Snip?")

    def instructions(self) -> list[str]:
        _ = self._
        first = _.ngettext(
            "The fields next to the Squig are its neighbours. It has {count} try to roll a number "
            "that matches one.",
            "The fields next to the Squig are its neighbours. It has up to {count} tries to roll "
            "a number that matches one.",
            self.rules.squig_tries,
        )
        steps = [first.format(count=self.rules.squig_tries), _("Diagonal fields don’t count.")]
        if any(len(squig_targets(self.lesson.squig_on(f), self.board[BED])) > 1 for f in PLACES):
            steps.append(_("If more than one field matches, pick one at random."))
        return [
            " ".join(steps),
            _("Roll for the Squig. Does it hop onto Snip? Tally “caught” or “not caught”."),
            _("Take {count} turns for each picture.").format(count=TURNS),
        ]

    def picture(self) -> Picture:
        return self.lesson.maps()


class _Computer(Computer[SafePlace]):
    def settings(self) -> dict[str, str]:
        return {field: field for field in self.board.fields}

    def tap_areas(self) -> dict[str, Box]:
        scale = min(_MAP.width / self.board.width, _MAP.height / self.board.height) / 100
        left = _MAP.centre[0] - 50 * scale * self.board.width
        top = _MAP.centre[1] - 50 * scale * self.board.height
        cells = {field: cell(self.board, field) for field in self.board.fields}
        return {
            f: Box(left + c.x * scale, top + c.y * scale, 100 * scale, 100 * scale)
            for f, c in cells.items()
        }

    def roll(self, run: ComputerRun, times: int) -> None:
        state = self.lesson.squig_on(run.setting)
        targets = {face: squig_targets(state, face) for face in FACES}
        fitting = [face for face in FACES if targets[face]]
        for _time in range(times):
            face = run.play_turn(fitting, self.rules.squig_tries)
            run.counts[run.rng.choice(targets[face] or (None,))] += 1
        run.total += times

    def scene(self, run: ComputerRun) -> Picture:
        _ = self._
        near = self.board.squig_neighbours(run.setting) if run.total else ()
        shades = {f: (run.counts[f] / run.total, self._count(run.counts[f])) for f in near}
        whole = max(self.board.width, self.board.height)
        stays = _("The Squig stayed where it was: {count}")
        stays = stays.format(count=self._count(run.counts[None]))
        side = stays if run.total else _("Tap a field to put the Squig there.")
        dice = props.dice_in_a_row(run.last, 735, 110, min(84, 260 / max(1, len(run.last))))
        return props.staged(
            fit(danger_map(self.lesson.edition, run.setting, shades, size=whole), _MAP),
            dice if run.last else put(cube_of(self.lesson.edition), 735, 110),
            paragraph_to_fit(side, Box(590, 190, 290, 150), 30, bold=True, anchor="middle"),
        )

    def summary(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total:
            return _("Where does the Squig land? Try a corner, an edge and an inside field.")
        near = self.board.squig_neighbours(run.setting)
        each = round(sum(run.counts[field] for field in near) / len(near))
        text = _("On average, the Squig landed on each neighbour in {count} out of {total} turns.")
        return text.format(count=self._count(each), total=self._count(run.total))


class _Explanation(Explanation[SafePlace]):
    game_prompt = N_("The Squig sits in the corner, next to Snip. Get him out of its reach!")

    def insights(self) -> list[Insight]:
        _ = self._
        lesson = self.lesson
        counting = _("Count the Squig’s neighbours: {corner} in the corner, and {inside} inside.")
        corner, inside = map(lesson.neighbours, PLACES)
        neighbours = [_("{count} neighbours").format(count=count) for count in (corner, inside)]
        once = _("To catch Snip, the Squig must roll the number on his field: {face}.")
        again = _.ngettext(
            "The Squig has {count} try.",
            "The Squig has {count} tries. If its roll doesn’t match a neighbour, it rolls again.",
            self.rules.squig_tries,
        )
        idle = (Fraction(len(lesson.idle_faces(field)), len(FACES)) for field in PLACES)
        no_fit = lesson.maps([_("{odds} don’t match").format(odds=self._odds(n)) for n in idle])
        steps = [
            Insight(counting.format(corner=corner, inside=inside), lesson.maps(neighbours)),
            Insight(
                once.format(face=self.board[BED]),
                lesson.maps([self._odds(chance) for chance in lesson.danger(1)]),
            ),
            Insight(again.format(count=self.rules.squig_tries), no_fit),
        ]
        if lesson.corner_rolls_again:
            so = _(
                "In the corner, it gets more extra rolls. Each one is another chance to catch Snip."
            )
            steps.append(Insight(so, no_fit))
        return steps

    def remember(self) -> str:
        _ = self._
        if self.lesson.corner_rolls_again:
            return _("The [fewer] neighbours the Squig has, the riskier each one is.")
        return _("The Squig can only catch its [neighbours].")

    def further(self) -> list[Insight]:
        _ = self._
        sums = [self.lesson.sum_of_tries(field) for field in PLACES]
        both = _(
            "This is how often Snip is caught in {total} turns. From the corner: {corner}. From "
            "inside: {inside}."
        )
        places = {_("Corner"): CORNER, _("Edge"): BED, _("Inside"): INSIDE}
        return [
            *map(self._try_by_try, PLACES, self.lesson.experiments()),
            Insight(
                both.format(total=self.lesson.turns, corner=sums[0], inside=sums[1]),
                self.lesson.maps(sums),
            ),
            Insight(
                _("These are the exact chances that the Squig lands on each neighbour."),
                side_by_side([self._exact_map(*place) for place in places.items()]),
            ),
        ]

    def _try_by_try(self, field: Field, experiment: Experiment) -> Insight:
        _ = self._
        tries = [each for each in self.lesson.tries(field) if each.rolls]
        text = _("Imagine {total} turns. The first roll catches Snip in {count} of them.")
        told = f"{experiment.title}. {text.format(total=self.lesson.turns, count=tries[0].caught)}"
        if len(tries) > 1:
            text = _(
                "In {rolls} turns, no field matches. The second roll catches him in {count} of "
                "those."
            )
            told += " " + text.format(rolls=tries[1].rolls, count=tries[1].caught)
        picture = try_by_try(self.lesson.map_of(field), tries, self.lesson.sum_of_tries(field), _)
        return Insight(told, picture)

    def _exact_map(self, title: str, field: Field) -> tuple[str, Picture, str]:
        landings = odds.squig_lands(self.lesson.squig_on(field))
        shades = {f: (float(chance), str(chance)) for f, chance in landings.items()}
        worst = max(landings.values())
        return (
            title,
            danger_map(self.lesson.edition, field, shades),
            f"{of_so_many(worst, self._)} ({percent(worst, self._)})",
        )

    def check(self) -> list[Question]:
        _ = self._
        corner = self.lesson.neighbours(CORNER)
        return [
            quiz(
                _("Where is Snip safe from the Squig’s next hop?"),
                Answer(_("Diagonally next to it"), _("The Squig never moves diagonally.")),
                Answer(_("Right behind it"), _("The Squig goes backwards too, and sideways.")),
                Answer(
                    _("Nowhere at all"),
                    _("The Squig takes only one step, so it reaches only its neighbours."),
                ),
            ),
            quiz(
                _("The Squig stands in a corner. How many fields can it hop to?"),
                Answer(str(corner), _("The other two sides are the edge of the board.")),
                Answer(str(corner + 1), _("The Squig never moves diagonally.")),
                Answer(
                    str(self.lesson.neighbours(INSIDE)),
                    _("It has that many neighbours only on an inside field."),
                ),
            ),
        ]
