import pytest

from agentkit.language.spelling import complete


@pytest.mark.parametrize(
    ("word", "known", "language", "meant"),
    [
        ("viet", ["vietnamese", "thai"], "en", "vietnamese"),
        ("port", ["portuguese"], "en", None),
        ("kanton", ["kantonesische"], "de", None),
        ("kanton", ["kantonesisk"], "sv", None),
    ],
)
def test_a_word_of_the_bots_language_is_not_taken_for_a_short_form(word, known, language, meant):
    assert complete(word, known, language) == meant
