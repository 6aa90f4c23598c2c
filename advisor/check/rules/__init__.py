"""One session rule a file."""
