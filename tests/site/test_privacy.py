"""A teacher's real folder, with students' work, marks and secrets among the lessons."""

import random

import pytest

import solitaire_widget as sw
from solitaire_widget.site.build import build_site
from solitaire_widget.site.faults import SiteError
from solitaire_widget.site.packing import zipped
from solitaire_widget.site.privacy.contents import TOO_BIG, private_content
from solitaire_widget.site.privacy.folder import Folder
from solitaire_widget.site.privacy.notebooks import read_folder
from solitaire_widget.ui.storage import progress_file
from tests.site.folders import IMPORT, archived, code, contents, fill, notebook, page, text
from tests.teaching.test_class_report import WEEK, WIN, text_of

# In everything that is private.
SECRET = "Zebedee"
HAND_IN = text_of(SECRET, WIN).encode()
PROGRESS = progress_file.dumps({"name": SECRET})
RECORD = sw.dumps(sw.Game(sw.Links(), seed=5))
RUNS = "import pathlib\npathlib.Path('ran').touch()"
STUDENTS = notebook(text(f"# {SECRET}"), RUNS)
PAGE = notebook(text("# Page"))


def published(site):
    return contents(site) | archived(site)


def authors(site):
    return sorted(name.removeprefix("files/") for name in published(site) if name.startswith("files/"))


def secrets(site):
    return [name for name, data in published(site).items() if SECRET.encode() in data.replace(b"\0", b"")]


def test_no_work_or_mark_is_published_or_run_and_the_build_says_why(tmp_path):
    private = f"# {SECRET}\n{RECORD}"
    boards = notebook(
        text("[Marks](0-marking.ipynb) [Table](0-table.ipynb)"),
        f"{IMPORT}\nfrom pathlib import Path\n# sw.class_report(week, 'deals')",
        "sw.replay([sw.load(path) for path in Path().rglob('week1*.sol')][0])",
        "sw.play(seed=len(open('0-marking.ipynb').read()))",
        code("sw.class_report(week, 'hand-ins')", tags=["not-on-site"]),
    )
    files = {
        "0-marking.ipynb": notebook(text(SECRET), RUNS, "report = sw.class_report(week, 'hand-ins')"),
        "0-table.ipynb": notebook(text(SECRET), "try:\n    open('../book.csv')\nexcept OSError:\n    pass"),
        "0-env.ipynb": notebook("print(open('.env').read())"),
        "0-through.ipynb": notebook(text(SECRET), "import marker"),
        "0-bots.ipynb": notebook(text(SECRET), "import runpy\nrunpy.run_path('hand-ins/bot.py')"),
        "marker.py": "from solitaire_widget import class_report as mark\nmark(None, '../elsewhere')",
        "boards.ipynb": boards,
        "deals/week1-a.sol": RECORD,
        "deals/exam-answers.sol": private,
        "deals/.ipynb_checkpoints/week1-a-checkpoint.sol": private,
        "hand-ins/a.json": HAND_IN,
        f"hand-ins/{SECRET}.ipynb": STUDENTS,
        "hand-ins/week1-mine.sol": private,
        "hand-ins/bot.py": RUNS,
        ".env": SECRET,
    }
    folder, site, told = fill(tmp_path / "in", files), tmp_path / "site", []
    sw.class_report(WEEK, folder / "hand-ins").to_csv(tmp_path / "book.csv")
    before = contents(folder)
    faults = build_site(site, folder, tell=told.append)
    assert secrets(site) == [] and authors(site) == ["deals/week1-a.sol"]
    assert {name: data for name, data in contents(folder).items() if "__pycache__" not in name} == before
    assert sorted(path.name for path in site.glob("*.html")) == ["boards.html", "index.html"]
    front = page(site)
    assert len(front.select(".live")) == 1 and not front.select(".prose a") and "Marks" in front.get_text()
    assert [(fault.cell, fault.cause.partition("picture. ")[2]) for fault in faults] == [
        (4, "It opens 0-marking.ipynb, which was not published: it is a notebook"),
    ]
    whys = dict(line.removeprefix("Left out ").split(": ", 1) for line in told if line.startswith("Left out"))
    expected = {
        "0-bots.ipynb": "opens a file in hand-ins/",
        "0-env.ipynb": "opens .env, which is hidden",
        "0-marking.ipynb": "makes a class report",
        "0-table.ipynb": "opens a class's marks",
        "0-through.ipynb": "makes a class report",
        "deals/exam-answers.sol": "does not open it",
        "hand-ins/": "folder of hand-ins",
    }
    assert whys.keys() == expected.keys() and all(expected[name] in whys[name] for name in whys)
    assert SECRET not in "".join(told)


def test_a_link_publishes_nothing_private_whatever_it_is_called(tmp_path):
    files = {
        ".env": SECRET,
        ".git/config": SECRET,
        "trial.txt": HAND_IN.decode().encode("utf-16"),
        "backup.dat": PROGRESS,
        "all.zip": zipped({"Class/one.zip": zipped({"work": HAND_IN})}),
        "kit.zip": zipped({"progress.json": PROGRESS.encode()}),
        "work/a.json": HAND_IN,
        "work/notes/remarks.txt": SECRET,
    }
    folder = fill(tmp_path / "in", files)
    (report := sw.class_report(WEEK, folder / "work")).to_csv(folder / "table.csv")
    exported = f"<!DOCTYPE html>\n<html><style>{' ' * 300_000}</style>{report._repr_html_()}"
    edited = b"Class 7b\r\n" + (folder / "table.csv").read_bytes().replace(b'"', b"").replace(b",", b";")
    fill(folder, {"table.html": exported, "excel.csv": edited})
    fill(tmp_path, {"outside/diary.txt": SECRET, "outside/b.ipynb": STUDENTS})
    links = {"far.txt": "../outside/diary.txt", "near.txt": ".env", "in.txt": "work/notes/remarks.txt"}
    for name, target in {**links, "door": "../outside", "b.ipynb": "../outside/b.ipynb"}.items():
        (folder / name).symlink_to(target)
    bad = [*files, *links, "door/diary.txt", "excel.csv", *(path.name for path in folder.glob("table.*"))]
    good = {"deals.zip": zipped({"a.sol": RECORD.encode()}), "data.json": "{}", "names.csv": "Name,Suit"}
    words = " ".join(f"[x]({name})" for name in (*bad, *good))
    faults = build_site(tmp_path / "site", fill(folder, {**good, "a.ipynb": notebook(text(words))}))
    assert authors(tmp_path / "site") == sorted(good) and secrets(tmp_path / "site") == []
    assert sorted(fault.cause.partition(" was not published: it ")[0] for fault in faults) == sorted(bad)
    assert not (folder / "ran").exists()


@pytest.mark.parametrize(
    ("files", "closed"),
    [
        ({"week/in/a": HAND_IN, "week/in/s.ipynb": STUDENTS, "week/in/x/s.ipynb": "{"}, "week/in/"),
        ({"week/Hand_ins 2/s.ipynb": STUDENTS}, "week/Hand_ins 2/"),
        ({"week/x/Ana/a": HAND_IN, "week/x/Ben/b": HAND_IN, "week/x/Cy/s.ipynb": STUDENTS}, "week/x/"),
        (
            {"week/x/A.zip": zipped({"a": HAND_IN}), "week/x/B/b": HAND_IN, "week/x/s.ipynb": STUDENTS},
            "week/x/",
        ),
        ({"week/x/Ana_1_assignsubmission_file/s.ipynb": STUDENTS, "week/x/s.ipynb": STUDENTS}, "week/x/"),
        (
            {
                "week/x/s.ipynb": STUDENTS,
                "z.ipynb": notebook(
                    "p = Path('week') / 'x'", "class_report(w, folder=p)", site={"skip": True}
                ),
            },
            "week/x/",
        ),
        ({"week/hand-ins-a/a": HAND_IN, "week/hand-ins.zip": zipped({"a": HAND_IN})}, "week/hand-ins-a/"),
    ],
)
def test_a_folder_of_hand_ins_is_known_in_any_shape_and_the_lessons_beside_it_stay(tmp_path, files, closed):
    folder = Folder(fill(tmp_path / "in", {"a.ipynb": PAGE, "week/lesson.ipynb": PAGE, **files}))
    notebooks, faults = read_folder(folder)
    assert [each.name for each in notebooks] == ["a.ipynb", "week/lesson.ipynb"] and faults == []
    assert [name for name in folder.left_out if name.startswith(closed)] == [closed]


@pytest.mark.parametrize(
    ("name", "files"), [("in", {"a": HAND_IN, "b": HAND_IN}), ("hand-ins", {"Ana/a": HAND_IN})]
)
def test_a_folder_of_hand_ins_is_never_itself_a_site(tmp_path, name, files):
    before = contents(fill(tmp_path / name, {**files, "s.ipynb": STUDENTS}).parent)
    with pytest.raises(SiteError, match="holds hand-ins"):
        build_site(tmp_path / "site", tmp_path / name)
    assert contents(tmp_path) == before


def test_a_build_spares_what_was_saved_from_a_draft(tmp_path):
    cells = notebook(
        f"{IMPORT}\nopen('before.txt', 'w').write('new');",
        "board = sw.replay(sw.Game(sw.Links(), seed=5), edit=True)",
        "sw.save(board.game, 'a.sol')\nsw.handout(board.game, path='a.html')\nsw.save(board.game, 'new.sol')",
        "for _ in 'ab':\n    with open('b.sol', 'w') as file:\n        file.write(sw.dumps(board.game))",
        text("[a](a.sol) [b](b.sol) [c](a.html) [d](new.sol) [e](before.txt)"),
    )
    saved = dict.fromkeys(["a.sol", "b.sol", "a.html", "before.txt"], b"annotated")
    folder = fill(tmp_path / "in", {"a.ipynb": cells, **saved})
    assert build_site(tmp_path / "site", folder) == []
    expected = saved | {"new.sol": RECORD.encode(), "before.txt": b"new"}
    assert contents(tmp_path / "site/files") == expected
    assert contents(folder) == expected | {"a.ipynb": cells.encode()}


def test_a_damaged_or_endless_zip_raises_nothing(tmp_path):
    file, sound, chance = (
        tmp_path / "a.zip",
        zipped({"a": b"x" * 99, "b.zip": zipped({"c": HAND_IN})}),
        random.Random(1),
    )
    kinds = set()
    for _ in range(300):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        file.write_bytes(data)
        kinds.add(private_content(file))
    assert kinds == {"", "a zip that holds a hand-in"}
    for _ in range(6):
        sound = zipped({"a.zip": sound})
    file.write_bytes(sound)
    assert private_content(file) == TOO_BIG
