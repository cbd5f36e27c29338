"""The scoreboard, the weekly recap, the end of a season, and the replies that set them up."""
