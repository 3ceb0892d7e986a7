"""Making a cell's links and pictures work from its page, with no request to another host."""

from __future__ import annotations

import os
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from .privacy.folder import Folder

FILES = "files"
_SOURCES = ("src", "poster", "data", "href", "xlink:href")
_REMOTE_STYLE = re.compile(r"""@import[^;]*;?|url\(\s*['"]?(?:https?:)?//[^)]*\)""", re.I)
_NO_STYLE = "It fetches a style or a font, or its style fetches a picture. That was left out."


class Linker:
    """`pages` gives each notebook's address, by its name. `files` collects those that the page points to."""

    def __init__(self, folder: Folder, notebook: str, pages: Mapping[str, str]) -> None:
        self.files: set[str] = set()
        self._folder, self._within = folder, posixpath.dirname(notebook)
        self._pages = {unicodedata.normalize("NFC", name): page for name, page in pages.items()}

    def mend(self, soup: BeautifulSoup, attachments: Mapping[str, Any]) -> list[str]:
        """Gives what could not be mended."""
        causes = []
        for tag in soup.find_all(["script", "link", "base", "meta"]):
            if tag.name == "script":
                causes.append("It has a script, which a site does not run. Show a chart as an image instead.")
            elif tag.name == "link":
                causes.append(_NO_STYLE)
            tag.extract()
        for tag in soup.find_all(True):
            if tag.name == "style" and _REMOTE_STYLE.search(tag.string or ""):
                tag.string = _REMOTE_STYLE.sub("", tag.string or "")
                causes.append(_NO_STYLE)
            if _REMOTE_STYLE.search(style := str(tag.get("style", ""))):
                tag["style"] = _REMOTE_STYLE.sub("", style)
                causes.append(_NO_STYLE)
            del tag["srcset"]
            for key in _SOURCES:
                if tag.has_attr(key) and (cause := self._mend(tag, key, attachments)):
                    causes.append(cause)
        return causes

    def _mend(self, tag: Tag, key: str, attachments: Mapping[str, Any]) -> str:
        given = str(tag[key]).strip()
        try:
            url = urlsplit(given)
        except ValueError:
            return _drop(tag, f"{given} is not an address.")
        if url.scheme == "attachment":
            name = given.partition(":")[2]
            forms = attachments.get(unquote(name), attachments.get(name))
            try:
                kind, data = next(iter(forms.items()))
                tag[key] = f"data:{kind};base64,{''.join(''.join(data).split())}"
            except (AttributeError, StopIteration, TypeError):
                return _drop(tag, f"It has no attachment {unquote(name)}.")
        elif url.netloc and tag.name != "a":
            words = str(tag.get("alt") or tag.get("title") or given)
            tag.name, tag.attrs, tag.can_be_empty_element = "a", {"href": given}, False
            tag.string = words
            return f"{given} is on another host, so it became a link. Put a copy beside the notebook."
        elif url.path and not (url.scheme or url.netloc):
            return self._local(tag, key, unquote(url.path), f"#{url.fragment}" if url.fragment else "")
        return ""

    def _local(self, tag: Tag, key: str, path: str, fragment: str) -> str:
        name = posixpath.normpath(posixpath.join(self._within, path))
        if page := self._pages.get(unicodedata.normalize("NFC", name)):
            tag[key] = quote(page) + fragment
        elif name.startswith("/") or name.split("/")[0] == "..":
            return _drop(tag, f"{path} is outside the notebooks' folder.")
        elif not os.path.isfile(self._folder.root / name):
            return _drop(tag, f"There is no file {path}.")
        elif name.lower().endswith(".ipynb"):
            # A notebook that is left out of the site.
            _drop(tag, "")
        elif objection := self._folder.objection(name):
            return _drop(tag, f"{path} was not published: it {objection}.")
        else:
            self.files.add(name)
            tag[key] = quote(f"{FILES}/{name}") + fragment
            if tag.name == "a" and name.lower().endswith(".sol"):
                tag["download"] = ""
        return ""


def _drop(tag: Tag, cause: str) -> str:
    """Its words stay."""
    words = str(tag.get("alt", ""))
    tag.name, tag.attrs, tag.can_be_empty_element = "span", {}, False
    tag.append(words)
    return cause
