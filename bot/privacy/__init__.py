"""Exporting and deleting what is stored about a person or a server."""
