"""The part of a URL after `//`."""

_HEX_DIGITS = "0123456789abcdefABCDEF"

# Characters that Unicode's NFKC form turns into one of a URL's delimiters.
_DISGUISED_DELIMITERS = (
    "\u2047\u2048\u2049\u2100\u2101\u2105\u2106\u2a74\ufe13\ufe16\ufe55\ufe56\ufe5f\ufe6b\uff03\uff0f\uff1a\uff1f\uff20"
)


class Authority:
    netloc: str

    @property
    def username(self) -> str | None:
        credentials, at, _ = self.netloc.rpartition("@")
        return credentials.partition(":")[0] if at else None

    @property
    def password(self) -> str | None:
        _, colon, password = self.netloc.rpartition("@")[0].partition(":")
        return password if colon else None

    @property
    def hostname(self) -> str | None:
        host, percent, zone = _host_and_port(self.netloc)[0].partition("%")
        return host.lower() + percent + zone or None

    @property
    def port(self) -> int | None:
        port = _host_and_port(self.netloc)[1]
        if not port:
            return None
        if not (port.isascii() and port.isdigit()):
            raise ValueError(f"Port could not be cast to integer value as {port!r}")
        if int(port) > 65535:
            raise ValueError("Port out of range 0-65535")
        return int(port)


def check_netloc(netloc: str) -> None:
    if ("[" in netloc) != ("]" in netloc):
        raise ValueError("Invalid IPv6 URL")
    if "[" in netloc:
        host = netloc.partition("[")[2].partition("]")[0]
        if not (_is_future_address(host) if host.startswith("v") else _is_ipv6(host)):
            raise ValueError(f"{host!r} does not appear to be an IPv6 address")
    if not netloc.isascii() and any(char in _DISGUISED_DELIMITERS for char in netloc):
        raise ValueError(f"netloc '{netloc}' contains invalid characters under NFKC normalization")


def _host_and_port(netloc: str) -> tuple[str, str]:
    host = netloc.rpartition("@")[2]
    if "[" in host:
        host, _, rest = host.partition("[")[2].partition("]")
        return host, rest.partition(":")[2]
    host, _, port = host.partition(":")
    return host, port


def _is_hex(text: str) -> bool:
    return text != "" and not text.strip(_HEX_DIGITS)


def _is_future_address(host: str) -> bool:
    version, _, address = host[1:].partition(".")
    return _is_hex(version) and address != ""


def _is_ipv4(text: str) -> bool:
    octets = text.split(".")
    return len(octets) == 4 and all(
        octet.isascii() and octet.isdigit() and str(int(octet)) == octet and int(octet) < 256 for octet in octets
    )


def _is_ipv6(host: str) -> bool:
    address, percent, zone = host.partition("%")
    if percent and (not zone or "%" in zone):
        return False
    start, colon, last = address.rpartition(":")
    if _is_ipv4(last):
        address = start + colon + "0:0"
    before, gap, after = address.partition("::")
    groups = (before.split(":") if before else []) + (after.split(":") if after else [])
    return (len(groups) < 8 if gap else len(groups) == 8) and all(_is_hex(g) and len(g) <= 4 for g in groups)
