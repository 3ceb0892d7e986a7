import json
import random
import re
import shutil
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import solitaire_widget as sw
from scripts import charts, measure_tips
from solitaire_widget.copying.pictures import add_pictures
from solitaire_widget.games.links.strategy import tally
from solitaire_widget.site.reading import read_notebook
from tests.support import ROOT

FOLDER = ROOT / "notebooks"
PATHS = sorted(FOLDER.glob("*.ipynb"))
CELLS = [cell for path in PATHS for cell in nbformat.read(path, 4).cells]
WIDGET = "application/vnd.jupyter.widget-view+json"


def text_of(path):
    return "\n".join(cell.source for cell in nbformat.read(path, 4).cells)


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_notebook_is_committed_clean_and_runs(path, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(path, 4)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    for cell in notebook.cells:
        # A few deals run the same code as hundreds.
        cell.source = re.sub(r"\b(games=|deals = )\d+", r"\g<1>20", cell.source)
    NotebookClient(notebook, timeout=500, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert 1 <= sum(WIDGET in output.get("data", ()) for output in outputs) <= 7
    copy = json.loads(path.read_bytes())
    add_pictures(copy)
    for ran, pictured in zip(notebook.cells, copy["cells"], strict=True):
        boards = sum(WIDGET in output.get("data", ()) for output in ran.get("outputs", ()))
        assert len(pictured.get("outputs", ())) >= boards, f"{ran.id} has no picture before it is run."


def test_the_teachers_week_writes_in_one_folder_and_over_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (mine := tmp_path / "my-week" / "handout-1.html").parent.mkdir()
    mine.write_text("My own", "utf-8")
    names = {}
    for cell in nbformat.read(FOLDER / "11-write-your-own.ipynb", 4).cells:
        if cell.cell_type == "code" and cell.id != "write-tournament":
            exec(cell.source, names)
    made = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert made == {"my-week", "my-week/hand-ins", "my-week/handout-1.html", "my-week/handout-2.html"}
    assert mine.read_text("utf-8") == "My own"
    checked = names["lesson"].check()
    assert not checked.problems and not checked.warnings
    assert sw.solve(names["homework"].tasks[2], nodes=5000).outcome == "win"


def test_each_notebook_leads_to_the_next_and_every_link_works():
    for path, following in zip(PATHS, [*PATHS[1:], PATHS[0]], strict=True):
        links = re.findall(r"\]\((?!https:|#)(.+?)\)", text_of(path))
        assert following.name in links and all((FOLDER / link).exists() for link in links)
    assert all(path.name in text_of(PATHS[0]) for path in PATHS[1:])


def test_each_page_of_the_site_opens_on_a_board():
    for path in PATHS:
        notebook = read_notebook(path.name, path.read_bytes())
        cells = [cell.source for cell in notebook.cells if cell.source != "import solitaire_widget as sw"]
        opening = r"# .*\n(## .*\n)?(import .*\n\n)?sw\.(companion|home|play|lesson|replay|puzzles)\("
        assert notebook.place.get("skip") or re.match(opening, "\n".join(cells)), path.name


def test_the_app_never_speaks_of_run_all():
    for path in PATHS:
        for cell in nbformat.read(path, 4).cells:
            assert ("Run All" in cell.source) == ("not-in-app" in cell.metadata.get("tags", ())), path.name


def test_the_course_has_every_lesson_example_and_tip():
    course = "\n".join(map(text_of, PATHS))
    assert sorted(re.findall(r'sw\.lesson\("(.+)"\)', course)) == sorted(sw.lessons())
    assert re.findall(r'^sw\.replay\("(.+)"\)', course, re.M) == sw.examples()


@pytest.mark.parametrize("game", measure_tips.STUDIES)
def test_every_tip_of_a_study_has_its_chart(game):
    study = measure_tips.STUDIES[game]
    assert list(charts.load(game)) == [f"{game}-{name}" for name in (*study.tips(), *study.extras)]


def test_cell_ids_are_unique_across_the_course():
    # Read as plain JSON, since nbformat makes up an id for a cell that lacks one.
    ids = [cell["id"] for path in PATHS for cell in json.loads(path.read_text("utf-8"))["cells"]]
    assert len(ids) == len(set(ids))


def test_the_cells_that_hold_saved_games_keep_their_ids():
    # Homework is saved by its tasks, not by its cell.
    cells = [cell for cell in CELLS if "sw.play(" in cell.source and cell.id != "write-homework"]
    assert {cell.id: cell.source for cell in cells} == {
        "free-play-klondike": 'sw.play("klondike")',
        "free-play-links": 'sw.play("links")',
        "free-play-seed": 'sw.play("klondike", draw=3, seed=664)',
        "variations-draw-three": 'sw.play("klondike", draw=3)',
        "harder-draw-three": 'sw.play("klondike", draw=3)',
        "links-strategy-links": 'sw.play("links")',
        "thirteens-play": 'sw.play("thirteens")',
        "pyramid-rules-play": 'sw.play("pyramid")',
        "freecell-rules-play": 'sw.play("freecell")',
        "king-tut-play": 'sw.play("king-tut")',
        "tripeaks-rules-play": 'sw.play("tripeaks")',
    }


def test_the_course_needs_no_package_but_its_own():
    course = "\n".join(cell.source for cell in CELLS)
    imported = set(re.findall(r"^(?:import|from) (\w+)", course, re.M))
    named = set(re.findall(r"`(\w+)\.\w+", course))
    assigned = set(re.findall(r"^(\w+) = ", course, re.M))
    assert (imported | named) - assigned - sys.stdlib_module_names == {"solitaire_widget", "sw"}


def test_the_charts_show_the_last_measurement():
    drawn = {cell.id: cell.source for cell in CELLS if cell.id.startswith("chart-")}
    assert drawn == {f"chart-{name}": charts.markdown(chart) for name, chart in charts.load().items()}


def test_a_chart_can_be_redrawn_and_a_missing_cell_is_named(tmp_path):
    path = Path(shutil.copy(FOLDER / "06-harder-klondike.ipynb", tmp_path))
    chart = charts.Chart("Worth <a lot>.", [charts.Bar("With the tip", 0.5, 0.4, 0.6)], "Ten deals")
    charts.publish({"klondike-take-back": chart}, tmp_path)
    assert "Worth &lt;a lot&gt;." in text_of(path) and "50.0% (40.0 to 60.0)" in text_of(path)
    with pytest.raises(ValueError, match="chart-new-tip"):
        charts.publish({"new-tip": chart}, tmp_path)


@pytest.mark.parametrize(
    ("gain", "words"),
    [
        ((0.062, 0.05, 0.073), "worth about 6 more wins in 100"),
        ((0.014, 0.01, 0.018), "worth about 1 more win in 100"),
        ((0.02, -0.01, 0.05), "too little difference"),
        ((0.06, -0.05, 0.17), "Too few games"),
        ((-0.03, -0.04, -0.02), "costs about 3 wins in 100"),
    ],
)
def test_a_tips_worth_is_in_plain_words(gain, words):
    assert words in charts.worth(*gain)[0]


def test_intervals_are_folded_away():
    for chart in charts.load().values():
        shown, folded = charts.markdown(chart).split("<details")
        assert "interval" not in shown and chart.exact in folded and "95% interval" in folded


def test_the_charts_survive_a_sanitised_export():
    # Earlier ones spell out the body tag of any table.
    nbconvert = pytest.importorskip("nbconvert", minversion="7.18")
    for chart in charts.load().values():
        page = nbconvert.filters.clean_html(nbconvert.filters.markdown2html(charts.markdown(chart)))
        # The export spells out the fold's tags, as it does a heading's, and shows what they hold.
        page = re.sub("&lt;/?(details|summary).*?&gt;", "", page)
        assert "&lt;" not in page and chart.finding in page
        for bar, blocks in zip(chart.bars, re.findall("<span>(.*?)</span>", page), strict=True):
            assert f"{bar.rate:.1%}" in page and abs(len(blocks) - bar.rate * 25) < 1
            assert bool(blocks) == (bar.rate > 0)


@pytest.mark.parametrize("seed", range(20))
def test_each_way_of_counting_that_links_strategy_teaches_gives_the_boards_count(seed):
    def family(cards, low):
        return sum(card.rank in (low, 13 - low) for card in cards)

    game, chance = sw.Game(sw.Links(), seed=seed), random.Random(seed)
    kept = {low: family(sum(game.seen.columns, ()), low) - 4 for low in range(1, 7)}
    while moves := game.legal_moves():
        seen = game.seen
        for low, (_, need_partners, table_pairs) in enumerate(tally(seen).rows, 1):
            on_table = family(sum(seen.columns, ()), low)
            needy = 8 - on_table - family(seen.discard, low)
            assert kept[low] == on_table + family(seen.discard, low) // 2 - 4
            assert (need_partners, table_pairs) == (str(needy), str(kept[low]) if kept[low] >= 0 else "short")
        move = chance.choice(moves)
        if move.other and not {move.card, move.other} & set(seen.waste):
            kept[min(move.card.rank, move.other.rank)] -= 1
        game.play(move)


def test_the_count_is_explained_with_the_boards_own_headings():
    headings = tally(sw.Game(sw.Links(), seed=1).seen).head[1:]
    for text in (
        text_of(FOLDER / "07-links-strategy.ipynb"),
        (ROOT / "docs" / "rules.md").read_text("utf-8"),
    ):
        assert all(f"*{heading}*" in text for heading in headings)
