"""The set phrases that stand round an answer, by what they do to it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from grammars.english import Term
from grammars.english.text import BREAK, phrase_list, word_set
from grammars.english.vocabulary import FUNCTION_WORDS


class Role(Enum):
    MENTION = auto()  # One of the phrases listened for.
    WORD = auto()  # Any other word that means something.
    FILLER = auto()
    BREAK = auto()
    DOUBT = auto()
    INTRODUCTION = auto()
    ALTERNATIVE = auto()
    MAYBE = auto()
    NEGATION = auto()
    CORRECTION = auto()
    MILD_CORRECTION = auto()
    REASON = auto()


_PHRASES = {
    Role.FILLER: """well, okay, ok, alright, all right, right, so, like, yeah, yep, yup, yes, hey, please,
        thanks, now, thank you, sure, pretty sure, quite sure, fairly sure, for sure, surely, definitely,
        certainly, obviously, clearly, of course, absolutely, totally, really, honestly, basically, literally,
        simply, exactly, easy, about, around, roughly, approximately, you know, i know, we know, let me see,
        let's see, let me think, i see, i think, we think, i guess, we guess, i believe, we believe, i reckon,
        we reckon, i suppose, i hope, i bet, i feel, i'm sure, we're sure, i am sure, we are sure,
        i'm pretty sure, we're pretty sure, think, guess, reckon, hopefully, no doubt, without a doubt,
        no question, why not, isn't it, is it not, wasn't it, aren't they, or something,
        or something like that, or so, or whatever, or what, or is it, kind of, sort of, answer, final, going,
        gonna, got, gotta, want, wanna, again, both, all, anyway, guys, mate, dude, wow, gosh, damn,
        oh my god, host, i'm positive, i'm certain, i got it, i've got it, that's it, that one, this one,
        that's right, i remember, if i remember, if i remember correctly, if i'm not mistaken, to be honest,
        hundred per cent sure, i'm afraid, only, much, for the win, easy one, duh, no contest, no problem,
        no brainer, innit, certain, fairly, pretty, quite, 100 per cent sure, one hundred per cent sure,
        sounds good, sounds right, seems right, go on, go ahead, come on, hasn't it, doesn't it""",
    Role.DOUBT: """i don't know, we don't know, don't know, i do not know, we do not know, dunno, i dunno,
        no idea, no clue, not sure, i'm not sure, we're not sure, not certain, not really sure, not too sure,
        not totally sure, not quite sure, i forget, i forgot, i can't remember, can't remember, i give up,
        we give up, who knows""",
    Role.INTRODUCTION: """is, are, was, were, it's, its, that's, they're, he's, she's, be, would be, will be,
        must be, should be, to be, it'd be, that'd be, it'll be, called, known as, say, says, said, saying,
        go with, going with, go for, going for, pick, choose, chose, take, try, how about, what about, means,
        thinking, guessing, picking, choosing, vote, vote for, decided on, agree on, agreed on, settled on,
        stick with, sticking with, put, sounds like, looks like, i think, we think""",
    Role.ALTERNATIVE: """or, or else, or maybe, or possibly, or perhaps, versus, unless, otherwise, if not,
        slash""",
    Role.MAYBE: "maybe, perhaps, possibly, probably, either, could be, might be, may be, could also be",
    Role.NEGATION: """not, isn't, isnt, wasn't, aren't, ain't, can't, cant, cannot, couldn't, won't, wouldn't,
        don't, dont, doesn't, never, neither, nor, anything but, everything but, except, rather than,
        instead of, other than, doubt, i doubt, no way it's, no way is it, is wrong, is incorrect, is out,
        rule out""",
    Role.CORRECTION: """no, nope, nah, whoops, my bad, my mistake, no wait, wait no, wait, no sorry, sorry no,
        no no wait, oh no, oops, scratch that, strike that, forget that, cancel that, make that, make it,
        change that to, change it to, change that, correction, or rather, hang on, hold on, never mind,
        i take that back, changed my mind, no not that, on second thought, on second thoughts, no actually,
        actually no, or no, or wait, that's wrong, i take it back, change my answer to,
        change our answer to""",
    # These correct an answer only if another follows: "a giraffe, actually" stands.
    Role.MILD_CORRECTION: """actually, sorry, i mean, i meant, i meant to say, we mean, we meant, rather,
        or actually""",
    Role.REASON: "because, cause, cos, cuz, since, as in, which",
}
_LETTERED = word_set("vitamin type group plan grade class hepatitis")  # An A after these is a letter.


def stock_phrase(said: Sequence[Term], start: int, limit: int) -> tuple[Role, int]:
    """The role and end of the longest stock phrase at `start`. Punctuation inside one is passed over."""
    roles, beginnings = _stock_phrases()
    if said[start].text == BREAK:
        return Role.BREAK, start + 1
    if said[start].text == "a" and start == len(said) - 1 > 0 and said[start - 1].text in _LETTERED:
        return Role.WORD, start + 1
    found, phrase = (Role.WORD, start + 1), ""
    for index in range(start, min(limit, len(said))):
        if said[index].text == BREAK and phrase.startswith(("no ", "wait ", "oh ", "actually ", "sorry ")):
            continue
        phrase += said[index].text + " "
        if phrase not in beginnings:
            break
        if phrase in roles:
            found = (roles[phrase], index + 1)
    return (Role.WORD, start + 1) if found[1] == start + 1 and said[start].values else found


@cache
def _stock_phrases() -> tuple[dict[str, Role], frozenset[str]]:
    """Each phrase, with a space after every word, and all their beginnings."""
    roles = {f"{word} ": Role.FILLER for word in FUNCTION_WORDS}
    roles |= {f"{phrase} ": role for role, listed in _PHRASES.items() for phrase in phrase_list(listed)}
    for phrase, role in list(roles.items()):  # Typed without the apostrophe.
        if "'" in phrase and phrase not in ("we'll ", "i'll ", "we'd ", "we're ", "one's "):
            roles.setdefault(phrase.replace("'", ""), role)
    return roles, frozenset(p[: at + 1] for p in roles for at, letter in enumerate(p) if letter == " ")
