import re

import nbformat
import pytest
from nbclient import NotebookClient

import solitaire_widget as sw
from tests.support import ROOT

FOLDER = ROOT / "notebooks"
PATHS = sorted(FOLDER.glob("*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"


def text_of(path):
    return "\n".join(cell.source for cell in nbformat.read(path, 4).cells)


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_notebook_is_committed_clean_and_runs(path, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(path, 4)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    NotebookClient(notebook, timeout=500, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert 1 <= sum(WIDGET in output.get("data", ()) for output in outputs) <= 6


def test_each_notebook_leads_to_the_next_and_every_link_works():
    for path, following in zip(PATHS, [*PATHS[1:], PATHS[0]], strict=True):
        links = re.findall(r"\]\((?!https:|#)(.+?)\)", text_of(path))
        assert following.name in links and all((FOLDER / link).exists() for link in links)
    assert all(path.name in text_of(PATHS[0]) for path in PATHS[1:])


def test_the_app_never_speaks_of_run_all():
    for path in PATHS:
        for cell in nbformat.read(path, 4).cells:
            assert ("Run All" in cell.source) == ("not-in-app" in cell.metadata.get("tags", ())), path.name


def test_the_course_has_every_lesson_example_and_tip():
    course = "\n".join(map(text_of, PATHS))
    assert sorted(re.findall(r'sw\.lesson\("(.+)"\)', course)) == sorted(sw.lessons())
    assert re.findall(r'^sw\.replay\("(.+)"\)', course, re.M) == sw.examples()
    for tip in [*sw.bots.coach.tips("klondike"), *sw.bots.coach.tips("links")]:
        stated = re.search(rf"95% interval.*\n\n!\[With the tip: ([\d.]+%).*\]\(charts/{tip}\.svg\)", course)
        assert stated[1] in (FOLDER / "charts" / f"{tip}.svg").read_text("utf-8")
