"""What the shell and the server share: typed arguments, and the form that every query has."""
