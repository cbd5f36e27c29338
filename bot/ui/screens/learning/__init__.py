"""What teaches the game: the rules, the coach and the strategy chart."""
