"""The embedding examples, run as a reader would run them."""

import json
import os
import queue
import runpy
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from fastapi.testclient import TestClient

EXAMPLES = Path(__file__).parent.parent / "examples"
TOKEN = "123:fake"


def test_the_script_books_through_its_own_hook(capsys):
    runpy.run_path(EXAMPLES / "script.py", run_name="__main__")
    printed = capsys.readouterr().out
    assert "Your reference is D001" in printed
    assert "Booked Painted Hearth as D001" in printed


def test_the_fastapi_app_keeps_each_visitors_conversation():
    with TestClient(runpy.run_path(EXAMPLES / "fastapi_app.py")["app"]) as client:

        def say(text):
            return client.post("/chat", json={"text": text})

        assert "Painted Hearth" in say("cheap thai in the south").json()["reply"]
        assert "phone number of Painted Hearth" in say("phone number?").json()["reply"]
        overlong = say("a" * 10_001)
        assert (overlong.status_code, "shorten it" in overlong.text) == (422, True)
        client.cookies.clear()
        assert "Which restaurant" in say("phone number?").json()["reply"]


class BotApi(BaseHTTPRequestHandler):
    """As much of Telegram's Bot API as polling and replying need."""

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        result = getattr(self, self.path.removeprefix(f"/bot{TOKEN}/"))(form)
        with suppress(ConnectionError):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"ok": True, "result": result}).encode())

    def getMe(self, form):
        return {"id": 123, "is_bot": True, "first_name": "Fake", "username": "fake_bot"}

    def deleteWebhook(self, form):
        return True

    def getUpdates(self, form):
        with suppress(queue.Empty):
            return [self.server.updates.get(timeout=0.1)]
        return []

    def sendMessage(self, form):
        self.server.sent.put(form)
        return {"message_id": 1, "date": 1, "chat": {"id": form["chat_id"], "type": "group"}}

    def log_message(self, *_):
        pass


@pytest.fixture
def telegram():
    with ThreadingHTTPServer(("127.0.0.1", 0), BotApi) as server:
        server.updates, server.sent = queue.Queue(), queue.Queue()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        variables = {
            "TELEGRAM_TOKEN": TOKEN,
            "TELEGRAM_API_URL": f"http://127.0.0.1:{server.server_port}",
            "no_proxy": "127.0.0.1",
        }
        command = [sys.executable, EXAMPLES / "telegram_bot.py"]
        with subprocess.Popen(command, env=os.environ | variables) as bot:
            yield server
            bot.terminate()
        server.shutdown()


def test_the_telegram_bot_keeps_each_members_conversation(telegram):
    numbers = iter(range(1, 100))

    def post(user, text, kind="message", message_id=None):
        number, is_command = next(numbers), text.startswith("/")
        message = {
            "message_id": message_id or number,
            "date": 1,
            "chat": {"id": -7, "type": "group"},
            "from": {"id": user, "is_bot": False, "first_name": "Member"},
            "text": text,
            "entities": [{"type": "bot_command", "offset": 0, "length": len(text)}] * is_command,
        }
        telegram.updates.put({"update_id": number, kind: message})

    def say(user, text, message_id=None):
        post(user, text, message_id=message_id)
        sent = telegram.sent.get(timeout=60)
        assert (sent["chat_id"], sent.get("parse_mode")) == ("-7", None)
        return sent["text"]

    assert "find and book restaurants" in say(1, "/start")
    assert "book Painted Hearth" in say(1, "book Painted Hearth for 2 tomorrow at 7pm")
    assert "reference" not in say(2, "yes")
    post(1, "no", kind="edited_message")
    booked = say(1, "yes", message_id=500)
    assert "Your reference is" in booked
    assert say(1, "yes", message_id=500) == booked
