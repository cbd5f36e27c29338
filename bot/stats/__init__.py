"""`/stats`, which gathers a player's record from several features."""
