"""The ledger: where tokens and dollars went."""
