"""The row of pictures by which a child picks a board."""

from dataclasses import replace

from gobbitsch.art.board.thumbnail import thumbnail
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.ui.actions import Choose
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.parts.boards import GIVEN
from gobbitsch.ui.parts.edition_form import EditionForm

_COLOURS = "in-colours"


def board_picker(form: EditionForm) -> Buttons:
    """A button for each board. The given board gets a second button, with the colour die."""
    if not form.board_menu():
        return ()
    _ = form.translator
    chosen = form.choices.now.board
    titles = form.boards.titles(chosen)
    given = form.boards.edition(GIVEN)
    offers_colours = not given.rules.the_die.is_coloured
    pressed = chosen if chosen in titles else GIVEN
    if pressed == GIVEN and offers_colours and form.edition().rules.the_die.is_coloured:
        pressed = _COLOURS

    def button(name: str, title: str, edition: Edition, choose: Choose) -> Button:
        # A second tap on the chosen board must not drop the names and rules that were set for it.
        action = replace(choose, texts=()) if name == pressed else choose
        picture = thumbnail(edition)
        return Button(title, action, picture, name=f"board-{name}", pressed=name == pressed)

    buttons = [
        button(name, title, form.boards.edition(name), form.choose_board(name))
        for name, title in titles.items()
    ]
    if offers_colours:
        coloured = with_rules(given, die="colours")
        choose = replace(form.choose_board(GIVEN, die="colours"), value=_COLOURS)
        buttons.insert(1, button(_COLOURS, _("Colours"), coloured, choose))
    return tuple(buttons)
