"""The Drive, Sheets and Apps Script calls of a deploy, on Google's own client library."""

import dataclasses
from typing import Any

import httplib2
import requests
from google.auth.credentials import Credentials
from google.auth.exceptions import RefreshError, TransportError
from google.auth.transport.requests import AuthorizedSession, Request
from googleapiclient import discovery
from googleapiclient.errors import HttpError

from sheeternetes.deploy.obstacles import LOG_IN_AGAIN, RESUME, GoogleError, explain, is_transient
from sheeternetes.deploy.script import Script, ScriptFile
from sheeternetes.deploy.state import WebAppDeployment
from sheeternetes.network import attempts

TIMEOUT_SECONDS = 90
CLUSTER_TAG = "sheeternetesCluster"


class Transport:
    """Carries the client library's requests. Its default, httplib2, quietly repeats a POST whose answer is lost."""

    def __init__(self, credentials: Credentials, use_proxy: bool) -> None:
        self._for_tokens = requests.Session()
        self._session: requests.Session = AuthorizedSession(  # type: ignore[no-untyped-call]
            credentials, auth_request=Request(self._for_tokens)
        )
        self._session.trust_env = self._for_tokens.trust_env = use_proxy

    def request(self, uri: str, method: str, body: str | None, headers: dict[str, str]) -> tuple[Any, bytes]:
        response = self._session.request(method, uri, data=body, headers=headers, timeout=TIMEOUT_SECONDS)
        head = httplib2.Response({"status": response.status_code})
        head.reason = response.reason
        return head, response.content

    def close(self) -> None:
        self._session.close()
        self._for_tokens.close()


class Google:
    def __init__(self, credentials: Credentials, endpoint: str | None) -> None:
        """`endpoint` replaces Google's hosts with an emulator's; nothing else differs."""
        self._endpoint = endpoint
        self._http = Transport(credentials, use_proxy=endpoint is None)
        self._projects = self._service("script", "v1").projects()

    def close(self) -> None:
        self._http.close()

    def find_spreadsheet(self, cluster: str) -> str | None:
        query = f"appProperties has {{ key='{CLUSTER_TAG}' and value='{cluster}' }} and trashed = false"
        files = self._send("search Drive", self._drive_files().list(q=query, fields="files(id)")).get("files", [])
        return str(files[0]["id"]) if files else None

    def create_spreadsheet(self, title: str, cluster: str) -> str:
        """Made through Drive, which tags the file as it creates it, so it is found even if the answer is lost."""
        tag = {CLUSTER_TAG: cluster}
        body = {"name": title, "mimeType": "application/vnd.google-apps.spreadsheet", "appProperties": tag}
        return str(self._create("create the spreadsheet", self._drive_files().create(body=body, fields="id"))["id"])

    def set_spreadsheet_properties(self, spreadsheet: str, properties: dict[str, str]) -> None:
        update = {"updateSpreadsheetProperties": {"properties": properties, "fields": ",".join(properties)}}
        spreadsheets = self._service("sheets", "v4").spreadsheets()
        request = spreadsheets.batchUpdate(spreadsheetId=spreadsheet, body={"requests": [update]})
        self._send("set the spreadsheet's time zone", request)

    def create_script(self, title: str, spreadsheet: str) -> str:
        request = self._projects.create(body={"title": title, "parentId": spreadsheet})
        return str(self._create("create the script", request)["scriptId"])

    def read_script(self, script: str) -> Script:
        files = self._send("read the script", self._projects.getContent(scriptId=script)).get("files", [])
        return Script(tuple(ScriptFile(file["name"], file["type"], file.get("source", "")) for file in files))

    def push_script(self, script: str, content: Script) -> None:
        body = {"files": [dataclasses.asdict(file) for file in content.files]}
        self._send("push the script", self._projects.updateContent(scriptId=script, body=body))

    def versions(self, script: str) -> dict[str, int]:
        """Version numbers by description."""
        listed = self._list("versions", self._projects.versions(), script)
        return {version.get("description", ""): version["versionNumber"] for version in listed}

    def create_version(self, script: str, description: str) -> int:
        request = self._projects.versions().create(scriptId=script, body={"description": description})
        return int(self._create("create a version", request)["versionNumber"])

    def deployments(self, script: str) -> list[WebAppDeployment]:
        return [_deployment(item) for item in self._list("deployments", self._projects.deployments(), script)]

    def release(self, script: str, deployment: str | None, version: int, description: str) -> WebAppDeployment:
        """Point the deployment at a version, which keeps its URL; or create the deployment."""
        config = {"versionNumber": version, "manifestFileName": "appsscript", "description": description}
        deployments = self._projects.deployments()
        if deployment is None:
            return _deployment(self._create("create the web app", deployments.create(scriptId=script, body=config)))
        body = {"deploymentConfig": {**config, "scriptId": script}}
        request = deployments.update(scriptId=script, deploymentId=deployment, body=body)
        return _deployment(self._send("update the web app", request))

    def _service(self, name: str, version: str, service_path: str = "") -> Any:
        options = {"api_endpoint": f"{self._endpoint}/{service_path}"} if self._endpoint else None
        return discovery.build(name, version, http=self._http, static_discovery=True, client_options=options)

    def _drive_files(self) -> Any:
        return self._service("drive", "v3", "drive/v3/").files()

    def _list(self, what: str, collection: Any, script: str) -> list[dict[str, Any]]:
        items = []
        request = collection.list(scriptId=script)
        while request is not None:
            page = self._send(f"list the script's {what}", request)
            items += page.get(what, [])
            request = collection.list_next(request, page)
        return items

    def _create(self, doing: str, request: Any) -> dict[str, Any]:
        """A create that fails midway may have happened, so only the next deploy, which looks first, repeats it."""
        return self._send(doing, request, repeatable=False)

    def _send(self, doing: str, request: Any, *, repeatable: bool = True) -> dict[str, Any]:
        for _ in attempts():
            try:
                return dict(request.execute())
            except HttpError as error:
                failure = explain(doing, error.status_code, error.reason)
                if not is_transient(error.status_code, error.reason) or (error.status_code >= 500 and not repeatable):
                    break
            except RefreshError as error:
                raise GoogleError(f"{LOG_IN_AGAIN}\nGoogle said: {error.args[0]}") from None
            except (requests.RequestException, TransportError) as error:
                place = self._endpoint or "Google"
                failure = GoogleError(
                    f"could not reach {place} to {doing} ({type(error).__name__}). Check the network. {RESUME}"
                )
                if not repeatable:
                    break
        raise failure


def _deployment(resource: dict[str, Any]) -> WebAppDeployment:
    config = resource.get("deploymentConfig", {})
    web_apps = [entry["webApp"] for entry in resource.get("entryPoints", []) if entry["entryPointType"] == "WEB_APP"]
    web_app = web_apps[0] if web_apps else {}
    return WebAppDeployment(
        id=resource["deploymentId"],
        description=config.get("description", ""),
        version=config.get("versionNumber"),
        url=web_app.get("url"),
        access=web_app.get("entryPointConfig", {}).get("access"),
    )
