"""SQLite itself: the file, its connections and its transactions."""
