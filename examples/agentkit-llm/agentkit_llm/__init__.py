"""Rephrases the templates' replies through an OpenAI-compatible endpoint."""

from agentkit import Bot, Plugin, hookimpl


def _create(bot: Bot, model: object) -> object:
    from agentkit_llm.endpoint import Endpoint
    from agentkit_llm.rephraser import Rephraser

    return Rephraser(Endpoint.from_environment())


@hookimpl
def register_plugins() -> list[Plugin]:
    return [Plugin("llm", "Rephrases replies through a language model.", ("nlg",), _create)]
