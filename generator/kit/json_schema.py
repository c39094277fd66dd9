"""A model's JSON Schema, with which an editor completes and checks a YAML file as it is typed."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from .models import Model


class _LenientSchema(GenerateJsonSchema):
    """An editor reads 2 as a number and yes as text, where kitpress takes either for what the key needs."""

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
    """The YAML, with the line that tells an editor where its schema is."""
    line = f"# yaml-language-server: $schema={schema_file}\n".encode()
    return yaml if b"yaml-language-server" in yaml or yaml[:1] > b"\x7f" else line + yaml
