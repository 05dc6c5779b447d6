"""The command line. Each command has a module, which imports its heavy parts only when run."""

import os
import sys
from functools import cached_property
from typing import Any

import click

from agentkit import progress
from agentkit.cli import chat, evaluate, init, logs, plugins, serve, simulate, test, train
from agentkit.cli.terminal import printable
from agentkit.environment import is_main_process
from agentkit.errors import AgentkitError
from agentkit.pipeline.registry import Registry

_INTERRUPTED = 130


class Commands(click.Group):
    """Turns our errors into one line, and asks plugins for commands only when it must."""

    @cached_property
    def _with_plugins(self) -> click.Group:
        group = click.Group(commands=dict(self.commands))
        Registry().everything.register_commands(cli=group)
        return group

    def list_commands(self, ctx: click.Context) -> list[str]:
        return self._with_plugins.list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or self._with_plugins.get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        shown = progress.visible.set(is_main_process())
        try:
            return super().invoke(ctx)
        except AgentkitError as error:
            raise click.ClickException(printable(" ".join(str(error).split()))) from error
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(1)
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{where}{error.strerror or error}.")) from error
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(_INTERRUPTED)
        finally:
            progress.visible.reset(shown)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="agentkit")
def main() -> None:
    """Build and run task-oriented dialogue bots from plugins."""


for _module in (chat, init, train, evaluate, simulate, test, serve, logs, plugins):
    main.add_command(_module.command)
