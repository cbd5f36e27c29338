"""Getting better at the game: hints, the chart, practice and the daily challenge."""
