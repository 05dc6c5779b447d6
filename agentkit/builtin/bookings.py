"""The default booking action: a row in bookings.db, in the user's data folder."""

import json
import secrets
from contextlib import closing

from agentkit.builtin.database import open_database, reported
from agentkit.environment import data_folder, now
from agentkit.records import Booking

MIGRATIONS = (
    """create table bookings (
        key text primary key,
        reference text not null unique,
        time text not null,
        bot text not null,
        domain text not null,
        name text,
        details text not null
    )""",
)

_UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def record_booking(booking: Booking, key: str, bot: str) -> str:
    path = str(data_folder() / "bookings.db")
    reference = "".join(secrets.choice(_UNMISTAKABLE) for _ in range(8))
    details = json.dumps(dict(booking.details), ensure_ascii=False)
    row = (key, reference, now().isoformat(), bot, booking.domain, booking.name, details)
    insert = "insert into bookings values (?, ?, ?, ?, ?, ?, ?) on conflict (key) do nothing"
    with closing(open_database(path, MIGRATIONS)) as database, reported(path), database.conn as sql:
        sql.execute(insert, row)
        return str(sql.execute("select reference from bookings where key = ?", [key]).fetchone()[0])
