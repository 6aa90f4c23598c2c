"""Diffs for `git apply`."""
