"""Google's refusals, each turned into a message with the next step."""

from sheeternetes.errors import SheeternetesError

ENABLE_APIS_URL = (
    "https://console.cloud.google.com/flows/enableapi"
    "?apiid=script.googleapis.com,sheets.googleapis.com,drive.googleapis.com"
)
RESUME = "Then run `skctl deploy` again: it resumes where it stopped."
LOG_IN_AGAIN = (
    "Google no longer accepts the saved login. Run `skctl login`. A login lasts only 7 days while the OAuth "
    "client's consent screen is in Testing: publish it at https://console.cloud.google.com/auth/audience"
)
ANONYMOUS_FORBIDDEN = (
    "A cluster needs a web app that anyone can call, and this account's Workspace domain does not allow one. "
    "Ask its administrator, or deploy from a personal Google account."
)

# A phrase of Google's message -> what to do. Waiting cures none of them.
ADVICE = {
    "has not enabled the apps script api": (
        "Turn on 'Google Apps Script API' at https://script.google.com/home/usersettings, signed in as the account "
        f"that you gave `skctl login`, and wait two minutes. {RESUME}"
    ),
    "has not been used in project": f"Enable the APIs in your Cloud project at {ENABLE_APIS_URL}\n{RESUME}",
    "disabled by your domain administrator": ANONYMOUS_FORBIDDEN,
    "limit of 200 versions": f"Delete old versions in the script editor, under Project History. {RESUME}",
    "versioned deployments at a time": (
        f"Archive one that you do not use, in the script editor under Deploy, Manage deployments. {RESUME}"
    ),
    "insufficient authentication scopes": "Run `skctl login` again, and tick every permission.",
}
NOT_YOURS = (
    "The spreadsheet or script named in manifest/deployed*.json was deleted, or belongs to another account. "
    "Restore it from Drive's trash, `skctl login` as its owner, or delete that file to deploy a new cluster."
)


class GoogleError(SheeternetesError):
    pass


def is_transient(status: int, message: str) -> bool:
    if _advice(message):
        return False
    return status == 429 or status >= 500 or (status == 403 and "rate limit" in message.lower())


def explain(doing: str, status: int, message: str) -> GoogleError:
    advice = _advice(message)
    if advice is None and is_transient(status, message):
        advice = f"Google is busy or failing. Wait a minute. {RESUME}"
    elif advice is None:
        advice = {401: LOG_IN_AGAIN, 403: NOT_YOURS, 404: NOT_YOURS}.get(status, "")
    return GoogleError(f"Google refused to {doing} ({status}): {message}\n{advice}".rstrip())


def _advice(message: str) -> str | None:
    return next((advice for phrase, advice in ADVICE.items() if phrase in message.lower()), None)
