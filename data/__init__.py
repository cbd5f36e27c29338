"""Read-only files that ship in the wheel."""
