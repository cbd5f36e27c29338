"""`/help`, the pages of the rules, and the answers to typed questions."""
