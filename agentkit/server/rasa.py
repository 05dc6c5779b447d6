"""Rasa's REST channel, so that its chat widgets and clients work unchanged."""

from fastapi import APIRouter, Request, Response

from agentkit.agent import Agent
from agentkit.records import Entity
from agentkit.serialisation import value_to_json
from agentkit.server import schemas
from agentkit.server.access import Access
from agentkit.server.gate import json_response
from agentkit.server.metrics import Metrics


def rasa_routes(agent: Agent, access: Access, metrics: Metrics) -> APIRouter:
    router = APIRouter(tags=["Rasa"])

    @router.post("/webhooks/rest/webhook", response_model=list[schemas.RasaReply])
    async def webhook(body: schemas.RasaMessage, request: Request) -> Response:
        """Answer a message. `sender` is the conversation's id."""
        with metrics.turn_seconds.time():
            response = await agent.arespond(
                body.message, body.sender, body.message_id, guest=access.is_guest(request)
            )
        return json_response([{"recipient_id": body.sender, "text": response.reply}])

    @router.get("/webhooks/rest/")
    async def channel_status() -> schemas.Status:
        return schemas.Status(status="ok")

    @router.post("/model/parse", response_model=schemas.RasaParse)
    def parse(body: schemas.RasaText) -> Response:
        """Run only the NLU stage. Nothing is stored."""
        found = agent.understand(body.text)
        ranking = dict(found.ranking or ())
        overall = 1.0 if found.confidence is None else found.confidence
        intent = {"name": found.label, "confidence": ranking.get(found.label or "", overall)}
        ranked = [{"name": name, "confidence": share} for name, share in ranking.items()]
        return json_response(
            {
                "text": body.text,
                "intent": intent,
                "intent_ranking": ranked or [intent],
                "entities": [_entity(entity) for entity in found.entities or ()],
            }
        )

    return router


def _entity(entity: Entity) -> dict[str, object]:
    role = {} if entity.role == "wanted" else {"role": entity.role}
    place = {"entity": entity.slot, "start": entity.start, "end": entity.end}
    return {**place, "value": value_to_json(entity.value), **role}
