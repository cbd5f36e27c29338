"""The publisher's state machine, as a table. Message 0 is the live one, and the table is at version 5."""

import pytest
from discord.utils import DISCORD_EPOCH

from bot.tables.message.state import (
    DELETED,
    NOTHING,
    Acknowledge,
    Acknowledged,
    Changed,
    Clicked,
    Conditions,
    Delete,
    Doubt,
    Failed,
    Fault,
    Messages,
    RepostAsked,
    Role,
    SaveId,
    Send,
    Sent,
    Status,
    TableMessage,
    TimerFired,
    Unblocked,
    Via,
    Wait,
)
from bot.tables.message.transitions import transition
from bot.ui.interactions.tokens import Token

NOW = 1_800_000_000
OLD, ABOVE, HERE, BELOW = ((NOW - age) * 1000 - DISCORD_EPOCH << 22 for age in (4000, 30, 20, 10))
TOKEN, NEWER, EXPIRED = (Token(1, id_, "", None, NOW + life) for id_, life in ((1, 60), (2, 90), (3, -1)))
IDLE, SENDING, PACED, BACKING_OFF, RECHECKING, REVEALING = Status
RESPONSE, ON_TOKEN, ON_BOT = Via


def live(status=IDLE, shown=4, id=HERE, **more):
    return TableMessage(0, Role.LIVE, id, status, shown, **more)


def retired(status, **more):
    return live(status, **more)._replace(role=Role.RETIRED)


def new(status, **more):
    return TableMessage(1, status=status, **more)


def state(*messages, **flags):
    return Messages(messages, 1 + max((message.key for message in messages), default=0), **flags)


def row(name, before, event, after, *actions, **conditions):
    conditions = Conditions(NOW, 5, seated=True)._replace(**conditions)
    before, after = (each if isinstance(each, Messages) else state(*each) for each in (before, after))
    return pytest.param(before, event, conditions, after, list(actions), id=name)


def failed(fault, via=ON_BOT, key=0, **more):
    return Failed(key, via, fault, **more)


# fmt: off
TABLE = [
    row("a click is answered with an edit", [live()], Clicked(HERE), [live(SENDING)], Send(0, RESPONSE)),
    row("a post whose earlier try has been deleted is made anew, under a new key",
        [new(SENDING, failures=1)], failed(Fault.MESSAGE_GONE, key=1), [TableMessage(2, status=PACED)],
        Wait(2)),
    row("a click cuts a back-off short",
        [live(BACKING_OFF)], Clicked(HERE), [live(SENDING)], Send(0, RESPONSE)),
    row("a click during an edit is only acknowledged",
        [live(SENDING)], Clicked(HERE), [live(SENDING)], Acknowledge(0)),
    row("an acknowledged click lends its token",
        [live()], Acknowledged(0, TOKEN), [live(SENDING, token=TOKEN)], Send(0, ON_TOKEN)),
    row("a token for a forgotten message is dropped", [live()], Acknowledged(7, TOKEN), [live()]),
    row("a click on a higher message retires it",
        [live(shown=5)], Clicked(ABOVE),
        [live(shown=5), TableMessage(1, Role.RETIRED, ABOVE, SENDING)], Send(1, RESPONSE)),
    row("a click on a lower message makes it the table",
        [live()], Clicked(BELOW), [retired(PACED), TableMessage(1, Role.LIVE, BELOW, SENDING)],
        Wait(0), SaveId(), Send(1, RESPONSE)),
    row("a click on an old message brings a new one",
        [live(id=OLD)], Clicked(OLD), [live(id=OLD), new(SENDING)], Send(1, RESPONSE)),
    row("many such clicks bring one",
        [live(id=OLD), new(SENDING)], Clicked(OLD), [live(id=OLD), new(SENDING)], Acknowledge()),
    row("a command posts", [live()], RepostAsked(), [live(), new(SENDING)], Send(1, RESPONSE)),
    row("a command takes over a post that waits", [new(PACED)], RepostAsked(), [new(SENDING)],
        Send(1, RESPONSE)),

    row("a change goes on a token", [live(token=TOKEN)], Changed(), [live(SENDING, token=TOKEN)],
        Send(0, ON_TOKEN)),
    row("with none that is valid, it waits its turn",
        [live(token=EXPIRED)], Changed(), [live(PACED)], Wait(0)),
    row("in its turn it goes on the bot's", [live(PACED)], TimerFired(0), [live(SENDING)], Send(0, ON_BOT)),
    row("after a back-off it waits its turn", [live(BACKING_OFF)], TimerFired(0), [live(PACED)], Wait(0)),
    row("a late timer starts no second call", [live(SENDING)], TimerFired(0), [live(SENDING)]),
    row("what is shown is not sent again", [live(shown=5)], Changed(), [live(shown=5)]),
    row("a change waits for the edit in flight", [live(SENDING)], Changed(), [live(SENDING)]),
    row("a table with no message is posted", [], Changed(), [new(PACED)], Wait(1)),
    row("but not an empty one", [], Changed(), [], seated=False),
    row("nor one that a command will post", [], Changed(), [], repost_expected=True),
    row("a lost id means a new post",
        state(live(), id_lost=True), Changed(), state(live(), new(PACED), id_lost=True), Wait(1)),
    row("even at a table that has emptied", state(live(), id_lost=True), Changed(),
        state(live(), new(PACED), id_lost=True), Wait(1), seated=False),
    row("blocked, nothing goes on the bot's token",
        state(live(), blocked=True), Changed(), state(live(), blocked=True)),
    row("blocked, a token is still used", state(live(token=TOKEN), blocked=True), Changed(),
        state(live(SENDING, token=TOKEN), blocked=True), Send(0, ON_TOKEN)),
    row("the block is lifted", state(live(), blocked=True), Unblocked(), [live()]),

    row("an edit lands", [live(SENDING, failures=2)], Sent(0, HERE, 5, TOKEN), [live(shown=5, token=TOKEN)]),
    row("one that lands out of date is followed", [live(SENDING, shown=3)], Sent(0, HERE, 4, TOKEN),
        [live(SENDING, token=TOKEN)], Send(0, ON_TOKEN)),
    row("a post retires the old message", state(live(), new(SENDING), id_lost=True), Sent(1, BELOW, 5),
        [retired(PACED), TableMessage(1, Role.LIVE, BELOW, shown=5)], Wait(0), SaveId()),
    row("a retired message is forgotten", [retired(SENDING)], Sent(0, HERE, DELETED), []),
    row("a post's second try may show the first's picture", [new(SENDING, failures=1)], Sent(1, HERE, 5),
        [TableMessage(1, Role.LIVE, HERE, PACED, NOTHING)], SaveId(), Wait(1)),
    row("a click that overtook a post keeps its message",
        [live(SENDING), new(SENDING)], Sent(1, HERE, 4), [live(SENDING)], SaveId()),

    row("the hole card is shown for a moment", [live(SENDING)], Sent(0, HERE, 5, reveal=True),
        [live(REVEALING, shown=NOTHING)], Wait(0, 1.2)),
    row("then the result", [live(REVEALING, shown=NOTHING, token=TOKEN)], TimerFired(0),
        [live(SENDING, shown=NOTHING, token=TOKEN)], Send(0, ON_TOKEN)),
    row("a click skips to it", [live(REVEALING)], Clicked(HERE), [live(SENDING)], Send(0, RESPONSE)),
    row("and so does one that came meanwhile", [live(SENDING)], Sent(0, HERE, 4, TOKEN, reveal=True),
        [live(SENDING, shown=NOTHING, token=TOKEN)], Send(0, ON_TOKEN)),

    row("a transient fault backs off", [live(SENDING, failures=2)], failed(Fault.TRANSIENT),
        [live(BACKING_OFF, failures=3)], Wait(0, 4)),
    row("a timeout leaves a doubt", [live(SENDING)], failed(Fault.TIMED_OUT, shown=5),
        [live(BACKING_OFF, failures=1, doubt=Doubt(5, NOW))], Wait(0, 1)),
    row("which is harmless while the picture is the same", [live(SENDING, doubt=Doubt(5, NOW))],
        Sent(0, HERE, 5), [live(shown=5, doubt=Doubt(5, NOW))]),
    row("a newer picture is sent again", [live(SENDING, doubt=Doubt(4, NOW - 20))], Sent(0, HERE, 5),
        [live(RECHECKING, shown=5, doubt=Doubt(4, NOW - 20))], Wait(0, 10)),
    row("when its timer fires", [live(RECHECKING, shown=5, token=TOKEN)], TimerFired(0),
        [live(SENDING, shown=NOTHING, token=TOKEN)], Send(0, ON_TOKEN)),
    row("a change does not wait for that", [live(RECHECKING)], Changed(), [live(PACED)], Wait(0)),
    row("the doubt passes", [live(SENDING, doubt=Doubt(4, NOW - 120))], Sent(0, HERE, 5), [live(shown=5)]),
    row("invalid content is given up", [live(SENDING)], failed(Fault.INVALID), [live(shown=5)]),
    row("an interrupted call frees its message", [live(SENDING)], failed(Fault.INTERRUPTED), [live()]),
    row("a refused token gives way to the bot's", [live(SENDING, token=TOKEN)],
        failed(Fault.REFUSED, ON_TOKEN, token=TOKEN), [live(PACED)], Wait(0)),
    row("or to a newer one", [live(SENDING, token=NEWER)], failed(Fault.REFUSED, ON_TOKEN, token=TOKEN),
        [live(SENDING, token=NEWER)], Send(0, ON_TOKEN)),
    row("a refusal of the bot's blocks", [live(SENDING)], failed(Fault.REFUSED), state(live(), blocked=True)),
    row("so does a closed channel", [live(SENDING, token=TOKEN)], failed(Fault.CHANNEL_CLOSED, ON_TOKEN),
        state(live(), blocked=True)),
    row("a deleted message is posted again",
        [live(SENDING)], failed(Fault.MESSAGE_GONE), [new(PACED)], Wait(1)),
    row("as the answer, if there can be one", [live(SENDING)],
        failed(Fault.MESSAGE_GONE, RESPONSE, unanswered=True), [new(SENDING)], Send(1, RESPONSE)),
    row("one too old to edit is deleted", [live(SENDING)], failed(Fault.TOO_OLD), [new(PACED)],
        Wait(1), Delete(HERE)),
]
# fmt: on


def typed(actions):
    """Tuples of two kinds can be equal."""
    return [(type(action), action) for action in actions]


@pytest.mark.parametrize(("before", "event", "conditions", "after", "actions"), TABLE)
def test_a_transition(before, event, conditions, after, actions):
    found, done = transition(before, event, conditions)
    assert found._replace(next_key=0) == after._replace(next_key=0)
    assert typed(done) == typed(actions)
