"""The cases that `voice-host judge` reads, and what the host makes of each."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from pydantic import BaseModel, ValidationError, model_validator

from engine import Activity
from grammars.judging import AnswerKey
from voice_host.demo.dialogues import expectation_on
from voice_host.errors import BadInputError
from voice_host.meaning import Answer, Command, Guess, Letters
from voice_host.understanding.expectation import Expectation, WantsAnswer, WantsGuess, WantsLetters
from voice_host.understanding.understand import Understood

if TYPE_CHECKING:
    from audio.clip import Clip

_LONGEST_RECORDING = 300  # seconds
_ACTIVITIES = {"spell": Activity.SPELLBOUND, "guess": Activity.CAMEO}


class Case(BaseModel, frozen=True, coerce_numbers_to_str=True):
    kind: Literal["open", "choice", "spell", "guess", "command"]
    answer: str | None = None
    accept: tuple[str, ...] | None = None
    reject: tuple[str, ...] | None = None
    choices: tuple[str, ...] | None = None
    said: str | None = None
    audio: str | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.said is None) == (self.audio is None):
            raise ValueError('give either "said" or "audio"')
        if self.kind != "command" and not (self.answer or "").strip():
            raise ValueError(f'a case of kind {self.kind} needs an "answer"')
        if self.kind == "choice" and len(self.choices or ()) < 2:
            raise ValueError('a choice needs at least two "choices"')
        return self

    @classmethod
    def read(cls, line: bytes) -> Self:
        try:
            return cls.model_validate_json(line)
        except ValidationError as error:
            faults = (
                ": ".join([*map(str, fault["loc"]), fault["msg"].removeprefix("Value error, ")])
                for fault in error.errors()
            )
            raise BadInputError("; ".join(faults)) from error

    @property
    def expectation(self) -> Expectation:
        """That of a real game, with this case's answer on the card."""
        confers = self.kind == "command"
        real = expectation_on(_ACTIVITIES.get(self.kind, Activity.FACTOID), direct_answers=not confers)
        if confers:
            return real
        choices = (self.choices or ()) if self.kind == "choice" else ()
        key = AnswerKey(self.answer or "", self.accept or (), self.reject or (), choices)
        assert isinstance(real.wanted, WantsAnswer | WantsGuess | WantsLetters)
        wanted = WantsLetters(key) if self.kind == "spell" else replace(real.wanted, key=key)
        if isinstance(wanted, WantsAnswer) and self.kind == "open" and self.audio is not None:
            # A recording is given as the answer, as when one is asked for again. It is not the table talking.
            return replace(real, wanted=replace(wanted, second_try=True), addressed=True)
        return replace(real, wanted=wanted)

    def outcome(self, understood: Understood) -> dict[str, str | None]:
        """What the dialogue would do with it."""
        match understood.meaning:
            case meaning if self.kind == "command":
                return {
                    "intent": meaning.name if isinstance(meaning, Command) else None,
                    "heard": understood.text,
                }
            case Answer(verdict, heard):
                return {"verdict": verdict.value, "heard": heard}
            case Letters(spelling, verdict):
                return {"verdict": verdict.value, "heard": " ".join(spelling.letters.upper())}
            case Guess(heard=heard):
                return {"verdict": "right", "heard": heard}
        return {"verdict": "ignored" if self.kind == "guess" else "unsure", "heard": understood.text}

    def recording(self) -> "Clip":
        import soundfile

        from audio.clip import Clip

        path = Path(self.audio or "")
        try:
            if not path.is_file():
                raise BadInputError(f"There is no audio file at {path}.")
            if soundfile.info(path).duration > _LONGEST_RECORDING:
                raise BadInputError(f"{path} is longer than {_LONGEST_RECORDING} seconds.")
            return Clip.read(path)
        except (OSError, ValueError, soundfile.SoundFileError) as error:
            raise BadInputError(f"{path} could not be read as audio ({error}).") from error
