"""The SQL of history, leaderboards, skill, goals and badges."""
