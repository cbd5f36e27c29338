"""A table, and a private hand at a face-down one."""
