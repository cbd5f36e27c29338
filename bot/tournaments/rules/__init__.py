"""A tournament's pure rules: seating, ranking, advancing and prizes."""
