"""What every feature stores through: transactions, the ledger, accounts, holds and settings."""
