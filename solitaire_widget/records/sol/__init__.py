"""Our own record format."""
