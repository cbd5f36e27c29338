"""The SQL and the files of backups, restores and the audit."""
