"""`voice-host decks`: list, check, add and remove decks of cards."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import Any

import click

from engine.cards import Activity, Card, Play
from voice_host.cli.options import together
from voice_host.decks import store
from voice_host.decks.box import builtin_cards, builtin_files
from voice_host.decks.faults import DeckError, summed_up
from voice_host.decks.reading import DeckFile
from voice_host.decks.records import Options
from voice_host.errors import BadInputError
from voice_host.text import printable
from voice_host.wording.phrases import CHOICE_LETTERS, counted, title

_FILE = click.Path(path_type=Path, readable=False)  # the reader names any fault itself
_FORMS_SHOWN, _SEARCHED_FOR_FORMS = 10, 500  # cards
_reading_options = together(
    click.option(
        "--as",
        "activity",
        type=click.Choice([activity.value for activity in Activity], case_sensitive=False),
        metavar="ACTIVITY",
        help="The activity of the cards that name none, such as cameo for a list of charades.",
    ),
    click.option("--swap", is_flag=True, help="Ask the answers, and take the questions for answers."),
    click.option(
        "--key",
        type=click.Choice(["text", "letter", "from-0", "from-1"]),
        help="How the answer column marks the right choice.",
    ),
    click.option(
        "--encoding", metavar="NAME", help="The text encoding, such as mac-roman, if the guess is wrong."
    ),
    click.option("--skip-bad", is_flag=True, help="Leave out the cards that have errors, and list them."),
)


@click.group()
def decks() -> None:
    """List, check and add decks of cards. A deck is a CSV, TSV, XLSX or TOML file, or another quiz tool's."""


@decks.command("list")
def list_decks() -> None:
    """Show the built-in cards and the decks that have been added."""
    _say(f"Built in: {_summary(builtin_cards())}.")
    added = store.added_decks()
    for name, path in added.items():
        try:
            _say(f"{name}: {_summary(store.read_added(path))}.")
        except DeckError as error:
            _say(str(error))
    if not added:
        _say("No deck has been added. To start one: voice-host decks sample my-deck.xlsx")


@decks.command()
@click.argument("files", nargs=-1, type=_FILE, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print the cards as read, as a JSON array.")
@click.option("--strict", is_flag=True, help="Count warnings as errors, and seek them in every card.")
@click.option("--builtin", is_flag=True, help="Check the built-in cards, strictly.")
@click.option("--answers", is_flag=True, help="Show which answers the host takes, for every card.")
@_reading_options
def check(
    files: tuple[Path, ...], as_json: bool, strict: bool, builtin: bool, answers: bool, **reading: Any
) -> None:
    """List what is wrong with a deck."""
    if not files and not builtin:
        raise BadInputError("Name a deck file to check, or give --builtin.")
    paths = [*(builtin_files() if builtin else ()), *files]
    deck = _checked(paths, strict=strict or builtin, to_stderr=as_json, **reading)
    if as_json:
        lines = ",\n".join(json.dumps(store.card_as_dict(card), ensure_ascii=False) for card in deck.cards)
        click.echo(f"[\n{lines}\n]".encode())  # as bytes, since JSON is UTF-8 in every locale
    else:
        if forms := _answer_forms(deck.cards, every=answers):
            _say(f"How answers are judged{'' if answers else ' (--answers shows every card)'}:", *forms)
        verdict = counted(len(deck.findings), "warning") if deck.findings else "nothing wrong"
        _say(f"{_summary(deck.cards)}: {verdict}.")


@decks.command()
@click.argument("file", type=_FILE)
@click.option("--name", help="Keep it under this name, replacing any deck of that name.")
@_reading_options
def add(file: Path, name: str | None, **reading: Any) -> None:
    """Keep a deck's cards for every game. Adding the same file again replaces them."""
    deck = _checked([file], "Nothing was added.", **reading)
    before = store.added_decks()
    name = store.save_deck(file, deck.cards, name)
    _say(f"{'Replaced' if name in before else 'Added'} the deck {name}: {_summary(deck.cards)}.")
    _say("The host will read, for example:")
    last = len(deck.entries) - 1
    _say(*(f"  {_as_read(deck.entries[at].card)}" for at in sorted({0, last // 2, last})))


@decks.command()
@click.argument("name")
def remove(name: str) -> None:
    """Forget an added deck. The file that it came from is left alone."""
    _say(f"Removed the deck {store.remove_deck(name)}.")


@decks.command()
@click.argument("file", type=_FILE)
def sample(file: Path) -> None:
    """Write a starter deck. FILE ends in .xlsx, .csv, .tsv or .toml."""
    starter = resources.files("voice_host.decks") / "starter" / f"starter{file.suffix.lower()}"
    if not starter.is_file():
        raise BadInputError(printable(f"{file}: the name must end in .csv, .tsv, .xlsx or .toml."))
    try:
        with file.open("xb") as copy:
            copy.write(starter.read_bytes())
    except FileExistsError:
        raise BadInputError(printable(f"{file} already exists; choose another name.")) from None
    except OSError as error:
        raise BadInputError(printable(f"{file} cannot be written ({error.strerror}).")) from None
    _say(f"Wrote {file}. Put your own cards in it, then add it with voice-host decks add.")


def _checked(
    files: list[Path], *outcome: str, strict: bool = False, to_stderr: bool = False, **reading: Any
) -> DeckFile:
    """Prints the warnings, or raises with every finding and the `outcome`."""
    from voice_host.decks.quality import check_decks

    skip_bad, activity = reading.pop("skip_bad"), reading.pop("activity")
    deck = check_decks(files, Options(activity and Activity(activity), **reading), thorough=strict)
    rest = deck.without_bad_cards()
    bad = len({(finding.file, finding.place) for finding in deck.findings if finding.of_card})
    if deck.faults and not rest.faults and not skip_bad:
        outcome = (
            f"Give --skip-bad to leave out {counted(bad, 'card')} and keep {len(rest.entries)}.",
            *outcome,
        )
    deck = rest if skip_bad else deck
    if deck.faults or (deck.findings and strict):
        raise DeckError(deck.findings, *outcome)
    _say(
        *summed_up(deck.findings), *([f"Left out {counted(bad, 'bad card')}."] if bad else []), err=to_stderr
    )
    return deck


def _answer_forms(cards: Sequence[Card], *, every: bool) -> list[str]:
    """Unless `every`, only the first few that the host takes more from than their author listed."""
    from grammars.judging import AnswerKey, answer_forms

    lines = []
    for card in cards if every else cards[:_SEARCHED_FOR_FORMS]:
        if card.activity.play is Play.OPEN or card.activity.is_guessing:
            key = AnswerKey(card.answer, card.accept, card.reject)
            forms = answer_forms(key).describe(guessed=card.activity.is_guessing)
            if every or not (card.accept or card.reject or forms == f"right: {card.answer}"):
                lines.append(f"  {card.answer}: {forms}")
    return lines if every else lines[:_FORMS_SHOWN]


def _as_read(card: Card) -> str:
    activity = card.activity
    choices = zip(CHOICE_LETTERS, card.choices, strict=False)
    parts = [f"{title(activity)}.", card.question]
    if activity is Activity.POLYGRAPH:
        parts.append("True or false?")
    else:
        parts += (f"{letter}: {choice}." for letter, choice in choices)
    if card.hint:
        parts.append(f"The hint is: {card.hint}.")
    if card.answer:
        role = {Play.PERFORMED: "Secret", Play.SPELLING: "Word"}.get(activity.play, "Answer")
        parts.append(f"({role}: {card.answer})")
    return " ".join(filter(None, parts))


def _summary(cards: Sequence[Card]) -> str:
    counts = Counter(card.activity for card in cards)
    kinds = ", ".join(f"{counts[kind]} {title(kind)}" for kind in Activity if counts[kind])
    return f"{counted(len(cards), 'card')} ({kinds})"


def _say(*lines: str, err: bool = False) -> None:
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    for line in lines:
        click.echo(printable(line).encode(encoding, errors="replace").decode(encoding), err=err)
