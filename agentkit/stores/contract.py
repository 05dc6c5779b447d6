"""What every store must do. It writes under a bot name of its own, and deletes what it wrote."""

import secrets
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from attrs import evolve

from agentkit.hooks import Store
from agentkit.stores.records import Entry, Receipt, Summary

_ODD = "北京/%s'; -- ?"
_RIVALS = 4


def store_faults(store: Store) -> Iterator[str]:
    for check in (_turns, _races, _claims, _listings, _deleting):
        bot = f"check-{secrets.token_hex(4)}"
        yield from check(store, bot)
        store.delete(bot, ["a", "b", _ODD], bookings=True)


def _turns(store: Store, bot: str) -> Iterator[str]:
    first = _entry("a", 1, message_id="m", confidence=0.1, guest=True)
    second, other = _entry("a", 2), _entry(_ODD, 1)
    if _add(store, bot, first, other) != {"a", _ODD} or not _add(store, bot, second):
        yield "append refused a conversation's next turn"
    if _add(store, bot, evolve(second, reply="Late."), _entry(_ODD, 2)) != {_ODD}:
        yield "append must refuse a number that is taken, and still add the rest of the batch"
    if _add(store, bot, _entry("a", 4)):
        yield "append left a gap"
    if store.latest(bot, ["a", "b"]) != {"a": second}:
        yield "latest does not return the last entry as it was given"
    if store.latest(bot, ["A", "%", "a "]) or store.latest(f"{bot}2", ["a"]):
        yield "one conversation or bot can read another's"
    if store.with_ids(bot, [("a", "m"), (_ODD, "m")]) != {"a": first}:
        yield "with_ids does not find a message id in just its own conversation"
    if [[*store.read(bot, "a", after, 1)] for after in range(3)] != [[first], [second], []]:
        yield "read does not page through the turns in order"


def _races(store: Store, bot: str) -> Iterator[str]:
    def append(_: int) -> set[str]:
        return store.append(bot, [(_entry("a", 1), _receipt("a"))])

    with ThreadPoolExecutor(_RIVALS) as threads:
        if sum(map(len, threads.map(append, range(_RIVALS)))) != 1:
            yield "of several threads that append the same turn, exactly one must succeed"
    if len(store.bookings(bot)) != 1:
        yield "a receipt must be kept if, and only if, its turn is added"


def _claims(store: Store, bot: str) -> Iterator[str]:
    answered, receipt = _entry("a", 1), _receipt("a")
    claim = evolve(answered, reply="", claimed=1_800_000_000.123456)
    _add(store, bot, claim)
    if store.latest(bot, ["a"]) != {"a": claim} or store.read(bot, "a", 0, 1):
        yield "a claim must show in latest, and not in read"
    store.settle(bot, claim, None, None)
    if store.latest(bot, ["a"]):
        yield "settle did not drop a claim"
    _add(store, bot, claim)
    for entry in (answered, evolve(answered, reply="Late."), None):
        store.settle(bot, claim, entry, receipt)
    if store.latest(bot, ["a"]) != {"a": answered} or [*store.bookings(bot)] != [receipt]:
        yield "only the first to settle a claim may change it, and its receipt is kept once"


def _listings(store: Store, bot: str) -> Iterator[str]:
    entries = [_entry("a", 1, confidence=0.5), _entry("b", 1), _entry("b", 2, confidence=0.25)]
    for entry in entries:
        _add(store, bot, entry)
    ends = [Summary(e.conversation, e.number, e.time, e.message) for e in (entries[2], entries[0])]
    if [[*store.conversations(bot, skip, 1)] for skip in range(3)] != [ends[:1], ends[1:], []]:
        yield "conversations does not page through the last turns, the most recent first"
    if [*store.least_sure(bot, 0, 1), *store.least_sure(bot, 1, 9)] != [entries[2], entries[0]]:
        yield "least_sure does not page through the turns that have a confidence, lowest first"


def _deleting(store: Store, bot: str) -> Iterator[str]:
    store.append(bot, [(_entry(name, 1), _receipt(name)) for name in "ab"])
    if store.delete(bot, ["a", _ODD]) != 1 or set(store.latest(bot, ["a", "b"])) != {"b"}:
        yield "delete does not erase and count just the conversations named"
    if _add(store, bot, _entry("a", 2)):
        yield "a turn that was under way brought a deleted conversation back"
    store.delete(bot, ["b"], bookings=True)
    if [receipt.conversation for receipt in store.bookings(bot)] != ["a"]:
        yield "delete must erase receipts when asked, and only then"


def _add(store: Store, bot: str, *entries: Entry) -> set[str]:
    return store.append(bot, [(entry, None) for entry in entries])


def _entry(
    conversation: str,
    number: int,
    message_id: str | None = None,
    confidence: float | None = None,
    guest: bool = False,
) -> Entry:
    time = f"2027-01-04T12:00:0{number}.000+00:00"
    return Entry(
        conversation, number, time, _ODD, "Yes.", "{}", "{}", message_id, confidence, guest
    )


def _receipt(conversation: str) -> Receipt:
    time = _entry(conversation, 1).time
    return Receipt(secrets.token_hex(16), conversation, time, "REF", "taxi", None, "{}")
