"""Exporting a person's data, and deleting a person's or a server's."""
