"""A rulebook's dictionary and classes, as seen from one language."""

from pyfocl.model.knowledge import ANY, Knowledge


def word_pairs(knowledge: Knowledge, source: str, target: str) -> list[tuple[str, str]]:
    """Return the dictionary entries between two languages, whichever way they are written."""
    pairs = []
    for word, language, translation, other in knowledge.dictionary:
        if (language, other) == (source, target):
            pairs.append((word, translation))
        elif (other, language) == (source, target):
            pairs.append((translation, word))
    return pairs


def word_classes(knowledge: Knowledge, language: str) -> dict[str, list[str]]:
    """Return each word's categories; a word with none of its own has its translations'."""
    senses: dict[tuple[str, str], list[str]] = {}
    for sense in knowledge.sense:
        senses.setdefault((sense.word, sense.language), []).append(sense.category)
    own: dict[str, list[str]] = {}
    for (word, word_language), categories in senses.items():
        if word_language in (language, ANY):
            own.setdefault(word, []).extend(categories)
    shared: dict[str, list[str]] = {}
    for entry in knowledge.dictionary:
        for (word, mine), (translation, other) in ((entry[:2], entry[2:]), (entry[2:], entry[:2])):
            if mine == language and (
                theirs := senses.get((translation, other)) or senses.get((translation, ANY))
            ):
                shared.setdefault(word, []).extend(theirs)
    return {word: list(dict.fromkeys(names)) for word, names in (shared | own).items()}
