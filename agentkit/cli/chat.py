"""agentkit chat"""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress

import click

from agentkit.agent import MAX_MESSAGE_LENGTH, Agent
from agentkit.cli.options import bot_option, plugins_option
from agentkit.cli.terminal import printable, say
from agentkit.cli.trace import trace_lines
from agentkit.errors import MessageError, PluginError
from agentkit.replies.wording import describe_skills

store_option = click.option(
    "--store",
    metavar="URL",
    help="sqlite:///PATH or postgresql://HOST/DATABASE.  [default: in your data folder]",
)


@click.command("chat")
@bot_option
@plugins_option
@click.option("--conversation", metavar="ID", help="Start or resume the conversation with this id.")
@store_option
@click.option("--trace", is_flag=True, help="Show each stage's owner, result and time.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each line read.")
def command(
    bot: str | None,
    plugins: str | None,
    conversation: str | None,
    store: str | None,
    trace: bool,
    as_json: bool,
) -> None:
    """Talk to a bot. Ctrl-D or Ctrl-C ends the chat."""
    is_person = sys.stdin.isatty() and not as_json
    has_failed = False
    with Agent.load(bot, plugins, store) as agent, suppress(KeyboardInterrupt):
        conversation = agent.default_conversation if conversation is None else conversation
        if is_person:
            say(f"I can {describe_skills(agent.bot)}.")
            say(f"Ctrl-D ends the chat; --conversation {conversation} resumes it.", dim=True)
        for text in _typed_lines() if is_person else _piped_lines():
            try:
                response = agent.respond(text, conversation)
            except (MessageError, PluginError) as error:
                has_failed = True
                say(f"Error: {error}", err=True)
                if as_json:
                    click.echo(json.dumps({"reply": None, "error": str(error)}))
                continue
            for line in trace_lines(response.turn) if trace else ():
                say(line, err=as_json, dim=True)
            prefix = click.style("bot> ", bold=True) if is_person else ""
            click.echo(
                json.dumps(response.to_json()) if as_json else prefix + printable(response.reply)
            )
    if is_person:
        click.echo()
    elif has_failed:
        sys.exit(1)


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() line editing and history)
    with suppress(EOFError):
        while True:
            yield input("you> ")


def _piped_lines() -> Iterator[str]:
    """Of an overlong line, only enough is kept for it to be refused."""
    stream = sys.stdin.buffer
    limit = 4 * (MAX_MESSAGE_LENGTH + 2)
    while line := stream.readline(limit):
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        while line and not line.endswith(b"\n"):
            line = stream.readline(limit)
