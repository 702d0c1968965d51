"""Typed text and users' files."""
