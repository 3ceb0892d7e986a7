"""Help with a game that is played elsewhere: copying it, following it, and putting slips right."""

import json

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.habits.summary import from_line
from solitaire_widget.core.cards import first_copy, is_unknown
from solitaire_widget.core.deal import cards_in
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.game import waiting_places
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games import MENU
from solitaire_widget.records.link import Shared, write_link
from solitaire_widget.table.base import table_of
from solitaire_widget.ui.screens.summing_up import summing_up
from solitaire_widget.ui.storage import progress_file
from solitaire_widget.ui.storage.summaries import entries_in
from tests.support import wander
from tests.ui.view import View

FRESH = "7h 8s qh 10d 2c 5s kd"
BEGUN = "KS QH / ? 9C / - / ? ? 8D 7S / ? ? ? 4H / ? ? ? ? ? JD / ? ? ? ? ? ? 5C / 2S AH / ? ? 6D"


def name(view, text):
    view.choose("cards", text)


def begun(cards=FRESH, stored=None, **options):
    view = View(sw.companion("klondike", **options), stored)
    name(view, cards)
    return view


def faces(view):
    return {pile["id"]: [card[1] for card in pile["cards"]] for pile in view.frame["piles"]}


def copying(*args, stored=None, **options):
    view = View(sw.companion(*args, **options), stored)
    view.press("Game in progress")
    return view


def name_from(view, real):
    """Name each waiting card as the one that lies in the same spot of the real table, a key at a time."""
    spots = {
        (pile.id, spot.x, spot.y): spot.card
        for pile in table_of(real.rules).scene(real.position).piles
        for spot in pile.spots
    }
    while places := waiting_places(view.game):
        picker, card = view.frame["picker"], spots[places[0].pile, places[0].x, places[0].y]
        assert str(card)[:2] in picker["left"] and len(view.frame["highlights"]) == 1
        name(view, str(card)[: 2 if picker["suits"] else 1])
        assert view.frame["tone"] != "bad", view.note


def ranks(game):
    """Each pile's, in any order of the piles: which cell holds a card does not matter."""
    scene = table_of(game.rules).scene(game.position)
    return sorted([spot.card.rank * spot.face_up for spot in pile.spots] for pile in scene.piles)


@pytest.mark.parametrize("rules", MENU, ids=repr)
def test_any_game_is_followed_with_the_picker_and_one_button(rules):
    real, view = sw.Game(rules, seed=8, auto=False), View(sw.companion(rules))
    name_from(view, real)
    for _ in range(3):
        if real.status != "playing" or not view.frame["text"]:
            break
        assert "picker" not in view.frame and view.frame["text"].startswith("**") and view.frame["arrows"]
        view.press("I did that")
        for move in view.game.moves[len(real.moves) :]:
            # A rank alone has no suit to match.
            same = [one for one in real.legal_moves() if _ranks_of(one) == _ranks_of(move)]
            real.play(move if move in same else same[0])
        name_from(view, real)
        assert ranks(view.game) == ranks(real)
    assert real.moves


def _ranks_of(move):
    return move.kind, sorted(card.rank for card in (move.card, move.other) if card)


def test_the_picker_greys_what_is_used_and_says_where_it_is():
    view = begun("7H")
    assert "column 2" in view.frame["text"] and "7H" not in view.frame["picker"]["left"]
    name(view, "7H")
    assert "already in column 1" in view.note and view.game.waiting == 6
    view.press("Correct that 7♥")
    name(view, "7D")
    name(view, "7H")
    assert [faces(view)[pile][-1] for pile in "123"] == ["7D", "7H", "?"]
    name(view, -1)
    assert faces(view)["2"][-1] == "?"


def test_typing_keeps_what_was_right_and_hands_back_the_rest():
    view = begun("7h, 8♠ 1x 10d\n")
    assert view.game.waiting == 5 and view.frame["picker"]["unread"] == "1x 10d" and "1x" in view.note
    name(view, "? ? QH\n? ? ? TD\n2c 5s kd 3c 4c")
    assert not view.game.waiting and "2 cards" in view.note and view.frame["text"].startswith("**")


def test_a_reload_keeps_half_a_deal_and_then_the_moves():
    view = View(sw.companion("klondike"), begun("7h 8s").stored)
    assert view.game.waiting == 5
    name(view, "qh 10d 2c 5s kd")
    view.play("draw")
    again = View(sw.companion(), view.stored)
    again.send("press", id="carry-on")
    assert again.game.moves == ["draw"] and "waste" in again.frame["text"]
    assert progress_file.tidied(view.stored).stored == view.stored == progress_file.travelling(view.stored)


def test_undo_keeps_a_card_and_a_correction_asks_before_it_drops_a_move():
    view = begun("8s 7h qh 10d 2c 5s kd")
    view.play("7H>8S")
    name(view, "3C")
    view.press("Undo", "Redo")
    assert "picker" not in view.frame and faces(view)["2"] == ["3C"]
    view.press("Correct a card")
    view.tap("7H")
    name(view, "7D")
    assert view.game.moves == ["7D>8S"] and "all stand" in view.note
    view.press("Correct a card")
    name(view, "7D 7C")
    assert view.game.moves == ["7D>8S"] and "could not have been played" in view.note
    view.press("Correct it anyway")
    assert view.game.moves == [] and faces(view)["2"] == ["", "7C"]


def test_two_cards_that_were_mixed_up_change_places():
    view = begun()
    view.press("Correct a card")
    name(view, "2c 5s")
    view.press("Swap the two")
    assert [faces(view)[pile][-1] for pile in "56"] == ["5S", "2C"]


def test_the_rules_change_and_the_cards_stay():
    view = begun("7h 8s")
    view.press("Rules")
    view.send("press", id="draw=3")
    view.send("press", id="passes=3")
    assert view.game.rules == sw.Klondike(draw=3, passes=3) and view.game.waiting == 5
    again = View(sw.companion("klondike"), view.stored)
    again.press("Carry on with that")
    assert (again.game.rules, again.game.deal) == (view.game.rules, view.game.deal)


def test_cards_with_no_suit_are_moved_on_the_table():
    view = View(sw.companion("thirteens"))
    name(view, "6 7 k 2 2 3 3 4 4 5")
    view.send("drop", card=faces(view)["1"][0], pile="2")
    assert len(view.game.moves) == 1 and view.game.waiting == 2


def test_a_game_in_progress_is_pasted_and_survives_a_reload_half_way():
    view = copying("klondike", passes=3)
    name(view, BEGUN[:30])
    view = View(sw.companion("klondike", passes=3), view.stored)
    assert faces(view)["1"] == ["KS", "QH"] and "Column 5" in view.frame["text"]
    name(view, BEGUN[30:])
    view.choose("count/redeals", 1)
    view.press("Done")
    position = view.game.position
    assert (position.hidden, position.foundations) == ((0, 1, 0, 2, 3, 5, 6), (0, 0, 1, 2))
    assert (len(position.waste), len(position.stock), position.redeals) == (3, 21, 1)
    assert View(sw.companion("klondike", passes=3), view.stored).frame["text"] == view.frame["text"]


def test_an_impossible_table_is_explained_and_kept():
    view = copying("klondike")
    name(view, "KS 5H\n")
    name(view, "KS")
    assert "one K♠ too many" in view.note and "column 1" in view.note
    view.press("Done")
    assert "5♥ can't lie face up on K♠" in view.note
    view.press("Back to my game", "Game in progress")
    assert faces(view)["1"] == ["KS", "5H"]
    spider = copying("spider")
    spider.choose("count/down", 2)
    spider.press("Done")
    assert "3 cards too few" in spider.note


@pytest.mark.parametrize("rules", MENU, ids=repr)
def test_the_middle_of_any_game_can_be_copied(rules):
    *_, real = wander(sw.Game(rules, seed=5, auto=False), 1, 8)
    view, table = copying(rules), table_of(rules)
    piles = {pile.id: pile for pile in table.scene(real.position).piles}
    deal = referee_of(rules).deal_of(real.position)
    counts = {"stock": len(deal.stock), "deals": len(deal.stock) // 10}
    for part in table.setup().parts:
        words = []
        for pile in (piles[id] for id in table.areas.get(part.place, [part.place])):
            spots = pile.spots[-1:] if part.place == "foundations" else pile.spots
            words += [str(first_copy(spot.card)) if spot.face_up else "?" for spot in spots] or [
                "-"
            ] * part.gaps
        for count in (count for count in part.counts if count.id in counts):
            view.choose(f"count/{count.id}", counts[count.id])
        if part.unseen:
            view.choose(f"count/{part.unseen.id}", 0)
        name(view, " ".join(words * bool(part.most)) + "\n")
        assert not view.note
    view.press("Done")
    name_from(view, real)
    assert ranks(view.game) == ranks(real)
    assert len(view.game.deal.stock) == len(deal.stock)


def test_a_position_goes_to_the_editing_board_where_cards_are_named_too():
    view = copying("klondike")
    name(view, BEGUN)
    view.press("Done", "Send to the editing board")
    view.play("draw")
    name(view, "3C")
    assert "form" in view.frame and "3C" in view.board._record and not view.board.game.moves


def test_the_menu_has_the_coach_and_new_game_has_a_way_back():
    view = begun()
    view.press("Compare moves")
    assert view.frame["comparison"]["items"]
    view.press("Can I still win?")
    assert "unknown" in view.note and "Play it for me" not in view.buttons()
    view.press("I did that")
    name(view, "3C")
    view.press("New Game")
    assert view.game.waiting == 7
    view.press("Back to the last game", "Review")
    assert view.frame["mode"] == "replay" and not any("count" in key for key in view.stored)


@pytest.mark.parametrize("way", ["board", "file", "link", "recent", "replay"])
def test_other_boards_ask_for_an_unknown_card_and_invent_none(way):
    first = begun()
    first.play("draw")
    game = first.game.copy()
    boards = {
        "board": lambda: sw.Board(game),
        "replay": lambda: sw.replay(game),
        "file": lambda: sw.play(seed=1),
    }
    view = View(boards.get(way, sw.home)(), first.stored if way == "recent" else None)
    if way == "file":
        view.open(sw.dumps(game).encode())
    elif way == "link":
        view.send("go", value=[f"shared/{write_link(Shared(game))}"])
    elif way == "recent":
        view.send("press", id=view.frame["overview"]["parts"][0]["items"][0]["id"])
    elif way == "replay":
        view.press("Last")
        view.choose("hidden", True)
    shown = {code for codes in faces(view).values() for code in codes}
    assert shown == {"", "?", *FRESH.upper().replace("10", "T").split()}
    if way != "replay":
        assert "Hint" not in view.buttons()
        name(view, "3C")
        assert sum(not is_unknown(card) for card in cards_in(view.game.deal)) == 8
        assert "3C" in json.dumps(view.stored) and {"Hint", "I did that"} & set(view.buttons())


def test_the_home_board_and_an_address_lead_to_it():
    view = View(sw.home())
    for id in ("companion", "game/spider", "companion/spider,suits=1"):
        view.send("press", id=id)
    assert view.frame["picker"]["suits"] == ""
    view.press("Game in progress")
    name(view, "7")
    again = View(sw.home(), view.stored)
    again.send("go", value=view.frame["routes"])
    assert again.frame["routes"] == view.frame["routes"] and faces(again) == faces(view)
    with pytest.raises(ValueError, match="no option 'suits'"):
        sw.companion("klondike", suits=2)


def test_the_rules_can_be_put_right_after_a_draw():
    view = begun("8s 7h qh 10d 2c 5s kd")
    view.play("7H>8S")
    name(view, "3C")
    view.play("draw")
    name(view, "4D")
    view.press("Rules")
    view.send("press", id="passes=3")
    assert view.game.moves == ["7H>8S", "draw"] and view.frame["sheet"]
    view.send("press", id="draw=3")
    assert view.game.moves == ["7H>8S"] and "Took back 1 move" in view.note and not view.frame["sheet"]
    assert faces(view)["2"] == ["3C"] and all(map(is_unknown, view.game.deal.stock))
    view.press("Back to the old rules")
    again = View(sw.companion(), view.stored)
    again.send("press", id="carry-on")
    assert (again.game.rules, faces(again)["waste"]) == (sw.Klondike(passes=3), ["4D"])


def test_a_game_that_is_left_is_one_game_for_the_habits_and_none_for_the_counter():
    real, view = sw.Game(sw.Klondike(), seed=8, auto=False), View(sw.companion("klondike"))
    name_from(view, real)
    for draws in (12, 2):
        for _ in range(draws):
            real.play("draw")
            view.play("draw")
            name_from(view, real)
        view.press("New Game", "Back to the last game")
    run_to_end(summing_up(view.screen.storage))
    (entry,) = entries_in(view.screen.storage)
    summary = from_line(entry.body)
    assert summary.counts and summary.coach_cut_short and not summary.misses
    assert not any("count" in key for key in view.stored)


def test_links_is_copied_without_its_discard():
    view = copying("links")
    name(view, "7 6 / 5 7 / 8 / 6 / - / - / - / ? 2 /")
    view.choose("count/stock", 3)
    view.press("Done")
    assert "I did that" in view.buttons() and "guess" in view.note


def test_cards_are_read_as_a_beginner_writes_them():
    written = "Seven of Hearts, 8 s, queen ♥\ufe0f 10d2c5S and kd"
    view = begun(written)
    assert view.frame["picker"]["unread"] == "and kd"
    name(view, "x" * 3000)
    assert len(view.note) < 150
    name(view, "King of diamonds")
    assert view.game.deal == begun().game.deal
    view = copying("links")
    name(view, "ace 7 ten")
    assert faces(view)["1"] == ["AX", "7X", "TX"]


def test_a_range_with_more_cards_than_are_needed_is_no_crash():
    view = begun("AS-KS")
    assert not view.game.waiting and "6 cards of yours had no place" in view.note


@pytest.mark.parametrize("by_rows", [True, False])
def test_a_whole_freecell_deal_is_pasted_by_rows_or_by_columns(by_rows):
    columns = sw.Game(sw.FreeCell(), seed=617).deal.tableau
    lines = [[one[row] for one in columns if row < len(one)] for row in range(7)] if by_rows else columns
    view = View(sw.home())
    view.send("go", value=["companion/freecell"])
    name(view, "\n".join(" ".join(map(str, line)) for line in lines))
    assert view.game.deal.tableau == columns and "had no place" not in view.note


def at_link(game, stored=None):
    view = View(sw.home(), stored)
    view.send("go", value=[f"shared/{write_link(Shared(game))}"])
    return view


def test_a_link_says_that_cards_are_unknown_and_a_reload_finds_those_named_since():
    sent = begun().game
    view = at_link(sent)
    assert "unknown" in view.note and "Carry on where I was" not in view.buttons()
    view.play("draw")
    name(view, "3C")
    again = at_link(sent, view.stored)
    again.press("Carry on where I was")
    assert faces(again)["waste"] == ["3C"]
    assert "Carry on where I was" not in at_link(begun("7d 8s").game, view.stored).buttons()


def test_a_link_is_followed_with_hints_and_leaves_a_way_back_to_the_visitors_own_table():
    sent, own = begun().game, begun("2s 3s")
    view = at_link(sent, own.stored)
    view.press("Follow it with hints")
    assert view.game.deal == sent.deal and "I did that" in view.buttons()
    assert View(sw.companion("klondike"), dict(view.stored)).game.deal == sent.deal
    view.press("Back to the last game")
    assert view.game.deal == own.game.deal


def test_a_file_opens_with_no_word_of_a_counter_and_a_way_back():
    other, view = begun(), begun("2s 3s")
    other.play("draw")
    view.open(sw.dumps(other.game).encode())
    assert view.note == "Opened the game."
    view.press("Back to the last game")
    assert view.game.waiting == 5


@pytest.mark.parametrize("way", ["file", "rules"])
def test_a_game_under_other_rules_leaves_a_way_back_to_the_table_that_was_stored_for_them(way):
    own = begun("2s 3s")
    view = View(sw.companion("klondike", passes=3), own.stored)
    if way == "file":
        view.open(sw.dumps(begun().game).encode())
    else:
        view.press("Rules")
        view.send("press", id="passes=None")
    assert view.game.rules == own.game.rules and view.game.deal != own.game.deal
    view.press("Back to the last game")
    assert View(sw.companion("klondike"), dict(view.stored)).game.deal == own.game.deal


def test_new_game_by_mistake_loses_no_table_that_was_only_copied():
    view = copying("klondike")
    name(view, BEGUN)
    view.press("Done")
    assert "Back to the last game" not in view.buttons()
    table = faces(view)
    view.press("New Game", "New Game", "Back to the last game")
    again = View(sw.companion("klondike"), view.stored)
    assert faces(again) == table and "I did that" in again.buttons()
    again.press("Change the copied table")
    assert faces(again)["1"] == ["KS", "QH"]


def test_leaving_half_a_copy_says_that_it_is_kept():
    view = copying("klondike")
    name(view, "KS QH /\n")
    view.press("Back to my game", "New Game")
    for one in (view, View(sw.companion("klondike"), dict(view.stored))):
        one.press("Carry on copying")
        assert faces(one)["1"] == ["KS", "QH"] and "Column 2" in one.frame["text"]


def test_a_tab_that_is_behind_is_told_so():
    first = begun()
    second = View(sw.companion("klondike"), first.stored)
    first.hello()
    assert "another tab" not in first.note + second.note
    second.play("draw")
    name(second, "3C")
    assert first.frame["watched"] == "save/companion/"
    first.hello()
    first.press("Carry on from there")
    second.hello()
    assert faces(first) == faces(second) and "another tab" not in first.note + second.note


def test_two_tabs_make_one_copy():
    first = copying("klondike")
    name(first, "KS\n")
    second = View(sw.companion("klondike"), first.stored)
    name(second, "9C\n")
    first.hello()
    name(first, "4H\n")
    second.hello()
    assert [faces(second)[pile][-1] for pile in "123"] == ["KS", "9C", "4H"]


def test_a_card_that_was_undone_is_corrected_and_redone():
    view = begun()
    view.play("draw")
    name(view, "3C")
    view.press("Undo", "Correct a card")
    name(view, "3C 3S")
    view.press("Redo")
    assert faces(view)["waste"] == ["3S"] and "I did that" in view.buttons()


def test_a_table_is_pasted_over_one_that_has_its_cards_in_other_piles():
    view = begun("8s 7h qh")
    view.press("Game in progress")
    name(view, BEGUN)
    assert not view.note and [faces(view)[pile] for pile in "13"] == [["KS", "QH"], []]


def test_each_move_of_a_hint_is_spoken_as_a_sentence():
    view = View(sw.companion("freecell"))
    name_from(view, sw.Game(sw.FreeCell(), seed=1))
    moves = view.frame["text"].replace("*", "").split("\n\n")
    assert len(moves) > 1 and view.frame["say"].count(".\n\n") == len(moves) - 1
    assert f"{moves[-1][-6:]}. " in view.frame["say"]


@pytest.mark.parametrize(("right", "slip"), [("7S", "7X7"), ("8D", "KS"), ("6D", "zz"), ("QH", "1H")])
def test_a_pasted_table_is_whole_once_its_refused_word_is_mended(right, slip):
    clean, view = copying("klondike"), copying("klondike")
    name(clean, BEGUN)
    name(view, BEGUN.replace(right, slip))
    name(view, view.frame["picker"]["unread"].replace(slip, right, 1) + "\n")
    assert not view.note and faces(view) == faces(clean)
