"""How a check reports what it found."""

from collections.abc import Iterable

from agentkit.errors import one_line
from agentkit.pipeline.shared_hooks import FAILURES

_SHOWN = 10


class ContractError(AssertionError):
    """A plugin breaks a promise that the core relies on."""


def report(subject: str, faults: Iterable[str]) -> None:
    """Run a check to its end, or to a crash, whose traceback is kept as the cause."""
    found: dict[str, None] = {}
    cause = None
    try:
        for fault in faults:
            found[fault] = None
    except FAILURES as error:
        found, cause = {one_line(error): None, **found}, error
    if found:
        lines = [*found][:_SHOWN] + [f"and {len(found) - _SHOWN} more"] * (len(found) > _SHOWN)
        raise ContractError("\n- ".join([f"{subject} breaks the contract:", *lines])) from cause
