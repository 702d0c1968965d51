"""Answers against wordplay."""
