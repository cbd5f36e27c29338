"""What play earns besides chips: goals, points and badges."""
