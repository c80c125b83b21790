"""Bilingual dictionaries as they are published and as people save them."""

import gzip

import pytest
from framegraph.loader.dictionaries import read_dictionary
from framegraph.records.errors import InputError
from hypothesis import given
from hypothesis import strategies as st

words = st.text("abcäžя'-", min_size=1, max_size=6)


@given(
    st.lists(st.tuples(words, words), min_size=1, max_size=8, unique=True),
    st.sampled_from([" ", "\t", " @ ", ",", ";", ", ", "  "]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_layout_gives_the_same_pairs(tmp_path_factory, pairs, separator, end, encoding):
    path = tmp_path_factory.getbasetemp() / "dictionary.txt"
    path.write_bytes("".join(separator.join(pair) + end for pair in pairs).encode(encoding))
    assert read_dictionary(path) == pairs


def test_phrases_quotes_a_title_and_gzip(tmp_path):
    path = tmp_path / "names.csv.gz"
    path.write_bytes(gzip.compress(b'My list of names,\n"Korea, South",Korea\nNew York,New York\nsea,Meer\n'))
    assert read_dictionary(path) == [("Korea, South", "Korea"), ("New York", "New York"), ("sea", "Meer")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no pairs"),
        ("sea\nlake\n", "line 1: this is not two columns"),
        ("sea Meer\nlake See\nNew York Neuyork\n", "line 3: 3 columns"),
        ("sea\tMeer\nlake\tSee\n\nriver\t\n", "line 4: a word without its translation"),
    ],
)
def test_a_faulty_dictionary_names_the_line(tmp_path, text, message):
    (tmp_path / "words.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        read_dictionary(tmp_path / "words.txt")
