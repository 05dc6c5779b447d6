import click


@click.command("test")
def command() -> None: ...
