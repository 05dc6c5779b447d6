"""Name a language as models and dictionaries do."""

from agentkit.errors import OntologyError


def language_code(given: str) -> str:
    """They are chosen by language alone, so `pt-BR` and `por` are `pt`."""
    if given == "en":
        return given  # It spares most bots a slow import.
    from langcodes import Language, tag_is_valid

    if not (tag_is_valid(given) and (code := Language.get(given).language) and code.isalpha()):
        raise OntologyError(f"{given!r} is not a language code; use one such as en, de or pt.")
    return code
