"""Duels: two members play the same ten hands, each in their own time."""
