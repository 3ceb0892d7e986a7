"""The built-in lessons: one module a notebook, each listed in `catalogue`."""
