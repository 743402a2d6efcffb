"""The HTML that Google puts in place of, or around, a script's answer."""

import json
import re
from html import escape

_INIT_CALL = re.compile(r'goog\.script\.init\("([^"]*)"')
_TO_ESCAPE = re.compile(r"""[\\"'<>&={}\[\]]""")


def page(title: str, body_html: str) -> str:
    return f"<!DOCTYPE html><html><head><title>{escape(title)}</title></head><body>{body_html}</body></html>"


def notice(title: str, text: str) -> str:
    return page(title, f'<div class="errorMessage">{escape(text)}</div>')


def wrap_user_html(title: str, html: str, function_names: list[str]) -> str:
    settings = json.dumps({"functionNames": function_names, "userHtml": html}, separators=(",", ":"))
    literal = _TO_ESCAPE.sub(lambda match: "\\\\" if match[0] == "\\" else f"\\x{ord(match[0]):02x}", settings)
    return page(title, f'<iframe id="sandboxFrame"></iframe><script>goog.script.init("{literal}", "");</script>')


def unwrap_user_html(text: str) -> str | None:
    found = _INIT_CALL.search(text)
    return found and json.loads(found[1].encode().decode("unicode_escape"))["userHtml"]
