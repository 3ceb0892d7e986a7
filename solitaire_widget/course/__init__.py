"""The built-in lessons and annotated deals. Private: use the names in `solitaire_widget`.

A registered game's folder has the game's name, with `_` for `-`. Its `__init__` lists its lessons as `RULES`
and `STRATEGY`, and its annotated deals are in `deals/`. A game may leave out any of these.
"""
