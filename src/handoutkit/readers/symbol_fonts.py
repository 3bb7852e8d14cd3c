"""What the letters of the fonts Symbol and Wingdings show. In other fonts they mean something else."""

_PRIVATE_USE = 0xF000  # programs often add this to a symbol's code

_SYMBOL = dict(
    zip(
        (*range(0x20, 0x7F), *range(0xA1, 0xE0)),
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
        "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
        strict=True,
    )
)
_SYMBOL |= {0xE5: "∑", 0xF2: "∫"}
_WINGDINGS = {
    **dict(zip(b'!"#JKLlmnopqruv', "✏✂✂☺😐☹●○■☐☐☐☐◆❖", strict=True)),
    **dict(zip(b"\x9f\xa1\xa7\xa8\xab\xd8\xfb\xfc\xfd\xfe", "•○▪☐★➢✗✓☒☑", strict=True)),
    **dict(zip(b"\xdf\xe0\xe1\xe2\xe7\xe8\xe9\xea\xef\xf0\xf3", "←→↑↓←→↑↓⇦⇨⇔", strict=True)),
    **dict(zip(range(0x81, 0x8B), "①②③④⑤⑥⑦⑧⑨⑩", strict=True)),
    **dict(zip(range(0x8C, 0x96), "❶❷❸❹❺❻❼❽❾❿", strict=True)),
}
_TABLES = {
    "symbol": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings2": {0xA3: "☐", 0x50: "✓", 0x52: "☑"},
    "opensymbol": {0xB7: "•", 0xA7: "▪"},
}
_WITHOUT_LETTERS = ("wingdings", "webdings", "dingbats")


def is_dingbat_font(font: str) -> bool:
    return any(name in font.casefold() for name in _WITHOUT_LETTERS)


def symbol_shown(letter: str, font: str) -> str:
    """Nothing, if it is not known."""
    name = font.casefold().replace(" ", "").removesuffix("-regular").removesuffix("mt")
    return _TABLES.get(name, {}).get(ord(letter) % _PRIVATE_USE, "")
