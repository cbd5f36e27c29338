"""The private parts of simcord that the demo relies on. A failure here names one that has changed."""

import ast
import asyncio
import inspect
from importlib.resources import files
from pkgutil import resolve_name

import discord
import pytest

from bot.cli.demo.simcord_internals import VirtualTimeEnv

CHANGED = "simcord has changed {}. Read its new code, and adapt bot/cli/demo/{}."

SIGNATURES = {
    "simcord:Env._schedule_timer": "self record callback args schedule_context",
    "simcord:Env._settle_internal": "self timeout idle dispatch _deadline",
    "simcord:interactions.base_payload": "backend type channel_id guild_id user_id data",
    "simcord.components:walk_components": "components",
    "simcord.preview:Preview.__init__": "self env channel viewers layout display width height locale timezone"
    " presentation_time assets sku_presentations port",
    "simcord.preview:Preview._action": "self context_id body",
    "simcord.preview:Preview._advance_presentation_time": "self",
    "simcord.preview:Preview._get_page": "self context_id",
    "simcord.preview:Preview._page_payload": "self page",
    "simcord.preview:Preview._prepare_asset": "self context_id asset_id download capture poster media_time",
    "simcord.preview:Preview._publish": "self page reason",
    "simcord.preview:Preview._publish_message_pages": "self reason",
    "simcord.preview:Preview._reject": "self page code request_id sequence subject",
    "simcord.preview._markdown:_markdown_parser": "policy context",
    "simcord.preview._server:PreviewServer.__init__": "self preview port",
    "simcord.preview._server:PreviewServer._index": "self request",
    "simcord.preview._server:PreviewServer._state": "self request",
    "simcord.preview._snapshot:_message_navigation": "preview page visible",
}

# By file: the attributes, keys and calls that the demo reads, sets or intercepts.
PYTHON = {
    "env.py": ["def _virtual_time(", "record.when", "self._env = Env("],
    "preview/__init__.py": ["self._server = ", "_PAGE_LEASE_SECONDS = ", "_MAX_PAGES = "],
    "preview/_actions.py": ['body.get("published_revision")', 'page.status = "stale"'],
    "preview/_action_plans.py": ['body.get("control_key")'],
    "preview/_markdown.py": [
        "_FIELD_POLICIES.get(",
        '"embed_description"',
        '"embed_field_value"',
        '"mentions"',
    ],
    "preview/_pages.py": [
        "    viewer: ",
        "    snapshot: ",
        "    revision: ",
        "    navigation_query: ",
        "    modal: ",
        "    modal_handle: ",
    ],
    "preview/_queries.py": ['control_key.startswith("command:")'],
    "preview/_server.py": ['with_name("static") / filename', "self._STATIC_FILES.get("],
    "preview/static/actions.js": [r"/^message:(\d+):component:/"],
    "preview/static/index.html": ['<script type="module" src="/app.js">'],
}
BROWSER = {
    "actions.js": ["controlKey: extra.control_key", '"focus"'],
    "app.js": ['"simcordPreview"', "pendingAction:", "awaitingRevision:", 'request("/api/pages", "POST"'],
    "commands.js": ['"command-row"', '"command-chip"', '"command-option-input"'],
    "components.js": [
        "`component-button ",
        "dataset.controlKey",
        '"modal-dialog"',
        '"modal-close"',
        '"modal-input"',
    ],
    "index.html": [
        *('id="preview-app"', 'id="channel-timeline"', 'id="channel-message-list"', 'id="channel-composer"'),
        *('id="send-message"', 'id="history-newer"', 'id="new-messages"', 'class="history-button"'),
        *('id="view-action-output"', 'id="action-status"'),
    ],
    "listbox.js": ['"aria-activedescendant"'],
    "selects.js": ['"select-option"', "option.id = "],
    "text.js": ["export function appendMarkdownOrText(", '"discord-timestamp"', '"custom-emoji"'],
    "transport.js": ['"/api/action"', "await fetch(", "response.json()"],
}


def missing(path, pieces):
    source = (files("simcord") / path).read_text(encoding="utf-8")
    return [piece for piece in pieces if piece not in source]


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_takes_the_same_arguments(name):
    try:
        arguments = " ".join(inspect.signature(resolve_name(name)).parameters)
    except (AttributeError, ImportError):
        arguments = None
    assert arguments == SIGNATURES[name], CHANGED.format(name, "simcord_internals.py")


@pytest.mark.parametrize("path", PYTHON)
def test_the_server_has_what_the_module_uses(path):
    assert missing(path, PYTHON[path]) == [], CHANGED.format(path, "simcord_internals.py")


@pytest.mark.parametrize("name", BROWSER)
def test_the_page_has_what_the_script_uses(name):
    assert missing(f"preview/static/{name}", BROWSER[name]) == [], CHANGED.format(name, "page.js")


async def test_a_start_has_as_long_as_any_other_step():
    class NeverReady(discord.Client):
        async def on_ready(self):
            await asyncio.Event().wait()

    env = VirtualTimeEnv(NeverReady(intents=discord.Intents.default()), settle_timeout=0.25)
    with pytest.raises(TimeoutError, match=r"timeout=0\.25s"):
        await env.start()


def test_no_other_module_of_the_demo_reaches_inside():
    for path in files("bot.cli.demo").glob("*.py"):
        if path.name != "simcord_internals.py":
            nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
            imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
            private = [
                ast.unparse(node)
                for node in nodes
                if isinstance(node, ast.Attribute)
                and node.attr[0] == "_"
                and ast.unparse(node.value) != "self"
            ]
            assert [name for name in imported if name.startswith("simcord.")] + private == [], path.name
