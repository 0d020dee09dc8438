"""`voice-host models`: list and fetch the speech models."""

import sys

import click

from audio import models as store
from voice_host import folders
from voice_host.errors import BadInputError, HostError


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List and fetch speech models."""
    if context.invoked_subcommand is None:
        context.invoke(list_models)


@models.command("list")
def list_models() -> None:
    """Show each model, and whether it is installed and whole."""
    for name, model in store.CATALOGUE.items():
        state = store.state(folders.models() / name, name)
        click.echo(f"{name:<14}{state:<15}{model.download_size / 1e6:>4.0f} MB download  {model.purpose}")
    click.echo(f"Models are kept in {folders.models()}")


@models.command()
@click.argument("name")
@click.option("--from", "source", metavar="URL|ZIP|DIR", help="Take it from here, not from its publisher.")
@click.option("--quiet", is_flag=True, help="Print only the progress of a download.")
def get(name: str, source: str | None, quiet: bool) -> None:
    """Fetch a model, or repair a damaged one. A stopped download carries on where it was."""
    in_place, shown = sys.stdout.isatty(), set()

    def show(done: int, total: int) -> None:
        """One line that counts up on a terminal; a line for each fifth in a log."""
        step = 1 if in_place else 20
        if (percent := 100 * done // total // step * step) not in shown:
            shown.add(percent)
            line = f"Fetching {name}: {percent}% of {total / 1e6:.0f} MB"
            click.echo(f"\r{line}" if in_place else line, nl=not in_place or percent == 100)

    try:
        place = store.fetch(folders.models(), name, source, show)
    except store.ModelError as error:
        raise (BadInputError if isinstance(error, store.SourceError) else HostError)(str(error)) from error
    if not quiet:
        click.echo(f"{name} is installed in {place}")
