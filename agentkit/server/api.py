"""The JSON API."""

import uuid
from typing import Annotated, Any

from attrs import asdict
from fastapi import APIRouter, HTTPException, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from agentkit.agent import Agent
from agentkit.answering.request import checked_id
from agentkit.records import Turn
from agentkit.replies.wording import describe_skills
from agentkit.response import Response as Answered
from agentkit.server import schemas
from agentkit.server.access import Access
from agentkit.server.gate import json_response
from agentkit.server.inspection import inspection
from agentkit.server.metrics import Metrics
from agentkit.stores.entries import turn_of

Skipped = Annotated[int, Query(ge=0, lt=2**31)]
PageSize = Annotated[int, Query(ge=1, le=1000)]


def api_routes(agent: Agent, access: Access, metrics: Metrics) -> APIRouter:
    router, bot = APIRouter(prefix="/api", tags=["API"]), agent.bot.ontology.name

    @router.post("/messages", response_model=schemas.Answer)
    async def send_message(message: schemas.Message, request: Request) -> Response:
        """Answer a message or an N-best list. The turn is stored first."""
        conversation = str(uuid.uuid4()) if message.conversation is None else message.conversation
        access.check_id(request, conversation)
        heard = [(hypothesis.text, hypothesis.score) for hypothesis in message.hypotheses or ()]
        with metrics.turn_seconds.time():
            response = await agent.arespond(
                heard or message.text or "",
                conversation,
                message.message_id,
                guest=access.is_guest(request),
            )
        if message.inspect:
            return json_response(await run_in_threadpool(_answer, response.turn, True))
        return json_response(_answer(response.turn, False))

    @router.get("/bot")
    def describe_bot() -> schemas.About:
        """The bot's name, what it can do, and the plugins in line for each stage."""
        lines = agent.pipeline.selection.lines
        stages = {stage: [candidate.name for candidate in line] for stage, line in lines.items()}
        return schemas.About(name=bot, skills=describe_skills(agent.bot), stages=stages)

    @router.get("/conversations", response_model=list[schemas.Summary])
    def list_conversations(request: Request, skip: Skipped = 0, limit: PageSize = 100) -> Response:
        """The most recent first. It always needs the token."""
        access.demand_token(request)
        return json_response([asdict(row) for row in agent.store.conversations(bot, skip, limit)])

    @router.get("/conversations/{conversation:path}", response_model=schemas.Conversation)
    def read_conversation(
        conversation: str,
        request: Request,
        after: Skipped = 0,
        limit: PageSize = 1000,
        inspect: bool = False,
    ) -> Response:
        """The turns that follow number `after`."""
        check_is_theirs(request, conversation)
        turns = [
            _answer(turn_of(entry, agent.bot), inspect)
            | {"message": entry.message, "message_id": entry.message_id, "time": entry.time}
            for entry in agent.store.read(bot, conversation, after, limit)
        ]
        return json_response({"conversation": conversation, "turns": turns})

    @router.delete("/conversations/{conversation:path}", status_code=204)
    def delete_conversation(conversation: str, request: Request) -> None:
        """Erase a conversation. Its bookings stand. It needs the token, if the server has one."""
        # Erasing holds up every turn for a moment, which the public must not be able to do.
        if access.token:
            access.demand_token(request)
        check_is_theirs(request, conversation)
        agent.store.delete(bot, [conversation])

    def check_is_theirs(request: Request, conversation: str) -> None:
        access.check_id(request, checked_id(conversation))
        last = agent.store.latest(bot, [conversation]).get(conversation)
        if last is None or (access.is_guest(request) and not last.guest):
            raise HTTPException(404, "There is no such conversation; check the id and the token.")

    return router


def _answer(turn: Turn, inspect: bool) -> dict[str, Any]:
    answer = Answered.of(turn).to_json() | {"number": turn.previous.turns + 1}
    return answer | {"inspection": inspection(turn)} if inspect else answer
