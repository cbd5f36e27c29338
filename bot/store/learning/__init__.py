"""What a player has learnt: their recent decisions, practice and the daily challenge."""
