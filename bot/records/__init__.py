"""What a player's rounds add up to: history, leaderboards, skill, goals and badges."""
