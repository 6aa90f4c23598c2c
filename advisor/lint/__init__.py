"""Checks on agent files."""
