"""Chips: the ledger, players, dailies, gifts, holds and the audit."""
