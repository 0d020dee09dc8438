"""What a trained model reads in people's own words."""

from grammars.learned.paraphrases import ModelReading, Offer, Paraphrase, Paraphraser
from grammars.learned.senses import COMMIT, GUESSING, LOCK, NAMING

__all__ = ["COMMIT", "GUESSING", "LOCK", "NAMING", "ModelReading", "Offer", "Paraphrase", "Paraphraser"]
