"""Committing to an answer with no "final answer": "we'll go with Jupiter", "put us down for true"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

from grammars.english.text import word_set, words
from grammars.english.vocabulary import HESITATIONS, POSSESSIVES
from grammars.utterance.pieces import attempts, plain_pieces
from grammars.utterance.stock_phrases import Role

# In these patterns a space stands for any gap between words, and X for the answer.
_WILL = r"(?:'ll| will| shall|(?:'re|'m| are| am)? (?:going to|gonna))(?: just| have to)?"
_ARE = r"(?:'re|'m| are| am)?(?: just| all)?"
_INTEND = rf"(?:{_WILL}|(?:'d| would) like to| want to| wanna|(?:'ve| have)? decided to)"
_GO_WITH = r"(?:go with|say|answer|plump for|opt for|settle on)"
_THAT_IS = r"(?:and )?(?:that's|that is|this is|it's)"
_CERTAIN = (
    rf"we{_WILL} {_GO_WITH} X",
    rf"we{_ARE} (?:going with|plumping for|opting for) X",
    r"(?:you can |please )?(?:put|mark|write) (?:us|me) down (?:for|as|with) X",
    r"we(?:(?:'d| would) like to)? (?:answer|submit) X",
    r"our team(?:'s answer is| says| answers) X",
    r"our (?:response|reply|guess|pick) is X",
    rf"X (?:and )?(?:we|i)(?:{_ARE} sticking|{_WILL} stick) (?:with|to) (?:it|that)",
    rf"X {_THAT_IS} (?:final|our answer|my answer)",
)
_LEANING = (
    rf"we{_INTEND} (?:{_GO_WITH}|stick with|go for|pick|choose|guess|run with|settle for|vote) X",
    rf"i(?:{_WILL}|(?:'d| would) like to) (?:{_GO_WITH}|stick with|go for|pick|choose|guess) X",
    rf"(?:we|i){_ARE} (?:going with|(?:sticking|staying) with|plumping for|settling on) X",
    rf"(?:we|i){_ARE} (?:saying|answering|guessing|choosing) X",
    r"(?:we|i) (?:choose|chose|pick|select|go with|go for|answer|submit) X",
    r"(?:we(?: all)?|the team) (?:says?|votes?|vote for|guess|reckons?|thinks?|believes?) X",
    r"we(?:'ve| have|'re| are)?(?: all)? (?:decided|agreed?|settled|made up our minds?)(?: on)? X",
    r"we(?:'ve| have) (?:gone (?:for|with)|chosen|picked) X",
    rf"let's(?: just)? (?:{_GO_WITH}|stick with|go for|pick|choose|guess) X",
    r"(?:just )?(?:go with|going with) X",
    r"(?:the|our|my) (?:answer|choice|decision|vote|verdict|guess|pick)(?: is|'s| will be| has to be) X",
    r"host (?:it's|it is|that's|that is) X",
    r"(?:final|answer) X",
    r"X (?:it is|final|for the win)",
    r"X (?:is|will be) (?:our|my) (?:answer|guess|choice|pick)",
    rf"X {_THAT_IS} (?:our (?:guess|choice|pick)|what we{_ARE} (?:going with|saying))",
    rf"X we(?:{_WILL} go|{_ARE} going) (?:with|for) (?:that|it)",
)
# Everyday verbs, which lean only towards a very short answer: "we'll take B", not "we'll take the next exit".
_LOOSE = (
    rf"we{_INTEND} (?:take|have|try|go|put|put down|risk) X",
    rf"(?:we|i){_ARE} (?:going for|picking|taking) X",
    rf"i{_WILL} take X",
    r"(?:put down|mark it|make it) X",
)
_OPENERS = (
    "(?:okay|ok|alright|all right|right|so|well|yeah|yes|yep|no|oh|um|uh|er|erm|and|then|fine|now|go on"
    "|actually|in that case|hey|host)"
)
_CLOSERS = "(?:please|then|thanks|thank you|host|(?:for|on) (?:this|that) one|i guess|i suppose|i think)"
SENTENCE_END = re.compile(r"(?<!\b[DMS][rt]\.)(?<!\b[A-Z]\.)(?<=[.!?])(?<!\.\.)\s")
_CONDITION = re.compile(r"\b(?:if|unless|or|otherwise|when|until)\b", re.IGNORECASE)
_LONGEST_SENTENCE = 200
_CONFERRING = word_set(
    """if unless but whether though although yeah right until till when whatever whichever what how where why
    whoever you your we we're we'll i i'm should shall might could he she they"""
)
_PEOPLE = (POSSESSIVES - {"its"}) | word_set("him her them us me")
_VERBS = word_set("is are was were has have had does did can will would")
_NO_ANSWER = word_set(
    """something anything nothing everything hello goodbye goodnight bye later next home out back ahead off
    away more less first tomorrow tonight flow gut instinct break rest minute moment look turns question card
    pass skip lunch dinner drink walk another go"""
)


def certain_answer(said: str) -> str | None:
    """The answer in an unmistakable form; "" if the form stands alone, its answer still to come."""
    for answer in _answers(said, _CERTAIN, 4):
        heard = words(answer)
        if HESITATIONS.issuperset(heard):
            return ""
        is_plain = _PEOPLE.isdisjoint(heard) and (_NO_ANSWER - {"first"}).isdisjoint(heard)
        if is_plain and not _CONDITION.search(SENTENCE_END.split(said)[-1]):
            return answer
    return None


def leaning_answer(said: str) -> str | None:
    answers = chain(_answers(said, _CERTAIN + _LEANING, 7), _answers(said, _LOOSE, 1))
    return next((answer for answer in answers if not HESITATIONS.issuperset(words(answer))), None)


def _answers(said: str, forms: tuple[str, ...], longest: int) -> Iterator[str]:
    """What the last sentence, or the last clauses of it, settle on. `longest` counts no small words."""
    sentences = SENTENCE_END.split(said)[-2:]
    last = sentences[-1]
    if "?" in last or len(last) > _LONGEST_SENTENCE or not _set_words(forms).search(" ".join(sentences)):
        return
    clauses = [last[gap.end() :] for gap in re.finditer(r"[,;] | (?:and|so) (?=we)", last)]
    # A recogniser may end a sentence at any pause: "Jupiter. And that's final."
    both = [" ".join(sentences)] if len(sentences) > 1 and len(sentences[0]) < _LONGEST_SENTENCE else []
    for form in forms:
        texts = (last, *both) if form.startswith("X") else (last, *clauses, *both)
        matches = (_compiled(form).fullmatch(text.rstrip(" .!,")) for text in texts)
        answers = [(found["answer"] or "").strip(" ,.;:") for found in matches if found]
        yield from (
            answer for answer in list(filter(None, answers)) or answers if _is_answer(answer, longest)
        )


def _is_answer(answer: str, longest: int) -> bool:
    said, pieces = words(answer), plain_pieces(answer)
    if said in (["a"], ["yes"], ["no"]) or HESITATIONS.issuperset(said):
        return True
    standing = attempts(pieces)[-1]
    unsettled = (Role.DOUBT, Role.MAYBE, Role.ALTERNATIVE)
    if "?" in answer or standing.withdrawn or any(piece.role in unsettled for piece in pieces):
        return False
    content = [piece.text for piece in standing.content or standing.denied]
    content = [text for text in content if text != "one"] or content
    if not 0 < len(content) <= longest or not _CONFERRING.isdisjoint(said) or said[0] in ("to", "with"):
        return False
    if standing.denied and not standing.content and content not in (["true"], ["false"]):
        return False
    is_remark = not _VERBS.isdisjoint(said[2 if said[0] == "it" else 1 :])  # "We think this is hard."
    return not is_remark and ("the first" in " ".join(said) or not _NO_ANSWER.issuperset(content))


@cache
def _compiled(form: str) -> re.Pattern[str]:
    if form.startswith("X"):  # An opener might be the answer: "no, and that's final".
        whole = f"(?:(?:{_OPENERS} ){{0,4}}(?!and |\\s)X )??{form.removeprefix('X ')}"
    else:
        whole = f"(?:{_OPENERS} ){{0,4}}{form.removesuffix(' X')}(?: X)?"
    return _as_spoken(f"{whole}(?: {_CLOSERS}){{0,2}}".replace("X", "(?P<answer>.+?)"))


@cache
def _set_words(forms: tuple[str, ...]) -> re.Pattern[str]:
    """Most sentences lack those of every form, which one search shows."""
    return _as_spoken("|".join(form.removeprefix("X ").removesuffix(" X") for form in forms))


def _as_spoken(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"[\s,.:;!]{1,5}").replace("'", "'?"), re.IGNORECASE)
