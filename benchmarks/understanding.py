"""How well the host understands people's own words, and what the paraphrase model costs."""

import time
from functools import partial
from pathlib import Path
from statistics import median

import click
import psutil

from grammars.requests import CHANGES_GAME, Grammar
from harness import acts, phrasebook, said
from harness.figures import record, record_option
from training.paraphrases.prose import read_prose
from voice_host.understanding.expectation import Expectation
from voice_host.understanding.understand import understand

_HALVES = {"all": slice(None), "even": slice(0, None, 2), "odd": slice(1, None, 2)}
_TWENTY_FOUR_WORDS = """sorry before we go on, my neighbour Oluwaseun has turned up and wants a game,
    and could you make the number of questions about""".replace("\n   ", "")


def costs(lines: list[str]) -> dict[str, str]:
    expectation, process = Expectation(), psutil.Process()

    def milliseconds(paraphraser, lines: list[str]) -> float:
        took = []
        for line in lines:
            began = time.process_time()
            understand(line, expectation, paraphraser=paraphraser)
            took.append(1000 * (time.process_time() - began))
        return median(took)

    import numpy  # noqa: F401  A spoken game has it loaded already.

    Grammar(expectation.commands).parse("get set")
    templates = milliseconds(None, lines[::2])
    before = process.memory_info().rss
    both = milliseconds(phrasebook.paraphraser(), lines[1::2])
    # No two alike, or the last reading would be remembered.
    long = [f"{_TWENTY_FOUR_WORDS} {number}" for number in range(30)]
    return {
        "templates": f"{templates:.0f} ms",
        "usual": f"{both:.0f} ms",
        "long": f"{milliseconds(phrasebook.paraphraser(), long):.0f} ms",
        "memory": f"{(process.memory_info().rss - before) / 1e6:.0f} MB",
    }


def kept_back() -> dict[str, str]:
    """The project's own cases, with their capitals and punctuation and without."""

    def rate(misses) -> str:
        (typed, tried), (bare, tried_bare) = misses(spoken=False), misses(spoken=True)
        return f"{1 - len(typed) / tried:.0%} of {tried}, and {1 - len(bare) / tried_bare:.0%} unpunctuated"

    files = {name: partial(acts.misses, f"{name}.txt") for name in ("company", "steering")}
    return {name: rate(misses) for name, misses in {"said": said.misses, **files}.items()}


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--half", type=click.Choice(list(_HALVES)), default="all", help="Lines count from 0.")
@click.option("--templates", is_flag=True, help="Play without the model.")
@click.option("--failures", is_flag=True, help="Print each case that fails.")
@click.option(
    "--prose", type=click.Path(exists=True, path_type=Path), help="Also the SPEECH folder of training."
)
@record_option
def main(file: Path, half: str, templates: bool, failures: bool, prose: Path | None, records: bool) -> None:
    """FILE holds cases in the phrasebook's format."""
    cases = phrasebook.read_cases(file)[_HALVES[half]]
    results = {} if templates else costs(list(dict.fromkeys(case["said"] for case in cases))) | kept_back()
    for name, (count, total) in phrasebook.rates(cases, model=not templates).items():
        results[name.replace(" ", "_")] = f"{count} of {total}"
    if prose:
        sentences = read_prose(prose, held_out=True)
        taken = phrasebook.commands_among(sentences)
        changing = sum(name in CHANGES_GAME for name in taken)
        results["prose"] = (
            f"{len(taken)} of {len(sentences)} taken for commands, and {changing} of those get a check"
        )
    for name, result in results.items():
        click.echo(f"{name}: {result}")
    if records:
        record("understanding", results)
    for case in cases if failures else ():
        if not (grade := phrasebook.grade(case, model=not templates)).startswith("right"):
            intent = phrasebook.outcome(case["moment"], case["said"], not templates).intent
            click.echo(f"{grade} at {case['moment']}: {case['said']!r} is {case['like']!r}, not {intent}")


if __name__ == "__main__":
    main()
