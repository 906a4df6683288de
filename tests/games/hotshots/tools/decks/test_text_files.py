"""Every form of text file gives the same deck as a clean one, or says what is wrong and where."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saucer import registry
from saucer.engine.errors import Refusal
from saucer.games.hotshots.tools import decks

DECK = {"2": 4, "7": 5, "odd-eater": 3, "germ": 2, "+2": 1, "-1": 1}
BODY = "2,4\n7,5\nOdd Eater,3\nGerm,2\nPlustoid +2,1\nMinusaur -1,1\n"
CLEAN = "card,count\n" + BODY


def each(form, text=CLEAN):
    rows = (line.split(",") for line in text.splitlines())
    return "".join(form.format(*row, line=n) + "\n" for n, row in enumerate(rows, 1))


FORMS = {
    "clean": CLEAN,
    "semicolons": each("{0};{1}"),
    "tabs": each("{0}\t{1}"),
    "bars": each("| {0} | {1} |").replace("\n", "\n|---|---|\n", 1),
    "spaces": each("{0:16}{1}"),
    "colons": each("{0}: {1}", BODY),
    "excel's sep line": "sep=;\n" + each("{0};{1}"),
    "windows line ends": CLEAN.replace("\n", "\r\n") + "\x1a",
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "quoted": each('"{0}", "{1}" '),
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": each("{0}\t{1}").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "windows-1252": ("José’s deck\n" + CLEAN.replace("-", "–")).encode("cp1252"),
    "upper case": CLEAN.upper(),
    "plurals": "Cards,Counts\n2,4\n7,5\nOdd Eaters,3\nGerms,2\nPlustoids +2,1\nMinusaurs -1,1",
    "stray spaces": each("  {0}\xa0 ,  {1} "),
    "typographic minus": CLEAN.replace("Minusaur -", "−"),
    "bare signs": CLEAN.replace("Plustoid ", "").replace("Minusaur ", ""),
    "blank rows": "\n,\n" + CLEAN.replace("\n", "\n\n , \n"),
    "a title": "Our box, bought in 1995\nCounted on,2024\n\n" + CLEAN,
    "a title and no header": "Alien Hotshots 1995\n" + BODY,
    "a title with commas over semicolons": "Ours, at last, counted\n" + each("{0};{1}"),
    "no header": BODY,
    "a header that we do not know": "Karte,Anzahl\n" + BODY,
    "a header sorted into the middle": BODY.replace("Germ", "card,count\nGerm"),
    "swapped": each("{1},{0}"),
    "swapped with no header": each("{1},{0}", BODY),
    "extra columns": "#,card,note,count,age\n" + each('{line},{0},"worn,\nbent",{1},9', BODY),
    "extra columns with no header": each(",{0},{1},worn", BODY),
    "other headings": "Name,Qty.\n" + BODY,
    "number as the count": "Card,Number\n" + BODY,
    "number as the card": "Number,Count\n" + BODY,
    "counts with decimals": "card;count\n" + each("{0};{1},0", BODY),
    "a card with none": CLEAN + "Black Hole,0\n",
    "a total": CLEAN + "Total,16\n",
    "notes": CLEAN.replace("Odd", "# 2 are torn\nPower cards\nOdd") + "Counted on 2024-05-01\n",
    "spanish": "carta;cantidad\n2;4\n7;5\nComeimpares;3\nGérmenes;2\nSumatoide 2;1\nmenos 1;1",
}


def read(file):
    return decks.read(file if isinstance(file, bytes) else file.encode(), "deck.csv").deck


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_gives_the_same_deck(form):
    assert read(FORMS[form]) == DECK


def test_aliens_alone_need_no_header_when_their_counts_repeat():
    assert read("7,5\n8,5\n2,4") == {"2": 4, "7": 5, "8": 5}


FAULTS = {
    "a plus that became a second card": (CLEAN.replace("Plustoid +", ""), 6, "first on line 2"),
    "a plus that became a new card": ("card,count\n7,5\n3,1\n-3,1", 3, '"Plustoid +3"'),
    "twice": (CLEAN + "germs,1", 8, "Space Germ is listed twice"),
    "a slip": (CLEAN.replace("Eater", "Eatr"), 4, '"Odd Eatr". Did you mean "Odd Eater"?'),
    "a slip where a title could be": ("Odd Eatr,3\nGerm,2", 1, "Odd Eatr"),
    "no such card": (CLEAN + "Wizard,1", 8, '"Wizard"'),
    "no such alien": (CLEAN + "100,1", 8, '"100"'),
    "a plustoid of no size": (CLEAN + "Plustoid,3", 8, '"Plustoid +1"'),
    "half a card": (CLEAN + "8,2.5", 8, '"2.5"'),
    "half a card, with a comma": ("card;count\n7;5\n8;2,5", 3, '"2,5"'),
    "half a card, between commas": (CLEAN + "8,2,5", 8, '"2" is followed by "5"'),
    "three or three thousand": (CLEAN + "8,3.000", 8, '"3.000"'),
    "less than none": (CLEAN + "8,-1", 8, '"-1"'),
    "a count in words": (CLEAN + "8,two", 8, '"two"'),
    "no count": (CLEAN + "Black Hole", 8, "no count"),
    "no card": (CLEAN + ",3", 8, "no card"),
    "a lost separator": (CLEAN + "8 5", 8, '"8 5"'),
    "a lost separator where a title could be": ("8;5\n" + BODY, 1, '"8;5"'),
    "a row out of line": (CLEAN + ",,8,5", 8, "no card"),
    "too many": (CLEAN + "8,485", 8, "more than 500"),
    "far too many": (CLEAN + "8," + "9" * 9000, 8, "more than 500"),
    "a total that is not": (CLEAN + "Total,17", 8, "says 17, but the counts add up to 16"),
    "either way round": ("7,5\n8,4", 1, "which column"),
    "two columns of counts": (each("{0},{1},9", BODY), 1, "which column"),
    "row numbers that could be counts": ("No.,Card,In box\n1,7,5\n2,Germ,2", 1, "which column"),
    "row numbers that could be cards": ("Number,Face,Count\n1,7,5\n2,Germ,2", 1, "which column"),
    "two tables side by side": ("card,count,card,count\n7,5,8,5", 1, "which column"),
    "an open quote": ('card,count,note\n7,5,"big\n8,5,small', 2, "quotation mark"),
    "ditto marks that swallow a row": ('card,count,note\n7,5,"\n8,5,"\n', 2, "quotation mark"),
    "from a newer saucer": ("Saucer deck format 2,\n" + CLEAN, 1, "newer Saucer"),
    "an escape": (CLEAN + "\x1b[2Jx,1", 8, '"?[2Jx"'),
    "empty": ("", None, "no cards"),
    "only a header": ("card,count\n", None, "no cards"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), None, "CSV or xlsx"),
    "very long": ("7,5\n" * 200_000, None, "too long"),
    "huge": ("7,5\n" * 300_000, None, "too large"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line_and_cause(fault):
    file, line, cause = FAULTS[fault]
    with pytest.raises(Refusal) as caught:
        read(file)
    refusal = caught.value
    assert str(refusal).startswith(f"deck.csv, line {line}: " if line else "deck.csv: ")
    assert cause in str(refusal)
    spanish = registry.catalog().say("refused", {**refusal.facts, "code": refusal.code}, "es")
    assert spanish.startswith(f"deck.csv, línea {line}: " if line else "deck.csv: ")


@pytest.mark.posix
def test_a_file_with_no_end_is_refused():
    with pytest.raises(Refusal, match="too large"):
        decks.load(Path("/dev/zero"))


PIECES = [*'\n\n,,;\t" 0127+-.=\0é²٣', "card", "count", "Germ", "Plustoid", "Total"]


@settings(deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.binary(max_size=30))
def test_any_file_at_all_is_a_deck_or_a_refusal(file):
    try:
        outcome = 0 < sum(read(file).values()) <= 500
    except Refusal as refusal:
        outcome = refusal.code == "bad-deck"
    assert outcome
