"""Writes the measured figures into the README and the docs: `python -m harness.figures [PAGE...]`.

A benchmark that is run with `--record` keeps its results in `docs/figures/NAME.json`. A page shows one
between `<!--NAME.KEY-->` and `<!---->`. A result is text, or a table: a list of rows, headings first.
"""

import json
import re
from pathlib import Path

import click

ROOT = Path(__file__).parents[1]
RESULTS = ROOT / "docs" / "figures"
PAGES = (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
_MARKED = re.compile(r"(<!--([\w-]+)\.([\w-]+)-->).*?<!---->", re.DOTALL)

record_option = click.option("--record", "records", is_flag=True, help="Keep the results for the docs.")


def record(name, results, folder=RESULTS):
    """Results that this run did not measure are kept."""
    path = folder / f"{name}.json"
    merged = {**(_read(path) if path.exists() else {}), **results}
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in merged.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def table(rows):
    headings, *body = (f"| {' | '.join(map(str, row))} |" for row in rows)
    return "\n".join((headings, "|---" * len(rows[0]) + "|", *body))


def with_figures(text, folder=RESULTS):
    def filled(mark):
        result = _read(folder / f"{mark[2]}.json")[mark[3]]
        shown = f"\n\n{table(result)}\n\n" if isinstance(result, list) else result
        return f"{mark[1]}{shown}<!---->"

    return _MARKED.sub(filled, text)


def _read(path):
    return json.loads(path.read_text("utf-8"))


@click.command(help=__doc__)
@click.argument("pages", type=click.Path(exists=True, dir_okay=False, path_type=Path), nargs=-1)
def main(pages):
    for page in pages or PAGES:
        page.write_text(with_figures(page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
