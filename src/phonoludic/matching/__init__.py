"""Cards, rule sets and the words that cards form."""
