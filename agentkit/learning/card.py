"""The model card: a model folder's README.md."""

from agentkit.bot import Bot
from agentkit.hooks import Plugin
from agentkit.learning.model_folder import Model


def model_card(plugin: Plugin, model: Model, bot: Bot) -> str:
    sources = (f"- {s.credit or s.name}: {s.dialogues:,} dialogues" for s in model.trained_on)
    scores = (f"| {name} | {score:.4f} |" for name, score in model.scores.items())
    settings = (f"| {name} | {value} |" for name, value in model.settings.items())
    sections = (
        f"# {plugin.name} for {bot.ontology.name}",
        f"{plugin.summary} Stages: {', '.join(model.stages)}.",
        f"It needs the base model `{model.base_model}`, which keeps its own licence."
        if model.base_model
        else "It needs no base model.",
        "## Trained on",
        "\n".join(sources),
        "## Scores",
        "On the dev turns that chose the checkpoint, each given its true previous state.",
        "\n".join(("| Measure | Score |", "| --- | --- |", *scores)),
        *_self_training(model),
        "## Settings",
        "\n".join(("| Key | Value |", "| --- | --- |", *settings)),
        "## To make it again",
        f"    {model.command}",
    )
    return "\n\n".join(sections) + "\n"


def _self_training(model: Model) -> tuple[str, ...]:
    rows = (
        f"| {n} | {r.guesses:,} | {r.copies:,} | {r.score:.4f} | {'yes' if r.kept else 'no'} |"
        for n, r in enumerate(model.rounds)
    )
    header = ("| Round | Guessed labels | GradAug copies | Dev | Kept |", "| --- " * 5 + "|")
    return ("## Self-training", "\n".join((*header, *rows))) if model.rounds else ()
