import re
from pathlib import Path

from discord import app_commands

PAGE = Path(__file__).parents[2] / "docs/commands.md"


async def test_the_page_lists_exactly_the_real_commands(club):
    real = [
        " ".join(
            [
                command.qualified_name,
                *(p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters),
            ]
        )
        for command in club.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    ]
    assert sorted(re.findall(r"^\| `/(.+?)` \|", PAGE.read_text("utf-8"), re.MULTILINE)) == sorted(real)
