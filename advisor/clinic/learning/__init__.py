"""Turning a finding that recurs into an ast-grep rule."""
