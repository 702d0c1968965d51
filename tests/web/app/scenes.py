"""Tables in known positions, set up through the server's own routes."""

from serving import RIDDLE, Seat

from phonoludic.games import syllabus

SIX = ["Anne", "Marie-Christine", "Marie-Charlotte", "Tom", "Jean-Baptiste", "Maximilien"]
# As long as the longest definition and the longest clue of the shipped deck.
LONG_RIDDLE = RIDDLE | {
    "definition": "Ce grand écrivain ne quittait jamais sa cabine, et regardait passer les "
    "misérables sardines par une petite fenêtre bien ronde.",
    "clue": "Il a créé Cosette, Gavroche et Quasimodo, et a vécu quinze ans en exil à Guernesey.",
}
OTHER_RIDDLE = RIDDLE | {"definition": "Un romancier en cabine"}


def table(server, game, names=("Léa", "Tom"), *, bots=0, start=True, **options):
    """Return the seats of a new table."""
    body = {"game": game, "name": names[0], "bots": bots, "options": options}
    seats = [Seat(server, server.post("tables", body).raise_for_status().json())]
    for name in names[1:]:
        reply = server.post(f"tables/{seats[0].table}/seats", {"name": name})
        seats.append(Seat(server, reply.raise_for_status().json()))
    if start:
        seats[0].post("start").raise_for_status()
    return seats


def riddles(server, names=("Léa", "Tom"), **options):
    """Return the seats of a game whose every answer is Victor Hublot, in the order of play."""
    usual = {"deck": [RIDDLE, OTHER_RIDDLE], "reader": "computer", "challenges": [], "seed": 1}
    seats = table(server, "deconnaissance", names, **(usual | options))
    first = seats[0].look()["view"]["waiting"][0]
    return seats[first:] + seats[:first]


def says(seat, words, **more):
    seat.post("claims", {"words": [words], **more}).raise_for_status()


def plays(seat, move, route="moves", **details):
    seat.move(move, route, **details).raise_for_status()


def late_syllabus(server):
    """Return six seats and their view, with 30 tiles on the table and four unused."""
    seats = table(server, "syllabus", SIX, seed=2)
    state = syllabus.new(len(seats), seed=2)
    while len((view := state.view(None)).table) < 30 or len(view.unused) < 4:
        player = view.piles.index(max(view.piles))
        lays = [
            move
            for move in state.legal_moves(player)
            if isinstance(move, syllabus.Lay) and move.tile == view.turned.tile
        ]
        move = lays[len(lays) // 2] if lays and len(view.table) < 30 else None
        move = move or syllabus.Pass(state.waiting[0])
        seats[move.player].post("moves", move.to_dict()).raise_for_status()
        state, _ = state.apply(move)
    return seats, view
