"""The `/casino` commands that belong to no other feature."""
