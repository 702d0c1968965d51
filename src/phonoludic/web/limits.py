"""Every limit of the server. `docs/server.md` states them."""

BODY_BYTES = 256_000
BODY_SECONDS = 10
REQUESTS_A_SECOND = 500  # from one address, unless --rate says otherwise
BURST_SECONDS = 4
TABLES_AT_ONCE, TABLES_A_SECOND = 250, 0.1  # that one address may open
TABLES = 1_000
OWN_WORDS = 500  # that a table adds, and that it bars
IDLE_HOURS = 48
SWEEP_SECONDS = 600  # between two searches for idle tables
MOVES = 5_000  # only endless overruling could reach it
EVENTS = 50_000  # at a table, through all its rematches
REMATCH_SECONDS = 25  # that a stream waits once a game is final; proxies bear 30 of silence
AWAY_SECONDS = 25  # without a look at the table; the app takes one every 10
STREAMS, STREAMS_A_TABLE = 4_000, 40
QUERY_SECONDS = 10
# What fits in that time on two cores. The library and the shell take more.
NOT_SEARCHED = {
    "accent-compare": ("dictionary", "all"),
    "find": ("all",),
    "minimal-pairs": ("all",),
}
LISTED = 100_000  # words, which is more than `common` has
LISTED_SLOWLY = 1_000  # words from `all`, or pairs of a comparison
PAIRED = 1_000  # cards
PAIRED_SLOWLY = 150  # in `all`, or in a user's accent
COMPARED = 100_000  # pairs of words; a comparison of two shipped accents has up to 70,000
DECK_TILES, DECK_CARDS = 60, 400
UNKNOWN_LETTERS = 40_000  # in the words of a text that the model must read
QUERY_WORKERS, QUERIES_WAITING = 2, 32  # in each lane
