"""Using a command, and then every button, menu and form that it leads to."""

import re
from functools import partial

from bench.driver.examples import FORM_TEXT
from tests.support.loopback.sizes import modal_inputs

_BUTTON, _ROLE_MENU, _CHANNEL_MENU, _TEXT_BOX = 2, 6, 8, 4
_PLAYS_ON = re.compile(r"((duel-)?move|challenge-answer):.*:(stand|decline)|a:(stand|decline):.*|duel-bet:.*")
"""Pressed whenever they are new, so that a round, a set or a duel comes to its end."""
_ENDS = re.compile(r".*(leave|withdraw|decline$|cancel|stop|-off)")
"""Pressed last, or they would put the rest out of reach."""
_BETS = ("bet", "half-bet", "twice-bet")
_MOST_PRESSES = 400


class Crawler:
    """One member, who times each kind of thing once with the helper ended, and then again."""

    def __init__(self, rig, stopwatch, member, friend, role):
        self.timings = {}
        self.member = member
        self._rig = rig
        self._discord = rig.discord
        self._stopwatch = stopwatch
        self._friend = friend
        self._menus = {_ROLE_MENU: [str(role.id)], _CHANNEL_MENU: [str(rig.lobby.id)]}
        self._pressed = set()
        self._found = []

    async def use(self, use, channel, leave_out=()):
        await self._time(
            use.name, partial(self._discord.slash, self.member, channel, use.command, **use.options)
        )
        for _ in range(_MOST_PRESSES):
            if not self._found:
                break
            self._found.sort(key=_turn)
            member, message, control, value = self._found.pop(0)
            if message.deleted:  # as when a table has been posted again
                message = max(message.channel.messages(), key=lambda each: each.id, default=message)
            if not (message.deleted or control["custom_id"].startswith(leave_out)):
                await self.press(message, control["custom_id"], value, member)

    async def suggest(self, use, channel):
        ((option, typed),) = use.options.items()
        ask = partial(self._discord.autocomplete, self.member, channel, use.command, option, **use.options)
        await self._time(f"suggest /{use.command} {option}:{typed}", ask)

    async def press(self, message, id_, value=None, member=None):
        act = self._discord.click if value is None else self._discord.select
        values = [] if value is None else [value]
        send = partial(act, member or self.member, message, id_, *values, force=True)
        asked = await self._time(_name(id_, value), send)
        if asked.modal:
            form = asked.modal["custom_id"]
            text = next((text for start, text in FORM_TEXT.items() if form.startswith(start)), "50")
            typed = {
                part["custom_id"]: text if part["type"] == _TEXT_BOX else self._values(part)[:1]
                for _, part in modal_inputs(asked.modal)
                if not part.get("value")
            }
            await self._time(_name(form), partial(self._discord.submit, asked, **typed))

    async def _time(self, name, send):
        if is_new := name not in self.timings:
            await self._stopwatch.end_helper()
        asked, first = await self._stopwatch.time(send)
        self._note_controls()
        if is_new:
            is_gone = asked.source and asked.source.deleted
            _, again = (asked, first) if is_gone else await self._stopwatch.time(send)
            self._note_controls()
            self.timings[name] = first, again
        return asked

    def _note_controls(self):
        for message in dict.fromkeys(message for _, message in self._stopwatch.shown):
            for id_, control in message.controls.items():
                # The friend takes the other side of a duel or a tournament.
                shared = [self._friend] if id_.startswith(("duel-accept", "duel-play", "join")) else []
                for member in [message.member] if message.ephemeral else [self.member, *shared]:
                    for value in [] if control.get("disabled") else self._values(control):
                        key = member, id_ if _PLAYS_ON.fullmatch(id_) else _name(id_, value)
                        if key not in self._pressed:
                            self._pressed.add(key)
                            self._found.append((member, message, control, value))

    def _values(self, control):
        if control["type"] == _BUTTON:
            return [None]
        return self._menus.get(control["type"]) or [each["value"] for each in control["options"]]


def _name(id_, value=None):
    """A control's kind, and the first word among its arguments."""
    kind, *arguments = id_.split(":")
    words = [each for each in (*([value] if value else []), *arguments) if re.fullmatch(r"[a-z_-]+", each)]
    return ":".join([kind, *words[:1]])


def _turn(found):
    id_ = found[2]["custom_id"]
    return (
        3 if _ENDS.match(id_) and "move" not in id_ else 2 if id_ in _BETS else bool(_PLAYS_ON.fullmatch(id_))
    )
