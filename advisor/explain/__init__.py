"""Finding out what a word names, and explaining that."""
