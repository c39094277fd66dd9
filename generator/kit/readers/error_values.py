"""Recognises the error values of formulas, such as #REF!, in cells that hold them as text."""

import re

# Excel's error values in its languages, then those of LibreOffice and Google Sheets.
_ERRORS = """
    NULL! DIV/0! VALUE! REF! NAME? NUM! N/A SPILL! CALC! FIELD! BLOCKED! CONNECT! BUSY! UNKNOWN! GETTING_DATA ERROR!
    WERT! BEZUG! ZAHL! NV ÜBERLAUF! KALK! NUL! VALEUR! NOM? NOMBRE! EPARS! PROPAGATION! ¡NULO! ¡DIV/0! ¡VALOR! ¡REF!
    ¿NOMBRE? ¡NUM! ¡DESBORDAMIENTO! N/D NULO! VALOR! NOME? NÚM! NOMBRE? NULLO! VALORE! RIF! LEEG! DEEL/0! DELING.DOOR.0!
    WAARDE! VERW! NAAM? GETAL! N/B ZERO! DZIEL/0! ARG! ADR! NAZWA? LICZBA! ПУСТО! ДЕЛ/0! ЗНАЧ! ССЫЛКА! ИМЯ? ЧИСЛО! Н/Д
    SKÄRNING! DIVISION/0! VÄRDEFEL! REFERENS! NAMN? OGILTIGT! SAKNAS! VÆRDI! REFERENCE! NAVN? I/T VERDI! TYHJÄ! JAKO/0!
    ARVO! VIITTAUS! NIMI? LUKU! PUUTTUU! DĚLENÍ_NULOU! HODNOTA! ODKAZ! NÁZEV? ČÍSLO! NENÍ_K_DISPOZICI NULLA! ZÉRÓOSZTÓ!
    ÉRTÉK! HIV! NÉV? SZÁM! HIÁNYZIK BOŞ! SAYI/0! DEĞER! BAŞV! AD? SAYI! YOK ΔΙΑΙΡ./0! ΤΙΜΗ! ΑΝΑΦ! ΟΝΟΜΑ? ΑΡΙΘ! Δ/Υ
"""
_KNOWN = frozenset(_ERRORS.split())
_AFTER_HASH = re.compile(r"#([^\s#0-9a-z][\w/.]*[!?]?)")
# LibreOffice numbers its other errors, as in Err:502. The pattern starts at the colon, which makes a search fast.
_ERROR_NUMBER = re.compile(r":5[0-4][0-9](?!.)")
_ERROR_WORDS = ("Err", "Fehler", "Error", "Errore", "Erro", "Fout", "Błąd", "Ошибка", "エラー", "错误", "錯誤")
_LIKE_AN_ERROR = r"""(?x)
      \#[¡¿]?(?P<name>[^\W\d_][\w/.]{0,24})[!?！？]  # anywhere, as in #名前?
    | ^\#(?P<whole>[^\W\d_][\w/.]{1,24}(?:\ [^\W\d_]{1,12}){0,2}[!?]?)$  # alone, as in #NOT FOUND
    | ^\#{3,}$  # a column that was too narrow
    | ^[^\W\d_]{2,12}\ ?:5[0-4]\d$  # LibreOffice's, as in Chyba:502
    | ^Loading(?:\.{3}|…)$  # a Google Sheets formula that had not finished
    | ^=[A-Z][A-Z.]+\(.*\)$  # a formula that was never evaluated
"""


def error_in(cell: str) -> str:
    """Returns the error value of a formula that a cell's text holds, or an empty string."""
    if _ERROR_NUMBER.search(cell) and cell.rpartition(":")[0].strip() in _ERROR_WORDS:
        return cell
    return next((f"#{name}" for name in _known_errors(cell)), "")


def suspected_error_in(text: str) -> str:
    """Like `error_in`, but also returns what only has an error's shape, in a language that is not listed here.

    This suits a translation, whose source shows whether such text is meant. A #hashtag in lower case does not count.
    """
    found = re.finditer(_LIKE_AN_ERROR, text.strip())
    in_capitals = (each[0] for each in found if not any(map(str.islower, each["name"] or each["whole"] or "")))
    return error_in(text) or next(in_capitals, "")


def may_hold_error(cells: str) -> bool:
    """Tests many cells at once. They are joined with line breaks."""
    return bool(("#" in cells and _known_errors(cells)) or (":" in cells and _ERROR_NUMBER.search(cells)))


def _known_errors(text: str) -> list[str]:
    """An error that has no mark of its own, such as #N/A, may be followed by the end of a sentence."""
    names = dict.fromkeys(_AFTER_HASH.findall(text))
    return [name for each in names for name in (each, each.rstrip(".!?")) if name in _KNOWN]
