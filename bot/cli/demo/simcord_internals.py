"""Every use of simcord's private parts. `tests/cli/test_simcord_internals.py` says when one changes.

simcord's preview shows a test's frozen scene to one person. These subclasses make it a channel that several
tabs can play in. `page.js` does the part that has to happen in the browser.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar
from unittest.mock import patch

from aiohttp import web
from simcord import ChannelHandle, Env, MemberActor, interactions
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.components import walk_components
from simcord.preview import Preview, _markdown, _snapshot
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.cli.demo.clock import RealTimeClock

_SCRIPT = Path(__file__).with_name("page.js")
_SIMCORDS_SCRIPT = '<script type="module" src="/app.js">'
_BUTTON = 2
_MAX_PARSERS = 256
_SIDEBAR_MESSAGES = 50
_VIEWING_SECONDS = 5


class VirtualTimeEnv(Env):
    """An `Env` in which the bot's timers fire only when its clock is advanced.

    simcord also fires them in real time, and makes a click wait for any that is nearly due. Nobody could
    then bet during the countdown to a deal.
    """

    def _schedule_timer(self, record: Any, *args: Any) -> None:
        if record.when <= self._virtual_time:
            super()._schedule_timer(record, *args)

    async def _settle_internal(self, **options: Any) -> None:
        """Waits for the bot for up to `settle_timeout`.

        simcord would allow a start only five seconds, which is too short on a busy machine.
        """
        options["timeout"] = self.settle_timeout
        await super()._settle_internal(**options)


class LivePreview(Preview):
    """A channel's page that keeps up with the bot, and takes every action, as Discord does."""

    # Browsers put hidden tabs to sleep, and simcord would forget one after ten minutes.
    _PAGE_LEASE_SECONDS = 24 * 3600
    _MAX_PAGES = 100

    def __init__(
        self,
        env: Env,
        channel: ChannelHandle,
        viewers: Sequence[MemberActor],
        locale: str,
        emojis: Mapping[int, bytes],
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=locale,
            timezone="UTC",
            presentation_time=None,
            assets={f"{CDN_BASE}/emojis/{id_}.png": (f"{id_}.png", png) for id_, png in emojis.items()},
            port=0,
        )
        self.clock = RealTimeClock(env)
        self._server = _Server(self)
        self._changes_by_members = 0
        self._polled_at: dict[int, float] = {}

    def is_viewing_as(self, user: int) -> bool:
        """Whether a tab has lately asked for the channel as this member."""
        return self.clock.now() < self._polled_at.get(user, 0) + _VIEWING_SECONDS

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        if not isinstance(body, Mapping):
            return await super()._action(context_id, body)
        try:
            async with self.clock.turn():
                page = self._get_page(context_id)
                if str(body.get("control_key")).startswith("command:"):
                    # simcord is not told when a form is cancelled, and lists no members while one is open.
                    page.modal = page.modal_handle = None
                self._publish_if_outdated(page)
                return await super()._action(context_id, _as_of_now(page, body))
        except TimeoutError:
            ids = {key: body.get(key) for key in ("request_id", "sequence")}
            return self._reject(self._get_page(context_id), "busy", **ids)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Returns what a tab gets when it polls.

        It is built only then, so a tab that sleeps costs nothing.
        """
        self._publish_if_outdated(page)
        self._polled_at[page.viewer.id] = self.clock.now()
        payload = super()._page_payload(page)
        for button, key in _buttons(payload):
            button["control_key"] = key
        return payload

    def _publish_if_outdated(self, page: _Page) -> None:
        if page.snapshot["changes"] != self._changes or page.status == "stale":
            self._publish(page, reason="refresh")

    def _publish(self, page: _Page, **options: Any) -> None:
        self._advance_presentation_time()
        super()._publish(page, **options)
        page.snapshot["changes"] = self._changes

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        self._changes_by_members += 1

    @property
    def _changes(self) -> int:
        """A count that rises whenever the channel may have changed."""
        return len(self.env.http_requests) + self._changes_by_members

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **options: Any
    ) -> tuple[str, bytes, str]:
        """Serves a picture unchecked.

        All pictures are the bot's own, and simcord starts a process per check.
        """
        return await super()._prepare_asset(context_id, asset_id, download=True)


class _Server(PreviewServer):
    """simcord's web server, changed to load `page.js` first and to send the demo's time with every poll."""

    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | {"/page.js": str(_SCRIPT)}
    preview: LivePreview

    async def _index(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._index(request)
        ours = '<script type="module" src="/page.js"></script>'
        response.text = (response.text or "").replace(_SIMCORDS_SCRIPT, ours + _SIMCORDS_SCRIPT)
        return response

    async def _state(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._state(request)
        response.headers["X-Demo-Time"] = str(self.preview.clock.now())
        return response


def _buttons(snapshot: Mapping[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    """Yields each button with a key made from its `custom_id`.

    simcord's own key is the button's position, which an edit can shift.
    """
    for id_, message in snapshot["messages"].items():
        for component in walk_components(message["components"]):
            if component["type"] == _BUTTON and "custom_id" in component:
                yield component, f"message:{id_}:component:id={component['custom_id']}"


def _as_of_now(page: _Page, action: Mapping[str, Any]) -> dict[str, Any]:
    """Rewrites an action as if it were made on the current page. A button that has gone is still refused."""
    current = {**action, "published_revision": page.revision}
    for button, key in _buttons(page.snapshot):
        if key == action.get("control_key"):
            current["control_key"] = button["control_key"]
    return current


@contextmanager
def simcord_patched(locale: str) -> Iterator[None]:
    """Temporarily replaces the parts of simcord that a subclass cannot reach."""
    base_payload, build_parser = interactions.base_payload, _markdown._markdown_parser
    sidebar, policies = vars(_snapshot)["_message_navigation"], _markdown._FIELD_POLICIES

    def localised_payload(*args: Any, **kwargs: Any) -> Any:
        """Adds the demo's locale to an interaction, since simcord's members and servers are always en-US."""
        record, payload = base_payload(*args, **kwargs)
        return record, payload | {"locale": locale, "guild_locale": locale}

    def short_sidebar(preview: Preview, page: _Page, messages: list[Any]) -> Any:
        """Builds the sidebar from the latest messages. Reading all of them would slow a long game down."""
        return sidebar(preview, page, messages if page.navigation_query else messages[-_SIDEBAR_MESSAGES:])

    @lru_cache(_MAX_PARSERS)
    def cached_parser(arguments: str) -> Any:
        """Reuses markdown parsers. simcord builds one for each text, which is most of an update's cost."""
        return build_parser(*json.loads(arguments))

    # Discord shows `<#id>` as a channel's name in embeds too.
    embeds = {
        part: policies[part] | {"mentions": True} for part in ("embed_description", "embed_field_value")
    }
    with (
        patch("simcord.env.Env", VirtualTimeEnv),  # `simcord.run` creates its `Env` from this name
        patch.object(interactions, "base_payload", localised_payload),
        patch.object(_snapshot, "_message_navigation", short_sidebar),
        patch.object(_markdown, "_markdown_parser", lambda *arguments: cached_parser(json.dumps(arguments))),
        patch.dict(policies, embeds),
    ):
        yield


def report_joining(env: Env, guild: int) -> None:
    """Sends the event for a server that has added the bot. simcord marks each as back from an outage."""
    payload = dict(serializers.guild_create_payload(env.backend, env.backend.get_guild(guild)))
    del payload["unavailable"]
    env.backend.emit("GUILD_CREATE", payload)
