"""Wasteful patterns in sessions."""
