"""What every feature needs of Discord: intake, routing, posts, roles and membership."""
