"""Understanding what a member asks in their own words: a question about the game, or about a hand."""
