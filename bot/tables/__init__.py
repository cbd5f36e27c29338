"""The async engine wrapper: one table per channel, with seats, a lock and a deadline."""
