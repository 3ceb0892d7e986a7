"""Keeps pictures in the page that JupyterLab exports. Only the Jupyter server imports this."""

from __future__ import annotations

from typing import Any

from nbconvert.preprocessors import Preprocessor

from .render.picture import svg_in


class KeepPictures(Preprocessor):
    """A sanitised export turns an `<img>` into text, but lets an SVG output through."""

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        if getattr(self.parent, "sanitize_html", False):
            for output in cell.get("outputs", []):
                if svg := svg_in(output.get("data", {}).get("text/html", "")):
                    output.data = {"image/svg+xml": svg}
        return cell, resources
