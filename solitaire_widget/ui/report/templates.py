"""Filling in the reports' HTML, in which all that is given stays text."""

from __future__ import annotations

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)


def render(name: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{name}.html.j2").render(**values)
