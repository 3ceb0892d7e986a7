"""Other programs' deal formats."""
