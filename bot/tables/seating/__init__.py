"""Who sits at a table: betting, leaving, and waiting for a seat."""
