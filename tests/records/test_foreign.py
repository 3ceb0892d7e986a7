"""Other programs' deals."""

import json
import random
import sys

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

import solitaire_widget as sw
from solitaire_widget.core.cards import parse_cards
from solitaire_widget.core.engine import referee_of
from tests.records.support import DATA

FILES = {"pysol": "deal.pysol.txt", "digits": "deal.digits.txt", "solvitaire": "deal.solvitaire.json"}
FIRST = json.loads((DATA.parents[1] / "data" / "klondike_draw1.jsonl").read_text().splitlines()[0])
DEAL = sw.Deal(FIRST["tableau"], FIRST["stock"])


@pytest.mark.parametrize("format", FILES)
def test_each_sample_is_read_and_written_exactly(format):
    path = DATA / FILES[format]
    game = sw.load(path)
    assert (game.deal, game.rules) == (DEAL, sw.Klondike())
    assert sw.dumps(game, format).strip() == path.read_text().strip()
    assert sw.load(path, rules=sw.Klondike(draw=3)).rules.draw == 3
    with pytest.raises(sw.RecordError, match=r"Klondike.* alone, not Links"):
        sw.load(path, rules=sw.Links())


@pytest.mark.parametrize("format", FILES)
@pytest.mark.parametrize(
    "change",
    [
        str.lower,
        str.upper,
        lambda text: f"\n\n{text}".replace("\n", " \r\n\r\n").encode("utf-16"),
        lambda text: f"```\n{text}\n```",
        lambda text: f"Try this one:\n```json\n{text}\n```\nIt is hard.",
        lambda text: f"# Deal 1\n# from Al\n{text}\n# end",
        lambda text: "Al wrote:\n> " + text.replace("\n", "\n> "),
        lambda text: text.replace(" ", "\xa0").replace('"', "”").replace("]", ",]"),
        lambda text: text.replace("<", "").replace(">", "").replace("013", "\n013 "),
    ],
)
def test_samples_as_people_save_them(format, change):
    assert sw.loads(change((DATA / FILES[format]).read_text())).deal == DEAL


@pytest.mark.parametrize("format", FILES)
def test_any_fresh_deal_round_trips_and_links_is_refused(format):
    for seed in range(50):
        game = sw.Game(sw.Klondike(), seed=seed)
        assert sw.loads(sw.dumps(game, format)).deal == game.deal
    with pytest.raises(ValueError, match=r"Klondike.* alone, not Links"):
        sw.dumps(sw.Game(sw.Links()), format)


def test_only_solvitaire_holds_a_mid_game_position():
    played = sw.loads("[Game klondike] [Seed 7] 3D>4C KH>2 draw")
    game = sw.Game(played.rules, deal=referee_of(played.rules).deal_of(played.position))
    text = sw.dumps(game, "solvitaire")
    assert json.loads(text)["waste"] == ["10C", "QS"]
    assert sw.loads(text).position == played.position
    assert list(json.loads(text)) == ["tableau piles", "stock", "waste", "foundations"]
    assert json.loads(text)["foundations"] == ["AC"]
    nested = text.replace('"foundations": ["AC"]', '"foundation": [[], [], ["AC"], []]')
    assert nested != text and sw.loads(nested).position == played.position
    for format in ("pysol", "digits"):
        with pytest.raises(ValueError, match="only a fresh deal"):
            sw.dumps(game, format)
    redealt = sw.Game(sw.Klondike(), deal=sw.Deal(DEAL.tableau, DEAL.stock, redeals=1))
    with pytest.raises(ValueError, match="redealt"):
        sw.dumps(redealt, "solvitaire")


def test_solvitaires_numbered_ranks():
    text = (DATA / FILES["solvitaire"]).read_text()
    for letter, number in zip("AJQK", (1, 11, 12, 13), strict=True):
        text = text.replace(f'"{letter}', f'"{number}')
    assert '"1c"' in text and '"13H"' in text
    assert sw.loads(text).deal == DEAL


@pytest.mark.parametrize("deal", [*((DATA / name).read_text() for name in FILES.values()), "24"])
def test_a_heading_gives_the_title_and_the_draw(deal):
    game = sw.loads(f"# Monday, draw 3\n{deal}")
    assert (game.tags, game.rules) == ({"Title": "Monday, draw 3"}, sw.Klondike(draw=3))
    assert game.deal == sw.loads(deal).deal
    assert sw.loads(f"# Monday, draw 3\n{deal}", sw.Klondike()).rules == sw.Klondike()


def library_deal(number, kind=RandomBase.DEALS_PYSOLFC):
    return Game("klondike", number, kind).calc_layout_string(CardRenderer(print_ts=True))


@pytest.mark.parametrize("number", [1, 24, 31999, 32001, 12345678901234567890, 10**20])
def test_a_game_number_gives_pysolfcs_deal(number):
    for text in (str(number), f"PySolFC #{number:,}", f"[Game klondike] [PySolFC {number}]"):
        assert sw.dumps(sw.loads(text), "pysol") == library_deal(number)
    assert sw.loads(str(number)).tags == {"Title": f"PySolFC game {number}"}


@pytest.mark.parametrize("text", ["12345", "[Game klondike] [PySolFC 12345]"])
def test_without_pysol_cards_a_game_number_says_what_is_missing(text, monkeypatch):
    cards = library_deal(12345)
    monkeypatch.setitem(sys.modules, "pysol_cards.cards", None)
    with pytest.raises(sw.RecordError, match="needs the pysol-cards package"):
        sw.loads(text)
    assert sw.dumps(sw.loads(cards), "pysol") == cards


def test_microsoft_numbers():
    assert sw.dumps(sw.loads("ms100000"), "pysol") == library_deal(100000, RandomBase.DEALS_MS)
    # The first cards of FreeCell's well-known game 1, dealt from the right.
    assert tuple(column[0] for column in sw.loads("1").deal.tableau[:0:-1]) == parse_cards(
        "JD 2D 9H JC 5D 7H"
    )


@pytest.mark.parametrize("number", [32000, 32001])
def test_pysolfc_uses_the_mersenne_twister_from_game_32000(number):
    chance = random.Random(number).random
    cards = [rank + suit for suit in "CSHD" for rank in "A23456789TJQK"]
    for i in range(51, 0, -1):
        j = int(chance() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    assert sw.loads(str(number)).deal.stock == parse_cards(cards[23::-1])


def test_json_may_have_comments():
    game = sw.Game(sw.Klondike(), seed=7)
    text = sw.dumps(game, "solvitaire").replace("{", "{ // it's deal 7\n").replace("]}", "], // end\n}")
    assert sw.loads(f"// For Monday\n{text}").deal == game.deal


@pytest.mark.parametrize("label", ["Deal: ", "deal:", "  Deck = ", "Deal:\n"])
def test_a_label_before_digits_is_passed_over(label):
    game = sw.loads(label + (DATA / FILES["digits"]).read_text())
    assert (game.deal, game.tags) == (DEAL, {})


def test_a_label_before_digits_may_say_more():
    digits = (DATA / FILES["digits"]).read_text()
    game = sw.loads(f"Monday, draw 3: {digits}")
    assert (game.deal, game.tags, game.rules.draw) == (DEAL, {"Title": "Monday, draw 3"}, 3)
    with pytest.raises(sw.RecordError, match=r"Line 1, column 37: .*not a digit"):
        sw.loads(f"Deal: {digits[:30]}x{digits[30:]}")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../notebooks/11-write-your-own.ipynb", "a Jupyter notebook, not a game"),
        ("ui/hand_in_version1.json", "a hand-in, not a game"),
        ("ui/progress_version1.json", "a progress file, not a game"),
    ],
)
def test_a_file_opened_by_mistake_is_called_what_it_is(name, cause):
    with pytest.raises(sw.RecordError, match=cause):
        sw.load(DATA.parents[1] / name)


def test_an_address_in_json_is_no_comment():
    with pytest.raises(sw.RecordError, match="A deal has no 'link'"):
        sw.loads('{"link": "https://example.org"}')


def test_a_face_down_card_on_a_face_up_one_is_refused_by_its_column():
    deal = json.loads(sw.dumps(sw.Game(sw.Klondike(), seed=7), "solvitaire"))
    deal["tableau piles"][1].reverse()
    with pytest.raises(sw.RecordError, match=": Column 2 has a face-down card on top of a face-up one"):
        sw.loads(json.dumps(deal))
