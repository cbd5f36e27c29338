"""Tournaments in the database: their rows, signing up, and each step from the start to the prizes."""
