"""`?` and `??` in every format."""

import json

import pytest

import solitaire_widget as sw
from solitaire_widget.core.unknown import blank_deal

TOPS = ["7H", "QH", "3D", "2H", "9H", "JC", "3C"]
SPIDER = ["5S", "7C", "9S", "QC", "9C", "8H", "3H", "4H", "7C", "8D"]
PYSOL = "Talon:" + " ??" * 24 + "\n" + "".join(f"{'<??> ' * n}{top}\n" for n, top in enumerate(TOPS))


def copied(rules, names):
    game = sw.Game(rules, deal=blank_deal(rules))
    game.reveal(names)
    return game


@pytest.mark.parametrize("format", ["sol", "pysol", "digits", "solvitaire"])
def test_every_format_keeps_them_unknown(format):
    game = copied(sw.Klondike(), TOPS)
    again = sw.loads(sw.dumps(game, format))
    assert (again.deal, again.auto) == (game.deal, False)


def test_they_are_read_with_or_without_marks():
    game = copied(sw.Klondike(), TOPS)
    assert sw.dumps(game, "pysol") == PYSOL
    digits = sw.dumps(game, "digits").strip()
    spaced = " ".join(digits[at : at + 3] for at in range(0, 156, 3))
    lower = sw.dumps(game, "solvitaire").lower()
    for text in (PYSOL.replace("<??>", "?"), "Can I win ??\n" + PYSOL, spaced.replace("???", "?"), lower):
        assert sw.loads(text).deal == game.deal
    with pytest.raises(sw.RecordError, match="no digit in it"):
        sw.loads(digits[:3] + "0??" + digits[6:])


def test_a_run_on_unknown_cards_is_face_up():
    piles = [["?"] * n + [top] for n, top in enumerate(TOPS)]
    piles[2] = ["?", "4S", "3D"]
    game = sw.loads(json.dumps({"tableau piles": piles, "stock": ["?"] * 24}))
    assert game.position.hidden == (0, 1, 1, 3, 4, 5, 6)
    assert sw.loads(sw.dumps(game, "solvitaire")).deal == game.deal


def test_a_list_of_cards_may_have_them():
    game = copied(sw.Spider(4), SPIDER)
    columns = [" ".join(map(str, column)) for column in game.deal.tableau]
    rows = ["?? " * 10] * 4 + ["?? " * 4 + " ".join(SPIDER[4:]), " ".join(SPIDER[:4])]
    marked = [column.replace("?", "<??>") for column in columns]
    for table in (columns, rows, marked):
        assert sw.loads("\n".join([*table, "Stock: " + "? " * 50])).position == game.position
    ranks = "A 2 3 4 5 6 7 7 K 10"
    listed = sw.loads(ranks + " ?" * 42, sw.Thirteens())
    assert listed.deal == copied(sw.Thirteens(), ranks).deal
    assert '[Tableau "AX / 2X /' in sw.dumps(listed)


def test_a_record_cannot_go_past_a_card_with_no_name():
    with pytest.raises(sw.RecordError, match="not named yet"):
        sw.loads(sw.dumps(copied(sw.Klondike(), TOPS)) + "draw draw")


def test_a_file_is_replaced_by_its_game_with_more_cards_named(tmp_path):
    game, path = copied(sw.Klondike(), TOPS), tmp_path / "mine.sol"
    game.play("draw")
    path.write_text(sw.dumps(game))
    game.reveal("AS")
    sw.save(game, path)
    other = copied(sw.Klondike(), TOPS[::-1])
    other.play("draw")
    with pytest.raises(FileExistsError, match="another game"):
        sw.save(other, path)
