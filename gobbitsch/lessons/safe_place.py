"""Lesson 4: the danger depends on where the Squig stands."""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from gobbitsch import odds
from gobbitsch.art.figures.dice import cube_of
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.scene import Box, Picture, fit, put
from gobbitsch.art.text import paragraph_to_fit
from gobbitsch.base.wording import percent
from gobbitsch.game.options import squig_targets
from gobbitsch.game.set_ups import one_each
from gobbitsch.game.state import State
from gobbitsch.game.terms import FACES, WALL, Face, Field
from gobbitsch.lessons.lesson import (
    Answer,
    Experiment,
    Gap,
    Insight,
    Lesson,
    Outcome,
    Question,
    Run,
    quiz,
)
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.scenes.danger_map import cell, danger_map, side_by_side

TURNS = 18  # from each of two places
BED = "b1"
CORNER = "a1"
INSIDE = "b2"
_MAP = Box(20, 4, 540, 392)


class SafePlace(Lesson):
    number = 4
    ages = (8, 11)

    def _squig_on(self, field: Field, tries: int | None = None) -> State:
        rules = replace(self.rules, squig_tries=tries or self.rules.squig_tries)
        return one_each(self.board, rules, WALL, squig=field, goeffel=field, turn="squig")

    def _danger(self, tries: int | None = None) -> list[Fraction]:
        """For Snip's bed, from the corner and from inside."""
        return [odds.squig_lands(self._squig_on(field, tries))[BED] for field in (CORNER, INSIDE)]

    def _in_counts(self) -> tuple[int, int, int]:
        """So many turns, and how many of them end on the bed from the corner and from inside."""
        corner, inside = self._danger()
        turns = math.lcm(corner.denominator, inside.denominator)
        return turns, int(corner * turns), int(inside * turns)

    def _maps(self, results: list[str] | None = None) -> Picture:
        titles = (experiment.title for experiment in self.experiments())
        maps = (danger_map(self.edition, field, {}, BED, 3) for field in (CORNER, INSIDE))
        return side_by_side(list(zip(titles, maps, results or ["", ""], strict=True)))

    def question(self) -> str:
        _ = self._
        return _("Where am I safe from the Squig?")

    def story(self) -> str:
        _ = self._
        return _(
            "Snip wants a nap, but the Squig is on the prowl. “It doesn’t matter where the Squig "
            "stands,” he yawns. “Next to it is next to it. The danger is the same everywhere.”"
        )

    def cover(self) -> Picture:
        return props.cover_of(self.look, "Zzz …", put(squig(), 305, 275, 1.5), pose="napping")

    def guess(self) -> Question:
        _ = self._
        turns, corner, inside = self._in_counts()
        why = _(
            "In {total} turns the Squig gets Snip about {corner} times from the "
            "corner, and {inside} from inside."
        )
        why = why.format(total=turns, corner=corner, inside=inside)
        same = (
            why
            if corner == inside
            else _(
                "Not every place has the same neighbours, and the Squig’s rolls are "
                "shared among them."
            )
        )
        answers = (
            Answer(_("When the Squig is in the corner"), why, corner > inside),
            Answer(_("It is the same"), same, corner == inside),
            Answer(_("When the Squig is inside"), why, corner < inside),
        )
        return Question(_("Snip lies next to the Squig. When is that more dangerous?"), answers)

    def task(self) -> list[str]:
        _ = self._
        first = _(
            "Roll for the Squig in the corner, until a neighbouring field fits. "
            "Rolls in a turn: {count} at most."
        )
        lots = any(
            len(squig_targets(self._squig_on(f), self.board[BED])) > 1 for f in (CORNER, INSIDE)
        )
        return [
            first.format(count=self.rules.squig_tries)
            + (" " + _("If several show the roll, draw lots.")) * lots,
            _("Diagonal fields don’t count. After each turn, make a mark: caught or safe."),
            _("Play {count} turns with each of the two pictures.").format(count=TURNS),
        ]

    def task_picture(self) -> Picture:
        return self._maps()

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        caught = squig(gulping=True)
        asleep = props.snip(self.look, "napping")
        titles = _("Squig in the corner"), _("Squig inside")
        return tuple(
            Experiment(
                title,
                TURNS,
                (Outcome(_("caught"), caught, chance), Outcome(_("safe"), asleep, 1 - chance)),
            )
            for title, chance in zip(titles, self._danger(), strict=True)
        )

    def settings(self) -> dict[str, str]:
        return {field: field for field in self.board.fields}

    def spots(self) -> dict[str, Box]:
        scale = min(_MAP.width / self.board.width, _MAP.height / self.board.height) / 100
        left = _MAP.centre[0] - 50 * scale * self.board.width
        top = _MAP.centre[1] - 50 * scale * self.board.height
        cells = {field: cell(self.board, field) for field in self.board.fields}
        return {
            f: Box(left + c.x * scale, top + c.y * scale, 100 * scale, 100 * scale)
            for f, c in cells.items()
        }

    def roll(self, run: Run, times: int) -> None:
        state = self._squig_on(run.setting)
        targets = {face: squig_targets(state, face) for face in FACES}
        for _time in range(times):
            faces: list[Face] = []
            while len(faces) < self.rules.squig_tries and not (faces and targets[faces[-1]]):
                faces.append(run.rng.choice(FACES))
            run.counts[run.rng.choice(targets[faces[-1]] or (None,))] += 1
            run.last = tuple(faces)
        run.total += times

    def scene(self, run: Run) -> Picture:
        _ = self._
        near = self.board.neighbours(run.setting) if run.total else ()
        shades = {f: (run.counts[f] / run.total, self._count(run.counts[f])) for f in near}
        stays = _("The Squig stayed where it was: {count}").format(
            count=self._count(run.counts[None])
        )
        side = stays if run.total else _("Tap a field to put the Squig there.")
        dice = props.dice_in_a_row(run.last, 735, 110, min(84, 260 / max(1, len(run.last))))
        return props.staged(
            fit(danger_map(self.edition, run.setting, shades), _MAP),
            dice if run.last else put(cube_of(self.edition), 735, 110),
            paragraph_to_fit(side, Box(590, 190, 290, 150), 30, bold=True, anchor="middle"),
        )

    def reading(self, run: Run) -> str:
        _ = self._
        if not run.total:
            return _("Where does the Squig land? Try a corner, an edge and a field inside.")
        near = self.board.neighbours(run.setting)
        each = round(sum(run.counts[field] for field in near) / len(near))
        text = _("On average, a neighbouring field was hit in {count} of {total} turns.")
        return text.format(count=self._count(each), total=self._count(run.total))

    def insights(self) -> list[Insight]:
        _ = self._
        turns = self._in_counts()[0]
        once = _("With just one roll, the Squig needs the face of Snip’s field.")
        idle = [
            sum(not squig_targets(self._squig_on(field), face) for face in FACES)
            for field in (CORNER, INSIDE)
        ]
        again = _.ngettext(
            "The Squig has {count} try.",
            "The Squig has {count} tries. When a face fits no neighbour, it rolls again.",
            self.rules.squig_tries,
        ).format(count=self.rules.squig_tries)
        no_fit = _("{odds} don’t fit")
        steps = [Insight(once, self._maps([self._odds(chance) for chance in self._danger(1)]))]
        steps.append(
            Insight(
                again,
                self._maps(
                    [no_fit.format(odds=self._odds(Fraction(count, len(FACES)))) for count in idle]
                ),
            )
        )
        sums = [self._try_by_try(field, turns) for field in (CORNER, INSIDE)]
        counting = _(
            "Imagine {total} turns, and count try by try how often it gets Snip. "
            "From the corner: {corner}. From inside: {inside}."
        )
        told = counting.format(total=turns, corner=sums[0], inside=sums[1])
        steps.append(Insight(told, self._maps(sums)))
        places = {_("Corner"): CORNER, _("Edge"): BED, _("Inside"): INSIDE}
        whole = side_by_side([self._exact_map(*place) for place in places.items()])
        return [
            *steps,
            Insight(
                _(
                    "Each place has its own danger. "
                    "Fields that aren’t neighbours are safe for this turn."
                ),
                whole,
            ),
        ]

    def _try_by_try(self, field: Field, turns: int) -> str:
        """Of so many turns, how many get Snip at each try, as a sum."""
        tries = range(1, self.rules.squig_tries + 1)
        within = [
            Fraction(0),
            *(odds.squig_lands(self._squig_on(field, n))[BED] * turns for n in tries),
        ]
        parts = [after - before for before, after in pairwise(within)]
        whole = len(parts) > 1 and all(part == int(part) for part in parts)
        return f"{' + '.join(map(str, parts))} = {within[-1]}" if whole else str(within[-1])

    def _exact_map(self, title: str, field: Field) -> tuple[str, Picture, str]:
        landings = odds.squig_lands(self._squig_on(field))
        shades = {f: (float(chance), str(chance)) for f, chance in landings.items()}
        worst = max(landings.values())
        return (
            title,
            danger_map(self.edition, field, shades, corner=3),
            f"{self._odds(worst)} ({percent(worst, self._)})",
        )

    def position(self) -> State:
        return one_each(self.board, self.rules, BED, squig=CORNER, goeffel="middle")

    def in_the_game(self) -> str:
        _ = self._
        return _("The Squig sits in the corner, next to Snip. Get him to a safe field!")

    def check(self) -> list[Question]:
        _ = self._
        corner = self._danger()[0]
        once = self._danger(1)[0]
        return [
            quiz(
                _("Where is Snip safe in the Squig’s next turn?"),
                Answer(_("Diagonally next to it"), _("The Squig never moves diagonally.")),
                Answer(_("Right behind it"), _("The Squig goes backwards too, and sideways.")),
                Answer(
                    _("Nowhere"),
                    _("The Squig takes only one step, so it reaches only its neighbours."),
                ),
            ),
            quiz(
                _("The Squig stands in the corner, next to Snip. How often does it get him?"),
                Answer(self._odds(corner), _("That counts all of its rolls.")),
                Answer(
                    self._odds(once),
                    _("That is for one roll. But when no field fits, it rolls again."),
                ),
                Answer(
                    self._odds(Fraction(1, 2)),
                    _("It has two neighbours, but sometimes it doesn’t move at all."),
                ),
            ),
        ]

    def puzzle(self) -> tuple[str, Picture]:
        _ = self._
        return _("Colour all fields that the Squig can’t reach in one turn."), self._maps()

    def puzzle_answer(self) -> str:
        _ = self._
        return _("Colour all but the fields that share an edge with the Squig’s.")

    def gaps(self) -> list[Gap]:
        _ = self._
        corner, inside = (str(len(self.board.neighbours(field))) for field in (CORNER, INSIDE))
        return [
            Gap(
                _("In the corner the Squig has ___ neighbours, and inside ___."),
                f"{corner}, {inside}",
            ),
            Gap(_("Snip is in more danger: ______________"), self.guess().solution.text),
        ]

    def if_it_misleads(self) -> str:
        _ = self._
        return _(
            "For one pair the two counts are often equal, or the wrong way round. Say: "
            "“One pair can’t tell. "
            "Let’s add up the class.” Then ask: “Where did you have to roll again more often?”"
        )
