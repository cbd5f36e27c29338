"""The decisions in which a tournament's table differs from an ordinary one."""
