"""Field types and wording that the bundled games' score files and explanations share."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field


def _names(value: Any) -> Any:
    if isinstance(value, str):
        return [name.strip() for name in re.split(r"[,;]", value) if name.strip()]
    return [value] if isinstance(value, int) else value


NameList = Annotated[list[str], BeforeValidator(_names)]
NonNegative = Annotated[int, Field(ge=0)]


def counted(number: int, one: str, many: str = "") -> str:
    """Returns a number with the singular or the plural of an English noun."""
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"
