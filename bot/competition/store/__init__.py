"""The SQL of the scoreboard, weeks, champions and seasons."""
