"""How often the judge calls a near synonym wrong, and how often another answer of the same kind."""

import click

from harness.figures import record, record_option
from harness.meanings import called_wrong


@click.command(help=__doc__)
@record_option
def main(records):
    close, apart = (f"{sum(verdicts)} of {len(verdicts)}" for verdicts in called_wrong("report"))
    click.echo(f"Called wrong: {close} close in meaning, and {apart} of one kind.")
    if records:
        record("meanings", {"close": close, "apart": apart})


if __name__ == "__main__":
    main()
