import json
from decimal import Decimal

import pytest

from bot.ui.text.balance_files import MAX_ROWS, BadFile, read_balances
from tests.support.rig import refused

A, B, GUILD = 412345678901234567, 498765432109876543, 111111111111111111
BOTH = {A: 250_000, B: 4000}


def read(text, **options):
    reading = read_balances(text.encode(), GUILD, **options)
    return {user: chips for step in reading.batch.steps for user, _, chips in json.loads(step)}, reading


def bank(**parts):
    return json.dumps({"384734293238749": parts})


ACCOUNTS = {str(A): {"balance": 2500, "name": "One"}, str(B): {"balance": 40, "name": "Two"}}
USERS = [{"user_id": str(A), "cash": 1, "total": 2500}, {"user_id": str(B), "cash": -10, "total": 40}]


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
        json.dumps(USERS),
        json.dumps({"users": USERS, "total_pages": 1}),
    ],
)
def test_every_form_gives_the_same_balances(text):
    balances, reading = read(text)
    assert (balances, reading.left_out) == (BOTH, [])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("user_id,balance\n4.12346E+17,2500", BadFile.IMPORT_IDS_ROUNDED),
        ("user_id,balance\n412345678901234000,2500\n498765432109876000,4", BadFile.IMPORT_IDS_ROUNDED),
        (f"id,cash,bank\n{A},1,2", BadFile.IMPORT_WHICH_COLUMN),
        (f"{A},1,2", BadFile.IMPORT_WHICH_COLUMN),
        (bank(MEMBER={"2": ACCOUNTS}), BadFile.IMPORT_OTHER_SERVER),
        ("", BadFile.IMPORT_UNKNOWN_FORMAT),
        ('{"a": 1}', BadFile.IMPORT_UNKNOWN_FORMAT),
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
    causes = ["repeated", "no-id", "negative", "infinite", "no-amount", "no-amount", "too-large", "deleted"]
    assert balances == {A: 1250}
    assert [(each.row, each.cause) for each in reading.left_out] == list(enumerate(causes, 3))


def test_dividing_rounds_down_to_hundredths_and_json_has_no_thousands():
    assert read(f"{A},100", divide_by=3)[0] == {A: 3333}
    assert read(f'[{{"user_id": "{A}", "total": {Decimal("2.500")}}}]')[0] == {A: 250}
    assert read(json.dumps({"users": USERS, "total_pages": 3}))[1].pages == 3
