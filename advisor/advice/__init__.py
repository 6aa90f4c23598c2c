"""From definitions and runs to a plan."""
