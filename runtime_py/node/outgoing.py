"""A Python pod's HTTP requests."""

import json
from typing import Any

from runtime_py.gas import web
from runtime_py.gas.blobs import Bytes
from runtime_py.node.invocation import Invocation
from runtime_py.node.mounts import Mounts


class Outgoing:
    def __init__(self, invocation: Invocation, mounts: Mounts) -> None:
        self._invocation = invocation
        self._mounts = mounts
        self._responses: list[web.Fetched] = []

    def fetch(self, request_json: str) -> str:
        invocation, request = self._invocation, json.loads(request_json)
        options = {"method": request["method"], "headers": request["headers"], "followRedirects": request["redirects"]}
        if request.get("contentType"):
            options["contentType"] = request["contentType"]
        if "body" in request:
            options["payload"] = (
                request["body"]["text"] if "text" in request["body"] else self._bytes(request["body"]).native
            )
        elif "parts" in request:
            options["payload"] = {name: self._part(part) for name, part in request["parts"].items()}
        options["timeoutSeconds"] = min(request["timeout"], invocation.seconds_left())
        invocation.acted = True
        invocation.requests += 1
        try:
            response = web.fetch(request["url"], options)
        except web.FetchFailed as error:
            sent = web.may_have_arrived(str(error))
            invocation.doubts += sent
            return json.dumps({"error": invocation.mask.text(str(error)), "sent": sent})
        self._responses.append(response)
        return json.dumps({"id": len(self._responses) - 1, "status": response.status, "headers": response.headers()})

    def text(self, response: int, charset: str) -> str:
        return self._responses[response].text(charset)

    def content(self, response: int) -> str:
        return self._responses[response].content().base64()

    def _bytes(self, content: dict[str, Any]) -> Bytes:
        if "volume" in content:
            return self._mounts.read(content["volume"], content["path"])
        return Bytes.from_text(content["text"]) if "text" in content else Bytes.from_base64(content["base64"])

    def _part(self, part: dict[str, Any]) -> Any:
        return self._bytes(part).blob(part["contentType"], part["filename"]) if "filename" in part else part["text"]
