"""What admins and moderators do: settings, house rules, bans and the log."""
