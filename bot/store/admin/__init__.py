"""What admins control: settings, house rules, bans and their log."""
