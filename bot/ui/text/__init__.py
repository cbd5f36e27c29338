"""Words in and out: languages, escaping, and typed amounts and durations."""
