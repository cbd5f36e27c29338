"""`upcard doctor`: checks the host and the application, and changes nothing."""
