"""A notebook's page: its words, outputs and boards, in the template with the menu."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote

from bs4 import BeautifulSoup
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..table.svg import IMAGE_SOURCE
from .boards.trial import Live, try_boards
from .faults import Fault
from .linking import Linker
from .outputs import markdown_html, output_html
from .privacy.folder import Folder
from .reading import FRONT, Cell, Notebook
from .running import Output, run_notebook

TEMPLATES = Path(__file__).with_name("templates")


@dataclass
class Content:
    """`cells` are those that the browser runs. `linked` and `read` name files in the notebooks' folder.

    `pictures` are the files that stand in for its live boards.
    """

    notebook: Notebook
    title: str
    description: str
    html: str
    cells: list[dict[str, str]]
    linked: set[str]
    read: set[str]
    faults: list[Fault]
    pictures: dict[str, bytes]


class Run(NamedTuple):
    notebook: Notebook
    outputs: dict[int, list[Output]]
    live: Live
    faults: list[Fault]


def run(notebook: Notebook, folder: Folder, package: Path) -> Run:
    """Run its cells, and try its boards. `package` holds what a browser gets. Raises Private."""
    outputs, faults = run_notebook(notebook, folder)
    counts = {number: sum(output.is_board for output in shown) for number, shown in outputs.items()}
    live = try_boards(notebook, {number: n for number, n in counts.items() if n}, folder, package)
    return Run(notebook, outputs, live, faults + live.faults)


def content_of(ran: Run, folder: Folder, pages: Mapping[str, str]) -> Content:
    """`pages` gives each notebook's address."""
    notebook, outputs, live, faults = ran
    linker, whole = Linker(folder, notebook.name, pages), BeautifulSoup("", "html.parser")
    for cell in notebook.cells:
        html, causes = _cell_html(cell, outputs.get(cell.number, []), live)
        # Apart, so that a tag which one cell leaves open does not swallow the next.
        soup = BeautifulSoup(html, "html.parser")
        causes += linker.mend(soup, cell.attachments)
        faults += [Fault(notebook.name, cell.number, cause) for cause in dict.fromkeys(causes)]
        whole.extend([*soup.contents, "\n"] if html else [])
    _mark_up(whole)
    pictures = _pictures_out_of(whole)
    heading = whole.select_one(".prose h1")
    if heading and (lead := notebook.place.get("lead")):
        heading.insert_after(whole.new_tag("p", attrs={"class": "lead"}, string=lead))
    _mark_opening(whole)
    opening = whole.select_one(".prose p")
    title = (
        notebook.title or (heading.get_text().strip() if heading else "") or PurePosixPath(notebook.name).stem
    )
    description = " ".join(opening.get_text().split()) if opening else ""
    html = ("" if heading else f'<div class="prose"><h1>{escape(title)}</h1></div>\n') + str(whole)
    cells = list(live.cells.values())
    faults = sorted(faults)
    return Content(notebook, title, description, html, cells, linker.files, live.files, faults, pictures)


def _pictures_out_of(soup: BeautifulSoup) -> dict[str, bytes]:
    """Give each live board's picture a file of its own. They would be most of a page's size."""
    files = {}
    for image in soup.select(f'.live > img[src^="{IMAGE_SOURCE}"]'):
        svg = b64decode(str(image["src"]).removeprefix(IMAGE_SOURCE))
        files[name := f"assets/pictures/{sha256(svg).hexdigest()[:16]}.svg"] = svg
        image["loading"], image["src"] = "lazy", name
    return files


def _cell_html(cell: Cell, outputs: list[Output], live: Live) -> tuple[str, list[str]]:
    if not cell.is_code:
        html, causes = markdown_html(cell.source)
        return f'<div class="prose">{_closed(html)}</div>', causes
    parts, causes, boards = [], [], 0
    for output in outputs:
        html, more = output_html(output)
        causes += more
        if not output.is_board:
            parts += [f'<div class="output">{_closed(html)}</div>'] if html else []
        elif cell.number in live.stills:
            cause = live.stills[cell.number]
            why = f"This board is only a picture, since its code cannot run in a browser ({cause})."
            parts.append(f'<div class="output still">{html}<p class="why">{escape(why)}</p></div>')
        else:
            index = list(live.cells).index(cell.number)
            parts.append(f'<div class="live" data-cell="{index}" data-output="{boards}">{html}</div>')
            boards += 1
    return "\n".join(parts), causes


def _closed(html: str) -> str:
    """With every tag closed, and none closed that it did not open."""
    return str(BeautifulSoup(html, "html.parser"))


def _mark_up(soup: BeautifulSoup) -> None:
    # The page's own parts are found by these.
    taken = {"cells", "main", "menu", ""}
    for heading in soup.select(".prose :is(h1, h2, h3, h4, h5, h6):not([id])"):
        # As Jupyter names them, so that links to a heading still work.
        id = "-".join(heading.get_text().split())
        while id in taken:
            id += "-"
        taken.add(id)
        heading["id"] = id
    # A wide table scrolls by itself, by keyboard too, and does not widen the page.
    for wide in soup.select(":is(.prose, .output) :is(table, math[display=block])"):
        attributes = {"class": "wide", "tabindex": "0", "style": "display:block;overflow-x:auto"}
        wide.wrap(soup.new_tag("div" if wide.name == "table" else "span", attrs=attributes))


def _mark_opening(soup: BeautifulSoup) -> None:
    """A board with only headings above it gets the first screen. An author's order is never changed."""
    if board := soup.select_one(".live[data-cell]"):
        above = board.find_previous_siblings()[::-1]
        parts = [part for cell in above for part in cell.find_all(recursive=False)]
        titled = parts and parts[0].name == "h1"
        if titled and len(parts) < 3 and all(one.css.match(".prose > :is(h1, h2, .lead)") for one in parts):
            opening = board.wrap(soup.new_tag("div", attrs={"class": "opening"}))
            for at, cell in enumerate(above):
                opening.insert(at, cell)


def page_files(contents: Sequence[Content], site: Mapping[str, object]) -> dict[str, bytes]:
    """The first is the front page. `site` holds the template's variables that are the same on every page."""
    loader = FileSystemLoader(TEMPLATES)
    template = Environment(loader=loader, autoescape=True, undefined=StrictUndefined).get_template(
        "page.html.j2"
    )
    links = [
        (quote(each.notebook.page if index else FRONT), each.title) for index, each in enumerate(contents)
    ]
    files = {}
    for index, content in enumerate(contents):
        menu: dict[str, list[tuple[str, str, bool]]] = {}
        for other, (href, title) in zip(contents, links, strict=True):
            place = other.notebook.place
            group = place.get("group", other.notebook.name.rpartition("/")[0])
            menu.setdefault(group, []).append((href, place.get("label", title), other is content))
        files[content.notebook.page] = template.render(
            site,
            title=content.title,
            description=content.description,
            front=index == 0,
            menu=list(menu.items()),
            previous=links[index - 1] if index else None,
            next=links[index + 1] if index + 1 < len(links) else None,
            content=Markup(content.html),
            cells={"notebook": content.notebook.name, "cells": content.cells},
        ).encode(errors="replace")
    return {**files, FRONT: files[contents[0].notebook.page]}
