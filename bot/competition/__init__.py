"""What runs the leaderboards without an admin: the scoreboard, weeks, champions and seasons."""
