"""What members see of duels."""
