"""The real bot in simcord, in this process or in a browser."""
