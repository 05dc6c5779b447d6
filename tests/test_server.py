"""The HTTP API and its guards, in process."""

import asyncio
import threading
import uuid

import httpx
import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st
from services import READY_TO_CONFIRM

from agentkit import Tracking, Understanding, each_turn, hookimpl
from agentkit.server import Access, create_app, gate

WEBHOOK = "/webhooks/rest/webhook"
HELLO = {"sender": "ann", "message": "hello"}
OWNER = {"Authorization": "Bearer sesame"}


@pytest.fixture
def serve(load):
    def serve(agent=None, **access):
        return TestClient(create_app(agent or load(), Access(**access)), "http://localhost")

    return serve


def say(client, text, conversation=None, headers=None, **more):
    body = {"text": text, "conversation": conversation, **more}
    return client.post("/api/messages", json=body, headers=headers)


def test_a_conversation_is_begun_read_and_deleted(serve):
    client = serve()
    conversation = say(client, "thai food").json()["conversation"]
    heard = [{"text": "in the fourth", "score": 0.2}, {"text": "in the north", "score": 0.7}]
    answer = say(client, None, conversation, hypotheses=heard).json()
    assert answer["state"] == {"restaurant": {"food": "thai", "area": "north"}}
    path = f"/api/conversations/{conversation}"
    [stored] = client.get(path, params={"after": 1}).json()["turns"]
    assert (stored["message"], stored["number"]) == ("in the north", 2)
    assert answer.items() <= stored.items()
    statuses = [client.request(verb, path).status_code for verb in ("DELETE", "GET", "DELETE")]
    assert statuses == [204, 404, 404]
    assert say(client, "cheap", conversation).json()["state"] == {"restaurant": {"price": "cheap"}}


def test_a_repeated_id_returns_the_first_answer_and_is_counted_once(serve):
    client, conversation = serve(), str(uuid.uuid4())
    say(client, READY_TO_CONFIRM, conversation)
    first = say(client, "yes", conversation, message_id="m", inspect=True).json()
    say(client, "greek food", conversation)
    assert first["booking"]["reference"] in first["reply"]
    assert say(client, "yes", conversation, message_id="m", inspect=True).json() == first
    lines = client.get("/metrics").text.splitlines()
    assert {"agentkit_turns_total 3.0", "agentkit_bookings_total 1.0"} <= set(lines)
    assert 'agentkit_http_responses_total{status="200"} 4.0' in lines


def test_inspecting_a_turn(serve, load):
    class Unsure:
        @each_turn
        def dst(self, turn):
            state = turn.previous.state.with_value("restaurant", "food", "thai")
            beliefs = {"food": {"thai": 0.75, "korean": 0.25}}
            return Tracking(state, frozenset({("restaurant", "food")}), beliefs)

    answer = say(serve(load(plugins=[Unsure()])), "thai, not cheap, for 2", inspect=True).json()
    seen = answer["inspection"]
    assert [step["owner"] for step in seen["stages"]] == [*answer["stages"].values()]
    assert seen["beliefs"] == {
        "food": {"thai": 0.75, "korean": 0.25},
        "people": {"2": 1.0},
        "price": {"not cheap": 1.0},
    }
    assert len(seen["rows"]) == answer["matches"] > 0
    assert all("thai" in row and "cheap" not in row for row in seen["rows"])


def test_rasas_channel(serve):
    client = serve()
    assert client.get("/webhooks/rest/").json() == {"status": "ok"}
    client.post(WEBHOOK, json={"sender": 7, "message": "cheap thai", "metadata": {}})
    # As `curl -d` labels it.
    label = {"Content-Type": "application/x-www-form-urlencoded"}
    [reply] = client.post(
        WEBHOOK, content='{"sender": "7", "message": "south"}', headers=label
    ).json()
    assert reply.keys() == {"recipient_id", "text"}
    assert (reply["recipient_id"], "Painted Hearth" in reply["text"]) == ("7", True)


def test_rasas_parse(serve, load):
    class Ranking:
        @each_turn
        def nlu(self, turn):
            return Understanding("hours", confidence=0.7, ranking=(("hours", 0.75), ("bye", 0.25)))

    agent = load()
    assert serve(agent).post("/model/parse", json={"text": "🙂 thai, not cheap"}).json() == {
        "text": "🙂 thai, not cheap",
        "intent": {"name": "inform", "confidence": 1.0},
        "intent_ranking": [{"name": "inform", "confidence": 1.0}],
        "entities": [
            {"entity": "food", "start": 2, "end": 6, "value": "thai"},
            {"entity": "price", "start": 12, "end": 17, "value": "cheap", "role": "excluded"},
        ],
    }
    assert agent.store.conversations("restaurants", 0, 1) == []
    parsed = serve(load(plugins=[Ranking()])).post("/model/parse", json={"text": "thai"}).json()
    assert parsed["intent_ranking"] == [parsed["intent"], {"name": "bye", "confidence": 0.25}]


@pytest.mark.parametrize(
    "path, body, cause",
    [
        (WEBHOOK, '{"message": "hi"}', "sender"),
        (WEBHOOK, '{"sender": "", "message": "hi"}', "id must be"),
        (WEBHOOK, '{"sender": "a", "message": null}', "message"),
        (WEBHOOK, '{"sender": "a", "message": "%s"}' % ("x" * 10_001), "10,000"),
        (WEBHOOK, '{"sender": "a"', "not valid JSON"),
        (WEBHOOK, "[]", "body"),
        (WEBHOOK, "", "body"),
        (WEBHOOK, b"\xff\xfe\xfd", "body"),
        (WEBHOOK, "[" * 50_000, "body"),
        ("/model/parse", "{}", "text"),
        ("/api/messages", "{}", "text or hypotheses"),
        ("/api/messages", '{"text": "hi", "conversaton": "a"}', "conversaton"),
        ("/api/messages", '{"text": "hi", "message_id": "1"}', "needs a conversation"),
        ("/api/messages", '{"hypotheses": [{"text": "hi", "score": NaN}]}', "finite"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_is_refused_with_its_cause(serve, path, body, cause):
    response = serve().post(path, content=body)
    assert 400 <= response.status_code < 500
    assert cause in response.json()["error"]


def test_any_unicode_is_answered(serve):
    client = serve()

    @given(st.text(st.characters(), max_size=30))
    def check(text):
        body = gate.json_response({"sender": "a", "message": text, "text": text}).body
        assert client.post(WEBHOOK, content=body).json()[0]["text"]
        assert client.post("/model/parse", content=body).json()["text"] == text

    check()


def test_a_failure_is_a_500_and_the_log_quotes_nobody(serve, load, caplog):
    class Broken:
        @each_turn
        def nlg(self, turn):
            raise KeyError(turn.text)

    client = serve(load(plugins=[Broken()]), token="sesame", public=True)
    stranger, owner = (client.post(WEBHOOK, json=HELLO, headers=h) for h in (None, OWNER))
    assert (stranger.status_code, owner.status_code) == (500, 500)
    assert ("broken" in stranger.text, "broken" in owner.text) == (False, True)
    assert ("KeyError" in caplog.text, "hello" in caplog.text) == (True, False)


def test_a_store_that_is_down_is_a_503(serve, load):
    client = serve(agent := load())
    assert client.get("/health").status_code == 200
    agent.store.close()
    assert client.get("/health").status_code == client.post(WEBHOOK, json=HELLO).status_code == 503


@pytest.mark.parametrize("access", [{}, {"token": "sesame", "public": True}])
def test_a_guest_reaches_nobody_elses_conversation(serve, load, access):
    client, private = serve(agent := load(), **access), str(uuid.uuid4())
    for conversation in ("42", private):
        agent.respond("thai food", conversation, message_id="1")
    assert client.post(WEBHOOK, json={"sender": "ann", "message": "thai"}).status_code == 200
    attempts = [client.get("/api/conversations")]
    for conversation in ("42", private, "ann"):
        path = f"/api/conversations/{conversation}"
        attempts += [client.get(path), client.delete(path), say(client, "hi", conversation)]
    for sender in ("42", private):
        attempts.append(
            client.post(WEBHOOK, json={"sender": sender, "message": "", "message_id": 1})
        )
    assert {attempt.status_code for attempt in attempts} <= {401, 403, 404}
    assert [row.turns for row in agent.store.conversations("restaurants", 0, 9)] == [1, 1, 1]


def test_the_token(serve):
    client = serve(token="sesame")
    for path in ("/", "/page/chat.js", "/health", "/openapi.json", "/webhooks/rest/"):
        assert client.get(path).status_code == 200
    for headers in (None, {"Authorization": "Bearer sesam"}, {"Authorization": b"Bearer \xe9"}):
        for path in ("/metrics", "/api/bot", "/api/conversations", "/api/conversations/a"):
            assert client.get(path, headers=headers).status_code == 401
        for path in (WEBHOOK, "/model/parse", "/api/messages"):
            assert client.post(path, json=HELLO, headers=headers).status_code == 401
    assert client.post(f"{WEBHOOK}?token=sesame", json=HELLO).status_code == 200
    say(client, "thai", "a/b c", OWNER)
    listed = client.get("/api/conversations", headers=OWNER).json()
    assert {row["conversation"] for row in listed} == {"ann", "a/b c"}
    assert client.get("/api/conversations/a%2Fb%20c", headers=OWNER).json()["turns"]


def test_the_public_may_chat_and_read_their_own_and_no_more(serve):
    client = serve(token="sesame", public=True)
    own = f"/api/conversations/{say(client, 'thai').json()['conversation']}"
    attempts = client.get(own), client.delete(own), client.get("/metrics")
    assert [attempt.status_code for attempt in attempts] == [200, 401, 401]
    assert client.delete(own, headers=OWNER).status_code == 204


@pytest.mark.parametrize(
    "host, access, status",
    [
        ("127.0.0.1:5005", {}, 200),
        ("[::1]:5005", {}, 200),
        ("LOCALHOST", {}, 200),
        ("rebound.test:5005", {}, 400),
        ("localhost.rebound.test", {}, 400),
        ("[", {}, 400),
        ("192.0.2.1", {}, 400),
        ("192.0.2.1", {"loopback": False}, 200),
        ("bot.test", {"loopback": False}, 400),
        ("bot.test", {"hosts": ("bot.test",)}, 200),
    ],
)
def test_the_host_header(serve, host, access, status):
    assert serve(**access).get("/health", headers={"Host": host}).status_code == status


def test_other_sites_pages_get_nothing_done_unless_listed(serve, load):
    client = serve(agent := load(), origins=("https://shop.test",))
    for origin in ("https://other.test", "null", "http://localhost:8080"):
        for asked in (client, serve(agent)):
            response = asked.post(WEBHOOK, json=HELLO, headers={"Origin": origin})
            assert response.status_code == 403
            assert "access-control-allow-origin" not in response.headers
    assert (
        client.post(WEBHOOK, json=HELLO, headers={"Content-Type": "text/plain"}).status_code == 415
    )
    assert agent.store.conversations("restaurants", 0, 1) == []
    assert client.post(WEBHOOK, json=HELLO, headers={"Origin": "http://localhost"}).is_success
    shop = {"Origin": "https://shop.test"}
    preflight = client.options(WEBHOOK, headers={**shop, "Access-Control-Request-Method": "POST"})
    for response in (preflight, client.post(WEBHOOK, json=HELLO, headers=shop)):
        assert response.is_success
        assert response.headers["access-control-allow-origin"] == "https://shop.test"


def with_client(app, talk):
    async def run():
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            await talk(client)

    asyncio.run(run())


def test_a_body_is_bounded_in_size_and_time(load, monkeypatch):
    async def endless():
        while True:
            yield b" " * 1000

    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    async def talk(client):
        assert (await client.post(WEBHOOK, content=endless())).status_code == 413
        declared = {"Content-Length": str(10**9)}
        assert (await client.post(WEBHOOK, content=stalled(), headers=declared)).status_code == 413
        monkeypatch.setattr(gate, "SECONDS_FOR_BODY", 0.01)
        assert (await client.post(WEBHOOK, content=stalled())).status_code == 408

    with_client(create_app(load()), talk)


def test_a_full_queue_is_a_503_at_once(load):
    opened = threading.Event()

    class Slow:
        @hookimpl
        def nlu(self):
            assert opened.wait(30)

    async def talk(client):
        sent = [asyncio.create_task(client.post(WEBHOOK, json=HELLO)) for _ in range(3)]
        [refused], _ = await asyncio.wait(sent, return_when=asyncio.FIRST_COMPLETED)
        assert (refused.result().status_code, refused.result().headers["retry-after"]) == (503, "1")
        assert (await client.get("/health")).is_success
        opened.set()
        assert sorted(r.status_code for r in await asyncio.gather(*sent)) == [200, 200, 503]
        assert (await client.post(WEBHOOK, json=HELLO)).is_success

    with_client(create_app(load(plugins=[Slow()]), max_queue=2), talk)
