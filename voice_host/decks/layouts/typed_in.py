"""What people do when they have only two columns: T and F for answers, and choices inside the question."""

import re
from collections.abc import Sequence

from voice_host.decks.faults import MAX_RAW_FIELD
from voice_host.decks.records import Draft, Record, Value

_ASKS_THE_TRUTH = re.compile(r"\s*+(?:true or false|true ?/ ?false|t ?/ ?f)\b", re.IGNORECASE)
_LETTER = re.compile(r"\s\(?([a-f])[.)]\s", re.IGNORECASE)
_LETTER_OF_A_LINE = re.compile(r"\n\(?([a-h])[.)]\s", re.IGNORECASE)
_KEY = re.compile(r"\(?([a-h])(?:[.)](?:\s.*)?)?", re.IGNORECASE)


def read_typed_in(records: Sequence[Record], draft: Draft) -> None:
    if draft.options.activity or draft.options.swap:
        return
    pairs = [
        (values, question, answer.strip())
        for values in (record.values for record in records)
        if isinstance(question := values.get("question"), str)
        and isinstance(answer := values.get("answer"), str)
        and not values.keys() & {"activity", "choices", "wrong"}
        and len(question) < MAX_RAW_FIELD
    ]
    all_truths = len(pairs) > 1 and all(answer.lower() in ("t", "f", "true", "false") for *_, answer in pairs)
    for values, question, answer in pairs:
        if answer.lower() in ("t", "f") and (all_truths or _ASKS_THE_TRUTH.match(question)):
            values["activity"] = "polygraph"
        elif _LETTER.search(question):
            values.update(with_choices(question, answer))


def with_choices(question: str, answer: str) -> dict[str, Value]:
    """Nothing, unless the question ends in lettered choices and the answer is one of them."""
    stem, *rest = _LETTER_OF_A_LINE.split(question)
    if len(rest) < 4:  # all on one line, where the F of "John F. Kennedy" passes for a letter too
        stem, *rest = _LETTER.split(question.removesuffix("?"))
        rest = [re.sub(r"(?:[,;]|,? or)$", "", part.strip()) for part in rest]
    letters, choices = "".join(rest[::2]).lower(), [choice.strip() for choice in rest[1::2]]
    if len(letters) < 2 or not "abcdefgh".startswith(letters):
        return {}
    key = _KEY.fullmatch(answer)
    if key and key[1].lower() in letters:
        answer = choices[letters.index(key[1].lower())]
    is_among = answer.casefold() in map(str.casefold, choices)
    return {"question": stem, "answer": answer, "choices": choices} if is_among else {}
