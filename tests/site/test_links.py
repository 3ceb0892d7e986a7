"""Links that hold a deal, a game or a puzzle, with no browser."""

import base64
import json
import re
import tracemalloc
import zlib
from functools import partial
from pathlib import Path
from urllib.parse import quote

import pytest

import solitaire_widget as sw
from solitaire_widget.course.index import stored_puzzles
from solitaire_widget.course.puzzle_bank import puzzle_of
from solitaire_widget.records.link import Shared, read_link, write_link
from solitaire_widget.records.source import MOST_BYTES
from solitaire_widget.site.browser.page import links_of, with_share
from solitaire_widget.teaching.puzzles.puzzle import details_of, make_puzzle
from solitaire_widget.ui import boards
from solitaire_widget.ui.session.screen import Stack
from tests.support import ALL_RULES, wander
from tests.ui.view import View

VERSION_1 = json.loads(Path(__file__).with_name("links_version1.json").read_text("utf-8"))
DEAL = '[Game "klondike"] [Seed "7"] '


@pytest.fixture
def on_site(monkeypatch):
    monkeypatch.setattr(boards, "Session", partial(boards.Session, dress=with_share))


def links(view):
    return {link["label"]: link["fragment"] for link in links_of(boards.session_of(view.board).top)}


def shared(fragment):
    Stack(lambda: None).open(0, f"shared/{fragment}")


def opened(fragment, stored=None):
    return View(boards.new_board(sw.Board, f"shared/{fragment}", {}), stored)


def forged(record, kind="g"):
    packed = zlib.compress(record.encode() if isinstance(record, str) else record)
    return f"share-1{kind}-" + base64.b64encode(packed, b"-.").decode()


def advance(view, moves):
    for _ in range(moves):
        view.play([view.game.legal_moves()[0]])


@pytest.mark.parametrize("fixture", VERSION_1, ids=lambda fixture: fixture["name"])
def test_a_version_1_link_opens_for_ever(fixture):
    game, is_puzzle = read_link(fixture["fragment"])
    expected = sw.loads(fixture["record"])
    assert (game.rules, game.auto, game.deal, game.moves, is_puzzle) == (
        (expected.rules, expected.auto, expected.deal, expected.moves, fixture["is_puzzle"])
    )
    assert opened(fixture["fragment"]).game.seen == expected.seen


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_a_link_carries_any_game_to_its_position(rules):
    for game in (sw.Game(rules, seed=3), sw.Game(rules, deal=sw.Game(rules, seed=4).deal, auto=False)):
        for _ in wander(game, 1, 25):
            pass
        game.undo()
        game.tags["Helped"] = "yes"
        fragment = write_link(Shared(game))
        assert re.fullmatch(r"share-1g-[A-Za-z0-9.-]+z", fragment)
        back = read_link(fragment).game
        assert (back.rules, back.seed, back.auto, back.tags) == (rules, game.seed, game.auto, {})
        assert (back.position, back.moves) == (game.position, game.moves)


def test_a_seeded_deals_link_is_short():
    assert all(len(write_link(Shared(sw.Game(rules, seed=999_999)))) < 160 for rules in ALL_RULES)


def test_a_notebooks_board_has_no_share():
    assert "Share" not in View(sw.play("links", seed=8)).buttons()


def test_share_is_offered_wherever_there_is_something_to_share(on_site):
    home = View(sw.home())
    assert "Share" not in home.buttons()
    home.send("press", id="not-played")
    assert "Share" in home.buttons() and links(home) == {"This lesson": "/lesson/klondike/cards"}
    assert links(View(sw.lesson(sw.Lesson("Mine", sw.load_lesson("links/count").steps)))) == {
        "This lesson": ""
    }
    assert (
        links(View(sw.replay("links/one-greedy-pair")))["This annotated deal"]
        == "/example/links/one-greedy-pair"
    )
    for board in (sw.play("links", seed=8), sw.replay(sw.Game(sw.Links(), seed=8)), sw.puzzles("links")):
        view = View(board)
        assert view.frame["menu"]["share"][0]["label"] == "Share" and len(links(view)) == 1


def test_the_deal_and_the_game_open_as_they_were_sent(on_site):
    mine = View(sw.play("klondike", draw=3, seed=664))
    advance(mine, 4)
    deal, game = (opened(links(mine)[label]) for label in ("This deal", "This game"))
    assert deal.game.position == mine.game.root.position and not deal.game.root.children
    assert game.game.position == mine.game.position and "after 4 moves" in game.note
    game.press("Replay it")
    assert game.frame["mode"] == "replay"


def test_a_link_leaves_my_own_game_alone_and_a_reload_finds_my_moves():
    mine = View(sw.play("klondike", seed=7))
    advance(mine, 3)
    saves = {key: text for key, text in mine.stored.items() if key.startswith("save/")}
    fragment = write_link(Shared(sw.Game(sw.Klondike(), seed=8)))
    shared = opened(fragment, mine.stored)
    assert "Carry on where I was" not in shared.buttons()
    advance(shared, 2)
    assert saves and saves == {key: text for key, text in mine.stored.items() if key.startswith("save/")}
    again = opened(fragment, mine.stored)
    assert again.game.moves == []
    again.press("Carry on where I was")
    assert again.game.moves == shared.game.moves


def test_moves_from_a_link_do_not_count_as_mine():
    view = opened(forged(DEAL + "3D>4C"))
    advance(view, 1)
    deal = opened(forged(DEAL))
    advance(deal, 1)
    assert [any("/played/" in key for key in one.stored) for one in (view, deal)] == [False, True]


@pytest.mark.parametrize("entry", {entry.theme: entry for entry in stored_puzzles()}.values(), ids=str)
def test_a_banks_puzzle_opens_with_the_banks_answers(entry):
    puzzle = puzzle_of(entry)
    (link,) = links_of(boards.session_of(sw.puzzles([puzzle])).top)
    assert link["label"] == "This puzzle"
    assert opened(link["fragment"]).screen.attempt.puzzle == puzzle


def test_any_other_puzzle_opens_as_a_position_with_no_claims():
    game = sw.Game(sw.Klondike(), seed=7)
    details = details_of(puzzle_of(next(one for one in stored_puzzles() if one.game == "klondike")))
    own = make_puzzle(game, (game.legal_moves()[0],), None, 1, details._replace(put_off=()))
    (link,) = links_of(boards.session_of(sw.puzzles([own])).top)
    for fragment in (link["fragment"], forged(DEAL + "{Proved: only a draw wins.}", "p")):
        view = opened(fragment)
        assert view.frame["mode"] == "play" and view.game.seen == game.seen
        assert "not one of this site's puzzles" in view.note and "Proved" not in json.dumps(view.frame)


def test_what_chat_apps_add_does_no_harm():
    fragment = VERSION_1[1]["fragment"]
    encoded = "".join(f"%{ord(sign):02X}" if sign in "-." else sign for sign in fragment)
    endings = [
        fragment + ending for ending in (".", "...", ").", "!", "%22%3E", "?utm=1", "-", "%20hello", "»")
    ]
    for mangled in (*endings, "#" + fragment, encoded, quote(encoded), fragment[:40] + "%0A" + fragment[40:]):
        assert read_link(mangled).game.moves == read_link(fragment).game.moves != []


def test_every_cut_link_says_so():
    fragment = VERSION_1[0]["fragment"]
    # The last letters may hold only padding.
    for broken in (*(fragment[:at] for at in range(len(fragment) - 3)), fragment.lower(), "share-0g-AAAA"):
        with pytest.raises(ValueError, match="cut short or changed"):
            shared(broken)


def test_a_changed_letter_never_gives_another_game():
    fragment = VERSION_1[1]["fragment"]
    outcomes = set()
    for at in range(len(fragment)):
        try:
            outcomes.add(sw.dumps(read_link(f"{fragment[:at]}B{fragment[at + 1 :]}").game))
        except ValueError as error:
            outcomes.add(str(error).partition(" on its way")[0])
    assert outcomes == {VERSION_1[1]["record"], "This link was cut short or changed"}


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("share-2g-AAAA", "newer version"),
        ("share-12~anything", "newer version"),
        (forged('[Version "99"] ' + DEAL), "newer version"),
        (forged(DEAL + "3D>KH"), "cannot be read. .*can't go on"),
        (forged("__import__('os')"), "cannot be read"),
        (forged(b"\0\xff"), "cannot be read"),
        (forged(""), "cannot be read"),
    ],
)
def test_a_link_that_cannot_be_opened_says_why(fragment, words):
    with pytest.raises(ValueError, match=words):
        shared(fragment)


def test_unpacking_stops_at_the_records_limit():
    stream, block = zlib.compressobj(1), b" " * MOST_BYTES
    packed = b"".join(stream.compress(block) for _ in range(6)) + stream.flush()
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="at most 5,000,000 characters"):
            shared("share-1g-" + base64.b64encode(packed, b"-.").decode())
        assert tracemalloc.get_traced_memory()[1] < 4 * MOST_BYTES
    finally:
        tracemalloc.stop()
