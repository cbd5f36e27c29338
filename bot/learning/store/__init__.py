"""The SQL of practice and the daily challenge."""
