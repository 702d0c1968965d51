"""Phonemes, alignments, syllables, rewrite rules and accents."""
