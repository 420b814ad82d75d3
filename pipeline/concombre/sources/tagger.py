"""spaCy's guess at the lemma and part of speech of words that no dictionary has."""

from collections.abc import Iterator, Sequence

_UNUSED = ["parser", "ner", "senter"]


def guess_lemmas(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The lemma of each word, and `VER` or nothing. The model takes seconds to load, so none is wasted."""
    if not words:
        return
    import spacy
    from spacy.tokens import Doc

    model = spacy.load("fr_core_news_md", exclude=_UNUSED)
    # Each word stays one token, hyphens and all.
    for (token,) in model.pipe((Doc(model.vocab, words=[word]) for word in words), batch_size=2000):
        yield token.lemma_, "VER" if token.pos_ in ("VERB", "AUX") else ""
