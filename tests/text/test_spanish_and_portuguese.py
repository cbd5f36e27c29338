"""What speakers of Spanish and Portuguese type, and what a language costs those who do not use it."""

import subprocess
import sys
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.blackjack.refusal import Refusal
from bot.help.questions import hand_asked_about, matches
from bot.imports.balance_files import encoding_of
from bot.imports.balance_files.headings import meaning_of
from bot.learning.typed_hands import TypedHand, parse_hand
from bot.text.moments import parse_moment
from bot.text.time_zones import zones_meant_by
from bot.ui.interactions.options import amount_of, duration_of, rule_value_of
from tests.imports.test_balance_files import BOTH, A, B, read

THURSDAY = datetime(2027, 1, 7, 12, tzinfo=UTC).timestamp()
MADRID, SAO_PAULO = "Europe/Madrid", "America/Sao_Paulo"
moment_of = partial(parse_moment, zone="UTC", now=THURSDAY)


@pytest.mark.parametrize(
    ("reader", "code", "typed", "english"),
    [
        (amount_of, "es", "¡Todo!", "all"),
        (amount_of, "es", "mín.", "min"),
        (amount_of, "es", "la mitad", "half"),
        (amount_of, "es", "2,5 mil fichas", "2500"),
        (amount_of, "pt-BR", "TUDO", "all"),
        (amount_of, "pt-BR", "um milhão", "1m"),
        (amount_of, "en", "tudo", "all"),
        (duration_of, "es", "una hora y media", "90 min"),
        (duration_of, "en", "one and a half days", "36h"),
        (duration_of, "es", "dentro de medio día", "12h"),
        (amount_of, "es", "2 mil", "2000"),
        (duration_of, "es", "dos días", "48h"),
        (duration_of, "pt-BR", "duas semanas", "14 days"),
        (duration_of, "pt-BR", "1h30", "90 min"),
        (parse_hand, "es", "as 7", "A 7"),
        (parse_hand, "es", "18 blando", "soft 18"),
        (parse_hand, "es", "par de ochos", "8 8"),
        (parse_hand, "es", "dos 8", "8 8"),
        (parse_hand, "es", "dos y 8", "2 8"),
        (parse_hand, "pt-BR", "dois 9", "9 9"),
        (parse_hand, "pt-BR", "ás e sete", "A 7"),
        (parse_hand, "en", "two 8", "8 8"),
    ],
)
def test_typed_values_read_as_their_english_does(typing_in, reader, code, typed, english):
    expected = reader(english)
    typing_in(code)
    assert reader(typed) == expected


@pytest.mark.parametrize(
    ("code", "typed", "utc", "repeat"),
    [
        ("pt-BR", "sábado 20h", "09 20:00", None),
        ("pt-BR", "todo sábado às 20h30", "09 20:30", "weekly"),
        ("pt-BR", "amanhã 8 da noite horário de Brasília", "08 23:00", None),
        ("pt-BR", "amanhã meio-dia e meia", "08 12:30", None),
        ("pt-BR", "sábado 20h30min", "09 20:30", None),
        ("pt-BR", "sexta 20h MT", "09 00:00", None),
        ("es", "los sábados a las 21", "09 21:00", "weekly"),
        ("es", "a las 21 del sábado", "09 21:00", None),
        ("es", "mañana a las 9 de la mañana", "08 09:00", None),
        ("es", "este viernes 8pm", "08 20:00", None),
        ("es", "viernes 8pm hora del este", "09 01:00", None),
        ("es", "viernes 20:00 hora peninsular", "08 19:00", None),
    ],
)
def test_moments(typing_in, code, typed, utc, repeat):
    typing_in(code)
    start = parse_moment(typed, "UTC", THURSDAY)
    assert (f"{datetime.fromtimestamp(start.at, UTC):%d %H:%M}", start.repeat) == (utc, repeat)


@pytest.mark.parametrize("typed", ["sábado a las 8", "5/2 20:00", "medianoche y media"])
def test_a_moment_that_could_be_two_is_asked_about(typing_in, typed):
    typing_in("es")
    with pytest.raises(Refusal, match="ambiguous"):
        parse_moment(typed, "UTC", THURSDAY)


@pytest.mark.parametrize(
    ("code", "typed", "zones"),
    [
        ("es", "España", [MADRID, "Atlantic/Canary"]),
        ("es", "CDMX", ["America/Mexico_City"]),
        ("es", "Lima, Perú", ["America/Lima"]),
        ("es", "Córdoba", ["America/Argentina/Cordoba", MADRID]),
        ("es", "Córdoba, España", [MADRID]),
        ("es", "Granada", ["America/Grenada", MADRID]),
        ("pt-BR", "sao paulo", [SAO_PAULO]),
        ("pt-BR", "horário de Brasília", [SAO_PAULO]),
        ("pt-BR", "São Paulo, SP", [SAO_PAULO]),
        ("en", "MT", ["America/Denver"]),
        ("pt-BR", "Alemanha", ["Europe/Berlin"]),
    ],
)
def test_places(typing_in, code, typed, zones):
    typing_in(code)
    assert [each.zone for each in zones_meant_by(typed, THURSDAY)][:2] == zones


@pytest.mark.parametrize(
    ("code", "reader", "typed"),
    [
        ("en", amount_of, "2 mil"),
        ("en", moment_of, "8pm LA"),
        ("en", moment_of, "20h 15th"),
        ("pt-BR", moment_of, "às 20h do dia 15"),
        ("es", moment_of, "mañana a las 12 de la mañana"),
        ("pt-BR", parse_hand, "vinte e um"),
    ],
)
def test_what_could_be_misread_is_refused(typing_in, code, reader, typed):
    typing_in(code)
    with pytest.raises(Refusal):
        reader(typed)


def test_yes_and_no():
    said = {word: rule_value_of("surrender", word) for word in ("Sí", "si", "SIM", "no", "não", "nao")}
    assert list(said.values()) == ["true"] * 3 + ["false"] * 3


@pytest.mark.parametrize("headings", ["Nombre;ID de usuario;Saldo", "Nome;ID do usuário;Saldo"])
def test_an_imports_headings(headings):
    assert read(f"{headings}\nAna;{A};2.500\nBo;{B};40")[0] == BOTH


def test_a_total_is_not_added_to_its_parts():
    assert [meaning_of(each) for each in ("banco", "dinheiro", "Dinheiro total")] == [
        "part",
        "part",
        "balance",
    ]


def test_a_file_that_is_not_unicode_is_read_in_the_admins_alphabet():
    saved = f"ID;Vitórias;dívida\n{A};1;2\n".encode("cp1252")
    assert "Vitórias" in saved.decode(encoding_of(saved, "pt-BR"))


@pytest.mark.parametrize(("code", "typed"), [("es", "¿cómo se juega?"), ("pt-BR", "como jogar")])
@pytest.mark.parametrize("with_discord_in_english", [False, True])
def test_the_first_question(typing_in, code, typed, with_discord_in_english):
    typing_in("en" if with_discord_in_english else code)
    assert (matches(typed)[0].id, matches(typed)[0].sure) == ("goal", True)


def test_a_question_about_a_hand(typing_in):
    typing_in("es")
    assert hand_asked_about("¿pido con 16 contra un 10?") == (TypedHand((), 16), "T")
    assert hand_asked_about("tengo q doblar 9 contra 3") == (TypedHand((), 9), "3")


@pytest.mark.process
def test_a_start_parses_only_the_names_of_commands():
    program = """
import asyncio
from bot.app import create_bot
from bot.text import language, messages

async def start():
    bot = create_bot()
    await bot.load_commands()
    for command in bot.tree.get_commands():
        await command.get_translated_payload(bot.tree, bot.tree.translator)

opened, sources = set(), messages._sources
messages._sources = lambda code, file: opened.add((code, file)) or sources(code, file)
asyncio.run(start())
print(*sorted(file for code, file in opened if code == "es"), language._bundle.cache_info().currsize)
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    *files, bundles = said.split()
    assert set(files) <= {"commands.ftl", "common.ftl", "rules.ftl", "tournaments.ftl"}
    assert int(bundles) <= 1
