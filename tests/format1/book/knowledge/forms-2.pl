word_form(took, take, 'VERB', ['Tense=Past', 'VerbForm=Fin'], en).
word_form(swam, swim, 'VERB', ['Tense=Past', 'VerbForm=Fin'], en).
