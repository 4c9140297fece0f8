"""A puzzle's question, its answers and their reasons, in words."""

from typing import assert_never

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import hundredths
from gobbitsch.game.editions.names import Names
from gobbitsch.game.options import obstacle
from gobbitsch.puzzling.puzzle import Asks, Level, Puzzle, PuzzleAnswer, word_for
from gobbitsch.puzzling.trials import Goal, Trial

LETTERS = "RST"  # The tunnels have A, B and C, and an X would look like a cross.
LEVEL_NAMES = {
    Level.PICTURES: N_("Pictures"),
    Level.ONE_ROLL: N_("One roll"),
    Level.SEVERAL_TRIES: N_("Several tries"),
}

_WHICH_ROLL = {
    Goal.ENTER: N_("Which roll gets {snip} off the wall?"),
    Goal.FETCH: N_("Which roll gets {snip} to the Göffel?"),
    Goal.BOP: N_("Which roll lets {snip} attack?"),
    Goal.CATCH: N_("Which roll takes the Squig to {snip}?"),
}
_THIS_ROLL = {
    Goal.ENTER: N_("{face} gets {snip} off the wall."),
    Goal.FETCH: N_("{face} gets {snip} to the Göffel."),
    Goal.BOP: N_("{face} lets {snip} attack."),
    Goal.CATCH: N_("{face} takes the Squig to {snip}."),
}
_WHICH_FIELD = {
    Goal.CATCH: N_("Where is {snip} safest from the Squig?"),
    Goal.JUMP: N_("Which move gives {snip} the best chance to jump?"),
    Goal.MOVE: N_("Where does {snip} have the best chance to move on?"),
}
_CLAIMS = {
    Goal.FETCH: N_("{snip} gets to the Göffel."),
    Goal.JUMP: N_("{snip} jumps onto the wall."),
    Goal.MOVE: N_("One of the two goblins can move."),
    Goal.CATCH: N_("The Squig catches {snip}."),
    Goal.ESCAPE: N_("{snip} stays safe from the Squig."),
}
_WORDS = {
    "impossible": N_("impossible"),
    "possible": N_("possible, not certain"),
    "certain": N_("certain"),
}
_WHY_NOT = {  # The first word is the child's answer, and the second is the truth.
    ("impossible", "possible"): N_("It can happen, so it isn’t impossible."),
    ("impossible", "certain"): N_("It can’t even go wrong."),
    ("possible", "impossible"): N_("No luck can make it happen."),
    ("possible", "certain"): N_("It is more than possible."),
    ("certain", "impossible"): N_("It can’t even happen once."),
    ("certain", "possible"): N_("The die can still say no."),
}


class PuzzleWords:
    def __init__(self, puzzle: Puzzle, _: Translator) -> None:
        self._puzzle = puzzle
        self._ = _
        self._names = Names(puzzle.edition, _)
        self._snip = self._names.goblin("south", 0) or _("Snip")

    def question(self) -> str:
        _ = self._
        puzzle = self._puzzle
        match puzzle.asks:
            case Asks.ROLL:
                text = _(_WHICH_ROLL[puzzle.goal])
            case Asks.FIELD:
                text = _(_WHICH_FIELD[puzzle.goal])
            case Asks.SEAT:
                text = _("The Squig sits down next to {snip}. Where is it least dangerous?")
            case Asks.WORD:
                claim = _("“{claim}” How sure is that?")
                text = claim.format(claim=_(_CLAIMS[puzzle.goal]))
            case _:
                assert_never(puzzle.asks)
        question = text.format(snip=self._snip)
        return f"{self._tries()} {question}".strip()

    def label(self, answer: PuzzleAnswer) -> str:
        puzzle = self._puzzle
        if puzzle.is_on_the_board:
            return LETTERS[puzzle.answers.index(answer)]
        if puzzle.asks is Asks.ROLL:
            return self._names.face(int(answer.name))
        return self._(_WORDS[answer.name])

    def reason(self, answer: PuzzleAnswer) -> str:
        """Why this answer is right, or why it isn't."""
        trial = answer.trial
        if self._puzzle.asks is Asks.ROLL:
            return self._about_a_roll(trial, int(answer.name))
        if self._puzzle.asks is not Asks.WORD:
            return self._about_a_field(trial)
        counted = self._faces(trial.count)
        if answer.is_right:
            return self._in_all(counted, trial)
        why_not = self._(_WHY_NOT[answer.name, word_for(trial.chance)])
        return f"{why_not} {counted}"

    def odds(self, trial: Trial) -> str:
        """A chance as its picture shows it: in faces of six, or in dots of a hundred."""
        _ = self._
        if self._puzzle.level is not Level.SEVERAL_TRIES:
            return _("{count} of {total}").format(count=trial.count, total=len(trial.sides))
        is_exact = (100 * trial.chance).denominator == 1
        text = _("{count} of {total}") if is_exact else _("about {count} of {total}")
        return text.format(count=hundredths(trial.chance), total=100)

    def _tries(self) -> str:
        _ = self._
        puzzle = self._puzzle
        if puzzle.level is Level.PICTURES or puzzle.asks is Asks.ROLL:
            return ""
        tries = puzzle.right.trial.tries
        return _("One roll:") if tries == 1 else _("{count} tries:").format(count=tries)

    def _about_a_roll(self, trial: Trial, face: int) -> str:
        _ = self._
        side = trial.side(face)
        state = trial.state
        if side.counts:
            text = _(_THIS_ROLL[trial.goal])
        elif side.hops:
            text = _("{face} leads to another field.")
        elif trial.goal is Goal.CATCH:
            text = _("{face} takes the Squig nowhere.")
        elif obstacle(state, face) == "squig":
            text = _("{face} is no use, because the Squig is in the way.")
        elif trial.goal is Goal.ENTER:
            text = _("{face} is on no field before the wall.")
        else:
            text = _("{face} is on no field next to {snip}.")
        named = self._names.a_face(face)
        return text.format(face=named[0].upper() + named[1:], snip=self._snip)

    def _about_a_field(self, trial: Trial) -> str:
        _ = self._
        count = trial.count
        if trial.goal is Goal.CATCH and trial.snip in trial.state.board.bushes:
            text = _("The Squig never goes into a bush.")
        elif trial.goal is Goal.CATCH:
            text = _.ngettext(
                "{count} face takes the Squig to {snip}.",
                "{count} faces take the Squig to {snip}.",
                count,
            )
            text = text if count else _("No face takes the Squig to {snip}.")
        elif trial.goal is Goal.JUMP:
            text = _.ngettext("Here {count} face jumps.", "Here {count} faces jump.", count)
            text = text if count else _("From here, no face jumps.")
        else:
            text = _.ngettext("Here {count} face fits.", "Here {count} faces fit.", count)
            text = text if count else _("Here no face fits.")
        return self._in_all(text.format(count=count, snip=self._snip), trial)

    def _faces(self, count: int) -> str:
        _ = self._
        if not count:
            return _("No face does it.")
        if count == len(self._puzzle.right.trial.sides):
            return _("Every face does it.")
        text = _.ngettext("{count} face does it.", "{count} faces do it.", count)
        return text.format(count=count)

    def _in_all(self, first_roll: str, trial: Trial) -> str:
        """The sentence about the first roll, and the chance with all tries if more can follow."""
        again = sum(side.is_open for side in trial.sides)
        if not again:
            return first_roll
        text = self._.ngettext(
            "{count} brings another try. In all: {odds}.",
            "{count} bring another try. In all: {odds}.",
            again,
        )
        return f"{first_roll} {text.format(count=again, odds=self.odds(trial))}"
