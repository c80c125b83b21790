"""The sanity check, the seed pairs and the linear map, on vectors whose answers are known."""

import numpy as np
import pytest
from framegraph.analysis.word2vec.corpora import Lexicon
from framegraph.analysis.word2vec.mapping import fit, held_out_accuracy
from framegraph.analysis.word2vec.pairs import Side, seed_pairs
from framegraph.analysis.word2vec.sanity import centroid_ranks, sanity_rows
from framegraph.analysis.word2vec.similarity import compare_frames, cross_cosines
from framegraph.analysis.word2vec.space import Space
from framegraph.records.errors import FramegraphError
from framegraph.records.recipe import Alignment, Training
from hypothesis import given
from hypothesis import strategies as st


def test_the_sanity_check_shares_tied_places_and_counts_mistakes():
    lexicon = Lexicon({"A": {"a": 9}, "B": {"b": 6}, "Twin": {"b": 1}, "Wrong": {"c": 2}})
    frames = np.array([[1, 0, 0], [0, 1, 0], [0, 1, 0.1], [1, 0.5, 0.1]])
    space = Space(list(lexicon.fees), frames, ["a", "b", "c"], np.eye(3))
    assert centroid_ranks(lexicon, space, weighted=False).tolist() == [[1, 1, 1, 4], [1, 2, 2, 4]]
    assert [row[1:7] for row in sanity_rows(lexicon, [space]) if row[0] == "plain"] == [
        ["all frames", 4, 0.5, 1.0, 1.0, 0.25],
        ["frames seen more than 5 times", 2, 0.75, 1.0, 1.0, 0.5],
    ]


def spaces(seed, size=200, dimensions=12):
    draw = np.random.default_rng(seed)
    words, frames = draw.normal(size=(size, dimensions)), draw.normal(size=(5, dimensions))
    rotation = np.linalg.qr(draw.normal(size=(dimensions, dimensions)))[0]
    names = [str(number) for number in range(size)]
    return Space(list("ABCDE"), frames, names, words), Space(list("ABCDE"), frames @ rotation, names, words @ rotation)


@given(st.integers(0, 1000), st.sampled_from(["least-squares", "procrustes"]))
def test_the_map_undoes_a_rotation(seed, mapping):
    own, other = spaces(seed)
    pairs = [(word, word) for word in own.words]
    table = cross_cosines(own.frames, own, other, fit(own, other, pairs, mapping))
    assert table.diagonal() == pytest.approx(1)
    assert held_out_accuracy(own, other, pairs, mapping)[:4] == (40, 200, 1, 1)


def test_held_out_accuracy_is_at_chance_for_unrelated_spaces_that_the_fit_could_memorise():
    own, other = spaces(1, 300, 140)[0], spaces(2, 300, 140)[0]
    accuracy = held_out_accuracy(own, other, [(word, word) for word in own.words], "least-squares")
    assert accuracy.chance == pytest.approx(10 / 300)
    assert not accuracy.beats_chance
    assert accuracy._replace(top_10=0.15).beats_chance


def test_several_trainings_give_a_spread_and_an_interval():
    tables = [np.array([[cosine, 0.3], [0.0, 0.9]]) for cosine in (0.2, 0.4, 0.6)]
    first, second = compare_frames(["A", "B"], tables)
    assert (first.rank, first.nearest, second.rank) == (2, "B", 1)
    assert (first.cosine, first.spread, first.score) == pytest.approx((0.2, 0.2, 0.7))
    assert first.high == pytest.approx(0.7 + 4.3027 * 0.1 / 3**0.5, abs=1e-4)
    assert next(compare_frames(["A", "B"], tables[:1])).low is None


def test_seed_pairs_are_names_first_and_take_a_dictionary_either_way():
    alike = [f"name{number}" for number in range(10)]

    def side(language, names, words):
        return Side(language, language, Lexicon(words=dict.fromkeys(names + words, 1), names=names), 1)

    german, english = side("de", [*alike, "wien"], ["haus", "gift"]), side("en", [*alike, "vienna"], ["house", "gift"])
    dictionary = [("Vienna", "Wien"), ("houses", "Häuser"), ("sea", "Meer")]
    names = [*((name, name) for name in alike), ("wien", "vienna")]
    for entries in (dictionary, [pair[::-1] for pair in dictionary]):
        assert seed_pairs(german, english, entries, Alignment(), 5) == ([("haus", "house"), *names], 11)
    assert seed_pairs(german, english, dictionary, Alignment(pairs="names"), 5).pairs == names
    assert seed_pairs(german, english, dictionary, Alignment(), 1).pairs == names
    with pytest.raises(FramegraphError, match=r"share 10 seed pairs, too few.* needs 600.*--dictionary"):
        seed_pairs(german, english, [], Alignment(), 300)


@pytest.mark.parametrize("wrong", [{"epochs": 0}, {"alpha": float("nan")}, {"window": 2.5}, {"spaces": "both"}])
def test_a_setting_out_of_range_is_named(wrong):
    with pytest.raises(FramegraphError, match=f"{next(iter(wrong))} must be"):
        Training(**wrong)
