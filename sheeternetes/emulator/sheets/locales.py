"""How each modelled locale writes numbers and dates."""

from dataclasses import dataclass

from ..errors import Unmodelled


@dataclass(frozen=True)
class Locale:
    decimal: str
    group: str
    date_order: str
    first_tab: str
    booleans: tuple[str, str] = ("FALSE", "TRUE")


_LOCALES = {
    "en_US": Locale(".", ",", "mdy", "Sheet1"),
    "en_GB": Locale(".", ",", "dmy", "Sheet1"),
    "de_DE": Locale(",", ".", "dmy", "Tabellenblatt1", ("FALSCH", "WAHR")),
    "es_ES": Locale(",", ".", "dmy", "Hoja 1", ("FALSO", "VERDADERO")),
    "fr_FR": Locale(",", " ", "dmy", "Feuille 1", ("FAUX", "VRAI")),
    "ja_JP": Locale(".", ",", "ymd", "シート1"),
    "pt_BR": Locale(",", ".", "dmy", "Página1", ("FALSO", "VERDADEIRO")),
    "ru_RU": Locale(",", " ", "dmy", "Лист1", ("ЛОЖЬ", "ИСТИНА")),
}
_BY_LANGUAGE = {name[:2]: locale for name, locale in reversed(_LOCALES.items())}


def find_locale(name: str) -> Locale:
    locale = _LOCALES.get(name) or _BY_LANGUAGE.get(name)
    if locale is None:
        raise Unmodelled(f"the locale {name!r}; it has {', '.join(_LOCALES)}")
    return locale
