"""Time zones, read from Apps Script's formatDate.

Instants are whole seconds since 1970 in UTC, wall times are the same count on a zone's own clock, and offsets are
seconds east of Greenwich. The key None is the script's own zone.
"""

from runtime_py.gas.digests import utilities
from runtime_py.native import host, kernel

_DAY = 86400
_QUARTER = 7889238
_YEAR_1900 = -2208988800
_YEAR_2000 = 946684800
_CALENDAR_CYCLE = 12622780800
_YEAR_2400 = 13569465600
_JANUARY_2020 = 1577836800
_JULY_2020 = 1593561600

# About six days. Since the 1940s no zone has left an offset and come back to it in less.
_SPAN = 524288

_UTC = " UTC UCT Universal Zulu "
_GMT = " GMT GMT0 GMT+0 GMT-0 Greenwich "
_CITIES_ON_GMT = (
    " Africa/Abidjan Africa/Accra Africa/Bamako Africa/Banjul Africa/Bissau Africa/Conakry Africa/Dakar Africa/Freetown"
    " Africa/Lome Africa/Monrovia Africa/Nouakchott Africa/Ouagadougou Africa/Sao_Tome Africa/Timbuktu"
    " America/Danmarkshavn Atlantic/Reykjavik Atlantic/St_Helena Iceland "
)
_THREE_LETTER_KEYS = " CET EET EST HST MET MST PRC ROK WET "

# The tz database's abbreviations, each with its offset in minutes. For every other zone it writes the offset, as
# "+04", where Java has names of its own, some of them spelled like these.
_ABBREVIATIONS = (
    " ACDT630 ACST570 ADT-180 AEDT660 AEST600 AKDT-480 AKST-540 AST-240 AWST480 BST60 CAT120 CDT-240 CDT-300 CEST120"
    " CET60 CST-300 CST-360 CST480 ChST600 EAT180 EDT-240 EEST180 EET120 EST-300 GMT0 HDT-540 HKT480 HST-600 IDT180"
    " IST60 IST120 IST330 JST540 KST540 MDT-360 MSD240 MSK180 MST-420 NDT-150 NST-210 NZDT780 NZST720 PDT-420 PKT300"
    " PST-480 PST480 SAST120 SST-660 WAT60 WEST60 WET0 WIB420 WIT540 WITA480 "
)
_NUMBERED_CITIES = " Casablanca Casey Colombo El_Aaiun Minsk Pitcairn Troll "

_offsets: dict[str, dict[int, int]] = {}
_script_zone: list[str | None] = []


def exists(key: str) -> bool:
    """Whether the tz database has this key. Java takes a key that it does not know for GMT, without a word."""
    if _universal_name(key) or _listed(key, _CITIES_ON_GMT):
        return True
    if key.startswith(("GMT", "SystemV/")) or (len(key) == 3 and not _listed(key, _THREE_LETTER_KEYS)):
        return False  # only Java has these
    return _probe(key, _JULY_2020) != 0 or _probe(key, _JANUARY_2020) != 0


def is_fixed(key: str) -> bool:
    """Whether the zone has only ever had one offset."""
    return key.startswith("Etc/") or _universal_name(key) != ""


def offset_at(key: str | None, instant: int) -> int:
    key = key or _local_key()
    if key is None:
        minutes_west: float = host.new(host.lookup("Date"), instant * 1000).getTimezoneOffset()
        return round(minutes_west * -60)
    # Nearby instants share their probes, and a span is halved only while it holds a change.
    span = _SPAN
    while True:
        start = instant - instant % span
        offset = _probe(key, start)
        if span == 1 or offset == _probe(key, start + span):
            return offset
        span //= 2


def wall_offset(key: str | None, wall: int, fold: int) -> int:
    """The offset of a wall time. For one that is repeated or skipped, `fold` picks the offset before or after."""
    before = offset_at(key, wall - _DAY)
    after = offset_at(key, wall + _DAY)
    if before == after:
        return before
    fits_before = offset_at(key, wall - before) == before
    fits_after = offset_at(key, wall - after) == after
    if fits_before == fits_after:
        return after if fold else before
    return before if fits_before else after


def to_wall(key: str | None, instant: int) -> tuple[int, int]:
    """The wall time of an instant, and its fold: 1 if the clock shows that time for the second time."""
    offset = offset_at(key, instant)
    return instant + offset, int(wall_offset(key, instant + offset, 0) != offset)


def instant_within(key: str | None, wall: int, fold: int) -> int:
    """An instant under the same rules as a wall time, which for a skipped one lies to one side of the gap."""
    offset = wall_offset(key, wall, fold)
    if offset_at(key, wall - offset) == offset:
        return wall - offset
    return wall - offset + (_DAY if fold else -_DAY)


def saving_at(key: str | None, instant: int) -> int:
    """The seconds of daylight saving in force. The platform does not tell, so this reads it off the seasons."""
    key = key or _local_key()
    standard = _standard(key, instant, -1)
    if key in ("Europe/Dublin", "Eire", "Africa/Casablanca", "Africa/El_Aaiun") or standard != _standard(
        key, instant, 1
    ):
        # Builds of the database disagree on which season is standard there; or standard time itself has moved.
        kernel.unsupported(f"the daylight saving of {key} at this date")
    return offset_at(key, instant) - standard


def name_at(key: str | None, instant: int) -> str:
    """The zone's abbreviation, as the tz database spells it."""
    key = key or _local_key()
    if key is None:
        if offset_at(None, _JANUARY_2020) or offset_at(None, _JULY_2020):
            kernel.unsupported("the local zone's name outside Apps Script")
        return "UTC"
    if _universal_name(key):
        return _universal_name(key)
    minutes = offset_at(key, instant) // 60
    name = _format(key, instant, "z")
    name = {"HAST": "HST", "HADT": "HDT"}.get(name, name)
    lettered = _listed(f"{name}{minutes}", _ABBREVIATIONS) and not _listed(key.rpartition("/")[2], _NUMBERED_CITIES)
    # Java gives every date the names that the zone has today.
    now = host.now_ms() // 1000
    moved = abs(instant - now) > _QUARTER and _standard(key, instant, -1) != _standard(key, now, -1)
    if moved or key in ("MET", "Africa/Windhoek") or (instant < _YEAR_2000 and not lettered and not is_fixed(key)):
        kernel.unsupported(f"the abbreviation of {key} at this date")
    if lettered:
        return name
    hours, rest = divmod(abs(minutes), 60)
    return f"{'-' if minutes < 0 else '+'}{hours:02}" + (f"{rest:02}" if rest else "")


def _standard(key: str | None, instant: int, direction: int) -> int:
    """The least offset of four seasons, going back or forward from an instant."""
    return min([offset_at(key, instant + direction * quarters * _QUARTER) for quarters in range(4)])


def _listed(word: str, words: str) -> bool:
    return " " not in word and f" {word} " in words


def _universal_name(key: str) -> str:
    key = key.removeprefix("Etc/")
    return "UTC" if _listed(key, _UTC) else "GMT" if _listed(key, _GMT) else ""


def _local_key() -> str | None:
    if not _script_zone:
        session = host.lookup("Session")
        _script_zone.append(None if session is None else session.getScriptTimeZone())
    return _script_zone[0]


def _format(key: str, instant: int, pattern: str) -> str:
    if instant < _YEAR_1900:
        kernel.unsupported(f"the time zone {key} before 1900")
    if instant > _YEAR_2400:
        instant = _YEAR_2400 + (instant - _YEAR_2400) % _CALENDAR_CYCLE  # rules that far ahead only repeat
    date = host.new(host.lookup("Date"), instant * 1000)
    text: str = utilities("zoneinfo").formatDate(date, key, pattern)
    return text


def _probe(key: str, instant: int) -> int:
    if key not in _offsets:
        _offsets[key] = {}
    known = _offsets[key]
    if instant not in known:
        known[instant] = _ask(key, instant)
    return known[instant]


def _ask(key: str, instant: int) -> int:
    if _universal_name(key):
        return 0
    if is_fixed(key) and instant != _JULY_2020:
        return _probe(key, _JULY_2020)
    # "Z" drops an offset's seconds, so it gives only the sign, and the clock gives the size.
    hour, minute, second, zone = _format(key, instant, "HH mm ss Z").split()
    offset = (int(hour) * 3600 + int(minute) * 60 + int(second) - instant) % _DAY
    return offset - _DAY if offset and zone[0] == "-" else offset
