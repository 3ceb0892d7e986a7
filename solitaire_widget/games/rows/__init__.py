"""What games share whose cards lie in rows that cover each other.

`shape` and `layout` serve any such game. The rest is for those that take a pyramid apart in pairs.
"""
