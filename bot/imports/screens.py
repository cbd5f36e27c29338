"""The preview of an import: what was read, how, and what it would do."""

from collections.abc import Sequence
from math import ceil, log10

from discord import ButtonStyle

from bot.blackjack.chips import CHIP, Cents
from bot.economy.store.allowances import MAX_SUPPLY
from bot.imports import ids
from bot.imports.balance_files import ImportOptions, Layout, numbers
from bot.imports.balance_files.columns import Choice
from bot.imports.balance_files.headings import names_a_scale
from bot.imports.jobs import ImportPreview
from bot.imports.store.imports import Balance
from bot.store.settings import ServerSettings
from bot.text.figures import MARKS
from bot.text.language import Language, chips
from bot.text.literal import literal
from bot.ui.controls import Attachment, Button, Menu, Row, Screen, panel

MAX_DIVIDE_BY = 10**12
_DWARFS = 50
"""The preview warns when a file's typical balance is over this many times a newcomer's chips."""
_FITS = 10
_MARK_NAMES = {".": "point", ",": "comma"}
_DAILIES_AS_A_START = 5


def preview_screen(
    say: Language, preview: ImportPreview, options: ImportOptions, id_: int, *, changed: bool = False
) -> Screen:
    reading, layout = preview.reading, preview.reading.layout
    embed, rows = panel(say("import-title")), _questions(say, layout, id_)
    cancel = Button(say("button-cancel"), ids.IMPORT_CANCEL(id_))
    if layout.choice is None:
        columns = [each for each in layout.columns.choices if len(each) == 1]
        samples = (
            f"**{literal(_label(say, layout, each))}** · {literal(_examples(layout, each), 45)}"
            for each in columns
        )
        embed.description = "\n".join([say("import-pick-column"), "", *samples])
        return Screen(embed=embed, rows=[*rows, [cancel]])
    embed.description = "\n".join([say("import-changed")] * changed + _summary(say, preview, options))
    fields = {
        say("import-how"): _how_it_was_read(say, preview),
        say("import-first"): _balances(say, reading.first),
        say("import-largest"): _balances(
            say, reading.largest if reading.batch.members > len(reading.first) else ()
        ),
        say("import-left-out", count=preview.left_out): [
            *(
                say("import-row", number=row, text=literal(text, 40), cause=say(f"left-out-{cause}"))
                for row, text, cause in reading.left_out
            ),
            *([say("import-rest-attached")] if preview.left_out_file else []),
        ],
    }
    for name, lines in fields.items():
        if lines:
            embed.add_field(name=name, value="\n".join(lines), inline=False)
    confirm = Button(say("button-import"), ids.IMPORT(id_, options.mode), ButtonStyle.danger)
    rows.append([confirm, cancel] if reading.batch.members and not preview.effect.over_limit else [cancel])
    attachment = preview.left_out_file and Attachment(*preview.left_out_file)
    return Screen(embed=embed, rows=rows, attachment=attachment)


def _summary(say: Language, preview: ImportPreview, options: ImportOptions) -> list[str]:
    reading, effect = preview.reading, preview.effect
    lines = [say("import-found", count=reading.batch.members, chips=chips(reading.batch.total))]
    if effect.over_limit:
        lines.append(say("import-over-limit", chips=chips(effect.over_limit), limit=chips(MAX_SUPPLY)))
    headings = dict(enumerate(reading.layout.headings))
    if scaled := [c for c in reading.layout.choice or () if names_a_scale(headings.get(c, ""))]:
        lines.append(say("import-scaled", column=literal(headings[scaled[0]], 40)))
    if reading.pages > 1:
        lines.append(say("import-one-page", count=reading.pages))
    if (divisor := _divisor(reading.typical, preview.settings) * options.divide_by) > options.divide_by:
        settings, advice = preview.settings, str(min(divisor, MAX_DIVIDE_BY))
        amounts = {"start": chips(settings.starting_chips), "daily": chips(settings.daily)}
        lines.append(say("import-dwarfs", chips=chips(reading.typical), divisor=advice, **amounts))
    if reading.batch.members and not effect.over_limit:
        lines.append(say(f"import-mode-{options.mode}"))
        lines.append(say("import-effect", change=say.signed(effect.imported)))
        if effect.starting_chips:
            lines.append(say("import-starting-chips", chips=chips(effect.starting_chips)))
        lines.append(say("import-not-yet"))
    return lines


def _divisor(typical: Cents, settings: ServerSettings) -> int:
    """The power of ten to divide by to bring a typical balance near the server's own amounts.

    It is 1 unless the typical balance dwarfs those amounts.
    """
    usual = max(settings.starting_chips, _DAILIES_AS_A_START * settings.daily) or settings.limits[1]
    return int(10 ** ceil(log10(typical / (_FITS * usual)))) if typical > _DWARFS * usual else 1


def _how_it_was_read(say: Language, preview: ImportPreview) -> list[str]:
    reading, layout = preview.reading, preview.reading.layout
    counts = {"imported": reading.batch.members, "left": preview.left_out, "other": reading.other_lines}
    lines = [say("import-counts", count=sum(counts.values()), **counts)]
    columns = layout.columns
    name = () if columns.name is None else (columns.name,)
    for role, choice in {"id": (columns.user,), "amount": layout.choice, "name": name}.items():
        if choice:
            lines.append(say(f"import-column-{role}", column=literal(_label(say, layout, choice), 100)))
    if layout.doubt:
        lines.append(_doubt(say, layout))
    return lines


def _doubt(say: Language, layout: Layout) -> str:
    """How an amount that depends on the decimal mark is read."""
    text, number = literal(layout.doubt, 30), numbers.read_number(layout.doubt, layout.mark)
    if number is None:
        other = _MARK_NAMES[MARKS.replace(layout.mark, "")]
        return say("import-mark-mixed", text=text, button=say(f"button-mark-{other}"))
    # A whole number has no separators here, or it could look just like the text that it explains.
    meaning = str(int(number)) if number == int(number) else say.amount(int(number * CHIP))
    return say(f"import-mark-{_MARK_NAMES[layout.mark]}", text=text, meaning=meaning)


def _questions(say: Language, layout: Layout, id_: int) -> list[Row]:
    """The controls for reading the file in another way."""
    rows: list[Row] = []
    if len(choices := layout.columns.choices) > 1:
        options = tuple((_with_example(say, layout, each), _value(each)) for each in choices)
        chosen = layout.choice and _value(layout.choice)
        rows.append([Menu(say("import-menu"), ids.IMPORT_COLUMN(id_), options, chosen or None)])
    if layout.doubt:
        other = MARKS.replace(layout.mark, "")
        rows.append([Button(say(f"button-mark-{_MARK_NAMES[other]}"), ids.IMPORT_MARK(id_, other))])
    return rows


def _label(say: Language, layout: Layout, choice: Choice) -> str:
    headings = dict(enumerate(layout.headings))
    return " + ".join(headings.get(c, "")[:30] or say("import-column", number=c + 1) for c in choice)


def _with_example(say: Language, layout: Layout, choice: Choice) -> str:
    return f"{_label(say, layout, choice)} · {_examples(layout, choice)}"[:100]


def _examples(layout: Layout, choice: Choice) -> str:
    return " | ".join(" + ".join(row.text(c)[:13] or "0" for c in choice) for row in layout.columns.examples)


def _value(choice: Choice) -> str:
    return " ".join(map(str, choice))


def _balances(say: Language, balances: Sequence[Balance]) -> list[str]:
    return [f"{literal(each.name or str(each.user))} · **{say.amount(each.chips)}**" for each in balances]
