"""Pictures written as text: `#` is ink, `.` is blank, letters are colours, `/` ends a row."""

from pipeline.model import BLACK, WHITE, Color, Corner, Picture

INKS = {
    "#": BLACK,
    "R": Color((200, 30, 30), "red"),
    "G": Color((30, 150, 60), "green"),
    "B": Color((30, 60, 200), "blue"),
    **{corner.value: Color(BLACK.rgb, "", corner) for corner in Corner},
}


def picture(text):
    rows = text.split("/")
    used = set(text)
    if used & set("◤◥◣◢") or not used & set(INKS):
        used.add("#")
    symbols = [".", *(symbol for symbol in INKS if symbol in used)]
    palette = (WHITE, *(INKS[symbol] for symbol in symbols[1:]))
    return Picture([[symbols.index(symbol) for symbol in row] for row in rows], palette)
