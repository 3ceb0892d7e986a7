"""Building a site from a folder of notebooks."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote

from ..copying.folder import course
from ..ui.widget import board_module
from . import runtime
from .faults import Fault, SiteError
from .linking import FILES
from .packing import archives, package_files
from .pages import TEMPLATES, Content, content_of, page_files, run
from .privacy.folder import Folder
from .privacy.guard import Private
from .privacy.notebooks import read_folder
from .reading import FRONT, Notebook, name_pages
from .writing import SERVICE_WORKER, our_files, version_of, write_site

_OUR_PYODIDE = "assets/pyodide/"
# Every visitor downloads what is kept for use offline, so an author's film is not.
_LARGEST_KEPT = 2_000_000


def build_site(
    target: Path,
    folder: Path | None = None,
    pyodide: Path | None = None,
    tell: Callable[[str], object] = lambda _: None,
) -> list[Fault]:
    """Build the notebooks in `folder`, or else the course. `tell` hears what is published and left out.

    A fault spoils only its own cell or notebook. Raises SiteError if there can be no site.
    """
    source = (folder or course()).resolve()
    if source.is_relative_to(target.resolve()):
        raise SiteError(f"{target} holds the notebooks. Give --site a folder of its own.")
    our_files(target)
    copied = runtime.pyodide_files(pyodide) if pyodide else {}
    authors = Folder(source)
    notebooks, faults = read_folder(authors)
    package = package_files()
    contents = _contents(notebooks, authors, package, tell)
    published = sorted({name for each in contents for name in each.read | each.linked})
    left_out = [f"Left out {name}: {why}" for name, why in authors.left_out.items() if name not in published]
    if not contents:
        nothing = f"There are no notebooks to publish in {source}."
        raise SiteError("\n".join([*map(str, faults), *left_out, nothing]))

    read = {f"{FILES}/{name}": (source / name).read_bytes() for each in contents for name in each.read}
    files = {f"{FILES}/{name}": (source / name).read_bytes() for each in contents for name in each.linked}
    # A stored board soon takes its picture's place, so a visitor fetches only those that they come to.
    pictures = {name: data for each in contents for name, data in each.pictures.items()}
    not_kept = {name for name, data in files.items() if len(data) > _LARGEST_KEPT}.union(pictures)
    title = contents[0].title if folder else "Solitaire"
    files |= (
        pictures | _assets(title) | {f"assets/{name}": data for name, data in archives(package, read).items()}
    )
    sizes = {name: len(copied[name]) if copied else size for name, size in runtime.SIZES.items()}
    address = _OUR_PYODIDE if copied else runtime.CDN
    site = {
        "site_title": title,
        "pyodide": address,
        "sizes": {**sizes, "python.bin": len(files["assets/python.bin"])},
    }
    worker = _script("service-worker")
    theirs = {_OUR_PYODIDE + name: data for name, data in copied.items()}
    version = version_of({**files, **theirs, **page_files(contents, {**site, "version": ""}), "": worker})
    files |= page_files(contents, {**site, "version": version})
    about = {
        "version": version,
        "files": [quote(name) for name in sorted(files) if name not in not_kept],
        "pyodide": address,
        "pyodideFiles": list(runtime.SIZES),
    }
    # Without .nojekyll, GitHub Pages leaves out files whose names start with an underscore.
    last = {".nojekyll": b"", SERVICE_WORKER: f"const SITE = {json.dumps(about)};\n".encode() + worker}
    write_site(target, theirs | files | last)
    if published:
        tell(f"Also published, for pages and boards that use them: {', '.join(published)}")
    for line in left_out:
        tell(line)
    return faults + [fault for each in contents for fault in each.faults]


def _contents(
    notebooks: list[Notebook], folder: Folder, package: Mapping[str, bytes], tell: Callable[[str], object]
) -> list[Content]:
    runs = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in package.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        for notebook in notebooks:
            try:
                runs.append(run(notebook, folder, Path(scratch)))
                tell(notebook.name)
            except Private as cause:
                folder.leave_out(notebook.name, str(cause))
    # Only now is it known which have pages, and so where links lead.
    kept = [each.notebook for each in runs]
    name_pages(kept)
    pages = {each.name: FRONT if each is kept[0] else each.page for each in kept}
    return [content_of(each, folder, pages) for each in runs]


def _assets(title: str) -> dict[str, bytes]:
    look = {
        path.name: path.read_bytes()
        for path in TEMPLATES.iterdir()
        if path.suffix != ".j2" and path.name[0] != "."
    }
    look["manifest.json"] = json.dumps({"name": title, **json.loads(look["manifest.json"])}).encode()
    scripts = {
        "site.js": _script("site"),
        "worker.js": _script("worker"),
        "board.js": board_module().encode(),
    }
    return {f"assets/{name}": data for name, data in (look | scripts).items()}


def _script(name: str) -> bytes:
    return (Path(__file__).with_name("browser") / f"{name}.bundle.js").read_bytes()
