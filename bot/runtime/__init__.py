"""What any long-running process needs: the clock, the scheduler, limits, the helper and the settings."""
