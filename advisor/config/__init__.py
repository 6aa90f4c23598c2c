"""The sections of `advisor.toml`, one module each, and their loader."""
