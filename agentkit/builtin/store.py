"""The conversation log on SQLite."""

import json
import threading

from agentkit.builtin.database import open_database, reported
from agentkit.environment import now
from agentkit.records import Memory, Turn
from agentkit.response import Response
from agentkit.serialisation import converter

MIGRATIONS = (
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
)


class SqliteStore:
    def __init__(self, path: str) -> None:
        self._path = path
        self._database = open_database(path, MIGRATIONS)
        self._lock = threading.Lock()

    def load(self, bot: str, conversation: str) -> Memory:
        query = "select memory from turns where bot = ? and conversation = ? order by number desc"
        with self._lock, reported(self._path):
            found = self._database.execute(f"{query} limit 1", [bot, conversation]).fetchone()
        return converter.structure(json.loads(found[0]), Memory) if found else Memory()

    def append(self, bot: str, turn: Turn, memory: Memory) -> bool:
        row = (
            *(bot, turn.conversation, memory.turns, now().isoformat(), turn.text, turn.reply),
            json.dumps(Response.of(turn).to_json()),
            json.dumps(converter.unstructure(memory)),
        )
        insert = "insert or ignore into turns values (?, ?, ?, ?, ?, ?, ?, ?)"
        with self._lock, reported(self._path), self._database.conn as connection:
            return connection.execute(insert, row).rowcount == 1

    def close(self) -> None:
        with self._lock:
            self._database.close()
