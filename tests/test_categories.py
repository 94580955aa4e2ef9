from pathlib import Path

import numpy as np
import pytest

from pyfocl import InputError, Rulebook
from pyfocl.learn.categories import naming
from pyfocl.learn.categories.damage import without_categories
from pyfocl.learn.categories.linkage import average_linkage, mutual_information, recluster
from pyfocl.model.hierarchy import Hierarchy
from pyfocl.model.knowledge import Knowledge, Link

GROUPS = {frozenset(f"g{g}w{w}" for w in range(20)) for g in range(6)}


def links(text):
    return [Link(*pair.split(">")) for pair in text.split()]


def groups(found):
    return {"".join(sorted(members)) for members in naming.members_of(found).values()}


def test_mutual_information_follows_the_paper():
    matrix = mutual_information([[0, 1], [0, 1], [0, 2], [3]], 4)
    assert matrix[0, 1] == matrix[1, 0] == pytest.approx(np.log2((2 / 4) / (3 / 4 * 2 / 4)))
    assert matrix[1, 2] == 0


def test_terms_that_always_meet_become_one_node():
    found = recluster(list("abcde"), ["abc", "abc", "d", "de", "e", "e"], Hierarchy(Knowledge()))
    assert groups(found) == {"abc"}


def test_only_nodes_that_all_tie_merge_at_once():
    matrix = np.array([[0, 4, 4, 0], [4, 0, 2, 0], [4, 2, 0, 0], [0, 0, 0, 0]], float)
    assert list(average_linkage(matrix)) == [[0, 1], [4, 2]]


def test_p_of_one_gives_back_an_uneven_tree():
    tree = Hierarchy(Knowledge(links("a>X b>X c>X X>Y d>Y Y>R e>Z f>Z Z>R g>R")))
    found = recluster(list("abcdefg"), ["ag", "ag", "be"], tree, p=1)
    assert groups(found) == {"abc", "abcd", "ef", "abcdefg"}
    assert "ag" in groups(recluster(list("abcdefg"), ["ag", "ag", "Z"], tree, p=0))


def test_deleting_categories_moves_their_children_up():
    whole = Knowledge(links("a>X X>Y Y>R b>Y"))
    assert without_categories(whole, ["X", "Y", "b"]) == links("a>R b>R")


def test_unused_nodes_are_pruned():
    assert naming.pruned(links("a>X b>X X>Y c>Y Y>R d>R"), {"Y"}) == links("a>Y b>Y c>Y")


def test_names_come_from_a_shared_category_or_typical_members():
    tree = Hierarchy(Knowledge(links("tea>drink.n.01 beer>drink.n.01 wine>drink.n.01")))
    uses = {"tea": 5, "beer": 3, "wine": 2, "drink.n.01": 10, "cat": 9, "like_cat_tea": 1}
    names = naming.readable_names({"1": ["beer", "tea"], "2": ["tea", "cat"]}, tree, uses, (), {})
    assert names == {"1": "drink_like_tea_beer", "2": "like_cat_tea_2"}


def test_bare_words_get_their_hidden_groups_back(grouped_rows):
    book, test = Rulebook(), grouped_rows(500, seed=1)
    summary = book.learn(grouped_rows(5000))
    assert set(map(frozenset, book.invented_categories().values())) == GROUPS
    assert book.select(test) == [row["target"] for row in test]
    assert "Rules got shorter" in str(summary)


def test_repair_adds_only_what_is_missing(grouped_rows):
    damaged = [link for link in grouped_rows.hierarchy if link["parent"] != "g0"]
    book = Rulebook()
    book.learn(grouped_rows(5000), hierarchy=damaged)
    assert not book.invented_categories()
    book.learn(cluster=True)
    ((name, members),) = book.invented_categories().items()
    assert frozenset(members) in GROUPS
    used = {category for stored in book.selection_rules() for category in stored.rule.categories}
    assert used == {name, "g1", "g2", "g3", "g4", "g5"}


def test_the_papers_clustering_shortens_the_rules(grouped_rows):
    details = Rulebook().learn(grouped_rows(3000), method="focl", cluster=True).details["selection"]
    assert details["shorter"]
    assert all(after < before / 2 for before, after in details["shorter"].values())


def test_a_given_name_survives_relearning(tmp_path, grouped_rows):
    book = Rulebook(tmp_path / "book")
    book.learn(grouped_rows(4000))
    old, other = sorted(book.invented_categories())[:2]
    members, ids = book.invented_categories()[old], [s.rule.id for s in book.selection_rules()]
    with pytest.raises(InputError, match="already a word or a category"):
        book.rename_category(old, other)
    book.rename_category(old, "Hot drinks")
    assert [s.rule.id for s in book.selection_rules()] == ids
    for more in ((), (grouped_rows(1000, seed=2),)):
        book.learn(*more)
        assert sorted(book.invented_categories()["Hot drinks"]) == sorted(members)
        assert any("Hot drinks" in s.rule.categories for s in book.selection_rules())


def test_a_category_that_a_written_rule_uses_is_kept(tmp_path, grouped_rows):
    book = Rulebook(tmp_path)
    book.learn(grouped_rows(4000))
    name, members = min(book.invented_categories().items())
    Path(tmp_path, "mine.pl").write_text(
        f"selects(new, F, yes) :- role(F, object, O), one_isa(O, [{name}]).\n"
    )
    book.learn(cluster=False)
    assert book.select([{"head": "new", "object": members[0]}]) == ["yes"]
