"""What the characters of Symbol and Wingdings are in Unicode. In any other font they would be letters."""

UNKNOWN = "�"
_PRIVATE_AREA = 0xF000  # Office may store them this much higher

_SYMBOL = dict(enumerate(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_", 0x20))
_SYMBOL |= dict(enumerate("‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼", 0x60))
_SYMBOL |= dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑", 0xA0))
_SYMBOL |= {0xF1: "⟩", 0xF2: "∫"}

_WINGDINGS = dict(enumerate(" ✏✂✁", 0x20)) | {0x26: "📖", 0x28: "☎", 0x2A: "✉", 0x36: "⌛", 0x37: "⌨"}
_WINGDINGS |= dict(enumerate("✍✍✌👌👍👎☜☞☝☟✋☺😐☹💣☠⚐⚑✈☼💧❄", 0x3F))
_WINGDINGS |= dict(enumerate("●❍■□□❑❒⬧⧫◆❖⬥⌧", 0x6C))
_WINGDINGS |= dict(enumerate("⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿", 0x80))
_WINGDINGS |= dict(enumerate("·•▪○○○◉◎○▪◻▲✦★✶✴✹✵", 0x9E))
_WINGDINGS |= {0xD7: "◄", 0xD8: "➢", 0xD9: "▲", 0xDA: "▼"}
_WINGDINGS |= dict(enumerate("←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⇔⇕⇖⇗⇙⇘▭▫✗✓☒☑", 0xDF))

_FONTS = {
    "symbol": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings 2": {0x20: " ", 0x4F: "✗", 0x50: "✓", 0x52: "☑", 0x53: "☒", 0x54: "☒", 0x97: "•", 0xA3: "☐"},
    "wingdings 3": {0x20: " "} | dict(enumerate("←→↑↓", 0x21)) | dict(enumerate("▲▼△▽◀▶◁▷", 0x70)),
    "webdings": {0x20: " ", 0x61: "✓", 0x63: "☐", 0x72: "✗"},
}


def in_unicode(text: str, font: str, symbol_font: str = "") -> str:
    """`symbol_font` is only for characters in the private area."""
    own = _FONTS.get(font.lower())
    if own is None and text.isascii():
        return text
    private = _FONTS.get(symbol_font.lower(), own or {})

    def read(character: str) -> str:
        code = ord(character)
        if 0 <= code - _PRIVATE_AREA <= 0xFF:
            return private.get(code - _PRIVATE_AREA, UNKNOWN)
        return own.get(code, UNKNOWN) if own and code <= 0xFF and not character.isspace() else character

    return "".join(map(read, text))
