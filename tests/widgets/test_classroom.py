import gobbitsch
from gobbitsch.lessons.tally import Row


def page(lesson, name):
    lesson._pages.tabs.buttons[name].button.click()
    return lesson._pages.made[name]


def test_emptying_the_table_and_pasting_over_it_can_be_undone():
    tally = page(gobbitsch.lesson(5), "class")
    tally.grid.lines[0].cells[0].value = "7"
    for button in (tally.clear, tally.take):
        tally.pasted.value = "Mia;9;9"
        button.button.click()
        assert tally.grid.rows()[0].cells[0] != "7"
        tally.undo.button.click()
        assert tally.grid.rows()[0] == Row("", ("7", ""))


def test_a_refused_paste_leaves_the_tally_alone():
    lesson = gobbitsch.lesson(5)
    tally = page(lesson, "class")
    tally.grid.lines[0].cells[0].value = "7"
    tally.pasted.value = "<b>no counts"
    tally.take.button.click()
    assert "no counts here" in lesson._desk.guard.notice.value
    assert tally.grid.rows()[0].cells == ("7", "")


def test_without_a_place_to_save_there_is_a_notice_and_the_lesson_goes_on(monkeypatch, tmp_path):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("GOBBITSCH_DATA", str(tmp_path / "file"))
    lesson = gobbitsch.lesson(5)
    tally = page(lesson, "class")
    tally.grid.lines[0].cells[0].value = "18"
    assert "tallies" in lesson._desk.guard.notice.value
    assert "18 of 18" in tally._sums.value
