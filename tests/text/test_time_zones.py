import pytest

from bot.text.language import language
from bot.text.time_zones import describe_zone, zones_meant_by, zones_starting_with

NOW = 1_800_000_000
MEANT = {
    "Asia/Kolkata": "India|delhi|New Delhi| MUMBAI |Bombay|UTC+5:30|+0530|gmt +5.5|Ινδία",
    "Asia/Shanghai": "Beijing|Peking|Πεκίνο",
    "America/Sao_Paulo": "Brasília|brasilia|Rio de Janeiro|sao paulo|BRT",
    "Europe/London": "UK|U.K.|England|United Kingdom|london|Manchester",
    "Asia/Kathmandu": "Nepal|UTC+5:45",
    "Europe/Athens": "Ελλάδα|ΕΛΛΑΔΑ|Greece|Europe/Athens",
    "America/St_Johns": "UTC-3:30",
    "Etc/GMT-2": "UTC+2|+02:00|+0200",
    "US/Hawaii": "Hawaii",
    "Etc/GMT+10": "UTC-10",
}


def zones(typed):
    return [each.zone for each in zones_meant_by(typed, NOW)]


@pytest.mark.parametrize("zone", MEANT)
def test_a_zone_is_found_as_people_name_it_and_by_its_own_label(zone):
    for typed in MEANT[zone].split("|"):
        assert (typed, zones(typed)) == (typed, [zone])
        (first, *_) = zones_starting_with(typed, NOW)
        assert zones(describe_zone(language(), first, NOW)) == [zone]


def test_a_country_offers_its_zones_with_the_most_populous_first():
    assert zones("Spain") == ["Europe/Madrid", "Atlantic/Canary"]
    assert zones("USA")[:3] == ["America/New_York", "America/Chicago", "America/Los_Angeles"]
    assert zones("Brazil")[:2] == ["America/Sao_Paulo", "America/Manaus"]
    assert set(zones("San Juan")) == {"America/Puerto_Rico", "America/Argentina/San_Juan"}
    assert zones("UTC+9:30") == ["Australia/Adelaide", "Australia/Darwin"]


def test_suggestions_go_by_the_start_of_a_word_and_show_the_time():
    labels = [describe_zone(language("el"), each, NOW) for each in zones_starting_with("Spa", NOW)]
    assert labels[0].replace("\u202f", " ") == "Spain · 9:00 π.μ. · Europe/Madrid"
    assert "Africa/Timbuktu" not in [each.zone for each in zones_starting_with("uk", NOW)]


@pytest.mark.parametrize("typed", ["", " ", "-", "Atlantis", "UTC+15", "UTC+5:10", "UTC+1:30", "é" * 6000])
def test_what_names_no_zone_finds_none(typed):
    assert zones(typed) == []
