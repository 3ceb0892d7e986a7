"""Reading the tags at the top of a record: the version, the rules, the deal and the user's own."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace

from ...core.cards import Card, parse_cards
from ...core.deal import GAP, Deal, cards_in
from ...core.engine import referee_of
from ...core.game import Game, bare_copy
from ...core.moves import Notation
from ...core.rules import Rules
from ...core.unknown import check_suits
from ...core.words import shown
from ...games import GAMES, MENU, rules_named
from ..decks import best_fit
from ..foreign.common import check_rules, rules_in
from ..foreign.pysol import numbered_deal
from ..source import SEVERAL, NewerVersion, Source
from .syntax import QUOTES, Tag, cased, key_of, opening_tags, titled, value_of
from .vocabulary import LATER, PILES, VERSION, Vocabulary, alike, meant, vocabulary_of

_WORDS = {
    **dict.fromkeys(("yes", "true", "on"), True),
    **dict.fromkeys(("no", "false", "off"), False),
    **dict.fromkeys(("unlimited", "none"), None),
}
_FIRST_TAG = re.compile(rf"\s*(\[)\s*version\s*[{QUOTES}]?(\d{{1,9}})", re.IGNORECASE)


def is_saved(tags: list[Tag], rules: Rules) -> bool:
    """Whether a header has every tag that `dumps` always writes, as a typed one seldom does."""
    return {"version", "game", "auto", "tableau", *_options(rules)} <= {tag.key for tag in tags}


def _options(rules: Rules) -> list[str]:
    return [key_of(field.name) for field in fields(rules)]


def check_version(source: Source) -> None:
    """Looks at the first tag alone, since the rest of a newer record may not even cut into tokens."""
    if first := _FIRST_TAG.match(source.text):
        _check_version(source, int(first[2]), first.start(1))


def _check_version(source: Source, version: int, at: int) -> None:
    if version > VERSION:
        cause = f"This record is version {version}, and only {VERSION} can be read. Upgrade solitaire-widget."
        raise source.error(at, cause, NewerVersion)
    if version < 1:
        raise source.error(at, "Versions start at 1.")


def _game_named(source: Source, tags: Iterable[Tag], given: Rules | None) -> Rules | None:
    """A first look at which game it is. Any fault is left for the full reading to report."""
    with suppress(ValueError):
        for tag in tags:
            if tag.key == "game":
                return rules_named(value_of(source, tag))
    return given


def notation_in(source: Source, given: Rules | None) -> Notation:
    """How the moves of this record are written."""
    return referee_of(_game_named(source, opening_tags(source), given) or MENU[0]).notation


def read_header(source: Source, tags: list[Tag], rules: Rules | None) -> Game:
    """The game that the tags set up, before any move."""
    known = vocabulary_of(_game_named(source, tags, rules))
    ours: dict[str, Tag] = {}
    theirs: dict[str, str] = {}
    for tag in tags:
        name = cased(tag.name) if tag.key else tag.name
        if tag.key in ours or (tag.key not in known.settings and name in theirs):
            again = f" {SEVERAL}" if tag.key in ("version", "game") else ""
            raise source.error(tag.at, f"The tag {shown(tag.name)} is given twice.{again}")
        if tag.key in known.settings:
            ours[tag.key] = tag
        else:
            theirs[name] = value_of(source, tag)
    if version := ours.get("version"):
        _check_version(source, _number(source, version), version.at)
    _check_slips(source, tags, _rules(source, known, ours, rules) if rules or "game" in ours else None)
    may_vary = rules is None and ours.keys().isdisjoint(known.options)
    game = _start(source, ours, _rules(source, known, ours, rules), may_vary)
    game.tags = {"Title": source.title, **theirs} if source.title else theirs
    return game


def _check_slips(source: Source, tags: list[Tag], rules: Rules | None) -> None:
    """Nothing that was meant as a setting or a note may pass for the user's own words."""
    known = vocabulary_of(rules)
    given = {tag.key: value_of(source, tag) for tag in tags if tag.key in known.settings}
    options = _options(rules) if rules else []
    saved = rules is not None and is_saved(tags, rules)

    def check_loose(words: str, within: Source, at: int) -> None:
        # A setting with a bracket or both left out, on a line above the tags or at the end of another tag.
        names = "|".join([*options, "auto"])
        pattern = rf"(?:^\W{{0,3}}|\s(?=\w+ [{QUOTES}]))({names})\W{{1,3}}(\w+)\W{{0,3}}$"
        for loose in re.finditer(pattern, words, re.IGNORECASE | re.MULTILINE):
            key = loose[1].lower()
            if key not in given and known.fits(key, loose[2]):
                cause = f'A setting needs brackets of its own: [{loose[1]} "{loose[2]}"].'
                raise within.error(at + loose.start(1), cause)

    check_loose(source.heading, Source(source.heading, source.typed), 0)
    for tag in tags:
        if tag.key in known.settings:
            continue
        if tag.body[:1] not in QUOTES and tag.body[-1:] in QUOTES:
            check_loose(tag.body, source, tag.body_at)
        if name := meant(known, tag.key, value_of(source, tag), given, options):
            cause = (
                f"There is no tag {tag.name}. Did you mean {titled(known.options.get(name, name))}? "
                f'If it is a tag of your own, put its name in quotes: ["{tag.name}" "…"].'
            )
            # Stored games have such names without quotes, each on the line under the last tag.
            in_place = source.text.endswith("]\n", 0, tag.at) and not alike(known, tag.key)
            source.doubt(tag.at, cause, saved=saved and in_place)


def _setting(source: Source, tag: Tag) -> object:
    word = value_of(source, tag).lower()
    return _number(source, tag) if word.isdecimal() else _WORDS.get(word, word)


def _number(source: Source, tag: Tag, word: str | None = None) -> int:
    word = value_of(source, tag) if word is None else word
    with source.blame(tag.body_at):
        if not word.isdecimal():
            raise ValueError(f"{tag.name} needs a whole number, 0 or more, not {shown(word)}.")
        return int(word)


def _rules(source: Source, known: Vocabulary, tags: dict[str, Tag], given: Rules | None) -> Rules:
    if named := tags.get("game"):
        with source.blame(named.body_at):
            rules = rules_named(value_of(source, named))
        if given and given.name == rules.name:
            rules = given
    elif given:
        rules = given
    else:
        example = f'[Game "{next(iter(GAMES))}"] [Seed "7"]'
        raise source.error(0, f"No game is named. A record starts with tags such as {example}.")
    for key, tag in tags.items():
        if key in known.options:
            option = {known.options[key]: _setting(source, tag)}
            with source.blame(tag.body_at):
                rules_named(rules.name, **option)  # Explains an option that this game lacks.
                rules = replace(rules, **option)
    if given and rules != given:
        raise source.error(named.at if named else 0, f"This record is for {rules}, but rules= is {given}.")
    return rules


def _start(source: Source, tags: dict[str, Tag], rules: Rules, may_vary: bool) -> Game:
    """With `may_vary`, nothing has set the game's options, so its cards may."""
    setting = _setting(source, tags["auto"]) if "auto" in tags else True
    auto = setting == LATER or setting
    if not isinstance(auto, bool):
        raise source.error(tags["auto"].body_at, f'Auto must be "yes", "no" or "{LATER}".')
    games = []
    if tag := tags.get("seed"):
        games.append((tag, Game(rules, seed=_number(source, tag), auto=auto)))
    if tag := tags.get("pysolfc"):
        with source.blame(tag.body_at):
            check_rules(rules, rules_in("pysol"))
            games.append((tag, Game(rules, deal=numbered_deal(value_of(source, tag), rules), auto=auto)))
    if tag := tags.get("tableau"):
        with source.blame(tag.at):
            deal = _deal(source, tags, rules)
            if may_vary and not games:
                rules = best_fit(cards_in(deal), [rules, *(one for one in MENU if one.name == rules.name)])
            games.append((tag, Game(rules, deal=deal, auto=auto)))
    elif tag := next((tags[key] for key in vocabulary_of(rules).deal if key in tags), None):
        raise source.error(tag.at, f"{tag.name} is part of a deal, so it needs a Tableau tag too.")
    if not games:
        raise source.error(0, 'No cards are dealt. Add a tag such as [Seed "7"], or Tableau and Stock.')
    first, game = games[0]
    for tag, other in games[1:]:
        if other.deal != game.deal:
            raise source.error(tag.at, f"{first.name} and {tag.name} give different deals. Remove one.")
    return as_laid_out(game) if setting == LATER and game.auto else game


def as_laid_out(game: Game) -> Game:
    """The same deal with no moves, starting before any automatic one."""
    start = bare_copy(game, referee_of(game.rules).start(game.deal))
    start.tags = game.tags
    return start


def _deal(source: Source, tags: dict[str, Tag], rules: Rules) -> Deal:
    def cards(tag: Tag, text: str) -> list[Card]:
        found: list[Card] = []
        for word in [] if text.strip() in ("-", "–") else text.replace(",", " ").split():
            try:
                found += parse_cards([word])
                check_suits(rules, found[-1:])
            except ValueError as error:
                place = re.search(rf"(?<!\w){re.escape(word)}(?!\w)", tag.body)
                raise source.error(tag.body_at + (place.start() if place else 0), str(error)) from None
        return found

    def row(tag: Tag, text: str) -> list[Card | None]:
        words = text.replace(",", " ").split()
        if GAP not in words:
            return [*cards(tag, text)]
        return [card for word in words for card in ([None] if word == GAP else cards(tag, word))]

    own = {name: tags[key] for key, name in vocabulary_of(rules).own_piles.items() if key in tags}
    tableau, hidden = tags["tableau"], tags.get("hidden")
    piles = {key: cards(tags[key], value_of(source, tags[key])) for key in PILES if key in tags}
    return Deal(
        [row(tableau, column) for column in value_of(source, tableau).split("/")],
        hidden=[_number(source, hidden, n) for n in re.findall(r"[^\s,/]+", value_of(source, hidden))]
        if hidden
        else None,
        redeals=_number(source, tags["redeals"]) if "redeals" in tags else 0,
        piles={name: row(tag, value_of(source, tag)) for name, tag in own.items()},
        **piles,
    )
