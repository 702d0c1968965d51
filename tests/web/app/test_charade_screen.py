"""The charade of the day."""

from datetime import datetime

from playwright.sync_api import expect

from phonoludic import charades

WHOLE = "Mon tout est…"


def on_day(phone, day):
    """Return a phone that shows the charade of a day of January, and that charade."""
    lea = phone()
    lea.page.clock.set_fixed_time(datetime(2030, 1, day, 12))
    lea.tap("Deviner")
    return lea, shown_on(lea)


def shown_on(lea):
    expect(lea(".charade-lines")).to_contain_text("Mon tout")
    text = "\n".join(lea(".charade-lines span").all_inner_texts()).replace("\u00a0", " ")
    return next(one for one in charades(vocabulary="children", limit=1000) if one.text() == text)


def test_a_charade_is_solved_by_ear_and_stays_solved_for_the_day(phone):
    lea, charade = on_day(phone, 1)
    lea.send(WHOLE, "hippopotame")
    lea.reads(".notice.no", "ce n'est pas « hippopotame »")
    expect(lea(".charade-lines b")).to_have_count(0)
    lea.looks_right("charade")
    lea.send(WHOLE, charade.cards[-1].lower())
    lea.reads(".notice", "l'un des mots")
    lea.send(WHOLE, charade.cards[0].lower())
    expect(lea(".charade-lines b")).to_have_text([charade.cards[0]])
    lea.send(WHOLE, " ".join(charade.cards).lower())
    lea.reads(".verdict.yes", charade.word)
    lea.page.reload()
    lea.reads(".verdict.yes", charade.word)
    lea.looks_right("charade-solved")
    assert on_day(phone, 1)[1] == charade != on_day(phone, 2)[1]


def test_the_words_are_given_one_by_one_and_another_charade_follows(phone):
    lea = phone("#/charade")
    charade = shown_on(lea)
    for count in range(1, len(charade.cards)):
        lea.double_tap("Donnez-moi un mot")
        expect(lea(".charade-lines b")).to_have_text(list(charade.cards[:count]))
    lea.tap("Voir la solution")
    lea.reads(".verdict.maybe", charade.word)
    lea.tap("Une autre charade")
    expect(lea.box(WHOLE)).to_have_value("")
    assert shown_on(lea) != charade
