"""The players and servers that put a process under load."""
