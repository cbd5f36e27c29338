"""Words in every language, and reading the amounts and times that people type."""
