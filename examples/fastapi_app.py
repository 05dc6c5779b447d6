"""A chat route in your own FastAPI app: uvicorn --app-dir examples fastapi_app:app

For a ready-made server, use `agentkit serve`.
"""

import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Body, Cookie, FastAPI, HTTPException, Request, Response

from agentkit import Agent, AgentkitError
from agentkit.errors import MessageError

logger = logging.getLogger(__name__)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Agent]]:
    """One agent serves every request."""
    with Agent.load("restaurants") as agent:
        yield {"agent": agent}


app = FastAPI(lifespan=lifespan)


@app.post("/chat")
async def chat(
    request: Request,
    response: Response,
    text: Annotated[str, Body(embed=True)],
    visitor: Annotated[str | None, Cookie(pattern="^[0-9a-f]{32}$")] = None,
) -> dict[str, str]:
    # Whoever knows a conversation's id can carry it on, so the id is one that cannot be guessed.
    visitor = visitor or secrets.token_hex(16)
    response.set_cookie("visitor", visitor, httponly=True, samesite="strict")
    agent: Agent = request.state.agent
    try:
        answer = await agent.arespond(text, conversation=f"web:{visitor}")
    except MessageError as error:
        raise HTTPException(422, str(error)) from error
    except AgentkitError as error:
        logger.error("%s", error)
        raise HTTPException(503, "The assistant is unavailable; try again.") from error
    return {"reply": answer.reply}
