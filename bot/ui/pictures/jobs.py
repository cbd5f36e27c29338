"""The jobs that draw a curve in the helper process. Pillow is imported only in that process."""

from collections.abc import Sequence


def profit_picture(points: Sequence[tuple[int, float]], first_day: str, last_day: str, locale: str) -> bytes:
    from bot.ui.pictures.profit import draw_profit

    return draw_profit(points, first_day, last_day, locale)


def supply_picture(supply: Sequence[float], first_day: str, last_day: str, locale: str) -> bytes:
    from bot.ui.pictures.profit import draw_profit

    return draw_profit(list(enumerate(supply)), first_day, last_day, locale, plus="")
