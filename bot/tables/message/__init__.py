"""Keeping a table's messages current, and answering the presses on them."""
