"""Rounded shares add up to their whole."""

from hypothesis import given
from hypothesis import strategies as st

from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import percents, whole_shares


@given(st.lists(st.floats(0, 1e6), min_size=1, max_size=64).filter(any), st.integers(0, 216))
def test_shares_add_up_and_none_is_off_by_one(weights, total):
    shares = whole_shares(weights, total)
    assert sum(shares) == total
    for share, weight in zip(shares, weights, strict=True):
        assert abs(share - weight / sum(weights) * total) < 1


def test_percentages_add_up_unless_there_is_nothing_to_share():
    _ = Translator("en")
    assert percents({"a": 1, "b": 1, "c": 1}, _) == {"a": "34%", "b": "33%", "c": "33%"}
    assert percents({"a": 0, "b": 0}, _) == {"a": "0%", "b": "0%"}
