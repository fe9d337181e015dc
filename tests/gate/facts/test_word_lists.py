"""The lists of words that give a field its role."""

import pytest

from askproof.catalog.facts.names import listed, lists, name_words, word_set


@pytest.mark.parametrize(
    ("section", "name"), [(section, name) for section in ("names", "columns") for name in lists()[section]]
)
def test_each_word_is_listed_in_the_form_that_a_heading_is_read_in(section, name):
    plain = [one for one in listed(section, name) if one.isascii() and one.replace(" ", "").isalpha()]
    assert [one for one in plain if " ".join(name_words(one)) not in word_set(name, section)] == []
