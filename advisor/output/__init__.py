"""Turning results into text that is safe to show."""
