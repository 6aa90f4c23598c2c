"""Whether a model change paid off."""
