"""Readings of words, syllables and phrases."""
