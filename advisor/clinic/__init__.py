"""Keeping trivial code fixes away from models."""
