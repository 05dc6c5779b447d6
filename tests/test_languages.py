"""What is known of English words does not reach a bot in another language."""

import pytest

from agentkit import AgentkitError
from agentkit.language.spelling import complete

TABLE = """nom,quartier,prix
Le Petit Jardin,Vieux Port,cheap
Chez Tanaka,Vieux Port,expensive
La Table,Grande Plage,cheap
Bistro Nord,Grande Plage,expensive
"""


@pytest.fixture
def speaking(run, load, tmp_path):
    def speaking(language):
        (tmp_path / "bistros.csv").write_text(TABLE)
        if not (tmp_path / "bot").exists():
            run("init", "bot", "--from", "bistros.csv")
        ontology = tmp_path / "bot" / "ontology.yaml"
        lines = [line for line in ontology.read_text().splitlines() if "language:" not in line]
        ontology.write_text("\n".join([f"language: {language}", *lines]))
        return load("bot")

    return speaking


def heard(agent, message):
    return [entity.value for entity in agent.understand(message).entities]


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


def test_an_everyday_word_is_not_taken_for_a_name(speaking):
    assert heard(speaking("en"), "je cherche un jardin ombragé") == ["Le Petit Jardin"]
    agent = speaking("fr")
    assert heard(agent, "je cherche un jardin ombragé") == []
    assert heard(agent, "je rentre chez mon vieux père") == []
    assert heard(agent, "je cherche tanaka ce soir") == ["Chez Tanaka"]


def test_shorthand_is_english(speaking):
    assert speaking("en").understand("ya").intent == "affirm"
    assert speaking("es").understand("ya").intent != "affirm"


def test_a_region_does_not_change_the_language(speaking):
    assert heard(speaking("en-GB"), "something affordable") == ["cheap"]


def test_a_language_is_named_by_its_code(speaking):
    with pytest.raises(AgentkitError, match=r"line 1.*'English' is not a language code"):
        speaking("English")
