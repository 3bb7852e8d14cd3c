"""Who is answered: only a page at the very address that was printed, secret and all."""

from collections.abc import Iterable
from secrets import compare_digest, token_urlsafe
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import shift_path_info

from werkzeug.exceptions import Forbidden

HOST = "127.0.0.1"
_SECRET_BYTES = 24
_REFUSAL = (
    "This is not the whole address of handoutkit. Start handoutkit again, and use the page that it opens."
)


class Gate:
    """The secret is in the path. A cookie would be sent to every other program on this computer's address."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app, self._secret = app, token_urlsafe(_SECRET_BYTES)

    def address(self, port: int) -> str:
        return f"http://{HOST}:{port}/{self._secret}/"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        secret = shift_path_info(environ) or ""
        is_welcome = _is_from_here(environ) and compare_digest(secret.encode(), self._secret.encode())
        return (self._app if is_welcome else Forbidden(_REFUSAL))(environ, start_response)


def _is_from_here(environ: WSGIEnvironment) -> bool:
    """Another site can point its own name at this computer, but its requests then bear that name."""
    host = f"{HOST}:{environ['SERVER_PORT']}".removesuffix(":80")
    origin = f"http://{host}"
    return bool(environ.get("HTTP_HOST") == host and environ.get("HTTP_ORIGIN", origin) == origin)
