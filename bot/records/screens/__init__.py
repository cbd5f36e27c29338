"""What members see of history, leaderboards, goals and badges."""
