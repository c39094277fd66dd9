"""Generates the JSON Schemas that editors use to complete and check YAML files."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from .models import Model


class _LenientSchema(GenerateJsonSchema):
    """Allows a number where text is expected and "yes" for a boolean, because kitpress accepts both."""

    def str_schema(self, schema: Any) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean", "null"]}

    def bool_schema(self, schema: Any) -> dict[str, Any]:
        return {"enum": ["yes", "no", True, False]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(model: type[Model]) -> bytes:
    schema = {"$schema": _LenientSchema.schema_dialect, **model.model_json_schema(schema_generator=_LenientSchema)}
    return json.dumps(schema, indent=1, ensure_ascii=False).encode() + b"\n"


def with_schema_line(yaml: bytes, schema_file: str) -> bytes:
    """Adds the comment that names the schema, unless the YAML has one or may start with a byte order mark."""
    line = f"# yaml-language-server: $schema={schema_file}\n".encode()
    return yaml if b"yaml-language-server" in yaml or yaml[:1] > b"\x7f" else line + yaml
