"""Tournaments, from the sign-up to the prizes."""
