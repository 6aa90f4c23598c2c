"""Opt-in calls to the Anthropic API."""
