"""The screens of a table, and of a private hand at a face-down table."""
