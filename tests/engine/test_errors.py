import pickle

import pytest

import saucer
from saucer.engine.errors import missing_extra


def refusal(action):
    match = saucer.new("impact-zone")
    match.play(0, "hide 5")
    with pytest.raises(saucer.IllegalAction) as caught:
        match.play(0, action)
    return caught.value


def test_an_illegal_action_is_a_value_error_that_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(refusal("hide 5")))
    assert type(error) is saucer.IllegalAction
    assert isinstance(error, ValueError)
    assert (error.code, error.facts) == ("zone-taken", {"zone": 5})
    assert str(error) == "Zone 5 already holds a piece."


def test_a_message_quotes_input_briefly_and_with_no_control_characters():
    message = str(refusal("\x1b[2J\n" * 10_000))
    assert len(message) < 200
    assert message.isprintable()


def test_a_missing_extra_says_how_to_install_it_from_a_clone():
    assert 'pip install ".[plot]"' in str(missing_extra("plot"))
