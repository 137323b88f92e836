"""The config's JSON Schema, for editors."""

import json

from pydantic.json_schema import GenerateJsonSchema

from pipeline.config.root import Config


def schema_text() -> str:
    schema = {"$schema": GenerateJsonSchema.schema_dialect, **Config.model_json_schema()}
    return json.dumps(schema, indent=2) + "\n"
