"""Small folders of notebooks, and the pages built from them."""

import gzip
import io
import json
import zipfile

from bs4 import BeautifulSoup

IMPORT = "import solitaire_widget as sw"


def text(source, **more):
    return {"cell_type": "markdown", "metadata": {}, "source": source, **more}


def code(source, **metadata):
    return {"cell_type": "code", "metadata": metadata, "source": source, "outputs": []}


def notebook(*cells, **metadata):
    """A string is a code cell."""
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    return json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def archived(site):
    """What a browser unpacks before its first board."""
    with zipfile.ZipFile(io.BytesIO(gzip.decompress((site / "assets/python.bin").read_bytes()))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def page(site, name="index.html"):
    return BeautifulSoup((site / name).read_text("utf-8"), "html.parser")


def cells_of(soup):
    return [cell["code"] for cell in json.loads(soup.select_one("main #cells").string)["cells"]]


def header(site):
    line = (site / "service-worker.js").read_text("utf-8").partition("\n")[0]
    return json.loads(line.removeprefix("const SITE = ").removesuffix(";"))
