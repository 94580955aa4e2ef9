"""The word forms and senses that a treebank attests."""

from collections import Counter
from collections.abc import Iterable

from pyfocl.model.knowledge import ANY, Form, Knowledge, Sense
from pyfocl.model.trees import Sentence


def treebank_lexicon(sentences: Iterable[Sentence], language: str | None) -> Knowledge:
    """Commonest first. A form loses a capital that its lemma does not have."""
    forms, senses = Counter[Form](), Counter[Sense]()
    for sentence in sentences:
        code = sentence.language or language or ANY
        for word in sentence.words:
            pos = ANY if word.pos in ("", "_") else word.pos
            if pos != "PUNCT":
                form = word.form.lower() if word.lemma.islower() else word.form
                forms[Form(form, word.lemma, pos, word.features, code)] += 1
            if word.concept:
                senses[Sense(word.lemma, word.concept, pos, code)] += 1
    return Knowledge(
        sense=[sense for sense, _ in senses.most_common()],
        word_form=[form for form, _ in forms.most_common()],
    )
