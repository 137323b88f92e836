"""YAML files and overrides as layers of plain values, each value remembering where it was typed.

Scalars stay text and the settings' types convert them, so `no` and `1984` are good titles.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pipeline.errors import ConfigError
from pipeline.section import ConfigText

MAX_CONFIG_BYTES = 1 << 20
_MAX_VALUES = 200_000  # Aliases can make a small file stand for billions.
_MAX_DEPTH = 20
_NULL = "tag:yaml.org,2002:null"
_NOT_TEXT = re.compile(r"[\ud800-\udfff]")

KeyPath = tuple[str | int, ...]


class Place(NamedTuple):
    file: str
    line: int | None


@dataclass
class Layer:
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[KeyPath, Place] = field(default_factory=dict)
    files: tuple[Path, ...] = ()

    def under(self, top: "Layer") -> "Layer":
        return Layer(
            _merged(self.values, top.values), self.places | top.places, self.files + top.files
        )

    def place_of(self, keys: KeyPath) -> Place | None:
        """The nearest place. Validation may add steps, such as an index for a lone item."""
        known: KeyPath = ()
        for key in keys:
            if (*known, key) in self.places:
                known = (*known, key)
        return self.places.get(known)


def file_layer(path: Path, extending: tuple[Path, ...] = ()) -> Layer:
    """A config file, over all that it extends."""
    own = _Reader(_read(path), str(path), path.parent).layer()
    parents = own.values.pop("extends", None) or []
    base = Layer()
    for name in parents if isinstance(parents, list) else [parents]:
        place = own.places["extends",]
        if not isinstance(name, str):
            raise ConfigError("extends: expected the name of a config file", *place)
        parent = path.parent / name
        if not parent.is_file():
            raise ConfigError(f"extends: no such file: {parent}", *place)
        if parent.resolve() in (chain := (*extending, path.resolve())):
            raise ConfigError(f"extends: {name} leads back to this file", *place)
        base = base.under(file_layer(parent, chain))
    return base.under(replace(own, files=(path,)))


def override_layer(key: str, value: object, origin: str) -> Layer:
    """One dotted key and its value. Paths in it start from the working folder."""
    keys = key.strip().lower().split(".")
    if keys[0] == "extends":
        raise ConfigError("extends works only in a config file", origin)
    for part in reversed(keys[1:]):
        value = {part: value}
    paths = (tuple(keys[: end + 1]) for end in range(len(keys)))
    return Layer({keys[0]: value}, dict.fromkeys(paths, Place(origin, None)))


def assignment_layer(assignment: str) -> Layer:
    """`KEY=VALUE` from the command line. The value is plain text unless it is plainly YAML."""
    origin = f"--set {assignment}"
    key, equals, text = assignment.partition("=")
    if not equals or not key.strip():
        raise ConfigError("expected KEY=VALUE, such as gate.require=unique", origin)
    if _NOT_TEXT.search(text):
        raise ConfigError("the value is not UTF-8 text", f"--set {key}")
    text = text.strip()
    if not (text.startswith(("[", "{", '"', "'")) or text.lower() in ("null", "~")):
        return override_layer(key, text, origin)
    try:
        return override_layer(key, _Reader(text, origin, Path()).value(), origin)
    except ConfigError as error:
        raise ConfigError(error.message, origin) from None


def _merged(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in top.items():
        both = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], value) if both else value
    return merged


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_CONFIG_BYTES + 1)
        if len(data) > MAX_CONFIG_BYTES:
            raise ConfigError("this is past the limit of 1 MiB for a config", path)
        return data.decode("utf-8-sig")
    except OSError as error:
        raise ConfigError(f"cannot read the config: {error.strerror}", path) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ConfigError("this is not UTF-8 text; save the config as UTF-8", path, line) from None


class _Reader:
    def __init__(self, text: str, file: str, folder: Path) -> None:
        # YAML forbids a tab even at the end of a line, where nobody can see it.
        self._text = re.sub(r"[ \t]+(?=\r?$)", "", text, flags=re.MULTILINE)
        self._file = file
        self._folder = folder
        self._places: dict[KeyPath, Place] = {}

    def layer(self) -> Layer:
        values = self.value()
        if not isinstance(values, dict | None):
            raise ConfigError("expected keys and values, such as `output: pack`", self._file, 1)
        return Layer(values or {}, self._places)

    def value(self) -> object:
        try:
            root = yaml.compose(self._text, yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = self._text.count("\n", 0, error.position) + 1
            raise ConfigError(f"not valid YAML: {error.reason}", self._file, line) from None
        except RecursionError:
            raise ConfigError("the YAML is nested too deeply", self._file) from None
        return None if root is None else self._convert(root, ())

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> ConfigError:
        message = ", ".join(filter(None, (error.context, error.problem)))
        if "'\\t'" in message:
            message = "a tab stands where YAML needs spaces"
        elif "mapping values" in message:
            message += "; check the indentation and the line above, and quote text that has a colon"
        line = error.problem_mark.line + 1 if error.problem_mark else None
        return ConfigError(f"not valid YAML: {message}", self._file, line)

    def _note(self, node: yaml.Node, keys: KeyPath) -> Place:
        place = self._places[keys] = Place(self._file, node.start_mark.line + 1)
        if len(self._places) > _MAX_VALUES or len(keys) > _MAX_DEPTH:
            raise ConfigError("the YAML's aliases or nesting make it too large", *place)
        return place

    def _convert(self, node: yaml.Node, keys: KeyPath) -> object:
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self._note(item, (*keys, index))
            return [self._convert(item, (*keys, index)) for index, item in enumerate(node.value)]
        return None if node.tag == _NULL else ConfigText.at(node.value, self._folder)

    def _mapping(self, node: yaml.MappingNode, keys: KeyPath) -> dict[str, object]:
        values = {}
        for key_node, value_node in node.value:
            key = key_node.value.lower() if isinstance(key_node.value, str) else "?"
            first = self._places.get((*keys, key))
            place = self._note(key_node, (*keys, key))
            if first:
                raise ConfigError(f"duplicate key {key!r}; it is also on line {first.line}", *place)
            # A key with nothing after it, such as a section that is all comments, sets nothing.
            if value_node.tag != _NULL or value_node.value:
                values[key] = self._convert(value_node, (*keys, key))
            elif comment := re.compile(r" +(#\w.*)").match(self._text, value_node.end_mark.index):
                value = comment[1].strip()
                raise ConfigError(
                    f'{key}: YAML takes {value} for a comment; write "{value}"', *place
                )
        return values
