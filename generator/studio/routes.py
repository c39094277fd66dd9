"""The studio's addresses, and how each is answered."""

import asyncio
import inspect
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from ..core.problems import KitError, UsageError
from ..text.fonts import FONTS, ICON_FAMILY
from . import composing, designing, printing, translating
from .access import AccessControl
from .downloads import zipped
from .jobs import Superseded
from .pictures import jpeg
from .workspace import Changed, Workspace

_ACTIONS: dict[str, Callable[..., dict[str, Any]]] = {
    f"{module.__name__.rpartition('.')[2]}/{action.__name__}": action
    for module in (printing, designing, composing, translating)
    for action in module.ACTIONS
}
_LONGEST_WAIT, _LOOK_EVERY = 20, 0.01  # seconds, for a save
_SMALLEST_PAGE, _LARGEST_PAGE = 50, 2400  # pixels
_FONTS = {
    "title": "EB Garamond/EBGaramond-Bold.ttf",
    "text": "Source Sans 3/SourceSans3-Regular.ttf",
    "bold": "Source Sans 3/SourceSans3-Bold.ttf",
    "japanese": "Noto Sans/NotoSansJP-Regular.ttf",
    "icons": f"{ICON_FAMILY}/{ICON_FAMILY} Free-Solid-900.otf",
}


def _refusal(status: int, message: str, **more: object) -> Response:
    return JSONResponse({"problems": [{"severity": "error", "message": message}], **more}, status)


async def _act(workspace: Workspace, request: Request) -> Response:
    """An action takes the desk, a request of the model that it names, and a way to report progress."""
    if (action := _ACTIONS.get(request.path_params["action"])) is None:
        return _refusal(404, "There is no such action.")
    _, model, _ = (each.annotation for each in inspect.signature(action).parameters.values())
    for channel in request.query_params.getlist("instead"):
        workspace.jobs.cancel(channel)
    try:
        work = partial(action, workspace, model.model_validate_json(await request.body()))
        channel = request.query_params.get("channel", "")
        job = asyncio.create_task(workspace.jobs.run(channel, work, action in composing.SEARCHES))
        if channel:
            # All that can still be received is word that the page has moved on.
            (leaving := asyncio.ensure_future(request.receive())).add_done_callback(lambda _: job.cancel())
            job.add_done_callback(lambda _: leaving.cancel())
        return JSONResponse(await job)
    except (Superseded, ClientDisconnect, asyncio.CancelledError):
        return Response(status_code=204)
    except ValidationError:
        return _refusal(400, "The studio cannot read this request.")
    except KitError as error:
        return JSONResponse({"problems": [each.as_json() for each in error.problems]}, 422)
    except Changed as error:
        return _refusal(409, f"{error} has changed on disk since it was opened.", changed=True)
    except OSError as error:
        name = Path(str(error.filename or "")).name or "The studio's folder"
        return _refusal(422, f"{name} cannot be used: {error.strerror}.")


async def _progress(workspace: Workspace, request: Request) -> Response:
    return JSONResponse(workspace.jobs.progress.get(request.query_params.get("channel", "")))


async def _saves(workspace: Workspace, request: Request) -> Response:
    """Answers when a file of the kit has been saved, or after a while."""
    folder = workspace.kit(request.query_params.get("kit", ""))
    for _ in range(round(_LONGEST_WAIT / _LOOK_EVERY)):
        count = workspace.saves.count_in(folder)
        if (count and str(count) != request.query_params.get("seen")) or not folder.is_dir():
            break
        await asyncio.sleep(_LOOK_EVERY)
    return JSONResponse(count)


async def _made(workspace: Workspace, request: Request) -> Response:
    """A file to download, all of them in a ZIP, or a picture of one page."""
    contents, name, asked = (
        workspace.made(request.path_params["made"]),
        request.path_params["name"],
        request.query_params,
    )
    if name in contents and "page" in asked:
        try:
            page, size = int(asked["page"]), min(max(int(asked.get("size", "")), _SMALLEST_PAGE), _LARGEST_PAGE)
            return Response(
                await workspace.jobs.run("", lambda _: jpeg(contents[name], page, size)), media_type="image/jpeg"
            )
        except (ValueError, RuntimeError):
            return _refusal(404, "There is no such page.")
    if name not in contents and not name.endswith(".zip"):
        return _refusal(404, "There is no such file.")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    if name in contents:
        return Response(contents[name], media_type="application/octet-stream", headers=headers)
    return StreamingResponse(zipped(contents, name.removesuffix(".zip")), media_type="application/zip", headers=headers)


def application(workspace: Workspace, port: int, key: str) -> ASGIApp:
    routes = [
        Route("/do/{action:path}", partial(_act, workspace), methods=["POST"]),
        Route("/progress", partial(_progress, workspace)),
        Route("/saves", partial(_saves, workspace)),
        Route("/made/{made}/{name}", partial(_made, workspace)),
        *(
            Route(f"/fonts/{name}", partial(lambda file, _: FileResponse(FONTS / file), file))
            for name, file in _FONTS.items()
        ),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    app = Starlette(routes=routes, exception_handlers={UsageError: lambda _, error: _refusal(422, str(error))})
    return AccessControl(app, port, key)
