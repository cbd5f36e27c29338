import json
import random
from decimal import Decimal

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.blackjack.refusal import Refusal
from bot.imports.balance_files import ImportOptions, read_balances
from bot.imports.balance_files.sheet import MAX_ROWS, BadFile
from tests.support.rig import refused

A, B, GUILD = 412345678901234567, 498765432109876543, 111111111111111111
BOTH = {A: 250_000, B: 4000}


def read(text, deleted=(), members=(), **changes):
    options = ImportOptions(GUILD, 0, "set", 1)._replace(**changes)
    reading = read_balances(
        text if isinstance(text, bytes) else text.encode(), options, deleted, members.__contains__
    )
    return {user: chips for step in reading.batch.steps for user, _, chips in json.loads(step)}, reading


def bank(**parts):
    return json.dumps({"384734293238749": parts})


ACCOUNTS = {str(A): {"balance": 2500, "name": "One"}, str(B): {"balance": 40, "name": "Two"}}
USERS = [
    {"user_id": str(A), "cash": 1, "bank": 2499, "total": 2500},
    {"user_id": str(B), "cash": -10, "bank": 50, "total": 40},
]


@pytest.mark.parametrize(
    "text",
    [
        f"user_id,balance\n{A},2500\n{B},40",
        f"{A},2500\r\n{B},40\r\n",
        f"\ufeffBalances, December;;\n;;\nName;User ID;Balance\nOne;{A};2.500\n;;\nΔύο;{B};40\n",
        f'Rank\tID\tCash\tBank\tTOTAL\n1\t<@{A}>\t1\t2\t2 500\n2\t="{B}"\t3\t4\t40,00',
        f' balance , user id \n "2,500.00" , \'{A}\n 40 , {B}',
        f"Όνομα;Αναγνωριστικό;Υπόλοιπο\nα;{A};2500\nβ;{B};40",
        bank(MEMBER={str(GUILD): ACCOUNTS, "2": {str(A): {"balance": 9}}}, GLOBAL={}),
        bank(USER=ACCOUNTS, MEMBER={}, GLOBAL={"is_global": True}),
        f'Rank,User ID,Net worth ($)\n1,{A},"$2,500"\n2,{B},$40',
        f"1,{A},2500\n2,{B},40",
        f"user_id,cash,bank balance\n{A},500,2000\n{B},40,",
        f"user_id,balance\n{A},2500.004\n{B},40.000",
        f"id;balance\n{A};2 500,00 €\n{B};40 coins",
        f"id|balance\r{A}|🪙 2500\r{B}|R$ 40",
        f"ID,Discord,Balance\n1,{A},2500\n2,{B},40",
        f"guild_id,user_id,balance\n{GUILD},{A},2500\n{GUILD},{B},40",
        f"id,user,balance\n{A + 5},{A},2500\n{B + 5},{B},40",
        f"χρήστης;Μετρητά;Υπόλοιπο τράπεζας\n{A};500;2000\n{B};40;0",
        f"user_id,balance,name\n{A},2500,ana\n{B},40,420guy",
        f"{A},2500,ana\n{B},40",
        f"id;balance\n{A};2500 kr\n{B};40 zł",
        json.dumps([{"userId": A, "wallet": 500, "bankBalance": 2000}, {"userId": B, "wallet": 40}]),
        json.dumps([{"who": A, "gems": 2500}, {"who": B, "gems": 40}]),
        f"who,gems\n{A},2500\n{B},40",
        f'id,note,balance\n{A},"two\nlines",2500\n{B},"Ace" Ventura,40',
        f'id,name,balance\n{A},"Cy,2500\n{B},Bo",40',
        f'"user_id","name","balance","staked"\n"\'{A}","a",2500,7\n"\'{B}","b",40,0',
        f"Name;user_id;balance\r\nZoë Müller;{A};2500 €\r\nRenée;{B};£40\r\n".encode("cp1252"),
        f"Όνομα;Αναγνωριστικό;Υπόλοιπο\nΓιώργος;{A};2500\nΜαρία;{B};40".encode("cp1253"),
        json.dumps({"users": USERS}).encode("utf-16"),
        json.dumps([{"userId": A, "cash": 500, "bank": 2000}, {"userId": B, "cash": 40.0, "bank": 0}]),
        '{"total_pages": 1e9999999, "users": ' + json.dumps(USERS) + "}",
        json.dumps(USERS),
        "\n".join(map(json.dumps, USERS)),
        json.dumps({A: 2500, B: "40"}),
        f'{{"{A}": 2500}}\n{{"{B}": 40}}',
        json.dumps({GUILD: USERS}),
        json.dumps({A: {GUILD: 2500, GUILD + 1: 9}, B: {GUILD: 40}}),
        json.dumps({"wallet": {A: 500, B: 40}, "bank": {A: 2000}}),
        json.dumps({A: {"economy": {"wallet": 500, "bank": 2000}}, B: {"economy": {"wallet": 40}}}),
        f"id,balance\n{A},2500 (USD)\n{B},kr.40",
        json.dumps({"users": ACCOUNTS, "version": 2}),
        json.dumps({A: {"wallet": 2000, "bank": 500, "bag": [{"amount": 3}]}, B: {"wallet": 40, "bank": 0}}),
        json.dumps({GUILD + 1: {A: {"balance": 9}}, GUILD: ACCOUNTS}),
        json.dumps({GUILD: {"daily": 5, "members": ACCOUNTS}}),
        f"user_id,balance\n{A}.0,2500.0\n{B}.0,4.0E+01",
        f'user_id,balance\n{A},"Rs. 2,500"\n{B},Rs. 40',
        f"user_id;balance\n{A};2.5k\n{B};40,00",
        f"1,{A},2.5k\n2,{B},4e1",
        json.dumps({"users": USERS, "total_pages": 1}),
    ],
    ids=lambda text: ascii(text)[:40],
)
def test_every_form_gives_the_same_balances(text):
    balances, reading = read(text)
    assert (balances, reading.left_out) == (BOTH, [])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("user_id,balance\n4.12346E+17,2500", BadFile.IMPORT_IDS_ROUNDED),
        ("user_id,balance\n412345678901234000,2500\n498765432109876000,4", BadFile.IMPORT_IDS_ROUNDED),
        (f"{A},{B},1\n{B},{A},2", BadFile.IMPORT_WHICH_COLUMN),
        (f"rank,id\n1,{A}\n2,{B}", BadFile.IMPORT_NO_AMOUNTS),
        ("".join(f"{n},{A + 7 * i}\n" for i, n in enumerate((51, 52, 52, 54))), BadFile.IMPORT_NO_AMOUNTS),
        (b"PK\x03\x04\x14\x00", BadFile.IMPORT_WORKBOOK),
        (b"\x89PNG\x81\x8d\xff\xd2\x00", BadFile.IMPORT_NOT_TEXT),
        (json.dumps(USERS)[:-5], BadFile.IMPORT_BROKEN_JSON),
        ("Balances\nuser_id,balance\n", BadFile.IMPORT_NO_ROWS),
        (f"id,balance\n{float(A):.1f},5", BadFile.IMPORT_IDS_ROUNDED),
        (f"id,balance,wins\n{A},2500,12\n\nid,wins,balance\n{B},5,40", BadFile.IMPORT_SECOND_HEADINGS),
        (f"id,balance\n{A},2500\nSpieler,Stufe\n{B},5", BadFile.IMPORT_SECOND_HEADINGS),
        (f"id,balance,2024\n{A},2500,1\nid,2024,balance\n{B},5,40", BadFile.IMPORT_SECOND_HEADINGS),
        (
            "".join(f"{Decimal(repr(float(A + 999 * n))):f},5\n" for n in range(50)),
            BadFile.IMPORT_IDS_ROUNDED,
        ),
        (f"who,a,b\n{A},2500,12\nwho,b,a\nPart two\n{B},5,40", BadFile.IMPORT_SECOND_HEADINGS),
        (json.dumps({GUILD + 1: ACCOUNTS}), BadFile.IMPORT_OTHER_SERVER),
        (json.dumps({GUILD + 1: {"daily": 5, "users": ACCOUNTS}}), BadFile.IMPORT_OTHER_SERVER),
        (f"// saved\n{json.dumps(USERS)}", BadFile.IMPORT_UNKNOWN_FORMAT),
        ('{"users": []}', BadFile.IMPORT_NO_ROWS),
        ("name,balance\nAna,5", BadFile.IMPORT_UNKNOWN_FORMAT),
        ("[{}" + ",1.5" * 800_000 + "]", BadFile.IMPORT_TOO_LARGE),
        (bank(MEMBER={"2": ACCOUNTS}), BadFile.IMPORT_OTHER_SERVER),
        ("", BadFile.IMPORT_NO_ROWS),
        ('{"a": 1}', BadFile.IMPORT_UNKNOWN_FORMAT),
        ("{}\n" * (MAX_ROWS + 1), BadFile.IMPORT_TOO_LARGE),
        ("[" * 100_000, BadFile.IMPORT_UNKNOWN_FORMAT),
        (f"{A},1\n" * (MAX_ROWS + 1), BadFile.IMPORT_TOO_LARGE),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(text, reason):
    with refused(reason):
        read(text)


def test_each_row_left_out_has_its_cause():
    rows = [
        f"{A},12.5",
        f"{A},1",
        "Bob,5",
        f"{B},-3",
        f"{B},Infinity",
        f"{B},",
        f"{B},2,500",
        f"{B},{10**13}",
        f"{B},1",
    ]
    balances, reading = read("\n".join(["id,chips", *rows]), deleted={B})
    causes = ["repeated", "no-id", "negative", "infinite", "no-amount", "cut-amount", "too-large", "deleted"]
    assert balances == {A: 1250}
    assert [(each.row, each.cause) for each in reading.left_out] == list(enumerate(causes, 3))


def test_dividing_rounds_down_to_hundredths_and_json_has_no_thousands():
    assert read(f"{A},100", divide_by=3)[0] == {A: 3333}
    assert read(f'[{{"user_id": "{A}", "total": {Decimal("2.500")}}}]')[0] == {A: 250}
    assert read(json.dumps({"users": USERS, "total_pages": 3}))[1].pages == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"41234567,70\n{B},40", "no-id"),
        (f"id,balance\nBob,x\n{B},40", "no-id"),
        (f"user_id,balance,name\n{A},2,500\n{B},40,Bo", "cut-amount"),
        (f"user_id,balance,notes\n{A},$2,500.50\n{B},40,", "cut-amount"),
        (f"{A},2,500\n{B},40", "cut-amount"),
        (f"id,name,balance\n{A},Smith, 7,2500\n{B},Bo,40", "extra-cells"),
        (f"id,balance\n{A},1.23457E+11\n{B},40", "exponent"),
        (f"id,balance\n{A},1.500k\n{B},40", "no-amount"),
        (f"id,balance\n{A},➖500\n{B},40", "negative"),
        (f"id,balance,name\n{A},2,5k\n{B},40,Bo", "cut-amount"),
        (f"id,balance\n4.12346E+17,5\n{B},40", "rounded-id"),
        (f"id,balance\n{A},($5)\n{B},40", "negative"),
        (f"id;balance\n{A};1,5\n{B};40.00", "other-mark"),
        (f"{A},5\nid,balance\n{B},40", "above-headings"),
        (f"guild,id,balance\n{GUILD + 1},{A},5\n{GUILD},{B},40", "other-server"),
        (json.dumps([{"guild_id": GUILD + n, "id": B, "cash": 40 + n} for n in (1, 0)]), "other-server"),
        (json.dumps([{"id": A, "cash": 5, "bank": [1]}, {"id": B, "cash": 40, "bank": 0}]), "no-amount"),
        (f'id,name,balance\n{B},"ana,40\n41234567,"bo",7', "no-id"),
        (f"{B},ana,40\nName,Total,2540", "no-id"),
        (f"id,balance\n{B},40\nuser_id,balance,name", "no-id"),
        (f"id,balance\n{A},2,50\n{B},40", "extra-cells"),
        (f"id,balance\n{A},{'9' * 6000}\n{B},40", "too-long"),
        (f'[{{"user_id": "{A}", "total": 1e9999999}}, {{"user_id": "{B}", "total": 40}}]', "too-large"),
        (f"{A + 1},5\n{B},40", "bot"),
    ],
    ids=lambda value: value[:40],
)
def test_a_row_that_cannot_be_trusted_is_listed_and_the_next_is_read(text, cause):
    balances, reading = read(text, bot=A + 1)
    assert (balances, [each.cause for each in reading.left_out]) == ({B: 4000}, [cause])


def test_the_admin_picks_among_columns_that_could_be_the_amount():
    text = f"id,wins,gems\n{A},7,2500\n{B},3,40"
    balances, reading = read(text)
    assert (balances, reading.layout.choice, reading.layout.columns.choices) == ({}, None, [(1,), (2,)])
    assert read(text, choice=(2,))[0] == BOTH
    assert read(f"id,balance,bank\n{A},500,2000\n{B},40,0", choice=(1, 2))[0] == BOTH


@pytest.mark.parametrize(
    "headings",
    ["Cash on hand,Bank", "cash,vault", "cash,bank,total cash", "coins,bank"],
)
def test_the_admin_picks_where_a_part_could_be_dropped_or_counted_twice(headings):
    text = f"id,{headings}\n{A},500,2000\n{B},40,0"
    assert (read(text)[1].layout.choice, read(text, choice=(1, 2))[0]) == (None, BOTH)


@pytest.mark.parametrize(
    "headings", ["Current Balance,Points", "How many?,Age", "gems,Total", "balance,level"]
)
def test_no_heading_wins_over_another_column_of_numbers(headings):
    text = f"id,{headings}\n{A},2.5k,31\n{B},40,19"
    assert (read(text)[1].layout.choice, read(text, choice=(1,))[0]) == (None, BOTH)


def test_rounded_ids_are_left_out_unless_they_are_members():
    cy, di = 455555555555555000, 466666666666667000
    text = f"id,balance\n{A},2500\n{B},40\n{cy},7000\n{di},4"
    balances, reading = read(text)
    assert (balances, [each.cause for each in reading.left_out]) == (BOTH, ["rounded-id"] * 2)
    assert read(text, members={di})[0] == BOTH | {di: 400}


@pytest.mark.parametrize("step", [1, 4096])
@pytest.mark.parametrize("count", [2, 50, 5000])
def test_a_clean_file_loses_no_id_that_ends_in_zeros(count, step):
    rng = random.Random(count)
    users = [455555555555555000, *(rng.randrange(10**17, 10**18) // step * step for _ in range(count - 1))]
    assert list(read("".join(f"{user},5\n" for user in users))[0]) == users


def test_a_column_of_three_digit_counts_is_not_taken_for_cut_amounts():
    assert read(f"user_id,balance,messages\n{A},500,120\n{B},40,300", choice=(1,))[0] == {A: 50_000, B: 4000}


@pytest.mark.parametrize("heading", ["guild_id,user_id,balance", ""])
def test_other_servers_rows_are_left_out_however_many_come_first(heading):
    rows = [f"{GUILD + 1},{A + n},5" for n in range(600)]
    assert read("\n".join([heading, *rows, f"{GUILD},{B},40"]))[0] == {B: 4000}


def test_the_choices_fit_a_menu_however_many_columns_could_be_parts():
    choices = read(f"id{',cash' * 60}\n{A}{',5' * 60}")[1].layout.columns.choices
    assert len(choices) == 25


@pytest.mark.parametrize(
    ("amounts", "mark", "cents", "doubt"),
    [
        (("12.345", "1234.567"), None, (1234, 123456), ""),
        (("12.345", "1.234.567"), None, (1234500, 123456700), ""),
        (("12.345", "40"), None, (1234500, 4000), "12.345"),
        (("12.345", "40"), ".", (1234, 4000), "12.345"),
        (("10,000", "1,00"), None, (1000, 100), "10,000"),
        (("12,345", "40"), None, (1234500, 4000), "12,345"),
    ],
)
def test_one_decimal_mark_holds_for_the_whole_file(amounts, mark, cents, doubt):
    balances, reading = read(f"{A};{amounts[0]}\n{B};{amounts[1]}", mark=mark)
    assert (tuple(balances.values()), reading.layout.doubt) == (cents, doubt)


JUNK = st.text("ab \"',;\t$-.5", max_size=8)


@given(
    st.sampled_from(",;\t"),
    st.lists(JUNK, max_size=2),
    st.booleans(),
    st.lists(st.one_of(JUNK, st.tuples(JUNK, st.integers(0, 10**6))), max_size=12),
)
def test_every_line_is_accounted_for_and_no_amount_is_misread(delimiter, titles, headed, rows):
    rows = [("Ana", 2500)] * 30 + rows
    lines = [*titles, *[delimiter.join(("user_id", "name", "balance"))] * headed]
    lines += [
        delimiter.join((str(A + nth), row[0], str(row[1]))) if isinstance(row, tuple) else row
        for nth, row in enumerate(rows)
    ]
    try:
        balances, reading = read("\n".join(lines), choice=(2,))
    except Refusal as refusal:
        assume(refusal.reason is not BadFile.IMPORT_SECOND_HEADINGS)  # junk can read as headings
        raise
    filled = [line for line in lines if line.strip(" ,;\t")]
    assert len(balances) + len(reading.left_out) + reading.other_lines == len(filled)
    assert all(rows[user - A][1] * 100 == cents for user, cents in balances.items())
    listed = {lines[each.row - 1].partition(delimiter)[0] for each in reading.left_out}
    members = {A + nth for nth, row in enumerate(rows) if isinstance(row, tuple)}
    assert all(user in balances or str(user) in listed for user in members)


@pytest.mark.parametrize(
    "shape", ['{{"{0}": 5, "{1}": 40, "{0}": {2}}}', '[{{"{0}": 5}}, {{"{1}": 40}}, {{"{0}": {2}}}]']
)
def test_a_json_key_with_two_values_is_refused(shape):
    assert read(shape.format(A, B, 5))[0] == {A: 500, B: 4000}
    with refused(BadFile.IMPORT_REPEATED_KEY):
        read(shape.format(A, B, 6))
