"""The SQL of the shop."""
