"""The real bot as its own process, on the loopback Discord."""
