"""The commands of the coach and the daily challenge."""
