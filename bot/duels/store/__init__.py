"""The SQL of duels."""
