"""The plumbing of calls to Discord: their faults, budgets and timeouts, and its time, roles and threads."""
