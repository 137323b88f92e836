"""JSON read into typed values, with errors that name the line or the key."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from pipeline.errors import InputError
from pipeline.formats.limits import MAX_CONTAINERS
from pipeline.formats.text import decode

T = TypeVar("T")

# Stopping at the first fault keeps a list of a million bad items from costing a million errors.
Items = Annotated[list[T], Field(fail_fast=True)]


def load_json(data: bytes) -> Any:
    # An empty list takes 30 times the memory of its text, and millions compress to nothing.
    if data.count(b"[") + data.count(b"{") > MAX_CONTAINERS:
        raise InputError(f"the JSON is past the limit of {MAX_CONTAINERS:,} lists and objects")
    try:
        return from_json(decode(data), allow_inf_nan=False)
    except ValueError as error:
        place = re.search(r" at line (\d+)", str(error))
        raise InputError(f"not valid JSON: {error}", line=place and int(place[1])) from None


def checked(shape: TypeAdapter[T], value: object, name: str) -> T:
    """The value, once it is known to have the shape."""
    try:
        return shape.validate_python(value, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        place = f"{key} in {name}" if key else name
        raise InputError(f"{place}: {first['msg'][0].lower()}{first['msg'][1:]}") from None
