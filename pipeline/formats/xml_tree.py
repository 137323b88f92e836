"""XML parsed without its DTD, the network, or entities of the file's own making."""

import re
from html.entities import html5

from lxml import etree

from pipeline.errors import InputError

Element = etree._Element

# The tree takes some 30 times the memory of the text, so this is what bounds it.
MAX_TAGS = 1_000_000

_MARKUP = re.compile(rb"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|<!ENTITY|&(\w{1,32};)")
_OWN_ENTITIES = "the file declares XML entities of its own, which are refused"


def parse_xml(data: bytes) -> Element:
    """The root element, with names in lower case and HTML's named entities resolved."""

    def resolved(found: re.Match[bytes]) -> bytes:
        if found[0] == b"<!ENTITY":
            raise InputError(_OWN_ENTITIES, line=data.count(b"\n", 0, found.start()) + 1)
        if found[1] is None:
            return found[0]
        if (text := html5.get(found[1].decode())) is None:
            line = data.count(b"\n", 0, found.start()) + 1
            raise InputError(f"unknown entity {found[0].decode()}", line=line)
        return b"".join(b"&#%d;" % ord(character) for character in text)

    if data.count(b"<") > MAX_TAGS:
        raise InputError(f"the file is past the limit of {MAX_TAGS:,} XML tags")
    text = _MARKUP.sub(resolved, data)
    # XML allows nothing before its declaration; moving blank lines after it keeps line numbers.
    text = re.sub(rb"\A(\xef\xbb\xbf)?(\s+)(<\?xml[^>]*>)", rb"\3\2", text)
    parser = etree.XMLParser(
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(text, parser)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+$", "", " ".join(str(error.msg).split()))
        raise InputError(f"not valid XML: {cause}", line=error.lineno or None) from None
    for element in root.iter():
        if not isinstance(element.tag, str):
            raise InputError(_OWN_ENTITIES, line=line_of(element))
        if not element.tag.isalpha() or not element.tag.islower():
            element.tag = re.sub(r"\W", "_", element.tag.rpartition("}")[2].lower(), flags=re.ASCII)
    return root


def line_of(element: Element) -> int | None:
    line: object = element.sourceline
    return line if isinstance(line, int) else None


def attribute(element: Element, name: str, default: str = "") -> str:
    return next((str(value) for key, value in element.items() if key.lower() == name), default)


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(map(str, element.itertext())).strip()


def escaped(text: str) -> str:
    """Text for an element or a quoted attribute, less the characters that XML cannot hold."""
    text = re.sub("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)
    names = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\r": "&#13;"}
    return re.sub('[&<>"\r]', lambda found: names[found[0]], text)
