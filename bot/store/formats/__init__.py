"""The JSON that is stored for rounds and tables.

These types are the store's own, so that changing a class of the engine cannot change what a stored value
means. A field that equals its default is left out: never change a default. A new field needs a default that
keeps old values' meaning, and a new migration, so that an older release refuses the file.
"""
