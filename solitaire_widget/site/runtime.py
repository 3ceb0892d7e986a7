"""Where a site gets Pyodide: from its CDN, or from a copy of its npm package."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path

from .faults import SiteError

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
# All that starting it asks for, with the sizes that a page's progress is measured against.
SIZES = {
    "pyodide.mjs": 17_758,
    "pyodide.asm.mjs": 1_250_259,
    "pyodide.asm.wasm": 9_597_892,
    "python_stdlib.zip": 2_545_550,
    "pyodide-lock.json": 119_077,
}


def pyodide_files(folder: Path) -> dict[str, bytes]:
    advice = f"Run `npm install pyodide@{VERSION}`, and give --pyodide node_modules/pyodide."
    if not folder.is_dir():
        raise SiteError(f"There is no folder {folder}. {advice}")
    # First, since another version may lack some of the files.
    if (folder / "package.json").is_file():
        version = None
        with suppress(ValueError, LookupError, TypeError):
            about = json.loads((folder / "package.json").read_bytes())
            version = about["version"] if about["name"] == "pyodide" else None
        if version is None:
            raise SiteError(f"{folder} is not Pyodide's npm package: its package.json is another's. {advice}")
        if version != VERSION:
            raise SiteError(f"{folder} has Pyodide {version}, and a site needs {VERSION}. {advice}")
    for name in ("package.json", *SIZES):
        if not (folder / name).is_file():
            raise SiteError(f"{folder} is not Pyodide's npm package: it has no {name}. {advice}")
    return {name: (folder / name).read_bytes() for name in SIZES}
