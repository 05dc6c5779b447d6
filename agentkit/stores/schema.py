"""The tables, for both databases. The list is append-only: a database counts what it has had."""

from collections.abc import Iterator

from agentkit.errors import StoreError

MIGRATIONS = (
    (
        """create table turns (
            bot text not null,
            conversation text not null,
            number integer not null,
            time text not null,
            message text not null,
            reply text not null,
            response text not null,
            memory text not null,
            primary key (bot, conversation, number)
        )""",
    ),
    (
        "alter table turns rename column response to turn",
        "update turns set turn = '{}'",
        "alter table turns add column message_id text",
        "alter table turns add column confidence double precision",
        "alter table turns add column guest boolean not null default false",
        "alter table turns add column claimed double precision",
        """create unique index turns_by_message_id on turns (message_id, conversation, bot)
            where message_id is not null""",
        """create table bookings (
            key text primary key,
            bot text not null,
            conversation text not null,
            time text not null,
            reference text not null,
            domain text not null,
            name text,
            details text not null
        )""",
        "create index bookings_by_conversation on bookings (bot, conversation)",
    ),
)
VERSION = len(MIGRATIONS)


def statements_since(version: int, database: str) -> Iterator[str]:
    if version > VERSION:
        raise StoreError(f"{database} was written by a newer agentkit; upgrade agentkit to use it.")
    return (statement for migration in MIGRATIONS[version:] for statement in migration)
