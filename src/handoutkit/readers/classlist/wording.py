"""How needs are put into words, in English, German, French and Spanish. The patterns match folded text."""

import re
import unicodedata

_ACCENT = re.compile("[\u0300-\u036f\ufe0f]")
_JOINER = re.compile(r"[-_\u2010\u2011](?<=\w.)(?=\w)")


def folded(text: str) -> str:
    """In small letters without accents or hyphens: "Groß-Druck" is "gross druck"."""
    text = text.casefold()
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")
    return text if text.isalnum() else _JOINER.sub(" ", text)


def words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", folded(text)))


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


_POINTS = r"[1-9]\d(?:[.,]5)?"
_TYPE = _any(r"print\w*|fonts?|type|typeface|text|letters|lettering|writing|cop(?:y|ies)|format|worksheets?")
_TYPE_WORD = _any(
    r"fonts?|print|type|text|arial|verdana|calibri|tahoma|sans|schrift\w*|police|corps|caracteres|letra"
    r"|fuente"
)
_TINT = _any(r"yellow|cream|buff|ivory|blue|green|pink|lilac|purple|peach|orange|gr[ae]y|beige|pastel")
_TINT_ELSEWHERE = _any(r"jaune|creme|bleue?|verte?|rose|beige|amarill[oa]|crema|azul|verde|rosa")
_INK = _any(r"black|white|yellow|navy|blue")

# Each kind of need, in words that mean it wherever they stand. A size has its number in the words.
PHRASES = {
    "size": _any(
        rf"(?<![.,/]){_POINTS} ?(?:pt|pkt|punkt)",
        rf"{_POINTS} ?(?:points?|pts|puntos)(?= (?:{_TYPE_WORD}|bold|min|at least|please|or (?:more"
        r"|larger)))",
        rf"{_POINTS} ?point(?! ?\w)",
        rf"(?:needs?|requires?|reads|print\w* (?:at|in)) (?:at least )?{_POINTS} ?(?:points?|pts)(?! ?\w)",
        rf"{_TYPE_WORD}(?: ?size| taille| tamano| bold| of| at| in| de| en| min\w*| at least)*[ :=.]*"
        rf"n?{_POINTS}(?: ?(?:pts?|points?))?(?![/%]| ?(?:pages|copies|words|min|wpm))",
        rf"{_POINTS} (?:size )?(?:font|arial|verdana)",
    ),
    "extra-large": rf"(?:extra|very|x) ?large {_TYPE}",
    "giant": rf"giant {_TYPE}",
    "large-print": _any(
        rf"(?:larger?|lge?|lrg|big|bigger|increased?) ?(?:bold |size |sized )?{_TYPE}",
        r"(?:print|font|text|type)(?: size)?[ :]+(?:large|larger|big|bigger|xl)",
        r"enlarg\w+(?! (?:tonsil|adenoid|heart|spleen|liver|gland|lymph|thyroid|kidney))|modified large"
        r"|blown up",
        r"(?:(?:can ?not|can'?t|unable to) (?:read|see)|struggles (?:with|to read)) (?:small|normal"
        r"|standard) " + _TYPE,
        r"gross ?(?:druck|schrift)\w*|gr(?:o|oe)ss(?:er)?e[rn]? (?:schrift|druck|buchstaben)\w*"
        r"|vergr(?:o|oe)sser\w+",
        r"schrift gr(?:o|oe)sser|(?:gros|grands?) caracteres?|agrandi\w*"
        r"|gross(?:e|es) (?:police|lettres|ecriture)",
        r"grande police|(?:police|caracteres|texte) plus (?:grande?s?|gros\w*)|ecrire (?:plus )?gros",
        r"(?:letras?|fuente|texto|impresion) (?:mas |muy )?grandes?|macrotipos?",
        r"(?:letras?|fuente|textos?|copias?|fotocopias?) ampliad[oa]s?|ampliar (?:a|al|la letra|el texto)",
    ),
    "colours": _any(
        r"(?:high|hi|higher|strong|good) ?contrast|dark (?:mode|background)|(?:inverted|reversed) colou?rs",
        rf"(?:{_TINT}|colou?red|tinted) (?:paper|background)|{_INK} on (?:black|{_TINT})",
        rf"(?:paper(?: colou?r)?|background(?: colou?r)?|(?:print\w*|cop\w+) on)[ :]+(?:pale "
        rf"|light )?{_TINT}",
        r"(?:hohe[rnm]?|starke[rnm]?|hoch) ?kontrast\w*|kontrastreich\w*|schwarz auf gelb|gelb auf schwarz",
        r"(?:gelb|blau|grun|farbig|cremefarben)e[smn]? (?:papier|hintergrund)",
        r"(?:fort|haut|alto) contraste|contraste (?:eleve|fort|renforce|alto)",
        rf"(?:papier|fond|papel|fondo|noir sur|negro sobre) (?:{_TINT_ELSEWHERE}|de couleur|de color)",
    ),
    "dyslexia-friendly": _any(
        r"dyslexi[ac] ?(?:friendly|font)|(?:double|wider?|extra) (?:line |letter )?spac(?:ed|ing)",
        r"(?:grosse|doppelte)[rn]? zeilenabstand|double interligne|doble espacio",
    ),
    "shape-markers": r"shape ?markers?",
    "bold": r"bold (?:print|text|type|font)|(?:in|needs?) bold|fett ?(?:druck|gedruckt)|en gras|negrita",
    "font": r"open ?dyslexic|comic sans|verdana|tahoma|sassoon|century gothic|luciole|lexend",
    "a3": r"(?:on|onto|to|auf|din|en|format|formato|needs?|paper|papier|papel) a3"
    r"|a3 (?:paper|cop\w+|size|sheets?|print\w*)",
    "braille": r"brail+e?\w*|(?:blinden|punkt)schrift|tactile (?:diagram|cop|graphic|version)\w*|moon type",
    "screen": _any(
        r"screen ?reader|text to speech|(?:electronic|digital|audio) (?:cop(?:y|ies)|version|format|text)",
        r"(?:needs?|uses?|reads? (?:on|with|from)|works? on|send to) (?:an? |the |his |her |their )?(?:ipad"
        r"|tablet)",
        r"(?:liest|arbeitet) (?:am|mit|auf)(?: dem)? (?:ipad|tablet)|lecteur d'ecran|lector de pantalla",
        r"(?:lit sur|lee en)(?: une?| sa| la| el)? (?:ipad|tablet\w*)",
    ),
    "sight": _any(
        r"visual(?:ly)? impair\w+|(?:vision|sight) (?:impair\w+|loss)|(?:low|poor) (?:vision|eyesight|sight)",
        r"partial(?:ly)? sight\w*|(?:registered|legally|is) blind|magnif(?:ier|ying|ication)"
        r"|modified (?:print|paper)s?",
        r"seh(?:behinder|beeintrachtig|schwach|geschadig)\w*|malvoyante?|deficien\w+ visu[ae]l\w*"
        r"|basse vision",
        r"baja vision|discapacidad visual",
    ),
    # These name no way to print, but a look may help.
    "condition": _any(
        r"dysle[xk]\w+|dislexi\w+|legasthen\w+|irlen|visual stress|overlays?|colou?r ?blind\w*",
        r"farbenblind\w*|daltoni\w+|nystagmus|albinism",
    ),
}

# Short ways, which mean a need only among notes. Elsewhere N24 is a room, and LP is someone's initials.
_NOT_A_PLACE = "".join(
    f"(?<!{word} )"
    for word in (
        "room",
        "raum",
        "salle",
        "aula",
        "bus",
        "seat",
        "desk",
        "set",
        "group",
        "class",
        "locker",
        "the",
    )
)
_NOT_CLOTHES = "".join(
    f"(?<!{word} )" for word in ("shoe", "shirt", "kit", "boot", "jumper", "blazer", "uniform")
)
SHORTHAND = {
    "size": _any(
        rf"^{_POINTS} ?(?:points|pts)$|needs {_POINTS}$",
        rf"(?=n){_NOT_A_PLACE}n ?{_POINTS}(?! \d[a-z][a-z]| bus)",
        rf"(?=[sgt][iraz]){_NOT_CLOTHES}(?:size|sz|gr(?:o|oe)sse|taille|tamano)[ :]*"
        r"(?:1[4-9]|2\d|3[026]|48|72)"
        r"(?! (?:shoe|boot|t shirt|shirt|kit|jumper|blazer|feet))",
    ),
    "extra-large": r"^(?:extra|very) ?large$",
    "large-print": r"m?lp|^(?:large|larger)$|ampliad[oa]s?",
    "colours": r"^(?:contrast|inverted)$",
    "bold": r"^(?:bold|fett|gras)$",
    "a3": rf"(?=a3){_NOT_A_PLACE}a3",
    "screen": r"^(?:ipad|tablet|tablette|audio|electronic|digital|jaws|nvda|voiceover)(?: only| user)?$",
    "sight": r"^vi$|blind(?<!colour blind)(?<!color blind)|aveugle|cieg[oa]|lupe|loupe|lupa",
    "condition": r"lrs",
}
NOTES_TITLE = re.compile(
    r"^$|\b(?:note|comment|remark|info|detail|other|misc|extra|additional|support|sen|special|need|access"
    r"|arrange"
    r"|adjust|adapt|accommod|modif|provision|require|prefer|medi(?:um|a)\b|print|font|text|handout"
    r"|worksheet|material"
    r"|vision|visual|sight|iep|ehcp|504|aids?\b|reads\b|reading (?:format|medium)|exam (?:paper|format)"
    r"|bemerk|anmerk|notiz|hinweis|kommentar|sonstig|forder|nachteil|bedarf|besonder|gr(?:o|oe)sse$"
    r"|remarque|observa|besoin|amenage|taille$|nota|comentario|necesidad|apoyo|tamano$)"
)
# A team may be called Giant, and a T-shirt be extra large.
UNRELATED_TITLE = re.compile(
    r"\b(?:house|team|table|hair|eyes?|name|parent|book|shirt|tshirt|kit|uniform|clothing|jumper|hoodie)\b"
)
MARKS_TITLE = re.compile(r"\b(?:points|pts|marks?|scores?|merits?|totals?|quiz|test|grade|punkte|puntos)\b")

DENIED_BEFORE = re.compile(
    _any(
        r"\b(?:no|not|non|kein\w*|nicht|ni|pas d[e']|pas besoin d[e']|plus besoin d[e']|no need (?:for|of"
        r"|to))",
        r"(?:\bnot|n't|\bno longer|\bnever|\bdoesnt|\bno) (?:needs?|requires?|uses?|wants?|necesita"
        r"|requiere|usa)",
        r"^(?:without|ohne|sans|sin)",
    )
    + r" ?(?:an? |any )?$"
)
DENIED_AFTER = re.compile(
    r"[ :=?-]*(?:is |are |ist |n'est )?"
    + _any(
        r"(?:not|no longer) (?:needed|required|necessary|wanted)"
        r"|nicht (?:mehr )?(?:notig|erforderlich|benotigt)",
        r"(?:pas|plus|non) necessaires?|no (?:es )?necesari[oa]|(?:no|nein|non|n/a|none) ?(?:$|[.,;)])",
    )
)
