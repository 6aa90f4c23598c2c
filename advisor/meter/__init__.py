"""Transcripts, read into requests and runs."""
