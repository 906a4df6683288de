import pytest

import saucer
from tests.support.tabletop import hidden, play_out


def test_the_defaults():
    assert saucer.new("impact-zone").view(0)["options"] == {"zones": 42, "first": 0, "gold": 0}


@pytest.mark.parametrize("zones", [13, 42, 100])
def test_zones_are_numbered_from_1(zones):
    match = saucer.new("impact-zone", zones=zones)
    assert match.legal(0) == [f"hide {zone}" for zone in range(1, zones + 1)]
    assert match.view(None)["zones"] == zones
    assert play_out(match).over


@pytest.mark.parametrize("first", [0, 1])
def test_first_calls_first_whoever_flies_gold(first):
    match = hidden(first=first, gold=1)
    assert (match.to_act, match.view(0)["options"]["gold"]) == ((first,), 1)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("zones", bad) for bad in (12, 101, 42.0, "42", None)],
        *[(name, bad) for name in ("first", "gold") for bad in (-1, 2, True)],
        ("players", 2),
    ],
)
def test_a_bad_option_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"'{name}'"):
        saucer.new("impact-zone", **{name: value})
