"""The read-only store of words, and the user's overlay."""
