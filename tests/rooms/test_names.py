import json

import pytest

import saucer
from saucer.engine.errors import Refusal
from saucer.rooms import saved
from saucer.rooms.names import as_name

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("\u200fנועה\u200f", "נועה"),
        ("\u202aAna\u202c", "Ana"),
        ("\ufeffA\u200bna\u00ad ", "Ana"),
        ("Ana\u2800\u3164Leo", "Ana Leo"),
        ("Ana\U000e0067", "Ana"),
        *(
            (name, name)
            for name in ("🇪🇸", f"Isla {SCOTLAND * 3}", "👩\u200d🚀", "می\u200cنا", "\U0001fae9")
        ),
    ],
)
def test_a_pasted_name_is_kept_without_its_stray_marks(pasted, name):
    assert as_name(pasted) == name
    assert (
        saved.read(json.dumps(saved.write(saucer.new("hotshots"), [name, None]))).names[0] == name
    )


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\uffa0", "\u200b", "\u200d", "\ufe0f", "\u034f \u0301"]
)
def test_an_invisible_name_is_refused(name):
    with pytest.raises(Refusal, match="visible"):
        as_name(name)


def test_a_game_that_was_saved_under_an_invisible_name_still_opens():
    file = saved.write(saucer.new("hotshots"), ["\u3164", "Ana"])
    assert saved.read(json.dumps(file)).names == ["\u3164", "Ana"]
