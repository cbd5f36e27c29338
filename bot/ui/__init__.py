"""What players see: embeds, buttons, pictures and translations."""
