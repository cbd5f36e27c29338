"""SQLite: transactions, the ledger, saved tables, history and rankings. All SQL is here."""
