"""The database that keeps what the meter read."""
