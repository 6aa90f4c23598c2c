"""Sorting past model calls by whether they needed a model."""
