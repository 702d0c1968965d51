"""A table before its game."""

from playwright.sync_api import expect

from .scenes import SIX, table


def test_the_host_can_start_once_someone_else_has_come(phone, server):
    (seat,) = table(server, "syllabus", ["Léa"], start=False)
    lea = phone(seat=seat)
    start = lea.button("Commencer la partie")
    lea.sees(".table-code", ".invitation img", start)
    expect(start).to_be_disabled()
    expect(lea("main")).to_contain_text("Attendez un autre joueur")
    lea.page.wait_for_function("() => document.querySelector('.invitation img').naturalWidth > 0")
    lea.looks_right("lobby-host")

    tom = phone(f"#/t/{seat.table}")
    assert not tom.send("Votre nom", "léa").ok
    tom.reads(".notice.no", "nom")
    tom.send("Votre nom", "Tom")
    tom.reads(".notice", "Léa va lancer la partie")
    expect(lea(".seats")).to_contain_text("Tom")
    expect(lea("main")).not_to_contain_text("Attendez un autre joueur")
    lea.tap(start)
    tom.sees(".turned")


def test_a_guest_sees_the_options_and_the_rules_that_follow_from_them(phone, server):
    options = {"rules": "forts-en-theme", "accent": "quebec", "hints": False}
    host, guest = table(server, "syllabus", start=False, **options)
    tom = phone(seat=guest)
    tom.reads(".lid", "Forts en thème")
    tom.reads(".chosen", "Sans coup de pouce")
    tom.reads(".chosen", "Accent : Québec")
    tom.looks_right("lobby-guest")
    host.post("start")
    tom.reads(".game > .rim", "Forts en thème")
    tom.tap("Règles")
    expect(tom("dialog")).to_contain_text("chaque lettre compte")
    expect(tom("dialog")).not_to_contain_text("comptent pour leur son")
    tom.looks_right("rules")


def test_the_rules_of_deconnaissance_are_whole(phone, server):
    _, guest = table(server, "deconnaissance", start=False, reader="player")
    tom = phone(seat=guest)
    for point in ("lecteur", "indice", "perd son tour", "DÉFI", "contester"):
        expect(tom(".rules")).to_contain_text(point)


def test_a_guest_leaves_and_the_host_frees_a_seat_and_closes_the_table(phone, server):
    seats = table(server, "syllabus", SIX, start=False)
    anne, christine, tom = (phone(seat=seats[number]) for number in (0, 1, 3))
    anne.sees(anne.button("Commencer la partie"), ".seats li")
    anne.looks_right("lobby-six")
    christine.tap("Quitter la table")
    christine.tap("Quitter la table")
    christine.sees(".lid.deconnaissance")
    expect(anne(".seats li")).to_have_count(5)
    expect(tom(".seats li").filter(has_text="(vous)")).to_contain_text("Tom")

    anne.tap("Libérer la place de Tom")
    anne.tap("Libérer la place de Tom")
    tom.reads(".notice", "Vous n'avez plus de place")

    anne.tap("Fermer la table")
    anne.looks_right("confirmation")
    anne.tap("Fermer la table")
    tom.reads(".notice.no", "Cette table a été fermée")
    expect(anne("main")).not_to_contain_text(seats[0].table)


def test_the_rules_of_syllabus_name_every_way_to_make_a_word(phone, server):
    tom = phone(seat=table(server, "syllabus", start=False)[1])
    for point in ("PLAT + HAUT = plateau", "CAR + TES = cartes", "orthographe habituelle"):
        expect(tom(".rules")).to_contain_text(point)
