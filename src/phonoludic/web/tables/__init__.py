"""Tables of either game: their seats, their pace, their votes, and where they are kept."""
