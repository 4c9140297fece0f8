import gobbitsch
from gobbitsch import Board, Edition
from gobbitsch.base.translator import Translator
from gobbitsch.game.examples import EXAMPLES


def page(workshop, name):
    workshop._pages.tabs.buttons[name].button.click()
    return workshop._pages.made[name]


def test_a_failed_open_leaves_the_design_alone_and_a_grid_keeps_the_look():
    workshop = gobbitsch.workshop()
    page(workshop, "look").names["south"].value = "Mia"
    files, before = page(workshop, "files"), workshop.edition
    files.pasted.value = "1 2 3\n4 5\n1 2 3"
    files.take.button.click()
    assert "line 2" in workshop._bench.guard.notice.value
    assert workshop.edition == before
    files.pasted.value = "1 2 3\n4 5 6\n1 2 3"
    files.take.button.click()
    assert workshop.edition == Edition(Board.parse("123/456/123"), look=before.look)


def test_taking_another_faces_colour_swaps_them_and_undo_reaches_the_form():
    workshop = gobbitsch.workshop()
    look = page(workshop, "look")
    look.faces[1].value = "blue"
    assert workshop.edition.look.colours[::4] == ("blue", "red")
    workshop._undo.button.click()
    assert (workshop.edition, look.faces[1].value) == (Edition(), "red")


def test_the_table_and_the_print_shop_follow_the_design():
    workshop = gobbitsch.workshop()
    table, shop = page(workshop, "play"), page(workshop, "print")
    page(workshop, "files").examples[2].button.click()
    page(workshop, "look").house_rules.inputs["hit_on"].value = 5
    assert page(workshop, "play") is table
    assert page(workshop, "print") is shop
    assert table.children[0].start.edition() == shop._form.edition() == workshop.edition
    assert (workshop.edition.board.height, workshop.edition.rules.hit_on) == (7, 5)


def test_the_examples_are_offered_at_the_table_and_in_the_print_shop():
    for form in (gobbitsch.play().children[0].start, gobbitsch.print_shop()._form):
        for number, example in enumerate(EXAMPLES, 1):
            form.menu.value = number
            assert form.edition() == example.edition(Translator("en"))
