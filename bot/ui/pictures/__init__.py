"""Pictures for embeds: pure functions from plain values to PNG bytes, fit to run in a worker process."""
