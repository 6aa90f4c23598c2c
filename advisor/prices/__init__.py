"""Model ids, rates and what tokens cost."""
