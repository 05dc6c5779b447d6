"""The ASGI application."""

from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException

from agentkit.agent import Agent
from agentkit.server import schemas
from agentkit.server.access import Access
from agentkit.server.api import api_routes
from agentkit.server.gate import MAX_QUEUE, Gate, json_response
from agentkit.server.metrics import Metrics
from agentkit.server.rasa import rasa_routes

_PAGE = Path(__file__).parent / "page"
_FAULTS_NAMED = 3


def create_app(agent: Agent, access: Access | None = None, max_queue: int = MAX_QUEUE) -> FastAPI:
    """The caller closes `agent` when the app has stopped."""
    access, metrics = access or Access(), Metrics()
    agent.observe(metrics.count)
    # FastAPI's documentation pages load their scripts from a CDN.
    app = FastAPI(title="agentkit", version=version("agentkit"), docs_url=None, redoc_url=None)
    for routes in (rasa_routes, api_routes, _operations):
        app.include_router(routes(agent, access, metrics), responses=schemas.ERRORS)
    app.mount("/page", StaticFiles(directory=_PAGE))
    app.exception_handler(HTTPException)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.add_middleware(Gate, access=access, metrics=metrics, max_queue=max_queue)
    if access.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=access.origins,
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["*"],
        )
    spec = app.openapi()
    spec["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    spec["security"] = [{"token": []}, {}]
    return app


def _operations(agent: Agent, access: Access, metrics: Metrics) -> APIRouter:
    router = APIRouter(tags=["Operations"])

    @router.get("/health")
    def health() -> schemas.Status:
        """503 while the store cannot be read."""
        agent.store.latest(agent.bot.ontology.name, ["health"])
        return schemas.Status(status="ok")

    @router.get("/metrics", response_class=PlainTextResponse)
    async def prometheus_metrics(request: Request) -> Response:
        """It needs the token, if the server has one."""
        if access.token:
            access.demand_token(request)
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @router.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(_PAGE / "index.html")

    return router


async def _refused(_: Request, error: HTTPException) -> Response:
    return json_response({"error": error.detail}, error.status_code, error.headers)


async def _malformed(_: Request, error: RequestValidationError) -> Response:
    faults = []
    for fault in error.errors()[:_FAULTS_NAMED]:
        if fault["type"] == "json_invalid":
            faults.append(f"body: not valid JSON ({fault['ctx']['error']})")
        else:
            place = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
            faults.append(f"{place}: {fault['msg'].removeprefix('Value error, ')}")
    return json_response({"error": "; ".join(faults)}, 422)
