"""Importing balances from another bot's file, and exporting them."""
