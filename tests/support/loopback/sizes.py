"""Discord's size limits on messages and modals. Each breach is a 50035."""

from tests.support.loopback.errors import require
from tests.support.loopback.world import embed_texts


def at_most(limit, value, field):
    if value and len(value) > limit:
        require(False, field, f"Must be {limit} or fewer in length.")


def check_message(body):
    at_most(2000, body.get("content"), "content")
    embeds = body.get("embeds") or ()
    at_most(10, embeds, "embeds")
    for embed in embeds:
        _check_embed(embed)
    size = sum(len(text) for embed in embeds for text in embed_texts(embed))
    require(size <= 6000, "embeds", "Embed size exceeds maximum size of 6000")
    _check_rows(body.get("components") or ())


def check_modal(modal):
    require(1 <= len(modal.get("title", "")) <= 45, "title", "Must be between 1 and 45 in length.")
    require(1 <= len(modal.get("components", ())) <= 5, "components", "Must be between 1 and 5 in length.")
    at_most(100, modal.get("custom_id"), "custom_id")
    for label, item in modal_inputs(modal):
        at_most(45, label, "label")
        at_most(100, item.get("placeholder"), "placeholder")
        at_most(25, item.get("options"), "options")


def modal_inputs(modal):
    """Each input of a modal with its label, whether in a Label or in an action row."""
    for part in modal["components"]:
        for item in [part["component"]] if "component" in part else part.get("components", ()):
            yield part.get("label") or item.get("label"), item


def _check_embed(embed):
    at_most(256, embed.get("title"), "embeds.title")
    at_most(4096, embed.get("description"), "embeds.description")
    at_most(256, embed.get("author", {}).get("name"), "embeds.author.name")
    at_most(2048, embed.get("footer", {}).get("text"), "embeds.footer.text")
    at_most(25, embed.get("fields"), "embeds.fields")
    for field in embed.get("fields", ()):
        at_most(256, field.get("name"), "embeds.fields.name")
        at_most(1024, field.get("value"), "embeds.fields.value")


def _check_rows(rows):
    at_most(5, rows, "components")
    ids = []
    for row in rows:
        items = row.get("components", ())
        require(row.get("type") == 1 and 1 <= len(items) <= 5, "components", "A row holds 1 to 5 components.")
        for item in items:
            at_most(80, item.get("label"), "components.label")
            at_most(100, item.get("custom_id"), "components.custom_id")
            if item["type"] == 3:
                _check_select(item)
            if "custom_id" in item:
                ids.append(item["custom_id"])
    require(len(ids) == len(set(ids)), "components", "Component custom id cannot be duplicated")


def _check_select(select):
    options = select.get("options", ())
    require(1 <= len(options) <= 25, "components.options", "Must be between 1 and 25 in length.")
    at_most(150, select.get("placeholder"), "components.placeholder")
    for option in options:
        for key in ("label", "value", "description"):
            at_most(100, option.get(key), f"components.options.{key}")
