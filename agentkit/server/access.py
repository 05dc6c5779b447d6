"""Who may do what. A caller who shows no token is a guest."""

import hmac
import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

from attrs import field, frozen
from fastapi import HTTPException
from starlette.requests import HTTPConnection

_FOR_ANYONE = re.compile(r"/(page/.*|health|openapi\.json|webhooks/rest/?)?")
_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


@frozen
class Access:
    token: str | None = field(default=None, repr=False)
    public: bool = False
    """Whether guests may chat although there is a token."""
    hosts: tuple[str, ...] = ()
    """Names that the server goes by, beside localhost."""
    origins: tuple[str, ...] = ()
    """Sites whose pages may call it."""
    loopback: bool = True

    def admit(self, request: HTTPConnection) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._is_ours(host):
            raise HTTPException(400, "The Host header is not this server's; see --allow-host.")
        own = (f"http://{host}".lower(), f"https://{host}".lower())
        if origin is not None and not {origin.lower(), "*"} & {*own, *self.origins}:
            raise HTTPException(403, "Pages from that origin may not call; see --allow-origin.")
        is_locked = self.token and (not self.public or _offered_token(request))
        if is_locked and not _FOR_ANYONE.fullmatch(request.scope["path"]):
            self.demand_token(request)

    def is_guest(self, request: HTTPConnection) -> bool:
        if not self.token:
            return True
        offered = _offered_token(request).encode(errors="replace")
        return not hmac.compare_digest(offered, self.token.encode())

    def demand_token(self, request: HTTPConnection) -> None:
        if not self.token:
            raise HTTPException(403, "This needs a token; serve with one, or use 'agentkit logs'.")
        if self.is_guest(request):
            raise HTTPException(
                401,
                "The token is missing or wrong; send 'Authorization: Bearer TOKEN'.",
                {"WWW-Authenticate": "Bearer"},
            )

    def check_id(self, request: HTTPConnection, conversation: str) -> None:
        """A guest's only proof that a conversation is theirs is that nobody could guess its id."""
        if self.is_guest(request) and not _UUID.fullmatch(conversation):
            raise HTTPException(
                403,
                "Without the token, a conversation's id must be a random UUID; "
                "send a message with no id to be given one.",
            )

    def _is_ours(self, host: str) -> bool:
        """A page can rebind its own name to our address, but it cannot rebind an address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            if name == "localhost" or name in self.hosts:
                return True
            return ipaddress.ip_address(name).is_loopback or not self.loopback
        return False


def _offered_token(request: HTTPConnection) -> str:
    """In the header or, as Rasa's clients send it, in the query."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.query_params.get("token", "")
