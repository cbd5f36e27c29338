"""The SQL of dailies, top-ups, gifts and the admins' report."""
