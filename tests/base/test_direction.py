import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobbitsch.art.lettering import font_for
from gobbitsch.base.direction import as_printed, isolated


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("שרה", "הרש"),
        ("علي", "\ufef2\ufee0\ufecb"),  # yeh at the end, lam in the middle, ain at the start
        ("דן (2)", "(2) ןד"),
        ("Zoë", "Zoë"),
    ],
)
def test_a_name_is_joined_and_turned(typed, printed):
    assert as_printed(typed) == printed
    assert (
        as_printed(f"{isolated(typed)}: 3 : 1, {isolated(typed)}!")
        == f"{printed}: 3 : 1, {printed}!"
    )


@pytest.mark.parametrize("name", ["عبدالله", "لؤلؤة", "مُحَمَّد", "پریسا", "יוֹסֵף"])
def test_the_fonts_have_all_letters(name):
    assert all(font_for(letter, bold) for letter in as_printed(name) for bold in (False, True))


@given(
    st.text(
        st.sampled_from("אع1a (\u2066\u2067\u2068\u2069\u202e\u202c\u200d\u0378😀"), max_size=12
    )
)
def test_no_name_turns_the_words_around_it(name):
    printed = as_printed(f"so {isolated(name)} wins 12")
    assert printed.startswith("so ")
    assert printed.endswith(" wins 12")
