from importlib.resources import files
from io import BytesIO
from itertools import combinations, pairwise, product

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from bot.blackjack.cards import RANKS, SUITS
from bot.blackjack.round import Move
from bot.learning import chart_picture
from bot.strategy.chart import UP_LABELS, Cell, Chart, ChartRow
from bot.ui.pictures import profit
from bot.ui.pictures.canvas import BRIGHT, DENSITY, WIDTH
from bot.ui.pictures.font import roboto
from bot.ui.pictures.ticks import round_ticks, signed
from scripts.draw_cards import deck, face

CARDS = files("data") / "cards"
LETTERS = dict(zip((Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER), "HSDPR", strict=True))


def opened(png):
    return Image.open(BytesIO(png))


def rows_with(image, colour, at_least=30):
    rgb = ImageColor.getrgb(colour)
    strips = (image.crop((0, y, image.width, y + 1)) for y in range(image.height))
    return [
        y
        for y, strip in enumerate(strips)
        if any(found == rgb and count >= at_least for count, found in strip.getcolors(image.width))
    ]


def chart_of(cell, legend=()):
    rows = (ChartRow("16", (cell,) * 10),) * 3
    return opened(
        chart_picture.draw_strategy(Chart(rows, rows, rows), ("Hard", "Soft", "Pairs"), LETTERS, legend)
    )


def test_the_cards_are_53_distinct_files_that_discord_accepts_as_emojis():
    pngs = [file.read_bytes() for file in CARDS.iterdir() if file.name.endswith(".png")]
    assert len(pngs) == len(set(pngs)) == 53
    assert all(opened(png).size == (128, 128) and len(png) < 256 * 1024 for png in pngs)


def test_the_cards_are_what_the_script_draws():
    for name, drawn in deck():
        shipped = opened((CARDS / name).read_bytes())
        difference = ImageChops.difference(shipped.convert("RGBA"), drawn.convert("RGBA"))
        assert max(ImageStat.Stat(difference).mean) < 1.5, name


@pytest.mark.parametrize("rank", RANKS[::4])
def test_suits_differ_in_shape_at_emoji_size(rank):
    def shape(suit):
        return face(rank, suit).getchannel("G").resize((18, 18)).point(lambda level: level < 128)

    for one, other in combinations(map(shape, SUITS), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).sum[0] >= 8


@pytest.mark.parametrize("weight", ["Medium", "Bold"])
def test_the_font_has_greek_and_the_minus_sign(weight):
    font = roboto(24, weight)
    missing = bytes(font.getmask("\u4e00"))
    for letter in "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰΆΈΉΊΌΎΏ−–":
        assert bytes(font.getmask(letter)) != missing, letter


@pytest.mark.parametrize(
    ("low", "high"), list(product([0, -0.01, -7.5, -999, -1e12], [0, 0.5, 1, 10, 2501, 1e12]))
)
def test_ticks_are_few_and_even_and_span_the_data(low, high):
    ticks = round_ticks(low, high)
    assert 3 <= len(ticks) <= 5
    assert 0 in ticks
    assert ticks[0] <= low <= high <= ticks[-1]
    assert len({above - below for below, above in pairwise(ticks)}) == 1


def test_numbers_follow_the_locale():
    assert signed(-1512.5, "el", compact=False) == "−1.512,50"
    assert signed(2.5e9, "en", compact=True) == "+2.5B"
    assert signed(0, "en", compact=True) == "0"


@pytest.mark.parametrize("profits", [[0, 0], [0, 0.01], [0, -5, -20], [0, 1e12, -1e12]])
def test_awkward_profits_draw(profits):
    image = opened(profit.draw_profit(list(enumerate(profits)), "3 Μαΐ", "25 Δεκ", "el"))
    assert image.size == (WIDTH * DENSITY, profit.HEIGHT * DENSITY)


def test_gain_is_above_the_zero_line_and_loss_below():
    image = opened(profit.draw_profit([(0, 0), (1, 100), (2, -50)], "3 May", "25 Dec", "en"))
    zero = rows_with(image, BRIGHT, at_least=image.width // 2)
    assert max(rows_with(image, profit.GAIN_AREA)) < min(zero)
    assert min(rows_with(image, profit.LOSS_AREA)) > max(zero)


def test_moves_differ_in_greyscale():
    def fill(move):
        levels = chart_of(Cell(move, None)).convert("L").getcolors()
        return sorted(levels)[-2][1]  # the commonest level is the background

    assert all(lighter - darker >= 35 for darker, lighter in pairwise(sorted(map(fill, LETTERS))))


def test_a_cell_shows_a_second_choice_other_than_hit():
    plain, marked = (chart_of(Cell(Move.DOUBLE, otherwise)) for otherwise in (Move.HIT, Move.STAND))
    assert ImageChops.difference(plain, marked).getbbox()


def test_the_public_names_for_cells_and_columns():
    cells = [Cell(Move.DOUBLE, Move.HIT), Cell(Move.DOUBLE, Move.STAND), Cell(Move.SURRENDER, Move.SPLIT)]
    assert [cell.text(LETTERS) for cell in cells] == ["D", "Ds", "Rp"]
    assert UP_LABELS == ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")


def test_a_long_legend_wraps_and_stays_inside_the_picture():
    cell = Cell(Move.HIT, None)
    short = chart_of(cell, [("Δ", Move.DOUBLE, "Διπλασιασμός")] * 5)
    long = chart_of(cell, [("Δσ", Move.DOUBLE, "Διπλασιασμός, αλλιώς σταματώ")] * 5)
    assert long.height > short.height
    _, _, right, bottom = ImageChops.difference(
        long, Image.new("RGB", long.size, chart_picture.PANEL)
    ).getbbox()
    assert right < long.width
    assert bottom < long.height
