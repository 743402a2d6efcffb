"""One authenticated POST, and everything that Apps Script can do to it on the way."""

import base64
import hashlib
import json
import uuid
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
from urllib3.exceptions import MaxRetryError

from sheeternetes.client.errors import AccessDenied, ClusterError, NoAnswer, NoSuchWebApp, Unauthorized, Unreachable
from sheeternetes.client.pages import page_text
from sheeternetes.client.progress import Progress, Upload
from sheeternetes.errors import SheeternetesError
from sheeternetes.network import attempts, is_loopback, is_private_channel

Answer = dict[str, Any]

CONNECT_SECONDS = 10
QUICK_SECONDS = 30
LONGEST_EXECUTION_SECONDS = 370
READS = ("get", "status")
OUT_OF_TIME = "exceeded maximum execution time"
DENIAL_PHRASES = ("access denied", "authorization is required", "authorization needed")


def file_digest(data: bytes) -> str:
    return f"sha256:{hashlib.sha256(data).hexdigest()}"


class Client:
    def __init__(self, url: str, token: str, token_source: str = "given") -> None:
        _check_url(url)
        self.url = url
        self._token = token
        self._token_source = token_source
        self.progress = Progress()
        self._session = requests.Session()
        self._session.headers["Accept-Language"] = "en"  # Google's own pages are recognised by their words
        self._session.trust_env = not is_loopback(url)  # a proxy cannot reach this machine's loopback

    def close(self) -> None:
        self._session.close()

    def call(self, action: str, **fields: object) -> Answer:
        """Send an action, and raise if the answer is an error."""
        answer = self.send(action, **fields)
        if "error" in answer:
            raise ClusterError(str(answer["error"]))
        return answer

    def get(self, kind: str, name: str | None = None) -> list[Answer]:
        items: list[Answer] = self.call("get", kind=kind, **({} if name is None else {"name": name}))["items"]
        return items

    def put_file(self, volume: str, path: str, data: bytes) -> Answer:
        encoded = base64.b64encode(data).decode()
        return self.call("volumePut", name=volume, path=path, data=encoded, sha256=file_digest(data))

    def get_file(self, volume: str, path: str) -> bytes:
        answer = self.call("volumeGet", name=volume, path=path)
        data = base64.b64decode(answer["data"])
        if file_digest(data) != answer["sha256"]:
            raise ClusterError(f"{volume}/{path} arrived damaged: its SHA-256 differs from the volume's. Try again.")
        return data

    def send(self, action: str, **fields: object) -> Answer:
        """Send an action until it is answered. Every attempt carries the same request id, so it takes effect once."""
        body = json.dumps({**fields, "action": action, "token": self._token, "requestId": uuid.uuid4().hex})
        caution = "" if action in READS else "\nThe request may have taken effect: check before you repeat it."
        for attempt in attempts():
            try:
                answer = self._exchange(body, QUICK_SECONDS if action in READS else LONGEST_EXECUTION_SECONDS)
            except (AccessDenied, NoSuchWebApp):
                raise
            except NoAnswer as error:
                if isinstance(error, Unreachable) and attempt == 0:
                    raise
                failure: SheeternetesError = NoAnswer(f"{error}{caution}".replace(self._token, "***"))
                continue
            if answer.get("error") == "unauthorized":
                raise Unauthorized(f"the cluster at {self.url} does not accept the token {self._token_source}.")
            if not ("error" in answer and answer.get("retry") is True):
                return answer
            failure = ClusterError(str(answer["error"]) + caution)
        raise failure

    def _exchange(self, body: str, seconds: int) -> Answer:
        response, content = self._request("POST", self.url, seconds, body)
        if response.status_code == 404:
            raise NoSuchWebApp(f"there is no web app at {self.url} (404). Check the URL, or run `skctl deploy`.")
        if response.is_redirect:
            # The script has run, and its answer waits at a one-time URL that accepts only GET.
            location = urljoin(self.url, response.headers["Location"])
            if urlsplit(location).hostname == "accounts.google.com" or not is_private_channel(location):
                raise self._denied()
            response, content = self._request("GET", location, QUICK_SECONDS)
        return self._read(response, content)

    def _request(self, method: str, url: str, seconds: int, body: str | None = None) -> tuple[requests.Response, bytes]:
        headers = {"Content-Type": "application/json"} if body else {}
        try:
            response = self._session.request(
                method,
                url,
                data=Upload(body.encode(), self.progress) if body else None,
                headers=headers,
                allow_redirects=False,
                timeout=(CONNECT_SECONDS, seconds),
                stream=True,
            )
            return response, self._download(response)
        except requests.RequestException as error:
            # urllib3 wraps only the failures that come before a request is sent.
            is_unsent = method == "POST" and any(isinstance(cause, MaxRetryError) for cause in error.args)
            message = f"no answer from {self.url} ({type(error).__name__}). Check the URL and the network."
            raise (Unreachable if is_unsent else NoAnswer)(message) from None

    def _download(self, response: requests.Response) -> bytes:
        length = "" if "Content-Encoding" in response.headers else response.headers.get("Content-Length", "")
        content = bytearray()
        for piece in response.iter_content(2**16):
            content += piece
            if not response.is_redirect:
                self.progress.received(len(content), int(length) if length.isdecimal() else None)
        return bytes(content)

    def _read(self, response: requests.Response, content: bytes) -> Answer:
        if response.status_code in (401, 403):
            raise self._denied()
        try:
            answer = json.loads(content)
        except ValueError:
            answer = None
        if response.status_code == 200 and isinstance(answer, dict):
            return answer
        text = page_text(content.decode(errors="replace"))
        if any(phrase in text.lower() for phrase in DENIAL_PHRASES):
            raise self._denied()
        if OUT_OF_TIME in text.lower():  # Another try would hold the cluster's lock for six minutes more.
            raise ClusterError("Google ended the execution at its six-minute limit. What it had not saved is lost.")
        if response.status_code == 200:
            raise NoAnswer(
                f"Google sent a page in place of the cluster's answer, with status 200. It says:\n  {text}\n"
                "Apps Script does that when a script crashes, runs out of time or is over a quota. "
                "Try again shortly; if it persists, run `skctl deploy`."
            )
        raise NoAnswer(f"{self.url} answered with status {response.status_code}: {text}")

    def _denied(self) -> AccessDenied:
        return AccessDenied(
            f"Access Denied at {self.url}\n"
            "The script's owner has not yet allowed it to run, or has not since a scope was added: "
            "`skctl deploy` shows how. A Google Workspace domain can also forbid anonymous web apps."
        )


def _check_url(url: str) -> None:
    if "?" in url or "#" in url:
        raise SheeternetesError("the web app's URL must end in /exec. Remove the '?' and all that follows it.")
    if not is_private_channel(url):
        raise SheeternetesError(f"the web app's URL must start with https://, or the token would be exposed: {url}")
    if url.endswith("/dev"):
        raise SheeternetesError(f"{url} is the editors' test URL, which needs a sign-in. Use the one ending in /exec.")
