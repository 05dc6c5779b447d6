"""The check of a conversation store."""

import secrets
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from attrs import evolve

from agentkit.hooks import Store
from agentkit.stores.records import Entry, Receipt, Summary
from agentkit.testing.errors import report

_ODD = "北京/'; -- 🍜"
_RIVALS = 4


def check_store(store: Store) -> None:
    """Write conversations under random bot names, read them back, and delete them."""

    def faults() -> Iterator[str]:
        for check in (_appending, _racing, _claiming, _listing, _deleting):
            bot = f"check-{secrets.token_hex(4)}"
            yield from check(store, bot)
            store.delete(bot, ["a", "b", "c", _ODD], bookings=True)

    report(type(store).__name__, faults())


def _appending(store: Store, bot: str) -> Iterator[str]:
    first, second = _entry("a", 1, message_id="m"), _entry("a", 2)
    if store.append(bot, [(first, None), (_entry("b", 2), _receipt(bot, "b"))]) != {"a"}:
        yield "append must add just the entries that are next in their conversations"
    if store.append(bot, [(evolve(first, reply="Late.", message_id=None), _receipt(bot, "a"))]):
        yield "append took a turn number twice"
    if store.bookings(bot):
        yield "append kept the receipt of an entry that it did not add"
    store.append(bot, [(second, _receipt(bot, "a"))])
    if store.latest(bot, ["a", "b"]) != {"a": second}:
        yield "latest must return each conversation's last entry, as it was given"
    if store.with_ids(bot, [("a", "m"), ("b", "m")]) != {"a": first}:
        yield "with_ids must find an entry by its conversation and message id"
    if [*store.read(bot, "a", 0, 1), *store.read(bot, "a", 1, 9)] != [first, second]:
        yield "read must return up to `limit` entries that follow `after`"
    if list(store.bookings(bot)) != [_receipt(bot, "a")]:
        yield "a receipt must be kept with its entry"
    if store.latest(bot, ["A", "%", "a "]) or store.latest(f"{bot}2", ["a"]):
        yield "one conversation or bot can read another's"


def _racing(store: Store, bot: str) -> Iterator[str]:
    rivals = [evolve(_entry(_ODD, 1), reply=str(n)) for n in range(_RIVALS)]
    with ThreadPoolExecutor(_RIVALS) as threads:
        added = threads.map(lambda entry: store.append(bot, [(entry, None)]), rivals)
        winners = [entry for entry, taken in zip(rivals, added, strict=True) if taken]
    if len(winners) != 1 or winners != list(store.read(bot, _ODD, 0, _RIVALS)):
        yield "of several threads that append the same turn, exactly one must succeed"


def _claiming(store: Store, bot: str) -> Iterator[str]:
    answer = _entry("a", 1)
    claim, dropped = (evolve(_entry(c, 1), reply="", claimed=1_800_000_000.125) for c in "ab")
    store.append(bot, [(claim, None), (dropped, None)])
    if store.latest(bot, ["a"]) != {"a": claim} or store.read(bot, "a", 0, 9):
        yield "latest must return a claim, and read must leave it out"
    store.settle(bot, dropped, None, None)
    store.settle(bot, claim, answer, None)
    for _ in range(2):
        store.settle(bot, claim, evolve(answer, reply="Late."), _receipt(bot, "a"))
    if store.latest(bot, ["a", "b"]) != {"a": answer}:
        yield "settle must replace or drop a claim only while it stands"
    if list(store.bookings(bot)) != [_receipt(bot, "a")]:
        yield "settle must keep the receipt in any case, once"


def _listing(store: Store, bot: str) -> Iterator[str]:
    entries = [
        evolve(_entry(name, 1), time=_time(n), confidence=confidence)
        for n, (name, confidence) in enumerate([("a", 0.5), ("b", 0.25), ("c", 1.0), (_ODD, None)])
    ]
    store.append(bot, [(entry, None) for entry in entries])
    if [*store.least_sure(bot, 0, 1), *store.least_sure(bot, 1, 9)] != entries[1::-1]:
        yield "least_sure must page through the confidences below 1, lowest first"
    newest = [Summary(e.conversation, 1, e.time, e.message) for e in reversed(entries)]
    if [*store.conversations(bot, 0, 1), *store.conversations(bot, 1, 9)] != newest:
        yield "conversations must page from the most recent"


def _deleting(store: Store, bot: str) -> Iterator[str]:
    store.append(bot, [(_entry(name, 1), _receipt(bot, name)) for name in "abc"])
    counts = store.delete(bot, ["a", "none"]), store.delete(bot, ["b"], bookings=True)
    if counts != (1, 1) or set(store.latest(bot, ["a", "b", "c"])) != {"c"}:
        yield "delete must erase and count just the conversations named"
    if {receipt.conversation for receipt in store.bookings(bot)} != {"a", "c"}:
        yield "delete must erase receipts on request, and only then"
    if store.append(bot, [(_entry("a", 2), None)]):
        yield "a late turn brought a deleted conversation back"


def _time(second: int) -> str:
    return f"2027-01-04T12:00:{second:02}.000+00:00"


def _entry(conversation: str, number: int, message_id: str | None = None) -> Entry:
    return Entry(conversation, number, _time(number), _ODD, "Hi.", "{}", "{}", message_id)


def _receipt(bot: str, conversation: str) -> Receipt:
    key = f"{bot}-{conversation}"
    return Receipt(key, conversation, _time(0), key.upper(), "domain", _ODD, "{}")
