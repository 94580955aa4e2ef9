from dataclasses import replace

import pytest

from pyfocl import InputError
from pyfocl.formats.conllu import parse_conllu, write_conllu

TEXT = """\
# sent_id = s1
# text = Va al mare
1\tVa\tandare\tVERB\t_\tTense=Pres|Mood=Ind\t0\troot\t_\tConcept=go
1.1\tlui\tlui\tPRON\t_\t_\t_\t_\t1:nsubj\t_
2-3\tal\t_\t_\t_\t_\t_\t_\t_\t_
2\ta\ta\tADP\t_\t_\t4\tcase\t_\t_
3\til\til\tDET\t_\t_\t4\tdet\t_\t_
4\tmare\t_\tNOUN\t_\t_\t1\tobl\t_\tSpaceAfter=No|Gloss=a=b

"""


def test_ranges_and_empty_nodes_are_kept_but_are_no_words():
    (sentence,) = parse_conllu(TEXT, "a.conllu")
    assert [word.lemma for word in sentence.words] == ["andare", "a", "il", "mare"]
    assert (sentence.id, sentence.text) == ("s1", "Va al mare")
    assert sentence.words[0].features == ("Mood=Ind", "Tense=Pres")
    assert write_conllu([sentence]) == TEXT


def test_only_the_tags_change_and_they_read_back():
    (sentence,) = parse_conllu(TEXT, "a.conllu")
    words = (*sentence.words[:3], sentence.words[3]._replace(concept="sea|x=1", role="Goal"))
    text = write_conllu([replace(sentence, words=words)])
    assert text == TEXT.replace("SpaceAfter", r"Concept=sea\px=1|Role=Goal|SpaceAfter")
    assert parse_conllu(text, "a.conllu")[0].words == words


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3\til\til", "3 il il", "a.conllu:7: .* 10 columns"),
        ("3\til\til", "7\til\til", "a.conllu:7: expected word 3"),
        ("4\tdet", "_\tdet", "a.conllu:7: the head is '_'"),
        ("4\tdet", "9\tdet", "a.conllu:7: the head 9 is no word"),
        ("4\tdet", "0\tdet", "a.conllu:3: .* not 2"),
        ("1\tobl", "3\tobl", "a.conllu:6: .* circle"),
    ],
)
def test_faults_name_their_line(old, new, message):
    with pytest.raises(InputError, match=message):
        parse_conllu(TEXT.replace(old, new), "a.conllu")
