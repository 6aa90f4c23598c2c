"""Fixes, made and verified in a scratch copy of the project."""
