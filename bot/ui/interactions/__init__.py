"""How a command or a click comes in and is answered: routing, limits, options and the base cog."""
