"""Selling titles and roles for chips."""
