"""The command line. Each command is imported only when it runs, so that `--help` is quick."""

import gc
import importlib
import logging
import os
import sys

import click

from voice_host.errors import HostError
from voice_host.storage.fault_log import logging_faults, where_logged
from voice_host.text import printable

__all__ = ["main"]

_COMMANDS = {
    "play": "Host a game. This is the default.",
    "resume": "Carry on with the last unfinished game.",
    "serve": "Stay on, asleep until called.",
    "service": "Run serve whenever this machine starts.",
    "check": "Test devices, models and hearing, aloud.",
    "demo": "Record synthetic players playing a game.",
    "decks": "List, check and add decks of cards.",
    "say": "Say a text as a card's question would be said.",
    "models": "List and fetch speech models.",
    "judge": "Show what the host would make of an answer.",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="voice-host")
def _voice_host() -> None:
    """An offline voice host for Cranium and Whoonu. Run it with no arguments to set up by voice."""


@logging_faults()
def main() -> None:
    _stand_in_for_closed_streams()
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    gc.set_threshold(50_000)  # or reading a big deck is spent largely on collecting nothing
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["play", *arguments]
    try:
        status = _voice_host.main(arguments, prog_name="voice-host", standalone_mode=False)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except HostError as error:
        _fail(str(error), error.exit_status)
    except click.Abort:
        _fail("Stopped.", 1)
    except Exception as error:
        if os.environ.get("VOICE_HOST_DEBUG"):
            raise
        logging.getLogger(__name__).exception("The command failed")
        _fail(f"Something went wrong ({type(error).__name__}: {error}). {where_logged()}", 1)
    else:
        sys.exit(status if isinstance(status, int) else 0)


def _stand_in_for_closed_streams() -> None:
    """Opened in order, each takes its stream's descriptor, which would otherwise go to a save or a trace."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = open(os.devnull, mode, encoding="utf-8")  # noqa: SIM115
            os.set_inheritable(stream.fileno(), True)
            setattr(sys, name, stream)


def _fail(message: str, status: int) -> None:
    click.echo("\n".join(map(printable, message.split("\n"))), err=True)
    sys.exit(status)
