"""What the browser keeps. Python decides what that is; the browser only reads and writes text."""
