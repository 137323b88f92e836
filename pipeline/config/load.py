"""A validated config, or every complaint about it at once."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from re import findall
from typing import get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pipeline.config.layers import KeyPath, Layer, assignment_layer, file_layer, override_layer
from pipeline.config.root import Config
from pipeline.errors import ConfigError
from pipeline.section import Section

PROJECT_CONFIG = "gridpress.yaml"

Overrides = Sequence[str] | Mapping[str, object]
"""`KEY=VALUE` texts from the command line, or values by dotted key."""

_MAX_COMPLAINTS = 20
_EXPECTED = {
    "bool": "expected true or false",
    "int": "expected a whole number",
    "float": "expected a number",
    "string": "expected text",
    "path": "expected a path",
    "model": "expected keys and values",
}


def load_config(path: Path | None = None, overrides: Overrides = ()) -> Config:
    """The defaults, under the file, under the overrides."""
    layers = [Layer({"output": path.parent / "output"}), file_layer(path)] if path else []
    if isinstance(overrides, Mapping):
        layers += [override_layer(key, value, "settings") for key, value in overrides.items()]
    else:
        layers += map(assignment_layer, overrides)
    merged = reduce(Layer.under, layers, Layer())
    try:
        # From here on, `extends` lists every file that was read, so that they can be watched.
        return Config.model_validate(merged.values | {"extends": merged.files})
    except ValidationError as invalid:
        first, *rest = (_complaint(error, merged) for error in invalid.errors()[:_MAX_COMPLAINTS])
        message = "\n".join([first.message, *map(str, rest)])
        raise ConfigError(message, first.path, first.line) from None


def sections(
    section: type[Section] = Config, keys: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], type[Section]]]:
    """Every section, after the keys that lead to it."""
    yield keys, section
    for name, field in section.model_fields.items():
        if inner := _section_in(field.annotation):
            yield from sections(inner, (*keys, name))


def _section_in(annotation: object) -> type[Section] | None:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)


def _complaint(error: ErrorDetails, layer: Layer) -> ConfigError:
    keys: KeyPath = error["loc"]
    names = tuple(key for key in keys if isinstance(key, str))
    value = error["input"]
    if error["type"] == "extra_forbidden":
        message = f"unknown key {'.'.join(names)!r}; {_nearest_key(names)}"
    else:
        problem = _EXPECTED.get(error["type"].split("_")[0]) or error["msg"]
        problem = problem.removeprefix("Value error, ").replace("Input should be", "expected")
        if isinstance(value, str | int | float | None):
            problem += f", not {'null' if value is None else repr(value)}"
        if error["type"] == "literal_error":
            choices = findall(r"'([^']*)'", error["ctx"]["expected"])
            problem += "".join(
                f"; did you mean {near!r}?" for near in get_close_matches(str(value), choices, 1)
            )
        message = f"{'.'.join(names)}: {problem}"
    return ConfigError(message, *(layer.place_of(keys) or (None, None)))


def _nearest_key(names: tuple[str, ...]) -> str:
    by_keys = dict(sections())
    *parents, name = names
    siblings = list(by_keys.get(tuple(parents), Config).model_fields)
    elsewhere = [(*keys, name) for keys, section in by_keys.items() if name in section.model_fields]
    near = get_close_matches(name, siblings, 1, cutoff=0.8 if elsewhere else 0.5)
    if near or elsewhere:
        return f"did you mean {'.'.join([*parents, *near] if near else elsewhere[0])!r}?"
    return f"the keys there are {', '.join(siblings)}"
