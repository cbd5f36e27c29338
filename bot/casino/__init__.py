"""Work that spans the store and several tables: breaks, bans, seasons, deletion and upkeep."""
