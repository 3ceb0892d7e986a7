"""The built-in lessons, annotated deals and puzzles. Private: use the names in `solitaire_widget`.

A registered game's folder has the game's name, with `_` for `-`. Its lessons are in `rules.py`, `strategy.py`
and `middle_game.py`, and its annotated deals in `deals/`. A game may leave out any of these.
"""
