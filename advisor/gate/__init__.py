"""The guard stage: the only place where a proposal becomes an approved change."""
