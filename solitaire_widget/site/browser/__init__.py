"""What runs a site's cells in the visitor's browser. It needs nothing but Python."""
