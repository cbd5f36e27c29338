"""The SQL of admins' changes."""
