"""The docs' examples. The plugin tutorial is followed in test_outside_packages.py."""

import re
import shlex
import shutil
from pathlib import Path

import click

from agentkit import Bot
from agentkit.bot import BUNDLED
from agentkit.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language, *names):
    pages = [page for page in PAGES if not names or page.stem in names]
    found = [b for p in pages for b in re.findall(rf"```{language}\n(.*?)```", p.read_text(), re.S)]
    assert found
    return found


def test_the_python_examples_run():
    for example in blocks("python"):
        exec(example, {"__name__": "example"})


def test_every_command_and_option_exists():
    lines = "".join(blocks("sh")).replace("\\\n", "").splitlines()
    for line in (line for line in lines if line.startswith("agentkit ")):
        command, words = main, shlex.split(line, comments=True)[1:]
        while isinstance(command, click.Group) and words[0] in command.commands:
            command = command.commands[words.pop(0)]
        known = {name for parameter in command.params for name in parameter.opts}
        assert command is not main, line
        assert {word for word in words if word.startswith("--")} <= known, line


def test_every_link_leads_somewhere():
    for page in PAGES:
        prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            file = page.parent / target if target else page
            assert file.exists(), (page.name, target)
            if anchor:
                titles = re.findall(r"^#+ (.*)", file.read_text().lower(), re.M)
                slugs = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
                assert anchor in slugs, (page.name, target, anchor)


def test_the_readmes_transcript_is_real(load):
    [transcript] = blocks("text", "README")
    agent = load(plugins="nbt,mintl")
    for message, reply in re.findall(r"you> (.*?)\nbot> (.*?)(?=\nyou>|\Z)", transcript, re.S):
        response = agent.respond(message)
        row = response.turn.lookup.row
        # The wording may differ from one processor to another, but not the facts.
        for cell in (row["name"], row["phone"]):
            assert (cell in " ".join(reply.split())) == (cell in response.reply)
    assert response.booking


def test_the_example_ontology_loads_and_the_example_conversation_passes(run, tmp_path):
    ontology, intents = blocks("yaml", "ontology")
    (tmp_path / "ontology.yaml").write_text(ontology + intents)
    shutil.copy(BUNDLED / "restaurants" / "restaurant.csv", tmp_path)
    assert "opening_hours" in Bot.load(tmp_path).ontology.intents
    (tmp_path / "example.yaml").write_text(*blocks("yaml", "your-own-bot"))
    assert "1 passed" in run("test", "--bot", "restaurants", "example.yaml").output


def test_the_example_faq_is_answered(load, flats):
    (flats / "faq.csv").write_text(*blocks("csv", "your-own-bot"))
    assert "the landlord pays us" in load(flats).respond("any agency fees?").reply
