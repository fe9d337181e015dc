"""The FastAPI application. It runs behind `SecurityMiddleware`, which identifies the caller."""

from typing import Any

from fastapi import FastAPI, Request, Response, Security
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException

from askproof import Outcome, __version__
from askproof.interfaces.http.bodies import Health
from askproof.interfaces.http.dispatch import Dispatcher
from askproof.interfaces.http.middleware import call_of
from askproof.interfaces.http.responses import respond
from askproof.interfaces.http.routes import analysis, tool_routes
from askproof.spec.errors import Rejected

_FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Outcome, "description": "An outcome whose `error` says why the call was refused."},
    "5XX": {"model": Outcome, "description": "An outcome whose `error` says that the server is at fault."},
}


def build_app(dispatcher: Dispatcher, *, allow_sql: bool, has_tokens: bool) -> FastAPI:
    app = FastAPI(
        title="askproof",
        version=__version__,
        summary="Answers about data, each with its definitions and a receipt that replays.",
        # The documentation pages would load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"auto_configure": False, "exclude": lambda scope: True},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.dispatcher = dispatcher
    # The middleware checks the token. This only says so in the OpenAPI document.
    security = [Security(HTTPBearer(auto_error=False))] if has_tokens else []
    app.include_router(analysis, dependencies=security, responses=_FAILURES)
    app.include_router(tool_routes(allow_sql=allow_sql), dependencies=security, responses=_FAILURES)

    @app.get("/health", responses=_FAILURES)
    async def health() -> Health:
        """Says that the server is up. It needs no token."""
        return Health(version=__version__)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[-1]
        message = f"'{'.'.join(map(str, fault['loc']))[:200]}': {fault['msg']}."
        return respond(dispatcher.refuse(call_of(request), Rejected(message)))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = {404: "route_not_found", 405: "method_not_allowed"}.get(error.status_code)
        refusal = Rejected(f"{error.detail}. /openapi.json describes the routes.", code=code)
        response = respond(dispatcher.refuse(call_of(request), refusal))
        response.headers.update(error.headers or {})
        return response

    return app
