"""Putting a site in its folder, and never over anything else."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from ..records.files import write_safely
from .faults import SiteError

# Lists the files that a build wrote, each with its digests. Only those are ever replaced or removed.
LIST = ".solitaire-widget-site.json"
SERVICE_WORKER = "service-worker.js"


def version_of(files: Mapping[str, bytes]) -> str:
    each = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    return hashlib.sha256(json.dumps(each, sort_keys=True).encode()).hexdigest()[:16]


def our_files(folder: Path) -> dict[str, str]:
    """The digests of the last build's files that are still there.

    Raises SiteError unless the folder is new, empty, or a site that nobody has edited.
    """
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Give --site a new or empty folder.")
    try:
        listed = json.loads((folder / LIST).read_bytes())
    except (OSError, ValueError, RecursionError):
        listed = None
    if isinstance(listed, list | dict) and all(isinstance(name, str) for name in listed):
        there = (name for name in listed if os.path.isfile(folder / name) and _is_inside(folder, name))
        found = {name: (folder / name).read_bytes() for name in there}
        if isinstance(listed, dict):
            edited = [name for name, data in found.items() if _digest(data) not in str(listed[name]).split()]
        else:
            edited = _edited_without_digests(folder, listed, found)
        if edited:
            raise SiteError(
                f"Nothing was written, since this was changed by hand in {folder}: {', '.join(edited)}. "
                "Make the change in the notebook, move each such file out of the site, and build again."
            )
        return {name: _digest(data) for name, data in found.items()}
    # A fresh clone of a host's repository has .git, and perhaps its own domain's name.
    if folder.exists() and any(path.name[0] != "." and path.name != "CNAME" for path in folder.iterdir()):
        raise SiteError(
            f"{folder} has files in it, and is not a site that this command built, so it was left alone. "
            "Give --site a new or empty folder."
        )
    return {}


def _edited_without_digests(folder: Path, listed: Collection[str], found: Mapping[str, bytes]) -> list[str]:
    """A site of 0.1.0 lists only names. But its version is a digest of it all, but for that version."""
    head, _, worker = found.get(SERVICE_WORKER, b"").partition(b"\n")
    version = head.partition(b'"version": "')[2].partition(b'"')[0]
    files = {
        name: data if "/" in name else data.replace(b'data-version="%b"' % version, b'data-version=""', 1)
        for name, data in found.items()
        if name not in (SERVICE_WORKER, ".nojekyll")
    }
    if version_of({**files, "": worker}).encode() == version:
        return []
    built = (folder / LIST).stat().st_mtime_ns
    later = [name for name in found if (folder / name).stat().st_mtime_ns > built]
    # A file that is gone changes the digest too, and is nobody's work.
    if later or {*listed} - {*found, ".nojekyll"}:
        return later
    raise SiteError(
        f"A file in {folder} was changed by hand, and its list is too old to say which, so nothing was "
        "written. Give --site a new or empty folder."
    )


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given, so that the file which announces a new version can come last."""
    ours = our_files(folder)
    # On some disks Rules.html and rules.html are one file.
    known = {name.casefold(): name for name in ours}
    for name, data in files.items():
        path, twin = folder / name, folder / known.get(name.casefold(), name)
        if not _is_inside(folder, name):
            raise SiteError(f"{path} leads out of the site's folder, so nothing was written. Move it away.")
        is_ours = name.casefold() in known and twin.exists() and path.exists() and path.samefile(twin)
        if path.exists() and not is_ours and not (path.is_file() and path.read_bytes() == data):
            raise SiteError(f"{path} was not written by this command, so nothing was written. Move it away.")
    folder.mkdir(parents=True, exist_ok=True)
    digests = {name: _digest(data) for name, data in files.items()}
    # First, and with both digests, so that a build which is cut short can be run again.
    _write_list(folder, {name: f"{ours.get(name, '')} {digests.get(name, '')}" for name in ours | digests})
    for name in ours.keys() - files.keys():
        _remove(folder, name)
    for name, data in files.items():
        path = folder / name
        if not (path.is_file() and path.read_bytes() == data):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_safely(data, path)
    _write_list(folder, digests)


def _digest(data: bytes) -> str:
    # Git on Windows changes line endings, which is no edit.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() / name == (folder / name).resolve() and not Path(name).is_absolute()


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in list(Path(name).parents)[:-1]:
            (folder / parent).rmdir()


def _write_list(folder: Path, digests: Mapping[str, str]) -> None:
    write_safely(json.dumps(digests, indent=0, sort_keys=True).encode() + b"\n", folder / LIST)
