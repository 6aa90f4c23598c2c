"""Ways to try a cheaper model without editing a file."""
