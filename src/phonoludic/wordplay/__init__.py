"""Puns and charades."""
