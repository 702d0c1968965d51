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
STREAMS, STREAMS_A_TABLE = 4_000, 40
QUERY_SECONDS = 10
# What fits in that time on two cores. The library and the shell take more.
NOT_SEARCHED = {
    "accent-compare": ("dictionary", "all"),
    "find": ("all",),
    "minimal-pairs": ("all",),
}
LISTED, LISTED_FROM_ALL = 100_000, 1_000  # words; the first is more than `common` has
PAIRED, PAIRED_SLOWLY = 1_000, 150  # cards; the second in `all`, or in a user's accent
COMPARED = 200_000  # pairs of words
QUERY_WORKERS, QUERIES_WAITING = 2, 32  # in each lane
