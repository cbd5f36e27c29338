"""`upcard demo`: the real bot on simcord, an offline Discord with a page in the browser."""
