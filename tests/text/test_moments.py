from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.text.language import languages
from bot.text.moments import BadMoment, Start, describe_moment, parse_moment
from bot.ui.interactions.options import BadOption, delay_of
from tests.support.rig import refused

ZONE = "Europe/Athens"


def athens(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp())


NOW = athens("2027-01-13 15:00")  # a Wednesday
UNDERSTOOD = {
    "2027-01-13 20:00": "20:00|8pm| 8 PM |8 p.m.|20.00|today at 20:00|tonight 8"
    "|8μμ|8 μ.μ.|απόψε στις 8|wed 8pm|weds 20h"
    "|today @8pm|20:00+02|1pm EST|6pm London time|18:00 (UTC)|23:30 UTC+5:30",
    "2027-01-14 20:00": "thurs 8pm|Thur 20 h|tomorrow 8pm|8pm tomorrow|αύριο 8μμ"
    "|ΑΥΡΙΟ στις 8 το βράδυ|αύριο βράδυ στις 8",
    "2027-01-16 20:00": "Saturday 20:00|sat, 8:00pm|Σάββατο 20:00|το σαββατο στις 8μμ|2027-01-16 20:00"
    "|2027-01-16T20:00|16/1 20:00|1/16/2027 8pm|16.01.2027 20.00|January 16th at 8pm|16 Ιανουαρίου 20:00"
    f"|<t:{athens('2027-01-16 20:00')}:F>|<t:{athens('2027-01-16 20:00')}>",
    "2027-01-14 12:00": "12:00|noon|12pm|αύριο το μεσημέρι",
    "2027-01-14 00:30": "0:30|12:30am",
    "2027-01-14 08:30": "08:30|8:30am|8:30 το πρωί",
    "2027-01-20 14:00": "Wednesday 14:00|Τετάρτη 2 το μεσημέρι",
    "2027-09-05 20:00": "Sept 5 8pm|5 sept. 20h|20h 05 September",
    "2027-01-14 00:00": "midnight|12 midnight|tonight at midnight|Wednesday midnight|τα μεσάνυχτα",
    "2027-01-16 20:30": "Saturday 20h30|sat 8 thirty pm|Σάββατο 8 και μισή το βράδυ",
    "2027-07-03 20:00": "3 July 8pm",
    "2027-02-11 12:00": "Feb 11 at noon|11 Feb noon|Feb 11 12pm",
}
REFUSED = {
    BadMoment.MOMENT_HOUR_AMBIGUOUS: "8|8:30|Saturday|Saturday 8|tomorrow|2027-01-16|tonight 12|13am"
    "|20:00-22:00|Σάββατο 12 το βράδυ|απόψε στις 1|tonight 01:00|11:30 το μεσημέρι",
    BadMoment.MOMENT_DAY_AMBIGUOUS: "1/2 20:00|next Saturday 20:00|Friday 2027-01-16 20:00|16 20:00"
    "|tonight 1am|daily every Saturday 8pm",
    BadMoment.MOMENT_ZONE_AMBIGUOUS: "8pm IST|8pm USA",
    BadMoment.MOMENT_CLOCKS_CHANGE: "2027-03-28 03:30|2027-10-31 03:30",
    BadMoment.MOMENT_PAST: "today 14:00|12 Jan 20:00|2027-01-12 20:00|<t:1>",
    BadMoment.MOMENT_TOO_FAR: "2037-01-16 20:00|<t:99999999999>",
    BadMoment.NOT_A_MOMENT: f"|soon|25:00|20:61|30 February 20:00|20:00 Atlantis|"
    f"every other Saturday 8pm|in 10h|2 hours|{'8' * 999}",
}


@pytest.mark.parametrize("meant", UNDERSTOOD)
def test_a_moment_is_read_as_people_type_it(meant):
    spellings = UNDERSTOOD[meant].split("|")
    spellings += [describe_moment(say, Start(athens(meant)), ZONE) for say in languages()]
    assert {text: parse_moment(text, ZONE, NOW) for text in spellings} == dict.fromkeys(
        spellings, Start(athens(meant))
    )


@pytest.mark.parametrize(
    ("typed", "meant", "repeat"),
    [
        (
            "every Saturday 8pm|Saturdays 8pm|sat 20:00 weekly|κάθε Σάββατο 20:00",
            "2027-01-16 20:00",
            "weekly",
        ),
        ("every night 8pm|every day at 8pm|daily 20:00", "2027-01-13 20:00", "daily"),
    ],
)
def test_a_moment_can_say_that_it_repeats(typed, meant, repeat):
    start = Start(athens(meant), repeat)
    labels = [describe_moment(say, start, ZONE) for say in languages()]
    for text in (*typed.split("|"), *labels, f"{repeat} <t:{start.at}:f>"):
        assert (text, parse_moment(text, ZONE, NOW)) == (text, start)


@pytest.mark.parametrize("reason", REFUSED)
def test_an_unclear_moment_is_never_guessed(reason):
    for text in REFUSED[reason].split("|"):
        with refused(reason):
            parse_moment(text, ZONE, NOW)


def test_a_delay_takes_seconds_and_short_forms_and_points_a_time_to_at():
    typed = {"90s": 90, "1h30": 5400, "1h 30": 5400, "1ω30": 5400, "in 10 minutes": 600, "σε 10 λεπτά": 600}
    assert {text: delay_of(text) for text in typed} == typed
    for text in ("20:00", "8pm", "1:30", "Saturday 20:00", "αύριο", "2027-01-16 20:00"):
        with refused(BadOption.DELAY_IS_A_TIME):
            delay_of(text)
    for text in ("30s", "10", "soon", "1d30"):
        with refused(BadOption.NOT_A_DELAY):
            delay_of(text)
