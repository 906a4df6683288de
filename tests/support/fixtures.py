"""Saved records, and what each must replay to in every release and on every Python.

It needs only the standard library and `saucer`, so it runs anywhere. As a script it checks all the
records, or with the name of a new one prints the entry for `expected.json`. Never change an entry.
"""

import hashlib
import json
import sys
from pathlib import Path

import saucer

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"


def names():
    return sorted(path.stem for path in (FIXTURES / "records").glob("*.json"))


def record(name):
    return json.loads((FIXTURES / "records" / f"{name}.json").read_text("utf-8"))


def expected():
    return json.loads((FIXTURES / "expected.json").read_text("utf-8"))


def outcome(match):
    viewers = (None, *range(match.players))
    return {
        "over": match.over,
        "winners": [*match.winners],
        "views": _digest([match.view(seat) for seat in viewers]),
        "events": _digest([match.events(seat) for seat in viewers]),
    }


def replay(name):
    return outcome(saucer.load(record(name)))


def mismatches():
    """The names of the records that no longer replay as they did."""
    return [name for name, result in expected().items() if replay(name) != result]


def _digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps({name: replay(name) for name in sys.argv[1:]}, indent=2))
    elif changed := mismatches():
        sys.exit(f"These records replay differently: {', '.join(changed)}")
    else:
        print(f"All {len(expected())} records replay as they did.")
