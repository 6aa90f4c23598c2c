"""One analyzer a file."""
