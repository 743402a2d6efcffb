"""`ctx.http`: outgoing requests in the style of the requests library."""

import json as json_module
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlencode

from .errors import HTTPError, NoAnswer, RequestError
from .volume import File

if TYPE_CHECKING:
    Content = str | bytes | File

_METHODS = ("get", "post", "put", "patch", "delete")
_URL_CHARACTERS = "!#$%&'()*+,/:;=?@[]"


class Headers(Mapping[str, str]):
    """Names in any letter case."""

    def __init__(self, headers: dict[str, str]) -> None:
        self._headers = {name.lower(): value for name, value in headers.items()}

    def __getitem__(self, name: str) -> str:
        return self._headers[name.lower()]

    def __iter__(self) -> Iterator[str]:
        return iter(self._headers)

    def __len__(self) -> int:
        return len(self._headers)


class Response:
    def __init__(self, call: Callable[..., Any], url: str, answer: dict[str, Any]) -> None:
        self._call = call
        self._id = answer["id"]
        self.url = url
        self.status_code: int = answer["status"]
        self.headers = Headers(answer["headers"])
        self.ok: bool = self.status_code < 400

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return "<Response [" + str(self.status_code) + "]>"

    @property
    def text(self) -> str:
        charset = self.headers.get("content-type", "").lower().partition("charset=")[2].partition(";")[0].strip(' "')
        return str(self._call("responseText", self._id, charset or "utf-8"))

    @property
    def content(self) -> bytes:
        return b64decode(self._call("responseBase64", self._id))

    def json(self) -> Any:
        text = self.text.removeprefix("\ufeff")
        try:
            return json_module.loads(text)
        except ValueError:
            raise ValueError(self._summary() + ", which is not JSON") from None

    def raise_for_status(self) -> None:
        if not self.ok:
            raise HTTPError(self._summary(), self)

    def _summary(self) -> str:
        # Only the host is named: paths and queries often hold tokens.
        host = self.url.split("/")[2].partition("?")[0].rpartition("@")[2]
        text = self.text
        return host + " answered " + str(self.status_code) + (" " + repr(text) if len(text) <= 1000 else "")


class Http:
    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def get(self, url: str, params: Mapping[str, Any] | None = None, **options: Any) -> Response:
        return self.request("get", url, params=params, **options)

    def post(self, url: str, data: "Mapping[str, Any] | Content | None" = None, **options: Any) -> Response:
        return self.request("post", url, data=data, **options)

    def put(self, url: str, data: "Mapping[str, Any] | Content | None" = None, **options: Any) -> Response:
        return self.request("put", url, data=data, **options)

    def patch(self, url: str, data: "Mapping[str, Any] | Content | None" = None, **options: Any) -> Response:
        return self.request("patch", url, data=data, **options)

    def delete(self, url: str, **options: Any) -> Response:
        return self.request("delete", url, **options)

    def request(
        self,
        method: str,
        url: str,
        *,
        params: Mapping[str, Any] | None = None,
        data: "Mapping[str, Any] | Content | None" = None,
        json: Any = None,
        files: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
        auth: tuple[str, str] | None = None,
        timeout: float | None = None,
        allow_redirects: bool = True,
    ) -> Response:
        """Raises NoAnswer if the request may have arrived, and RequestError if it cannot have."""
        if method.lower() not in _METHODS:
            raise ValueError("Apps Script sends only GET, POST, PUT, PATCH and DELETE, not " + method)
        url = _full_url(url, params)
        request = _body(data, json, files)
        if request and method.lower() == "get":
            raise ValueError("Apps Script would send a GET that has a body as a POST: use params=")
        sent_headers = _checked_headers(headers or {}, auth)
        for name in [name for name in sent_headers if name.lower() == "content-type"]:
            request["contentType"] = sent_headers.pop(name)
        request.update(url=url, method=method.lower(), headers=sent_headers, redirects=bool(allow_redirects))
        request["timeout"] = 60 if timeout is None else max(1, -int(-timeout // 1))
        answer = json_module.loads(self._call("fetch", json_module.dumps(request)))
        if "error" in answer:
            raise (NoAnswer if answer["sent"] else RequestError)(answer["error"])
        return Response(self._call, url, answer)


def _full_url(url: str, params: Mapping[str, Any] | None) -> str:
    if not url.lower().startswith(("http://", "https://")):
        raise ValueError("a URL starts with https:// or http://")
    url = quote(url.strip().partition("#")[0], _URL_CHARACTERS)
    query = _form(params or {})
    return url + ("&" if "?" in url else "?") + query if query else url


def _form(fields: Mapping[str, Any]) -> str:
    return urlencode([(name, value) for name, value in fields.items() if value is not None], doseq=True)


def _checked_headers(headers: Mapping[str, str], auth: tuple[str, str] | None) -> dict[str, str]:
    checked = {name: str(value) for name, value in headers.items()}
    for name, value in checked.items():
        if "\n" in name + value or "\r" in name + value:
            raise ValueError("the header " + repr(name) + " contains a line break")
    if auth is not None:
        checked["Authorization"] = "Basic " + b64encode(":".join(auth).encode()).decode()
    return checked


def _body(data: Any, json: Any, files: Mapping[str, Any] | None) -> dict[str, Any]:
    if json is not None and (data is not None or files):
        raise ValueError("a request has json=, or data= and files=, but not both")
    if files:
        parts = {name: {"text": str(value)} for name, value in (data or {}).items() if value is not None}
        return {"parts": {**parts, **{name: _file_part(name, upload) for name, upload in files.items()}}}
    if json is not None:
        return {"body": {"text": json_module.dumps(json, allow_nan=False)}, "contentType": "application/json"}
    if data is None:
        return {}
    if isinstance(data, (str, bytes, File)):
        kind = "text/plain; charset=utf-8" if isinstance(data, str) else "application/octet-stream"
        return {"body": _content(data), "contentType": kind}
    return {"body": {"text": _form(data)}, "contentType": "application/x-www-form-urlencoded"}


def _file_part(name: str, upload: Any) -> dict[str, str]:
    if not isinstance(upload, tuple):
        upload = (upload.path.rpartition("/")[2] if isinstance(upload, File) else name, upload)
    kind = upload[2] if len(upload) > 2 else "application/octet-stream"
    return {**_content(upload[1]), "filename": upload[0], "contentType": kind}


def _content(content: "Content") -> dict[str, str]:
    if isinstance(content, File):
        return {"volume": content.volume, "path": content.path}
    return {"text": content} if isinstance(content, str) else {"base64": b64encode(content).decode()}
