from collections import Counter
from contextlib import ExitStack

import pytest

from bot.ui.interactions.admission import CROWDED, MAX_ADMITTED, MAX_REFUSING, Admission, AdmissionControl


def burst(backlog, made, now):
    with ExitStack() as held:
        return Counter(held.enter_context(backlog.admit(made, now)) for _ in range(1000))


@pytest.mark.parametrize("skew", [0, 3600, -3600])
def test_a_burst_is_bounded_and_a_stale_one_more_tightly(skew):
    backlog = AdmissionControl()
    fresh, stale = burst(backlog, 0, skew), burst(backlog, 10, 12 + skew)
    assert (fresh[Admission.ADMITTED], fresh[Admission.REFUSED]) == (MAX_ADMITTED, MAX_REFUSING)
    assert (stale[Admission.ADMITTED], stale[Admission.REFUSED]) == (CROWDED, MAX_REFUSING)
    assert burst(backlog, 20, 20 + skew) == fresh


def test_a_late_click_on_a_quiet_bot_is_answered():
    backlog = AdmissionControl()
    for made, now in ((0, 0), (1, 3.5)):
        with backlog.admit(made, now) as entry:
            assert entry is Admission.ADMITTED


def test_a_quiet_server_is_admitted_while_a_busy_one_is_turned_away():
    control = AdmissionControl()
    with ExitStack() as held:
        busy = [held.enter_context(control.admit(0, 0, server=1)) for _ in range(MAX_ADMITTED + 1)]
        assert busy[-1] is Admission.REFUSED
        assert held.enter_context(control.admit(0, 0, server=2)) is Admission.ADMITTED
