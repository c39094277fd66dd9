"""The studio's URLs and their handlers."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_type_hints
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from .. import FileChanged, KitError, UsageError, font_file
from . import (
    composing,
    counting,
    designing,
    earlier_downloads,
    exporting,
    outdated_cells,
    packs,
    printing,
    row_choices,
    starting,
    translating,
    undoing,
)
from .access import AccessControl
from .downloads import zip_stream
from .jobs import JobCancelled
from .responses import page_jpeg, problem_json
from .workspace import Workspace

# An action takes the workspace, a request model and a progress callback, and returns JSON.
ACTIONS: dict[str, Callable[..., dict[str, Any]]] = {
    f"{module.__name__.rpartition('.')[2]}/{action.__name__}": action
    for module in (
        printing,
        earlier_downloads,
        exporting,
        counting,
        starting,
        designing,
        composing,
        packs,
        translating,
        outdated_cells,
        row_choices,
        undoing,
    )
    for action in module.ACTIONS
}
_SEARCHES = (*composing.SEARCHES, *packs.SEARCHES)  # these run in the thread that is kept for long searches
_FEWEST_PIXELS, _MOST_PIXELS = 50, 2400  # along a page's longer side
_PAGE_FOLDER = Path(__file__).with_name("page")
# Python's mimetypes reads the Windows registry, which may call a script text/plain. A browser then refuses to run it.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".otf": "font/otf",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FONTS = {
    "title": "EBGaramond-Bold.ttf",
    "text": "SourceSans3-Regular.ttf",
    "bold": "SourceSans3-Bold.ttf",
    "japanese": "NotoSansJP-Regular.ttf",
    "icons": "Font Awesome 7 Free-Solid-900.otf",
}


def _error(status: int, cause: str, **more: object) -> Response:
    return JSONResponse({"problems": [{"severity": "error", "cause": cause}], **more}, status)


async def _run_action(workspace: Workspace, request: Request) -> Response:
    if (action := ACTIONS.get(request.path_params["action"])) is None:
        return _error(404, "There is no such action.")
    model: type[BaseModel] = [*get_type_hints(action).values()][1]
    channel = request.query_params.get("channel", "")
    for other in request.query_params.getlist("cancel"):
        workspace.jobs.cancel(other)
    try:
        work = partial(action, workspace, model.model_validate_json(await request.body()))
        job = asyncio.create_task(workspace.jobs.run(channel, work, action in _SEARCHES))
        if channel:
            # The body has been read, so the only message that can still arrive is that the page has disconnected.
            disconnect = asyncio.ensure_future(request.receive())
            disconnect.add_done_callback(lambda _: job.cancel())
            job.add_done_callback(lambda _: disconnect.cancel())
        return JSONResponse(await job)
    except (JobCancelled, ClientDisconnect, asyncio.CancelledError):
        return Response(status_code=204)
    except ValidationError:
        return _error(400, "The studio cannot read this request.")
    except KitError as error:
        return JSONResponse({"problems": [*map(problem_json, error.problems)]}, 422)
    except FileChanged as error:
        return _error(409, f"{error} has changed on disk since it was opened.", changed=True)
    except OSError as error:
        name = Path(str(error.filename or "")).name or "The studio's folder"
        return _error(422, f"{name} cannot be used: {error.strerror}.")


async def _progress(workspace: Workspace, request: Request) -> Response:
    return JSONResponse(workspace.jobs.progress.get(request.query_params.get("channel", "")))


async def _version(workspace: Workspace, request: Request) -> Response:
    return JSONResponse(await asyncio.to_thread(workspace.version, request.query_params.get("kit", "")))


async def _download(workspace: Workspace, request: Request) -> Response:
    """Answers with one file, with a picture of one of its pages, or with all the files as a ZIP."""
    files, name = workspace.downloads.files(request.path_params["download"]), request.path_params["name"]
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    if name in files and "page" in request.query_params:
        return await _page_picture(workspace, request, files[name])
    await asyncio.to_thread(workspace.downloads.record_translations, request.path_params["download"])
    if name in files:
        return Response(files[name], media_type="application/octet-stream", headers=headers)
    if name.endswith(".zip"):
        archive = zip_stream(files, name.removesuffix(".zip"))
        return StreamingResponse(archive, media_type="application/zip", headers=headers)
    return _error(404, "There is no such file.")


async def _page_picture(workspace: Workspace, request: Request, pdf: bytes) -> Response:
    try:
        page, pixels = int(request.query_params["page"]), int(request.query_params.get("size", ""))
        pixels = min(max(pixels, _FEWEST_PIXELS), _MOST_PIXELS)
        return Response(await workspace.jobs.run("", lambda _: page_jpeg(pdf, page, pixels)), media_type="image/jpeg")
    except (ValueError, RuntimeError):
        return _error(404, "There is no such page.")


async def _static_file(path: Path, _: Request) -> Response:
    return FileResponse(path, media_type=_MEDIA_TYPES[path.suffix])


def application(workspace: Workspace, port: int, key: str) -> ASGIApp:
    static_files = {
        "/": _PAGE_FOLDER / "index.html",
        **{f"/{path.name}": path for path in _PAGE_FOLDER.iterdir() if path.suffix in _MEDIA_TYPES},
        **{f"/fonts/{role}": font_file(name) for role, name in _FONTS.items()},
    }
    routes = [
        Route("/do/{action:path}", partial(_run_action, workspace), methods=["POST"]),
        Route("/progress", partial(_progress, workspace)),
        Route("/version", partial(_version, workspace)),
        Route("/downloads/{download}/{name}", partial(_download, workspace)),
        *(Route(url, partial(_static_file, path)) for url, path in static_files.items()),
    ]
    app = Starlette(routes=routes, exception_handlers={UsageError: lambda _, error: _error(422, str(error))})
    return AccessControl(app, port, key)
