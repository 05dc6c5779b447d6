"""The plugin against a fake endpoint on loopback."""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import agentkit_llm
import pytest
from agentkit_llm import endpoint

from agentkit import Agent, AgentkitError, each_turn
from agentkit.testing import check_plugin

[PLUGIN] = agentkit_llm.register_plugins()
SEARCH = "cheap thai food in the south"
ANSWER = "Painted Hearth is a thai restaurant in the south"


class Handler(BaseHTTPRequestHandler):
    """The server's `model` takes the chat, and returns a reply or takes over the connection."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        with suppress(ConnectionError):
            if reply := self.server.model(self, [m["content"] for m in body["messages"]]):
                self.send(200, json.dumps({"choices": [{"message": {"content": reply}}]}))

    def send(self, status, text):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def polite(_, chat):
    return f"Okay. {chat[1]}"


def silent(handler, _):
    handler.server.finished.wait()


def trickling(handler, _):
    handler.send(200, "")
    while not handler.server.finished.wait(0.02):
        handler.wfile.write(b" ")


@pytest.fixture
def server(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.model, server.finished = [], polite, threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("AGENTKIT_HOME", str(tmp_path))
        monkeypatch.setenv("AGENTKIT_LLM_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("AGENTKIT_LLM_MODEL", "fake")
        monkeypatch.setenv("AGENTKIT_LLM_TIMEOUT", "30")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("AGENTKIT_LLM_KEY", raising=False)
        yield server
        server.finished.set()
        server.shutdown()


def talk(*messages, plugins=(PLUGIN,)):
    with Agent.load("restaurants", plugins=plugins, store="sqlite:///:memory:") as agent:
        return [agent.respond(message) for message in messages]


def test_it_keeps_the_contract(server):
    check_plugin(PLUGIN)


def test_it_is_installed_as_llm(server):
    chat = [sys.executable, "-m", "agentkit", "chat", "--plugins", "llm"]
    assert subprocess.check_output(chat, input=SEARCH, text=True).startswith(f"Okay. {ANSWER}")


def test_the_endpoint_sees_no_message_cell_or_detail(server, monkeypatch):
    monkeypatch.setenv("AGENTKIT_LLM_KEY", "sesame")
    responses = talk(SEARCH, "phone?", "book it for 11 tomorrow at 7pm", "yes")
    assert [response.stages["nlg"] for response in responses] == ["llm"] * 4
    assert {(path, key, body["model"]) for path, key, body in server.requests} == {
        ("/v1/chat/completions", "Bearer sesame", "fake")
    }
    last = responses[-1]
    private = [
        *last.turn.lookup.row.values(),
        *last.booking.details.values(),
        last.booking.reference,
    ]
    assert [text for text in private if text in json.dumps(server.requests)] == []


def test_another_services_key_is_not_sent(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not for this endpoint")
    talk(SEARCH)
    assert [key for _, key, _ in server.requests] == [None]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda draft: f"It has a rooftop pool. {draft}",
        lambda draft: f"I have booked it. {draft}",
        lambda draft: draft.replace("[area]", "north"),
        lambda draft: draft.replace("Would you like to book a table?", "Anything else?"),
        lambda draft: draft * 1000,
    ],
    ids=["invention", "booking", "wrong value", "other question", "rambling"],
)
def test_an_unfaithful_draft_is_never_sent(server, spoil):
    server.model = lambda _, chat: spoil(chat[1])
    [response], [plain] = talk(SEARCH), talk(SEARCH, plugins="rules")
    assert server.requests
    assert (response.reply, response.stages["nlg"]) == (plain.reply, "templates")


def test_the_model_is_told_why_and_tries_again(server):
    server.model = lambda _, chat: chat[1] if "pool" in chat[-1] else f"It has a pool. {chat[1]}"
    [response] = talk(SEARCH)
    assert (response.stages["nlg"], len(server.requests)) == ("llm", 2)
    assert response.reply.startswith(ANSWER)


@pytest.mark.parametrize(
    "model",
    [
        silent,
        trickling,
        lambda handler, _: handler.send(500, "oops"),
        lambda handler, _: handler.send(200, "<html>"),
        lambda handler, _: handler.send(200, '{"choices": []}'),
        lambda handler, _: handler.send(200, "null"),
    ],
    ids=["silent", "trickling", "error", "not json", "no choice", "null"],
)
def test_a_slow_or_faulty_endpoint_passes_and_is_then_left_alone(
    server, monkeypatch, caplog, model
):
    monkeypatch.setenv("AGENTKIT_LLM_TIMEOUT", "0.2")
    server.model = model
    assert [response.stages["nlg"] for response in talk(SEARCH, "phone?")] == ["templates"] * 2
    assert len(server.requests) <= 1
    assert caplog.text.count("The llm endpoint") == 1


def test_an_endpoint_that_is_down_passes(server, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("AGENTKIT_LLM_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert talk(SEARCH)[0].stages["nlg"] == "templates"


def test_an_endpoint_that_recovers_is_used_again(server, monkeypatch):
    monkeypatch.setattr(endpoint, "REST_SECONDS", 0.01)
    server.model = lambda handler, _: handler.send(503, "")
    with Agent.load("restaurants", plugins=[PLUGIN], store="sqlite:///:memory:") as agent:
        assert agent.respond(SEARCH).stages["nlg"] == "templates"
        server.model = polite
        time.sleep(0.02)
        assert agent.respond("phone?").stages["nlg"] == "llm"


def test_it_passes_when_no_policy_has_decided(server):
    class Undecided:
        @each_turn
        def policy(self, turn):
            return []

    assert talk(SEARCH, plugins=[Undecided(), PLUGIN])[0].stages["nlg"] == "templates"
    assert server.requests == []


@pytest.mark.parametrize(("name", "value"), [("URL", ""), ("MODEL", ""), ("TIMEOUT", "soon")])
def test_a_missing_or_bad_setting_is_refused_at_the_start(server, monkeypatch, name, value):
    monkeypatch.setenv(f"AGENTKIT_LLM_{name}", value)
    with pytest.raises(AgentkitError, match=f"AGENTKIT_LLM_{name}"):
        talk()
