"""The bodies of requests and responses, as OpenAPI shows them."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from agentkit.answering.request import MAX_ID_LENGTH, MAX_MESSAGE_LENGTH
from agentkit.language.hypotheses import MAX_HYPOTHESES

# The agent checks these itself; here they only inform the spec.
Text = Annotated[str, Field(json_schema_extra={"maxLength": MAX_MESSAGE_LENGTH})]
Id = Annotated[
    str,
    Field(
        coerce_numbers_to_str=True, json_schema_extra={"minLength": 1, "maxLength": MAX_ID_LENGTH}
    ),
]


class Error(BaseModel):
    error: str


class Status(BaseModel):
    status: str


class Hypothesis(BaseModel):
    text: Text
    score: float = Field(description="If any is negative, all are log probabilities.")


class Message(BaseModel):
    """Either `text` or `hypotheses`."""

    # A misspelt `conversation` or `message_id` would otherwise pass unnoticed.
    model_config = ConfigDict(
        extra="forbid", json_schema_extra={"examples": [{"text": "cheap thai food"}]}
    )

    text: Text | None = None
    hypotheses: list[Hypothesis] | None = Field(
        None, min_length=1, max_length=MAX_HYPOTHESES, description="A recogniser's N-best list."
    )
    conversation: Id | None = Field(
        None, description="Left out, a new one is begun. Without the token, a random UUID."
    )
    message_id: Id | None = Field(
        None, description="Repeated in a conversation, it returns the first answer."
    )
    inspect: bool = Field(False, description="Add the stages, beliefs and matching rows.")

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.text is None) == (self.hypotheses is None):
            raise ValueError("give either text or hypotheses")
        if self.message_id is not None and self.conversation is None:
            raise ValueError("a message_id needs a conversation; begin one with a random UUID")
        return self


class Entity(BaseModel):
    domain: str
    slot: str
    value: str | dict[str, str | None]
    start: int
    end: int
    role: str


class Booking(BaseModel):
    domain: str
    name: str | None
    details: dict[str, str]
    reference: str


class Stage(BaseModel):
    stage: str
    owner: str
    seconds: float
    passed: list[str]
    result: str


class Inspection(BaseModel):
    stages: list[Stage]
    rejections: list[dict[str, str]]
    beliefs: dict[str, dict[str, float]]
    columns: list[str]
    rows: list[list[str]]
    current: int | None = Field(description="Which of `rows` is under discussion.")


class Answer(BaseModel):
    """The object that `chat --json` prints, and the turn's number."""

    conversation: str
    number: int
    reply: str
    intent: str | None
    entities: list[Entity]
    state: dict[str, dict[str, str | list[str] | dict[str, str | None]]]
    excluded: dict[str, dict[str, list[str]]]
    requested: list[str]
    matches: int | None
    booking: Booking | None
    stages: dict[str, str]
    confidence: float | None
    inspection: Inspection | None = None


class StoredTurn(Answer):
    message: str
    message_id: str | None
    time: str


class Conversation(BaseModel):
    conversation: str
    turns: list[StoredTurn]


class Summary(BaseModel):
    conversation: str
    turns: int
    time: str
    message: str


class About(BaseModel):
    name: str
    skills: str
    stages: dict[str, list[str]]


class RasaMessage(BaseModel):
    sender: Id
    message: Text
    message_id: Id | None = None


class RasaReply(BaseModel):
    recipient_id: str
    text: str


class RasaText(BaseModel):
    text: Text


class RasaIntent(BaseModel):
    name: str | None
    confidence: float


class RasaEntity(BaseModel):
    entity: str
    start: int
    end: int
    value: str | dict[str, str | None]
    role: str | None = Field(None, description="`excluded`, for the value in 'not thai'.")


class RasaParse(BaseModel):
    text: str
    intent: RasaIntent
    intent_ranking: list[RasaIntent]
    entities: list[RasaEntity]


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused. The error names the cause."},
    "5XX": {"model": Error, "description": "503: the queue is full, or the store is down."},
}
