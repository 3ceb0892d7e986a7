"""Numbers often come out of an array or a data frame."""

import json
from dataclasses import asdict

import numpy
import pytest

import solitaire_widget as sw


def test_rules_store_plain_values():
    rules = sw.Klondike(draw=numpy.int64(3), passes=numpy.uint8(2), take_back=numpy.False_)
    plain = sw.Klondike(draw=3, passes=2, take_back=False)
    assert repr(rules) == repr(plain) and json.dumps(asdict(rules)) == json.dumps(asdict(plain))
    assert sw.dumps(sw.Game(rules, seed=numpy.int32(7))) == sw.dumps(sw.Game(plain, seed=7))


def test_a_deal_stores_plain_values():
    fresh = sw.Game(sw.Klondike(), seed=7).deal
    deal = sw.Deal(fresh.tableau, fresh.stock, hidden=numpy.arange(7), redeals=numpy.int64(1))
    assert repr(deal) == repr(sw.Deal(fresh.tableau, fresh.stock, hidden=range(7), redeals=1))


def test_a_simulation_takes_them():
    rows = sw.simulate("links", sw.bots.greedy, numpy.int8(3), numpy.int8(5), auto=numpy.True_).rows
    assert json.dumps(rows) == json.dumps(sw.simulate("links", sw.bots.greedy, 3, 5).rows)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("draw", numpy.True_),
        ("draw", numpy.float64(3)),
        ("passes", numpy.int64(0)),
        ("passes", numpy.array([2])),
        ("take_back", numpy.int64(1)),
        ("take_back", numpy.array([True])),
    ],
)
def test_the_wrong_sort_of_value_is_still_refused(option, value):
    with pytest.raises(ValueError, match=f"{option} must be"):
        sw.Klondike(**{option: value})
