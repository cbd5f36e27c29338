"""The rigs that the tests and the benchmark run the bot in."""
