"""Drawing a table from what may be seen of it."""
