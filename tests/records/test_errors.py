"""Bad text gets a line, a column and a cause, and never another exception."""

import pickle
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.records.files import NewerVersion
from tests.records.support import DATA, SEVEN, whole

LINKS = "[Game links] [Seed 7]\n"
KLONDIKE = "[Game klondike]\n"

# § marks where the error must point.
FAULTS = [
    ("§ \n", "empty"),
    ("§draw draw", "No game is named"),
    ("§[Game klondike]", "No cards are dealt"),
    ('[Game §"canfield"] [Seed 1]', "no game called 'canfield'"),
    (SEVEN + "[Draw §2]", "draw must be 1 or 3"),
    (SEVEN + "[Auto §maybe]", "Auto must be"),
    (SEVEN + "§[Version 0]", "Versions start at 1"),
    (SEVEN + "§[seed 8]", "given twice"),
    (SEVEN + "[Title a] §[TITLE b]", "given twice"),
    (SEVEN + "§[Darw 3]", "Did you mean Draw"),
    (SEVEN + "§[Pases 3]", "Did you mean Passes"),
    (SEVEN + "§[]", "not a tag"),
    (SEVEN + '[Title §"open]', "closing quote"),
    (SEVEN + '§[Title "a"\n[Event "b"] draw', "tag is never closed"),
    (SEVEN + "§[Stock AS]", "needs a Tableau"),
    (LINKS + "[Draw §3]", "Links has no option 'draw'"),
    ("[Game links] [PySolFC §5]", "Klondike and FreeCell alone"),
    (SEVEN + "§[PySolFC 7]", "Seed and PySolFC give different deals"),
    (KLONDIKE + "[Seed §-1]", "whole number"),
    (KLONDIKE + '[Tableau "AS /\n 2S §1S"]', "'1S' is not a card"),
    (KLONDIKE + '§[Tableau "AS / AS"]', "A♠ appears twice"),
    (SEVEN + "draw\n  §3D>3S", "3♦ can't go on 3♠"),
    (SEVEN + "draw §3D 3S", "3♦ can't go on 3♠"),
    (SEVEN + "§3D draw", "'3D' is not a move"),
    (LINKS + "§6D 8H", r"6 \+ 8 is 14"),
    (LINKS + "§6D\ndraw", "can't go alone"),
    (SEVEN + "draw §good move", "'good' is not a move"),
    (SEVEN + "draw §% remark", "braces"),
    (SEVEN + "draw; §remark", "'remark' is not a move"),
    (SEVEN + "§draw ×999999", "100,000 moves"),
    (SEVEN + '§[Drae "3"]', "Did you mean Draw"),
    (SEVEN + '§[DrawCount "3"]', "Did you mean Draw"),
    (SEVEN + "§[Turn three]", "Did you mean Draw"),
    (SEVEN + "§[Draw3]", "Did you mean Draw"),
    (SEVEN + "[Draw 1] §[Drae 3]", "Did you mean Draw"),
    (SEVEN + "§[MaxPasses 3]", "Did you mean Passes"),
    (SEVEN + "§[AllowTakeBack no]", "Did you mean TakeBack"),
    (SEVEN + "§[Auti no]", "Did you mean Auto"),
    ("§[Gane klondike] [Seed 7]", "Did you mean Game"),
    (KLONDIKE + "§[Sead 7]", "Did you mean Seed"),
    (SEVEN + '§[Asl "Well?"] draw', "Did you mean Ask"),
    (SEVEN + '§[Arroes "3D>4C"] draw', "Did you mean Arrows"),
    (SEVEN + 'draw §[Asl "Well?"] draw', "Did you mean Ask"),
    (SEVEN + '[Title "x" §Draw "3"]', "second tag"),
    (SEVEN + "[Title “x”, §Author: “me”]", "second tag"),
    (SEVEN + '[Title x §Draw "3"]', "brackets of its own"),
    ('[Game "klondike" §Seed 7]', "second tag"),
    ("Monday\n§Draw: 3\n" + SEVEN, "brackets of its own"),
    ('Hidden §"0 1"]\n' + SEVEN, "not part of a move"),
    (KLONDIKE + "§My game\n[Seed 7]", "'My' comes before the tag Seed"),
    ("§3D>4C draw\n" + SEVEN, "Put moves after the tags"),
    (SEVEN + 'draw §[Ask "Well?"]', "no move after it"),
    (SEVEN + "§[Ask] draw? (3D>4C)", "no right answer"),
    ("Bob wrote:\n> > [Game klondike] [Seed 7]\n> > draw §3D>3S", "3♦ can't go on 3♠"),
    (f"Look:\n```\n{SEVEN}draw §3D>3S```", "3♦ can't go on 3♠"),
    (f"```\n{SEVEN}§```\nand\n```\n{SEVEN}```", "second code block"),
    (r"§{\rtf1\ansi [Game klondike] [Seed 7]}", "RTF"),
    ("§<!DOCTYPE html>\n" + SEVEN, "web page"),
    (SEVEN + "§" + SEVEN, "several"),
    ("§" + "051" * 52 + "\n" + "051" * 52, "several"),
    ("Talon: AS\n2S\n§Talon: AS\n2S", "several"),
    ('{"stock": []}\n§{"stock": []}', "several"),
    ('§[{"stock": []}, {"stock": []}]', "several"),
    ("§24\n25", "several"),
    ("§24 25", "several"),
    (SEVEN + "draw §{one draw {two} draw", "comment is never closed"),
    (SEVEN + "draw §}", "closes no comment"),
    (SEVEN + "draw §(3D>4C", "never closed"),
    (SEVEN + "draw§) draw", "closes no variation"),
    (SEVEN + "draw (§)", "must start with a move"),
    (SEVEN + "§(draw) draw", "after the move that it replaces"),
    (SEVEN + "draw (§draw 3D>4C)", "played here already"),
    (SEVEN + "draw§!!!", "not a mark"),
    (SEVEN + "draw! §?", "has the mark ! already"),
    (SEVEN + "§! draw", "after a move"),
    (SEVEN + "draw\n§" + SEVEN, "one game"),
    (SEVEN + "draw §[Arrows 9H>moon]", "'moon' is not on the table"),
    (SEVEN + "draw §[Highlights 8]", "'8' is not on the table"),
    (SEVEN + "draw §[Outlook good]", "win, loss or unknown"),
    (SEVEN + "[Ask] §[Ask]", "given twice"),
    (SEVEN + '§[Reply draw "No."]', "put .Ask"),
    (SEVEN + '[Ask] §[Reply "No."]', "needs a move"),
    (SEVEN + '[Ask] [Reply §3D>3S "No."]', "3♦ can't go on 3♠"),
    (SEVEN + '[Ask] [Reply draw "a"] §[Reply DRAW "b"]', "has a reply already"),
    (SEVEN + "[Cursor] draw §[Cursor]", "only one"),
    (SEVEN + "§[Cursor 3] draw", "takes no value"),
    (SEVEN + "draw §\0", "not plain text"),
    ("Talon: AS\n<7H> §5X", "'5X' is not a card"),
    ("§Talon: AS\n7H <5H>", "face-down card on top"),
    ("§Talon: AS", "missing"),
    ("§" + "051" * 51, "has 156.*this has 153"),
    ("051" * 51 + "§145", "145 is not a card"),
    ("051" * 51 + "§x", "not a digit"),
    ("§0", "not a PySolFC game number"),
    ('{"stock": []\n§"waste": []}', "not valid JSON"),
    ('§{"stock": []}', 'needs "tableau piles"'),
    ('{"stock": [], §"hole": []}', "no 'hole'"),
    ('{§"stock": [], "stock": []}', "given twice"),
    ('{§"tableau piles": 3}', "needs a list"),
    ('{§"tableau piles": [[3]]}', "where a card should be"),
    ('{"tableau piles": [[§"14S"]]}', "'14S' is not a card"),
]


@pytest.mark.parametrize(("marked", "cause"), FAULTS)
def test_an_error_gives_the_line_the_column_and_the_cause(marked, cause):
    lines = marked[: marked.index("§")].split("\n")
    line, column = len(lines), len(lines[-1]) + 1
    with pytest.raises(sw.RecordError, match=f"^Line {line}, column {column}: .*{cause}") as caught:
        sw.loads(marked.replace("§", "").replace("\n", "\r\n"))
    assert (caught.value.line, caught.value.column) == (line, column)
    assert not isinstance(caught.value, NewerVersion)


def test_an_illegal_move_gives_its_whole_refusal():
    with pytest.raises(sw.RecordError) as caught:
        sw.loads(SEVEN + "3D>3S")
    assert caught.value.cause == sw.loads(SEVEN).why_not("3D>3S").sentence
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("text", ['[Version "2"]\n<new & syntax>', SEVEN + "[Version 2]"])
def test_a_newer_version_is_told_from_a_broken_record(text):
    with pytest.raises(NewerVersion, match="Upgrade"):
        sw.loads(text)


@pytest.mark.parametrize(
    ("comment", "column", "cause"),
    [
        (b"{\x81}", 2, "not Unicode"),
        ("{déjà ".encode() + b"\xe9}", 7, "byte 0xE9 here is not Unicode"),
        ("{Хороший ход}".encode("cp1251"), 2, "not Unicode"),
        ("{déjà vu}".encode("mac-roman"), 3, "not Unicode"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_bytes_that_would_be_garbled_are_refused(comment, column, cause, encoding):
    with pytest.raises(sw.RecordError, match=f"Line 2, column {column}: .*{cause}"):
        sw.loads(SEVEN.encode(encoding) + comment)


@pytest.mark.parametrize(
    ("start", "piece", "times", "cause"),
    [
        (SEVEN, " ", 5_000_000, "5,000,000 characters"),
        (SEVEN, "KH>1 ", 100_001, "100,000 moves"),
        (SEVEN, "KH>1 (", 10_001, "10,000 deep"),
        ('{"stock": ', "[", 200_000, "nested too deeply"),
    ],
)
def test_limits_are_checked_before_any_move_is_played(start, piece, times, cause):
    # KH>1 is illegal, so playing first would give another error.
    with pytest.raises(sw.RecordError, match=cause):
        sw.loads(start + piece * times)


def read_or_refuse(data):
    """Whether it was a game. If so it round-trips; if not, the error points into the text."""
    try:
        game = sw.loads(data)
    except sw.RecordError as error:
        assert error.cause
        assert 1 <= error.line <= len(data) + 1 and 1 <= error.column <= len(data) + 1
        return False
    assert whole(sw.loads(sw.dumps(game))) == whole(game)
    return True


PIECES = [
    *'(){}[]"\\!?>+-/,.:<\n0²٣ſ♥\ud800',
    *[
        "draw",
        "redeal",
        "KH",
        "10",
        "F",
        "[Cursor]",
        "[Ask]",
        "[Reply",
        "[Hidden 9]",
        "[Redeals 5]",
        "null",
        "{}",
    ],
    *["[Arrows >]", "[Passes no]", "[Draw none]", "[PySolFC ms0]", "[Tableau /]", "9" * 5000, "1e999", '""'],
]


@pytest.mark.parametrize("path", sorted(DATA.iterdir()), ids=lambda path: path.name)
def test_damaged_files_give_a_game_or_a_clear_error(path):
    chance = random.Random(0)
    words = re.findall(r"\d{3}|\w+|.", path.read_text("utf-8"), re.DOTALL)
    outcomes = set()
    for _ in range(2000):
        damaged = list(words)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(damaged))
            new = chance.choice([[], [chance.choice(PIECES)], [chance.choice(words)]])
            damaged[at : at + chance.choice([0, 1, 1, 8])] = new
        outcomes.add(read_or_refuse("".join(damaged)))
    assert outcomes == {True, False}


@settings(derandomize=True, deadline=None, max_examples=600)
@given(
    st.binary()
    | st.builds(
        str.__add__,
        st.sampled_from(["", SEVEN, LINKS, "Talon:", '{"tableau piles":']),
        st.text() | st.lists(st.sampled_from([*PIECES, " ", "3D>4C"])).map("".join),
    )
)
def test_any_input_gives_a_game_or_a_clear_error(data):
    read_or_refuse(data)
