"""What the coach shows."""
