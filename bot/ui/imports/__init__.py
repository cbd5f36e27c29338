"""Keeping an uploaded file of balances, and reading it in the helper process."""
