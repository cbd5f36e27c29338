"""The `upcard` command. Each subcommand imports what it needs, so that the bot never loads numpy."""

import asyncio
import time
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.blackjack.refusal import Refusal
from bot.cli import VERSION
from bot.cli.failure import Failure, explain, read_settings, require_one_default_database
from bot.store.db import files

_HEALTHY_FOR = 150
"""The seconds after a heartbeat for which the bot counts as healthy. This allows for one missed heartbeat."""


class _Commands(TyperGroup):
    """The subcommands. One that cannot go on says why, without a traceback, and exits with 1."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (Failure, Refusal, files.UnusableDatabase) as error:
            typer.echo(explain(error) if isinstance(error, Refusal) else str(error), err=True)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_Commands,
    help="A Discord blackjack bot with shared tables, exact rules and play chips.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # Typer's tracebacks can print local variables, such as the token
)


def _database() -> Path:
    return read_settings(database_only=True).database_path


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"Upcard {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, help="Print the version and the database format."),
    ] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Connect to Discord, with DISCORD_TOKEN from the environment or .env."""
    from bot.cli.run import run_bot

    run_bot(read_settings())


@app.command()
def doctor(offline: Annotated[bool, typer.Option("--offline", help="Leave Discord out.")] = False) -> None:
    """Check the host and the application, and exit with 1 on a failure. It changes nothing."""
    from bot.cli.doctor.application import check_application
    from bot.cli.doctor.host import check_host, check_token_offline
    from bot.cli.doctor.report import Report

    report = Report()
    settings = check_host(report)
    if settings and not offline:
        asyncio.run(check_application(report, settings))
    elif settings:
        check_token_offline(report, settings)
    if report.failed:
        raise typer.Exit(1)


@app.command()
def health() -> None:
    """Exit with 0 if a bot on this database has lately been connected and able to write."""
    alive = files.alive_file(_database())
    if not alive.exists() or time.time() - alive.stat().st_mtime > _HEALTHY_FOR:
        raise Failure("The bot is stopped, is not connected to Discord, or cannot write its database.")
    typer.echo("The bot is working.")


@app.command()
def demo(
    language: Annotated[str, typer.Option(help="A folder of data/locales: en, es, pt-BR or el.")] = "en",
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    new_server: Annotated[
        bool, typer.Option("--new-server", help="Start as a server that has just added the bot.")
    ] = False,
) -> None:
    """Play against the real bot in a browser, with no token."""
    try:
        from bot.cli.demo.serve import run_demo
    except ModuleNotFoundError as error:
        raise Failure(
            f'The demo needs {error.name}. In Upcard\'s folder, run: pip install ".[demo]"'
        ) from None
    run_demo(language, browser=browser, is_new=new_server)


@app.command()
def replay(
    file: Annotated[
        typer.FileText,
        typer.Argument(
            help="JSON Lines. Default: standard input.",
            show_default=False,
            encoding="utf-8-sig",
            errors="replace",
        ),
    ] = "-",  # type: ignore[assignment]
) -> None:
    """Play rounds from a known order of cards, and answer each line with one line."""
    from bot.cli.replay import bounded_lines, replay_lines

    if not replay_lines(bounded_lines(file)):
        raise typer.Exit(1)


@app.command()
def odds(
    rules: Annotated[str, typer.Argument(help="A preset's name, or the path of a TOML file.")],
    hand: Annotated[str | None, typer.Option(help='The player\'s cards, such as "8s 8d".')] = None,
    up: Annotated[str | None, typer.Option(help="The dealer's up card, such as Th.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Print the house edge and the strategy chart, or one hand's options."""
    from bot.cli.odds import print_odds

    print_odds(rules, hand, up, as_json=as_json)


@app.command()
def audit() -> None:
    """Check the file and the books, and exit with 1 on a fault. Safe while the bot plays."""
    from bot.hosting.store.audit import audit

    with files.reading(_database()) as db:
        found = audit(db)
    for mismatch in found.mismatches:
        typer.echo(f"Mismatch: {mismatch}")
    if found.damaged:
        typer.echo("The database is damaged. Put a backup in its place with: upcard restore FILE")
        raise typer.Exit(1)
    verdict = "do not balance" if found.mismatches else "balance"
    typer.echo(f"The books {verdict}. Accounts: {found.accounts:,}. Ledger rows: {found.rows:,}.")
    if found.mismatches:
        raise typer.Exit(1)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write. It must not exist yet.")]) -> None:
    """Make a consistent copy of the database. Safe while the bot plays."""
    path = _database()
    files.backup(path, file)
    typer.echo(f"Copied {path} to {file}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="The backup. It is only read.")]) -> None:
    """Put a backup in the database's place, and keep the one that it replaces. Stop the bot first."""
    from bot.hosting.store import backups

    settings = read_settings(database_only=True)
    require_one_default_database(settings)
    path = settings.database_path
    kept, carried = backups.restore(path, file)
    typer.echo(f"Checked {file}, and restored it to {path}. Everything since the backup is undone.")
    for heading, lines in (("Carried over all the same:", carried.done), ("Not carried over:", carried.left)):
        if lines:
            typer.echo("\n- ".join([heading, *lines]))
    if kept:
        typer.echo(f"The database that it replaced is kept as {kept}, and expires as a daily backup does.")


@app.command()
def servers() -> None:
    """List each server's id, players and rounds in the last week. Safe while the bot plays."""
    from bot.cli import people

    people.print_servers(_database())


privacy = typer.Typer(help="Answer a request from someone who cannot use /privacy.", no_args_is_help=True)
app.add_typer(privacy, name="privacy")
_UserId = Annotated[str, typer.Argument(help="The person's Discord id.")]


@privacy.command()
def export(user_id: _UserId) -> None:
    """Print all that is stored about a person, as JSON. Safe while the bot plays."""
    from bot.cli import people

    people.print_export(_database(), people.user_id(user_id))


@privacy.command()
def delete(user_id: _UserId) -> None:
    """Delete a person's data in every server. Stop the bot first."""
    from bot.cli import people

    people.delete(read_settings(database_only=True), people.user_id(user_id))
