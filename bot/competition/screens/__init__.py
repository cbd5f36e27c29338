"""The scoreboard, the recap and a season's announcement."""
