"""Where chips come from and go, apart from play: dailies, top-ups and gifts."""
