"""Google Apps Script on this machine: its services in Python, two JavaScript engines, and the REST APIs.

One standalone script, on the real clock:

    execution = run_script("console.log(1 + 1)", engine="quickjs", on_log=print)
    execution.logs, execution.error          # ["2"], None or a ScriptError(name, message, stack, properties)

A whole account, on a virtual clock:

    emulator = Emulator(now="2027-01-04T00:00:00Z", engine="quickjs", locale="en_US")
    book = emulator.create_spreadsheet("shop")
    script = emulator.load(folder, parent_id=book.id)     # or add_script({"Code.js": text, "appsscript.json": text})
    script.call("setUp", 1, 2).result                     # as from the editor
    script.post('{"a": 1}', query={"k": "v"}, follow_redirects=True).text
    emulator.request("POST", web_app_url, body)           # the same by URL, whatever its host and port
    emulator.advance(hours=1)                             # fires triggers
    emulator.spreadsheet(book.id).tab("Pods").values()
    emulator.edit(book.id, "Pods", 2, 3, "text")          # by hand: fires on-edit triggers
    emulator.executions[-1].calls                         # ["SpreadsheetApp.openById", "Range.getValues", ...]
    emulator.kill_after(3); emulator.evict_cache(); emulator.fail_call("Range.setValues")
    emulator.http.stub("https://example.test/*", json={"ok": True}); emulator.http.requests; emulator.mail
    twin = emulator.copy()

Deploying to it with Google's client library:

    with emulator.serve() as server:
        api = googleapiclient.discovery.build(
            "script", "v1", credentials=Credentials(server.token()),
            client_options={"api_endpoint": server.endpoint("script")})   # also "sheets" and "drive"
        ...
        emulator.script(script_id).consent()              # until then the web app answers 403 Access Denied

Another process needs only the server's URL: the endpoints are `URL/`, and `URL/drive/v3/` for Drive, and
`Credentials(None, refresh_token="any", client_id="any", client_secret="any", token_uri="URL/token")` are the owner's.

`check_syntax(source)` raises `SyntaxRefused` for anything past ES2019. A call that is not modelled raises
`Unmodelled` in Python, and the script cannot catch it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .emulator import Emulator
    from .engines import available_engines
    from .errors import EmulatorError, SyntaxRefused, Unmodelled
    from .network import FetchRequest, FetchResponse, Network, NetworkFailure
    from .records import Email, Execution, ScriptError, budgeted_calls
    from .rest.server import Server
    from .script import Script
    from .sheets.grid import Book, Tab
    from .standalone import run_script
    from .syntax import check_syntax
    from .web import WebResponse

__all__ = [
    "Book",
    "Email",
    "Emulator",
    "EmulatorError",
    "Execution",
    "FetchRequest",
    "FetchResponse",
    "Network",
    "NetworkFailure",
    "Script",
    "ScriptError",
    "Server",
    "SyntaxRefused",
    "Tab",
    "Unmodelled",
    "WebResponse",
    "available_engines",
    "budgeted_calls",
    "check_syntax",
    "run_script",
]

# Names load on first use, so that running one script does not import the HTTP server or the parser.
_NAMES_BY_MODULE = {
    "emulator": ("Emulator",),
    "engines": ("available_engines",),
    "errors": ("EmulatorError", "SyntaxRefused", "Unmodelled"),
    "network": ("FetchRequest", "FetchResponse", "Network", "NetworkFailure"),
    "records": ("Email", "Execution", "ScriptError", "budgeted_calls"),
    "rest.server": ("Server",),
    "script": ("Script",),
    "sheets.grid": ("Book", "Tab"),
    "standalone": ("run_script",),
    "syntax": ("check_syntax",),
    "web": ("WebResponse",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
