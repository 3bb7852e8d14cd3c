"""The page's addresses."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from flask import Flask, Response, abort, render_template, request, send_file, send_from_directory
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from handoutkit.problems import HandoutError, Problem, file_problem, unexpected
from handoutkit.resources import TEMPLATES
from handoutkit.typography.fonts import ARIMO
from handoutkit.web.catalogue import for_templates
from handoutkit.web.choices import Fields
from handoutkit.web.desk import MOST_UPLOAD_BYTES, Desk
from handoutkit.web.kept_class import KeptClass
from handoutkit.web.results import Result
from handoutkit.web.runs import Run, Runs
from handoutkit.web.screens.adapting import Adapting
from handoutkit.web.screens.classes import Classes
from handoutkit.web.screens.games import Games
from handoutkit.web.screens.screen import Screen
from handoutkit.web.screens.sizes import Sizes
from handoutkit.web.screens.writing import Writing
from handoutkit.web.wording import remarks_on

SCREENS: dict[str, type[Screen]] = {s.name: s for s in (Adapting, Games, Writing, Classes, Sizes)}
_KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # the address holds the secret
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",  # or the browser would keep learners' names
}


def create_app(desk: Desk, runs: Runs, paper: str, close: Callable[[], None]) -> Flask:
    app, kept_class = Flask(__package__, static_folder=None), KeptClass(desk)
    app.config.update(MAX_CONTENT_LENGTH=MOST_UPLOAD_BYTES, MAX_FORM_MEMORY_SIZE=None, MAX_FORM_PARTS=None)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(for_templates(), screens=SCREENS)

    def screen_called(name: str) -> Screen:
        return SCREENS[name](Fields(request.form), desk, kept_class) if name in SCREENS else abort(404)

    def run_called(name: str) -> Run:
        return runs.find(name) or abort(404)

    @app.get("/", defaults={"name": Adapting.name})
    @app.get("/<name>")
    def page(name: str) -> str:
        (screen := screen_called(name)).start()
        screen.form["paper"] = paper
        return render_template(f"{name}.html", screen=screen, result=None)

    @app.post("/<name>/form")
    def form(name: str) -> str:
        """The page as it is with this form, after the action of any button."""
        screen = screen_called(name)
        if (action := request.args.get("action", "")) in screen.actions():
            screen.act(action, request.args.get("subject", ""))
        return render_template(f"{name}.html", screen=screen, result=None, action=action)

    @app.post("/<name>/runs")
    def start(name: str) -> str:
        run = runs.start(screen_called(name).errand)
        return render_template("result.html", result=Result(run, run.state))

    @app.get("/runs/<name>")
    def result(name: str) -> str:
        run = run_called(name)
        state = run.state_after(request.args.get("after", -1, type=int))
        return render_template("result.html", result=Result(run, state))

    @app.post("/runs/<name>/cancel")
    def cancel(name: str) -> str:
        run_called(name).cancel()
        return ""

    @app.get("/runs/<name>/<path:file>")
    def made(name: str, file: str) -> Response:
        run = run_called(name)
        path = Result(run, run.state).offered().get(file) or abort(404)
        return send_file(path, as_attachment="show" not in request.args or path.suffix != ".png")

    @app.post("/uploads")
    def upload() -> str:
        return desk.store(request.stream)

    @app.get("/uploads/<digest>/<name>")
    def saved(digest: str, name: str) -> Response:
        return send_file(desk.stored(digest), "application/octet-stream", True, name)

    @app.post("/close")
    def closed() -> Response:
        response = Response(render_template("closed.html"))
        response.call_on_close(close)
        return response

    _add_own_files(app)
    app.register_error_handler(Exception, _in_words)
    app.after_request(_with_headers)
    return app


def _add_own_files(app: Flask) -> None:
    @app.get("/static/<name>")
    def static(name: str) -> Response:
        # Windows may have been told that a script is plain text, so the kinds are not left to it.
        kind = _KINDS.get(Path(name).suffix)
        return send_from_directory(Path(app.root_path, "static"), name, mimetype=kind)

    @app.get("/pictures/<name>.png")
    def picture(name: str) -> Response:
        return send_from_directory(TEMPLATES / "pictures", f"{name}.png")

    @app.get("/arimo.ttf")
    def font() -> Response:
        return send_file(ARIMO, "font/ttf")

    @app.get("/looks.css")
    def looks() -> Response:
        return Response(render_template("looks.css"), mimetype="text/css")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _in_words(error: Exception) -> Response:
    """The script shows this text as it is."""
    status, problems = HTTPStatus.INTERNAL_SERVER_ERROR.value, [unexpected(error)]
    if isinstance(error, HTTPException):
        status, problems = (
            error.code or status,
            [Problem("handoutkit has no such page", "go back, and reload")],
        )
    elif isinstance(error, HandoutError):
        status, problems = HTTPStatus.UNPROCESSABLE_ENTITY, list(error.problems)
    elif isinstance(error, OSError):
        problems = [file_problem(error, Path(), "write")]
    return Response(" ".join(map(str, remarks_on(problems))), status, mimetype="text/plain")
