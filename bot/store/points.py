"""The points that a day's goal earns, which both the table and the records name."""

GOAL_POINTS = 10
