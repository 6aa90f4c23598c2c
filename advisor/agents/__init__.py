"""Agent files and settings, read as Claude Code reads them."""
