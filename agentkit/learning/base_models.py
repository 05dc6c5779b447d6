"""The base model that suits a bot's language, for each kind of use."""

from agentkit.bot import Bot

_MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def default_encoder(bot: Bot) -> str:
    """Small enough to fine-tune on a CPU."""
    return "sentence-transformers/all-MiniLM-L6-v2" if _is_english(bot) else _MULTILINGUAL_ENCODER


def default_sentence_encoder(bot: Bot) -> str:
    """Larger, for use as it is."""
    return "sentence-transformers/all-mpnet-base-v2" if _is_english(bot) else _MULTILINGUAL_ENCODER


def default_masked_model(bot: Bot) -> str:
    if _is_english(bot):
        return "distilbert/distilbert-base-uncased"
    return "google-bert/bert-base-multilingual-cased"


def _is_english(bot: Bot) -> bool:
    return bot.ontology.language == "en"
