"""`solitaire-widget --site`: its folder, its Pyodide and its exit status."""

import json
import mimetypes
import os
import queue
import re
import shlex
import threading
import webbrowser
import zipfile
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote
from urllib.request import ProxyHandler, build_opener

import pytest

from solitaire_widget import cli
from solitaire_widget.copying.folder import course
from solitaire_widget.site import runtime, writing
from solitaire_widget.site.command import typed
from solitaire_widget.site.packing import stripped
from solitaire_widget.site.privacy.folder import Folder
from solitaire_widget.site.privacy.notebooks import read_folder
from solitaire_widget.site.writing import LIST, _digest
from tests.site.folders import archived, contents, fill, header, notebook, page, text
from tests.support import ROOT

PYODIDE = {
    "package.json": json.dumps({"name": "pyodide", "version": runtime.VERSION}),
    **dict.fromkeys(runtime.SIZES, "12345"),
}


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Builds `in` to `site`, and gives the exit status and the errors."""
    monkeypatch.chdir(tmp_path)
    fill(tmp_path / "in", {"a.ipynb": notebook(text("# A")), "b.ipynb": notebook(text("![x](x/y.png)"))})
    fill(tmp_path / "in", {"x/y.png": "picture"})

    def command(*more):
        status = cli.main(["--site", "site", "--folder", "in", *more])
        return status, capsys.readouterr().err

    return command


def test_a_site_lists_all_its_files_and_names_no_host_but_the_cdn(command, tmp_path):
    assert command() == (0, "")
    site, about = tmp_path / "site", header(tmp_path / "site")
    assert set(map(unquote, about["files"])) == contents(site).keys() - {
        LIST,
        ".nojekyll",
        "service-worker.js",
    }
    soup = page(site)
    assert soup.html["data-version"] == about["version"]
    assert soup.html["data-pyodide"] == about["pyodide"] == runtime.CDN
    assert json.loads(soup.html["data-sizes"])["python.bin"] == (site / "assets/python.bin").stat().st_size
    for tag in soup.select("[src], [href]"):
        assert (site / re.split("[?#]", tag.get("src") or tag["href"])[0]).exists()


def test_a_fault_is_in_the_exit_status_and_the_pages_are_still_built(command, tmp_path):
    (tmp_path / "in/x/y.png").unlink()
    status, errors = command()
    assert status == 1 and "b.ipynb, cell 1: There is no file x/y.png." in errors
    assert (tmp_path / "site/b.html").exists()


def test_a_rebuild_changes_the_version_only_with_the_contents_and_removes_only_its_own(command, tmp_path):
    site, theirs = tmp_path / "site", {"CNAME": "a.example", ".git/HEAD": "main"}
    fill(site, theirs)
    command()
    first = contents(site)
    assert command()[0] == 0 and contents(site) == first
    versions = {header(site)["version"]}
    fill(tmp_path / "in", {"x/y.png": "another"})
    command()
    versions.add(header(site)["version"])
    fill(site, {"mine.html": "mine", "assets/mine.css": "mine"})
    (tmp_path / "in/b.ipynb").unlink()
    assert command()[0] == 0 and len(versions | {header(site)["version"]}) == 3
    assert contents(site).keys() ^ first.keys() == {"b.html", "files/x/y.png", "mine.html", "assets/mine.css"}
    assert theirs.keys() < contents(site).keys() and not (site / "files").exists()


def test_nothing_of_anothers_is_written_over(command, tmp_path):
    site = fill(tmp_path / "site", {"index.html": "mine"})
    status, errors = command()
    assert status == 1 and "left alone" in errors and contents(site) == {"index.html": b"mine"}
    (site / "index.html").unlink()
    command()
    before = contents(fill(site, {"c.html": "mine"}))
    fill(tmp_path / "in", {"c.ipynb": notebook(text("# C"))})
    status, errors = command()
    assert status == 1 and "c.html was not written by this command" in errors and contents(site) == before


@pytest.mark.parametrize("name", ["a.html", "b.html", "assets/site.css"])
def test_a_rebuild_stops_at_a_file_edited_by_hand_and_changes_nothing(command, tmp_path, name):
    command()
    site = tmp_path / "site"
    (site / "index.html").write_bytes((site / "index.html").read_bytes().replace(b"\n", b"\r\n"))
    fill(site, {name: (site / name).read_bytes() + b" "})
    fill(tmp_path / "in", {"a.ipynb": notebook("open('ran', 'w').close()")})
    (tmp_path / "in/b.ipynb").unlink()
    before = contents(tmp_path)
    status, errors = command()
    assert status == 1 and "Nothing was written" in errors and f": {name}. " in errors
    assert contents(tmp_path) == before
    (site / name).unlink()
    fill(tmp_path / "in", {"a.ipynb": notebook(text("# New"))})
    assert command() == (0, "") and page(site).h1.get_text() == "New"


def test_a_build_that_was_cut_short_can_be_run_again(command, tmp_path, monkeypatch):
    command()
    fill(tmp_path / "in", {"a.ipynb": notebook(text("# New"))})
    write = writing.write_safely
    with monkeypatch.context() as patch:
        patch.setattr(
            writing,
            "write_safely",
            lambda data, path: write(data, path / "x" if path.name == "b.html" else path),
        )
        assert command()[0] == 1
    assert command() == (0, "")


@pytest.mark.parametrize("edit", [None, "named", "unnamed"])
def test_a_site_of_the_last_release_is_rebuilt_unless_it_was_edited(command, tmp_path, edit):
    site = fill(tmp_path / "site", json.loads(Path(__file__).with_name("site_0.1.0.json").read_bytes()))
    if edit:
        fill(site, {"old.html": (site / "old.html").read_bytes() + b" "})
    for path in site.rglob("*"):
        os.utime(path, (0, 1 + (edit == "named" and path.name == "old.html")))
    before = contents(site)
    status, errors = command()
    if edit:
        assert status == 1 and "changed by hand" in errors and contents(site) == before
        assert ("old.html" in errors) == (edit == "named")
    else:
        assert status == 0 and not (site / "old.html").exists() and not (site / "files/.env").exists()


def test_a_spoilt_list_or_a_link_leads_to_no_file_outside_the_site(command, tmp_path):
    command()
    site, outside = tmp_path / "site", fill(tmp_path / "outside", {"keep": "mine"})
    (site / "link").symlink_to(outside)
    names = dict.fromkeys(["../outside/keep", str(outside / "keep"), "link/keep", "\0"], _digest(b"mine"))
    (site / LIST).write_text(json.dumps(json.loads((site / LIST).read_text()) | names))
    assert command()[0] == 0
    (site / "a.html").unlink()
    (site / "a.html").symlink_to(outside / "keep")
    assert "leads out of the site's folder" in command()[1] and contents(outside) == {"keep": b"mine"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--site", "in"], "holds the notebooks"),
        (["--site", "in/a.ipynb"], "is a file"),
        (["--site", "in/a.ipynb/site"], "could not be built"),
        (["--folder", "nowhere"], "There is no folder"),
        (["--folder", "in/x"], "There are no notebooks"),
        (["--pyodide", "nowhere"], "There is no folder"),
        (["--pyodide", "in"], "it has no package.json"),
    ],
)
def test_a_wrong_path_is_named_and_nothing_is_written(command, tmp_path, options, cause):
    before = contents(tmp_path)
    status, errors = command(*options)
    assert status == 1 and cause in errors and contents(tmp_path) == before


@pytest.mark.parametrize(
    "options",
    [
        ["--pyodide", "x"],
        ["--site", "x", "--app"],
        ["--site", "x", "--port=1"],
        ["--preview", "x", "--site", "x"],
    ],
)
def test_options_that_do_not_go_together_are_refused(command, options):
    with pytest.raises(SystemExit, match="2"):
        cli.main(options)


def test_the_printed_command_previews_the_site_whatever_the_system_calls_a_script(
    command, tmp_path, capsys, monkeypatch
):
    assert cli.main(["--site", "my site", "--folder", "in"]) == 0
    _, _, module, *options = shlex.split(capsys.readouterr().out.splitlines()[-1])
    fill(tmp_path / "my site", {"a.mjs": "", "a.wasm": ""})
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    monkeypatch.setattr(webbrowser, "open", (opened := queue.Queue()).put)
    types = []

    def serve_three(server):
        address = opened.get()
        for name in ("assets/site.js", "a.mjs", "a.wasm"):
            threading.Thread(target=server.handle_request).start()
            with build_opener(ProxyHandler({})).open(address + name) as response:
                types.append(response.headers.get_content_subtype())
        assert cli.main([*options, "--port", str(server.server_port)]) == 1
        raise KeyboardInterrupt

    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", serve_three)
    assert module == cli.__name__ and cli.main(options) == 0 and types == ["javascript", "javascript", "wasm"]
    assert cli.main(["--preview", "in"]) == 1
    assert re.search("Try another --port.*is not a site", capsys.readouterr().err, re.S)


def test_a_printed_command_suits_both_shells_of_windows():
    words = [r"C:\Program Files\Python\python.exe", "-m", r"C:\R&D", r"C:\Ana's site", r"C:\site"]
    expected = r"""C:\"Program Files"\Python\python.exe -m "C:\R&D" "C:\Ana's site" C:\site"""
    assert typed(words, windows=True) == expected


def test_pyodide_is_copied_in_if_it_is_the_right_one(command, tmp_path):
    folder, site = fill(tmp_path / "npm", PYODIDE), tmp_path / "site"
    assert command("--pyodide", "npm") == (0, "")
    assert contents(site / "assets/pyodide").keys() == runtime.SIZES.keys()
    assert page(site).html["data-pyodide"] == header(site)["pyodide"] == "assets/pyodide/"
    assert not any(b"jsdelivr" in data for data in contents(site).values())
    (folder / "pyodide.asm.wasm").unlink()
    assert "it has no pyodide.asm.wasm" in command("--pyodide", "npm")[1]
    fill(folder, {"package.json": '{"name": "pyodide", "version": "0.1.0"}'})
    assert f"has Pyodide 0.1.0, and a site needs {runtime.VERSION}" in command("--pyodide", "npm")[1]
    fill(folder, {"package.json": '{"name": "mine"}'})
    assert "its package.json is another's" in command("--pyodide", "npm")[1]
    assert command()[0] == 0 and not (site / "assets/pyodide").exists()


def test_the_cdns_pyodide_is_the_one_that_is_tested():
    assert json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"] == runtime.VERSION
    assert f"pyodide@{runtime.VERSION}" in (ROOT / "docs/site.md").read_text("utf-8")


def test_with_no_folder_the_course_is_built_and_not_copied(tmp_path, monkeypatch):
    notebooks, faults = read_folder(Folder(course()))
    assert faults == [] and notebooks[0].name == "00-start-here.ipynb"
    small = fill(tmp_path / "course", {"a.ipynb": notebook(text("# The course"))})
    monkeypatch.setattr("solitaire_widget.site.build.course", lambda: small)
    monkeypatch.chdir(tmp_path)
    assert cli.main(["--site", "site"]) == 0 and page(tmp_path / "site").h1.get_text() == "The course"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["course", "site"]


def test_the_browser_gets_only_the_python_that_it_runs(command, tmp_path):
    command()
    names = archived(tmp_path / "site")
    assert {"solitaire_widget/site/browser/page.py", "solitaire_widget/course/links/daily.txt"} < set(names)
    assert not [name for name in names if re.search(r"\.(js|pyc|ipynb|css)$|cli\.py|site/build", name)]
    later = zipfile.ZipFile(tmp_path / "site/assets/puzzles.zip").namelist()
    assert "solitaire_widget/course/links/puzzles.jsonl" in later and not set(later) & set(names)
    source = b'"Words"\nclass A:\n    "Words"\n    x: int  # Why.\n    def f(a: int) -> int:\n        "W"'
    assert stripped(source) == b"class A:\n    x: int\n\n    def f(a):\n        pass"
