"""Chooses the encoding for a kit's files that are not Unicode."""

import codecs

from ..core.problems import InvalidValue

WESTERN = "cp1252"
# Each Windows code page, with the languages for which it is the default.
_LANGUAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq sr-latn",
    "cp1251": "be bg kk ky mk mn ru sr tt uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he yi",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-hant zh-hk zh-mo zh-tw",
    "gb18030": "zh",
}
_CODE_PAGES = {language: page for page, languages in _LANGUAGES.items() for language in languages.split()}


def code_page_of(language: str) -> str:
    tags = language.lower().replace("_", "-").split("-")
    return _CODE_PAGES.get("-".join(tags[:2])) or _CODE_PAGES.get(tags[0], WESTERN)


def encoding_named(name: str) -> str:
    from charset_normalizer.constant import IANA_SUPPORTED

    try:
        wanted = codecs.lookup(name).name
        return next(each for each in IANA_SUPPORTED if codecs.lookup(each).name == wanted)
    except (LookupError, ValueError, StopIteration):
        hint = "Write it like windows-1250 or shift-jis, or remove it and save the files as UTF-8."
        raise InvalidValue("invalid-encoding", f'"{name}" is not a known encoding.', hint, name) from None
