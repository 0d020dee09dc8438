"""Telling "final answer ..." from the conferring around it."""

import re

from grammars.english.text import recent, word_set, words
from grammars.english.vocabulary import HESITATIONS
from grammars.utterance.commit_forms import SENTENCE_END, certain_answer, leaning_answer
from grammars.utterance.pieces import attempts, plain_pieces
from grammars.utterance.stock_phrases import Role

# With the ways that recognisers mishear the words.
_FINAL_ANSWER = r"""
    (?:final+|finale|finally|finial|fi[nm]el|vinyl|spinal|fine[ ]all|find[ ]all|fine|file)[\s,.-]{0,3}
    (?:answer(?:s|ed|'s)?|an[sc](?:er|a|ah|wr|wear))
    | final[\s,-]{1,3}(?:an[d]?[ ]s[iu]r|[dlc]ancer|anther|anchor|enter|and[ ]so|guess)
    | (?:(?<=our[ ])|(?<=my[ ]))(?:final[ ](?:response|reply|choice|decision|pick|offer)|official[ ]answer)"""
_COMMIT = re.compile(
    rf"""\b(?:
        (?:(?:our|my|the|your)\s)?(?P<final>{_FINAL_ANSWER})
        | (?:our|my|are|hour)\sanswer(?:\sis|'s|\swill\sbe|\swould\sbe|(?=:))
        | (?P<lock>(?:lock(?:ing|ed)?)(?:\s(?:it|that|this|us|me))?[\s-]in(?:\s(?:our|my|the)\sanswer)?)
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)
# What stands just before the words when people only talk about committing.
_TALK_BEFORE = re.compile(
    r"""(?:^|\s)(?:
        what(?:'?s|\s(?:is|was|about|should|will|would))? | (?:is|was)\s(?:that|this|it)(?:\sreally)?
        | not(?:\s(?:yet|really|ready\sto))? | \w+n'?t(?:\s(?:say|said|give|have|think|want\sto))?
        | dont | never
        | (?:should|shall|can|do|did)\s(?:we|i|you|they)(?:\s(?:say|give|have|just|want\sto))?
        | (?:need|have|got|forgot|forget|remember)\sto\s(?:say|give) | needs? | without | ready\s(?:for|to)
        | (?:before|until|when|if|once)\s(?:we|i|you)(?:\s(?:say|give))? | (?:not|never)\s(?:say|said)
        | a | an | any | their | get | gets | got | was | were | been
    )$""",
    re.VERBOSE,
)
_OWNS_THE_WORDS = word_set("a an any their say said give")
_ASKING = re.compile(r"(?:(?:so|and|okay|ok|well|um|uh) )*(?:is|are|was|should|shall|do|does|what|what's)\b")
_LEAD_IN = re.compile(r"^(?:[\s,:;!?]|[.-](?!\d))*(?:(?:is|will be|would be)\b)?", re.IGNORECASE)
_LEAD_OUT = re.compile(r"(?:[\s,]+(?:and|is|as|that's|that is|it's|will be|so|okay|ok))+$", re.IGNORECASE)
_AFTERTHOUGHTS = HESITATIONS | {"please", "okay", "ok", "then", "now", "host", "thanks", "is"}
# "Saturn, final answer, trust me" has its answer in front.
_ASIDE = re.compile(
    r"""[,.!]\s(?:i'm|we're|(?:i|we)\s(?:know|swear)|come\son|trust\sme|no\s(?:doubt|question))\b
    (?!.*\b(?:think|say|saying|go|going|mean|guess|pick|choose|reckon|want)\b)""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_ANSWER_BEFORE, _LONGEST_BEFORE_AN_ASIDE = 8, 4


def split_commit(said: str) -> str | None:
    """The committed answer; "" for the commit words alone; None if the utterance commits to nothing."""
    said = _tidy(said)
    answer = _after_commit_words(said)
    return certain_answer(said) if answer is None else answer


def split_leaning(said: str) -> str | None:
    """The answer in words that probably commit to it but may be conferring, so that the host should check.

    None for plain conferring, and wherever `split_commit` finds a commit.
    """
    return leaning_answer(_tidy(said)) if split_commit(said) is None else None


def _tidy(said: str) -> str:
    return " ".join(recent(said).replace("\u2019", "'").split())


def _after_commit_words(said: str) -> str | None:
    found = list(_COMMIT.finditer(said))
    starts = [0, *(commit.end() for commit in found)]
    ends = [*(commit.start() for commit in found[1:]), len(said)]
    answer: str | None = None
    for commit, start, end in zip(found, starts, ends, strict=False):
        before, after = said[start : commit.start()], said[commit.end() : end]
        bare = _AFTERTHOUGHTS.issuperset(words(after))
        if _is_talk(before, after, bare, is_plain=commit.start("final") == commit.start()):
            continue
        if not bare and _ASIDE.match(after) and len(words(before)) <= _LONGEST_BEFORE_AN_ASIDE:
            bare = bool(_answer_before(before))
        if not bare:
            answer = _trimmed(_LEAD_IN.sub("", after))
        elif not answer:
            may_follow_answer = (commit["final"] or commit["lock"]) and "is" not in words(after)
            answer = _answer_before(before) if may_follow_answer else ""
    return answer


def _is_talk(before: str, after: str, bare: bool, *, is_plain: bool) -> bool:
    clause = words(re.split("[,.;:!?]", before)[-1])
    if clause == ["a"] and bare:
        return "?" in after  # Choice A.
    if words(after)[:1] == ["yet"]:
        return True
    is_led_up_to = _TALK_BEFORE.search(" ".join(clause[-5:])) is not None
    if is_plain and not bare:  # In unpunctuated talk, anything may run into "final answer X".
        return is_led_up_to and clause[-1] in _OWNS_THE_WORDS
    return is_led_up_to or (bare and ("?" in after or bool(_ASKING.match(" ".join(clause)))))


def _answer_before(before: str) -> str:
    """The answer in "Jupiter, final answer"; "" if what came before was still conferring."""
    if before.rstrip().endswith("?"):
        return ""
    answer = _trimmed(SENTENCE_END.split(before.rstrip(" .!"))[-1])
    answer = _trimmed(_LEAD_OUT.sub("", answer[-200:]))
    pieces = plain_pieces(answer)
    standing = attempts(pieces)[-1]
    if standing.hedged or len(standing.content) > _LONGEST_ANSWER_BEFORE:
        return ""
    is_reply = len(pieces) == 1 and pieces[0].text in ("yes", "no", "a")
    names_something = any(piece.role is Role.WORD for piece in pieces)
    return answer if names_something or is_reply else ""


def _trimmed(answer: str) -> str:
    answer = answer.strip(" ,;:!?").rstrip(" .,")
    return answer if re.fullmatch("(?:AB|[ABO])-", answer) else answer.rstrip(" .,-")  # A blood group.
