"""What runs the leaderboards without an admin: the scoreboard, the weeks, the champions and the seasons."""
