"""The rows of tables and their threads."""
