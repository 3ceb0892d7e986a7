"""One teacher's folder, with boards that can run in a browser and boards that cannot."""

import pytest

import solitaire_widget as sw
from solitaire_widget.site import running
from solitaire_widget.site.build import build_site
from solitaire_widget.site.privacy.folder import Folder
from solitaire_widget.site.reading import read_notebook
from tests.site.folders import IMPORT, archived, cells_of, code, contents, fill, header, notebook, page, text

RECORD = sw.dumps(sw.Game(sw.Links(), seed=5))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("teacher")
    folder = root / "notebooks"
    good = notebook(
        f"import sys, tqdm.auto\n{IMPORT}\nfrom helpers import SEED",
        "for _ in tqdm.auto.tqdm(range(3)):\n    print('<b>', flush=True)\nprint('warning', file=sys.stderr)",
        "display(sw.play(seed=SEED), 'between')\nsw.replay(sw.load('../deals/one.sol'))",
        code("raise SystemError", tags=["not-in-app"]),
        code("sw.play()", picture="'stand-in'"),
        "open('../marks.csv').read()[:0]",
    )
    bad = notebook(
        f"{IMPORT}\nimport tqdm, threading, ipywidgets",
        "1 / 0",
        "seed = len(tqdm.__name__)",
        "sw.play(seed=seed)",
        "sw.play('links')",
        "thread = threading.Thread()\nthread.start()\nsw.play(seed=int(thread.daemon))",
        f"sw.replay(sw.load({str(folder / 'deals/two.sol')!r}))",
        "ipywidgets.VBox([sw.play()])",
        "import readline\nsw.play(seed=len(readline.__name__))",
        "import importlib\nsw.play(seed=len(importlib.import_module('pydoc_data.topics').__name__))",
    )
    files = {"week 1/good.ipynb": good, "week 1/helpers.py": "SEED = 3", "bad.ipynb": bad}
    fill(folder, {**files, "deals/one.sol": RECORD, "deals/two.sol": RECORD, "marks.csv": "Ann,3"})
    return root / "site", build_site(root / "site", folder)


def test_boards_point_to_their_cells_and_no_code_is_in_view(built):
    soup = page(built[0], "week-1-good.html")
    assert cells_of(soup) == [
        f"{IMPORT}\nfrom helpers import SEED",
        "display(sw.play(seed=SEED), 'between')\nsw.replay(sw.load('../deals/one.sol'))",
        "sw.play()",
    ]
    boards = soup.select(".live")
    assert [(each["data-cell"], each["data-output"]) for each in boards] == [
        ("1", "0"),
        ("1", "1"),
        ("2", "0"),
    ]
    assert boards[0].img["alt"].startswith("Klondike") and boards[1].img["alt"].startswith("Links")
    assert boards[2].get_text() == "'stand-in'"
    assert [each.get_text() for each in soup.select(".output")] == ["<b>\n<b>\n<b>", "'between'", "''"]
    assert "sw." not in soup.main.get_text()


def test_a_boards_picture_is_a_file_that_is_not_kept_offline(built):
    site = built[0]
    pictures = {
        image["src"] for path in site.glob("*.html") for image in page(site, path.name).select(".live img")
    }
    assert pictures and all((site / name).read_bytes().startswith(b"<svg") for name in pictures)
    assert pictures.isdisjoint(header(site)["files"])


def test_only_the_files_that_boards_read_are_published(built):
    names = archived(built[0])
    assert [name for name in names if name.startswith("files/")] == [
        "files/deals/one.sol",
        "files/week 1/helpers.py",
    ]
    assert not (built[0] / "files").exists()


def test_each_cell_that_fails_or_cannot_run_is_named_with_its_cause(built):
    expected = {
        2: "It failed. ZeroDivisionError: division by zero",
        4: "It needs cell 1, which cannot run in a browser, so its board stays a picture. "
        "ModuleNotFoundError: No module named 'tqdm'",
        6: "A browser cannot start a thread",
        7: "two.sol is not a path from the notebook",
        8: "a widget that is not a board",
        9: "The browser's Python has no module named 'readline'",
        10: "The browser's Python has no module named 'pydoc_data'",
    }
    assert [(fault.notebook, fault.cell) for fault in built[1]] == [("bad.ipynb", cell) for cell in expected]
    for fault in built[1]:
        assert expected[fault.cell] in fault.cause


def test_a_board_that_cannot_run_stays_a_picture_and_the_others_live(built):
    soup = page(built[0], "bad.html")
    assert cells_of(soup) == [IMPORT, "sw.play('links')"]
    assert [each["data-cell"] for each in soup.select(".live")] == ["1"]
    stills = soup.select(".still")
    assert len(stills) == 5 and all(each.img for each in stills) and "tqdm" in stills[0].get_text()
    # Where the teacher keeps their files is not for the public.
    assert str(built[0].parent) not in str(soup)


def test_an_unchanged_notebook_gives_the_same_site_though_it_deals_by_chance(tmp_path):
    cells = f"{IMPORT}\nimport random\nprint(random.random(), set('abcdefgh'))", "sw.play()"
    folder = fill(tmp_path / "in", {"a.ipynb": notebook(*cells)})
    assert build_site(tmp_path / "one", folder) == build_site(tmp_path / "two", folder) == []
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


def test_a_cell_that_stops_python_is_named(tmp_path):
    read = read_notebook("a.ipynb", notebook("1", "import os\nos._exit(1)", "3").encode())
    outputs, (fault,) = running.run_notebook(read, Folder(tmp_path))
    assert [[output.data["text/plain"] for output in outputs[cell]] for cell in (1, 2, 3)] == [["1"], [], []]
    assert fault.cell == 2 and "Python stopped" in fault.cause


def test_a_board_gets_the_first_screen_only_if_no_prose_is_before_it(tmp_path):
    def lesson(words):
        return notebook(text("# Title"), text(words), f"{IMPORT}\nsw.play(seed=1)", text("After"))

    folder = fill(tmp_path / "in", {"a.ipynb": lesson("## First"), "b.ipynb": lesson("See below.")})
    assert build_site(tmp_path / "site", folder) == []
    for name, opening in (("a.html", True), ("b.html", False)):
        main = page(tmp_path / "site", name).main
        assert [one["class"][0] for one in main.select(".prose, .live")] == [
            "prose",
            "prose",
            "live",
            "prose",
        ]
        assert bool(main.select(".opening > .live")) == opening
