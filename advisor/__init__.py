"""Advice on which Claude Code subagents can move to a cheaper model."""
