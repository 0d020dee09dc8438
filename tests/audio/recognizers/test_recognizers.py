import shutil

import pytest

from audio import models
from audio.recognizers import Hints, choosing, load_recognizer, model_for
from audio.recognizers.whisper import WhisperRecognizer
from audio.recognizers.whisper_calibration import CALIBRATIONS, Fit, WindowFit
from grammars.english import words
from harness.hearing import mostly, recognizer, sound, takes
from harness.vosk_model import VOSK_ZIP, vosk_test_model
from voice_host import folders

both = pytest.mark.parametrize("name", ["whisper", "vosk"])


def spotted(hearing, *phrases, at_least=2):
    return hearing.spot([(phrase,) for phrase in phrases], range(len(hearing.words)), at_least=at_least)


def hearings(name, text, hints):
    return [recognizer(name).hear(take, hints) for take in takes(0.3, text, 0.3)]


@both
def test_a_phrase_is_found_where_it_was_said(name):
    heard = hearings(name, "I think it is a yellow elephant", Hints(("yellow", "purple")))
    assert mostly(words(" ".join(one.words))[-2:] == ["yellow", "elephant"] for one in heard)
    found = [
        [(m.phrase, one.words[m.start : m.end]) for m in spotted(one, "purple", "yellow")] for one in heard
    ]
    assert mostly(matches == [(1, ("yellow",))] for matches in found)
    assert all(0 < one.confidence() <= 1 for one in heard)


@both
def test_a_hint_does_not_pull_in_another_word(name):
    assert mostly(
        "false" not in words(" ".join(one.words)) for one in hearings(name, "pause", Hints(("false",)))
    )


@both
def test_work_can_be_abandoned(name):
    def checkpoint():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        recognizer(name).hear(sound("hello"), Hints(), checkpoint)


@both
def test_odd_phrases_do_no_harm(name):
    odd = ("<eps>", "", " ", "[unk]", "<|endoftext|>", 'q"x\\', "Ærøskøbing 東京", "a\0b")
    heard = hearings(name, "window", Hints(odd))
    assert mostly(words(" ".join(one.words)) == ["window"] for one in heard)
    assert not any(spotted(one, *odd) for one in heard)


def test_the_start_of_a_word_is_not_the_word():
    found = [
        spotted(one, "cat", "caterpillar", "cater") for one in hearings("whisper", "caterpillar", Hints())
    ]
    assert mostly(
        whole.phrase == 1 and all(start.evidence < whole.evidence - 5 for start in starts)
        for whole, *starts in found
    )


def test_vosk_hears_the_same_streamed_or_whole_and_leaks_nothing():
    vosk, hints, speech = (
        recognizer("vosk"),
        Hints(("final answer", "seven")),
        sound("final answer seven", 0.3),
    )
    for end in range(4000, len(speech), 4000):
        vosk.follow(speech[:end], hints)
    assert vosk.hear(speech, hints).words == ("final", "answer", "seven")
    vosk.follow(speech[:9000], hints)
    assert vosk.hear(sound(0.2, "seven", 0.3), hints).words == ("seven",)


def test_vosk_carries_on_after_an_early_result():
    vosk, hints = recognizer("vosk"), Hints(("final answer", "seven"))
    assert vosk.hear(sound("final answer", 0.2), hints).words == ("final", "answer")
    assert vosk.hear(sound("final answer", 0.6, "seven", 0.2), hints).words == ("final", "answer", "seven")


def holding(folder, *names):
    for name in names:
        (folder / name).symlink_to(folders.models() / name)
    return folder


def test_auto_takes_the_best_that_is_installed(tmp_path):
    assert model_for("auto", tmp_path) == "whisper-base"
    assert model_for("auto", tmp_path, vosk_test_model()) == "vosk-small"
    models.fetch(tmp_path, "vosk-small", VOSK_ZIP)
    assert model_for("auto", tmp_path) == "vosk-small"
    assert model_for("auto", holding(tmp_path, "whisper-tiny")) == "whisper-tiny"


def test_auto_times_each_whisper_once_and_passes_over_one_that_is_slow(tmp_path, monkeypatch):
    times, folder = [1.2, 0.5], holding(tmp_path, "whisper-base", "whisper-tiny")
    monkeypatch.setattr(WhisperRecognizer, "seconds_an_answer", lambda _: times.pop(0))
    for _ in range(2):
        assert load_recognizer("auto", folder).calibration == CALIBRATIONS["whisper-tiny"]
    assert "listen with whisper-tiny" in choosing.news_of_pace(folder)
    (folder / "whisper-tiny").unlink()
    assert model_for("auto", folder) == "whisper-base"
    assert choosing.news_of_pace(folder).endswith("voice-host models get whisper-tiny")
    choosing.forget_timings(folder)
    assert choosing.news_of_pace(folder) is None


def test_timing_a_whisper_gives_a_time():
    assert recognizer("whisper").seconds_an_answer() > 0


def test_vosk_decodes_an_utterance_once(monkeypatch):
    import vosk

    pushed, accept = [], vosk.KaldiRecognizer.AcceptWaveform
    monkeypatch.setattr(
        vosk.KaldiRecognizer,
        "AcceptWaveform",
        lambda self, data: pushed.append(len(data)) or accept(self, data),
    )
    speech, hints = sound("I think it is a yellow elephant", 0.3), Hints(("purple",))
    recognizer("vosk").follow(speech[:9000], hints)
    assert "elephant" in recognizer("vosk").hear(speech, hints).words
    assert sum(pushed) == 2 * len(speech)


def test_a_vosk_folder_that_would_kill_the_process_is_refused(tmp_path):
    shutil.copytree(vosk_test_model(), tmp_path / "model")
    (tmp_path / "model/graph/HCLr.fst").write_text("")
    with pytest.raises(models.ModelError, match="HCLr"):
        load_recognizer("vosk", tmp_path, tmp_path / "model")


@pytest.mark.parametrize("calibration", CALIBRATIONS.values(), ids=CALIBRATIONS)
@pytest.mark.parametrize("cost", [10, 40, 150, 600])
def test_a_phrase_that_the_sound_does_not_help_gains_nothing_by_its_length(calibration, cost):
    assert calibration.evidence(Fit(-cost, -1, 0.3, -1, -1)) < 0
    assert calibration.evidence(WindowFit(-cost, cost)) < 0.5
