"""The exact odds of a rule set, and the advice that follows from them. This package does no I/O."""
