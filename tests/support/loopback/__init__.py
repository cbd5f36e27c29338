"""A Discord on 127.0.0.1, which can delay, repeat and fail anything."""
