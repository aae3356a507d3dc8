"""Languages: our sentences in each, and an author's texts by language."""

from .catalogue import MAX_CATALOGUE_BYTES, catalogue_name, catalogue_sentences, our_catalogue_file
from .speaking import Words, translatable, words_in
from .tags import LANGUAGES, closest_language, language_tag
from .texts import in_language, split_text

__all__ = [
    "LANGUAGES",
    "MAX_CATALOGUE_BYTES",
    "Words",
    "catalogue_name",
    "catalogue_sentences",
    "closest_language",
    "in_language",
    "language_tag",
    "our_catalogue_file",
    "split_text",
    "translatable",
    "words_in",
]
