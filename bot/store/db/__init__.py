"""The database itself: connections, files, migrations, one server's transaction, and stored formats."""
