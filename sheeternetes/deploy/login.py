"""`skctl login`: OAuth for a desktop app, with PKCE and a loopback redirect."""

import json
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

import requests
from google_auth_oauthlib.flow import InstalledAppFlow
from oauthlib.oauth2 import OAuth2Error

from sheeternetes.deploy.credentials import SCOPES, NotLoggedIn, credentials_file
from sheeternetes.deploy.obstacles import ENABLE_APIS_URL
from sheeternetes.deploy.target import Target
from sheeternetes.files import write_atomically

# Without `prompt`, Google gives a refresh token only at the first login.
AUTHORIZATION = {"access_type": "offline", "prompt": "consent"}
# Nothing listens there: the browser shows an error, and the address holds the code.
PASTED_REDIRECT = "http://127.0.0.1:1/"

SET_UP = f"""logging in needs an OAuth client of your own. It is free, and made once:
  1. Create a Cloud project: https://console.cloud.google.com/projectcreate
  2. Enable the Apps Script, Sheets and Drive APIs in it: {ENABLE_APIS_URL}
  3. Fill in the consent screen, then choose Publish app under Audience, or a login lasts only 7 days:
     https://console.cloud.google.com/auth/overview
  4. Create a client of the type Desktop app, and download its JSON: https://console.cloud.google.com/auth/clients
  5. Turn on 'Google Apps Script API' for your account: https://script.google.com/home/usersettings
  6. Run: skctl login --client THAT_FILE.json"""


def log_in(target: Target, client_file: Path | None, ask: Callable[[str], str] | None = None) -> Path:
    """Returns where the login was saved. With `ask`, the user carries the URLs to and from a browser elsewhere."""
    saved_client = target.home / "client.json"
    if client_file is None and not saved_client.is_file():
        raise NotLoggedIn(SET_UP)
    client = _read_client(client_file or saved_client)
    flow = InstalledAppFlow.from_client_config(client, SCOPES, autogenerate_code_verifier=True)
    try:
        if ask is None:
            flow.run_local_server(host="127.0.0.1", port=0, **AUTHORIZATION)
        else:
            _authorize_by_hand(flow, ask)
        granted = flow.credentials.granted_scopes or SCOPES
    except webbrowser.Error:
        raise NotLoggedIn("there is no browser on this machine. Log in again with --no-browser.") from None
    except Warning as changed:  # how oauthlib reports scopes that differ from those asked for
        flow.oauth2session.token = changed.token  # type: ignore[attr-defined]
        granted = changed.new_scope  # type: ignore[attr-defined]
    except (OAuth2Error, requests.RequestException, ValueError) as error:
        raise NotLoggedIn(f"the login failed: {error}\nRun `skctl login` again.") from None
    if missing := [scope for scope in SCOPES if scope not in granted]:
        raise NotLoggedIn(f"the login lacks {', '.join(missing)}. Run it again, and tick every permission.")
    write_atomically(saved_client, json.dumps(client).encode(), private=True)
    write_atomically(credentials_file(target), flow.credentials.to_json().encode(), private=True)
    return credentials_file(target)


def _authorize_by_hand(flow: Any, ask: Callable[[str], str]) -> None:
    flow.redirect_uri = PASTED_REDIRECT
    url, _ = flow.authorization_url(**AUTHORIZATION)
    address = ask(f"Open this in any browser, and allow access:\n{url}\nThe last page fails to load. Paste its address")
    # oauthlib reads only https addresses, though it never fetches this one.
    flow.fetch_token(authorization_response="https://127.0.0.1/?" + address.strip().partition("?")[2])


def _read_client(path: Path) -> dict[str, Any]:
    try:
        client = json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise NotLoggedIn(f"cannot read the OAuth client {path}: {error}") from None
    installed = client.get("installed") if isinstance(client, dict) else None
    if (
        not isinstance(installed, dict)
        or not {"client_id", "client_secret", "auth_uri", "token_uri"} <= installed.keys()
    ):
        raise NotLoggedIn(
            f"{path} is not an OAuth client of the type Desktop app. Web clients and service accounts do not work: "
            "create one at https://console.cloud.google.com/auth/clients"
        )
    return dict(client)
