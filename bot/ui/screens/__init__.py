"""One module for each kind of message. They draw what they are given, and fetch nothing."""
