"""The trivia lists of the Red Discord bot: YAML, with each question as the key of a list of answers."""

import re
from collections.abc import Iterator

import yaml

from voice_host.decks.faults import UnreadableError
from voice_host.decks.records import Draft, open_question

SIGN = re.compile(r"AUTHOR:(?!.*\nQ:)", re.DOTALL)
_ABOUT_THE_LIST = ("AUTHOR", "CONFIG", "DESCRIPTION", "$schema")
_OTHER_YAML = (
    "the only YAML that is read is a Red trivia list, with each question above a list of its answers; "
    "save the deck as CSV, TSV, XLSX or TOML"
)


def read_red_trivia(text: str, draft: Draft) -> None:
    # Events keep "no" and "007" as they were typed, and know their lines.
    events = iter(yaml.parse(text.replace("\xa0", " "), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
    try:
        for event in events:
            if isinstance(event, yaml.SequenceStartEvent):
                raise UnreadableError(_OTHER_YAML)
            if isinstance(event, yaml.ScalarEvent) and event.start_mark:
                answers = _texts(events, flat=event.value not in _ABOUT_THE_LIST)
                if event.value not in _ABOUT_THE_LIST:
                    draft.add(f"line {event.start_mark.line + 1}", open_question(event.value, answers))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = "this is not valid YAML; put quotation marks round text with a colon or a # in it"
        raise UnreadableError(cause, f"line {mark.line + 1}" if mark else "") from None


def _texts(events: Iterator[yaml.Event], *, flat: bool) -> list[str]:
    """Those of the next value. If `flat`, it must be one text or a list of them."""
    texts, depth = [], 0
    for event in events:
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.ScalarEvent):
            texts.append(event.value)
        if depth > 3 or (flat and (isinstance(event, yaml.MappingStartEvent) or depth > 1)):
            raise UnreadableError(_OTHER_YAML)
        if not depth:
            break
    return texts
