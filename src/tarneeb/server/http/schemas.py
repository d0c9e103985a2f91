"""JSON Schemas of messages, for the OpenAPI document and for the page's generated types."""

from collections.abc import Iterable
from typing import Any

from msgspec.json import schema_components
from pydantic import TypeAdapter

from tarneeb.records.views import RulesJson, ViewJson
from tarneeb.rules.games import PRESETS
from tarneeb.rules.view import View

Schema = dict[str, Any]


def schemas_of(types: Iterable[Any], prefix: str) -> tuple[list[Schema], dict[str, Schema]]:
    """A schema for each type, and those that they refer to as `prefix` and a name."""
    # msgspec allows no union of dataclasses, which `Rules` is, so pydantic describes the view.
    view = TypeAdapter(View).json_schema(ref_template=prefix + "{model}")
    named: dict[str, Schema] = view.pop("$defs") | {"View": view}
    for rules in PRESETS.values():
        named[type(rules).__name__]["required"] = list(rules.to_json())
    for schema in named.values():
        schema["description"] = schema["description"].partition("\n\n")[0]
        for field in schema["properties"].values():
            field.pop("title", None)
    special: dict[type, Schema] = {
        ViewJson: {"$ref": prefix + "View"},
        RulesJson: view["properties"]["rules"],
    }
    schemas, structs = schema_components(
        types, ref_template=prefix + "{name}", schema_hook=lambda kind: dict(special[kind])
    )
    return list(schemas), structs | named
