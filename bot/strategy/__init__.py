"""Exact odds of a rule set, and the advice that follows from them. Pure."""
