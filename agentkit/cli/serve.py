"""agentkit serve"""

import ipaddress
import logging
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import click

from agentkit.agent import Agent
from agentkit.cli.chat import store_option
from agentkit.cli.options import bot_option, plugins_option
from agentkit.cli.terminal import say
from agentkit.errors import AgentkitError, extra_needed

_SECONDS_TO_FINISH = 30


@click.command("serve")
@bot_option
@plugins_option
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other needs a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=5005, show_default=True)
@store_option
@click.option("--token", envvar="AGENTKIT_TOKEN", show_envvar=True, help="Callers must send it.")
@click.option("--public", is_flag=True, help="Let anyone chat, though there is a token.")
@click.option("--allow-host", "hosts", metavar="NAME", multiple=True, help="A name it goes by.")
@click.option(
    "--allow-origin", "origins", metavar="URL", multiple=True, help="A site that may call it."
)
@click.option(
    "--max-queue",
    type=click.IntRange(min=1),
    help="How many requests may wait before the rest get 503.  [default: 256]",
)
def command(
    bot: str | None,
    plugins: str | None,
    host: str,
    port: int,
    store: str | None,
    token: str | None,
    public: bool,
    hosts: tuple[str, ...],
    origins: tuple[str, ...],
    max_queue: int | None,
) -> None:
    """Serve a bot: a web page, a JSON API and Rasa's REST channel."""
    with extra_needed("server"):
        import uvicorn

        from agentkit.server import Access, create_app
        from agentkit.server.gate import MAX_QUEUE

    if token is not None and not re.fullmatch("[!-~]+", token):
        raise AgentkitError("The token must be printable ASCII with no spaces; choose another.")
    names = tuple(_host_name(name) for name in (*hosts, host) if name)
    sites = tuple(map(_origin, origins))
    listener, is_loopback = _listen(host, port, has_token=bool(token))
    with listener, Agent.load(bot, plugins, store) as agent, suppress(KeyboardInterrupt):
        access = Access(token, public, names, sites, is_loopback)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        # An access log would hold conversation ids, and tokens sent in a query.
        config = uvicorn.Config(
            create_app(agent, access, max_queue or MAX_QUEUE),
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        address, port = listener.getsockname()[:2]
        address = f"[{address}]" if ":" in address else address
        say(f"Serving {agent.bot.ontology.name} at http://{address}:{port}/ (Ctrl-C stops it)")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int, has_token: bool) -> tuple[socket.socket, bool]:
    """Before the models load, so that a mistake shows at once. Also says if it is loopback."""
    try:
        found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda choice: choice[0] != socket.AF_INET)
        is_loopback = ipaddress.ip_address(address[0]).is_loopback
        if not (is_loopback or has_token):
            raise AgentkitError(
                f"Other machines can reach {address[0]}, so it needs a token; "
                "set AGENTKIT_TOKEN to a long random string."
            )
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        raise AgentkitError(
            f"Cannot listen on {host}, port {port} ({error}); choose another --host or --port."
        ) from None
    # asyncio sets this only on sockets that it made. Without it, every answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener, is_loopback


def _host_name(name: str) -> str:
    with suppress(ValueError):
        return urlsplit(name if "//" in name else f"//{name}").hostname or name
    return name


def _origin(url: str) -> str:
    """As browsers send it: in lower case, with no path and no default port."""
    found = re.fullmatch(r"([a-z][a-z0-9+.-]*://[^/*]+)(/.*)?|(\*|null)", url.lower())
    if not found:
        raise AgentkitError(f"{url!r} is not an origin; write it like https://example.com.")
    origin = found[1] or found[3]
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
