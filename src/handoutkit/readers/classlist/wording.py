"""How needs are put into words, in English, German, French and Spanish. The patterns match folded text."""

import re

from handoutkit import names

_JOINER = re.compile(r"[-_\u2010\u2011](?<=\w.)(?=\w)")


def folded(text: str) -> str:
    """In small letters without accents or hyphens: "Groß-Druck" is "gross druck"."""
    text = names.folded(text)
    return text if text.isalnum() else _JOINER.sub(" ", text)


def words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", folded(text)))


def _any(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


_POINTS = r"[1-9]\d(?:[.,]5)?"
_TYPE = _any(r"print\w*|fonts?|type|typeface|text|lettering|cop(?:y|ies)|format|worksheets?")
_TYPE_WORD = _any(
    r"fonts?|print|type|text|arial|verdana|calibri|tahoma|sans|schrift\w*|police|corps|caracteres|letra"
    r"|fuente"
)
_TINT = _any(r"yellow|cream|buff|ivory|blue|green|pink|lilac|purple|peach|orange|gr[ae]y|beige|pastel")
_TINT_ELSEWHERE = _any(r"jaune|creme|bleue?|verte?|rose|beige|amarill[oa]|crema|azul|verde|rosa")
_INK = _any(r"black|white|yellow|navy|blue")
_SMALL_TYPE = r"(?:small|smaller|tiny|fine) (?:print|fonts?|type|text)"
_TABLET = r"(?:an? |the |his |her |their )?(?:ipad|tablet)"
_FONT = r"open ?dyslexic|comic sans|verdana|tahoma|sassoon|century gothic|luciole|lexend"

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
        # A child's own writing may be large too.
        r"(?:^|(?<=needs )|(?<=need )|(?<=prefers )|(?<=use )|(?<=reads )|(?<=requires ))"
        r"(?:larger?|big|bigger) (?:letters|writing)(?! (?!please|only|to|on|for|and)\w)",
        r"(?:print|font|text|type)(?: size)?[ :]+(?:large|larger|big|bigger|xl)",
        r"enlarg\w+(?! (?:tonsil|adenoid|heart|spleen|liver|gland|lymph|thyroid|kidney))|modified large"
        r"|blown up",
        r"(?:(?:can ?not|can'?t|unable to) (?:read|see|manage|access|cope with)"
        r"|struggles (?:with|to read)) (?:small|normal|standard|regular) (?:sized? )?" + _TYPE,
        r"gross ?(?:druck|schrift)\w*|gr(?:o|oe)ss(?:er)?e[rn]? (?:schrift|druck|buchstaben)\w*"
        r"|vergr(?:o|oe)sser\w+",
        r"schrift gr(?:o|oe)sser|(?:gros|grands?) caracteres?|agrandi\w*"
        r"|gross(?:e|es) (?:police|lettres|ecriture)",
        r"grande police|(?:police|caracteres|texte) plus (?:grande?s?|gros\w*)|ecrire (?:plus )?gros",
        r"(?:letras?|fuente(?= m)|texto|impresion) (?:mas |muy )?grandes?|macrotipos?",
        r"(?:letras?|fuente|textos?|copias?|fotocopias?) ampliad[oa]s?|ampliar (?:a|al|la letra|el texto)",
    ),
    # It is only mentioned as a trouble, unless the note says otherwise. "No small print" denies nothing.
    "small-print": _any(
        rf"(?<!can read )(?<!reads )(?<!manages )(?<!fine with )(?<!ok with )(?<!copes with ){_SMALL_TYPE}"
        r"(?! (?:is )?(?:fine|ok))|(?:print|font|text) (?:is )?too small",
        r"kleine[rn]? schrift|kleingedruckt\w*|petits caracteres|letras? pequenas?",
    ),
    "high-contrast": _any(
        r"(?:high|hi|higher|strong|good) ?contrast(?! between| with)",
        r"(?:hohe[rnm]?|starke[rnm]?|hoch) ?kontrast\w*|kontrastreich\w*",
        r"(?:fort|haut|alto) contraste|contraste (?:eleve|fort|renforce|alto)",
    ),
    "dark": r"dark (?:mode|background)|(?:inverted|reversed) colou?rs",
    "colours": _any(
        rf"(?:{_TINT}|colou?red|tinted) (?:paper|background)|{_INK} on (?:black|{_TINT})",
        rf"(?:paper(?: colou?r)?|background(?: colou?r)?|(?:print\w*|cop\w+) on)[ :]+(?:pale "
        rf"|light )?{_TINT}",
        r"schwarz auf gelb|gelb auf schwarz",
        r"(?:gelb|blau|grun|farbig|cremefarben)e[smn]? (?:papier|hintergrund)",
        rf"(?:papier|fond|papel|fondo|noir sur|negro sobre) (?:{_TINT_ELSEWHERE}|de couleur|de color)",
    ),
    "dyslexia-friendly": _any(
        r"dyslexi[ac] ?(?:friendly|font)|(?:double|wider?|extra) (?:line |letter )?spac(?:ed|ing)",
        r"(?:grosse|doppelte)[rn]? zeilenabstand|double interligne|doble espacio",
    ),
    "shape-markers": r"shape ?markers?",
    "bold": r"bold (?:print|text|type|font)|(?:in|needs?) bold|fett ?(?:druck|gedruckt)|en gras|negrita",
    "font": _FONT,
    "a3": r"(?:on|onto|to|auf|din|en|format|formato|needs?|paper|papier|papel) a3"
    r"|a3 (?:paper|cop\w+|size|sheets?|print\w*)",
    "uncontracted": r"uncontracted|(?:grade|g) ?(?:1|one) (?:braille|ueb)"
    r"|(?:braille|ueb) (?:grade|g) ?(?:1|one)",
    "braille": _any(
        r"(?<!louis )(?<!mr )(?<!mrs )(?<!ms )(?<!miss )(?<!dr )"
        r"brail+e?(?:[rds]|ists?|iste|ing|note|schrift|zeile)?",
        r"(?:blinden|punkt)schrift",
    ),
    "tactile": r"tactile (?:diagram|cop|graphic|version)\w*|swell paper|schwellpapier",
    "moon": r"moon type",
    "screen-reader": r"screen ?reader|text to speech|lecteur d'ecran|lector de pantalla",
    "screen": _any(
        r"(?:electronic|digital|audio) (?:cop(?:y|ies)|version|format|text)",
        rf"(?:reads? (?:on|with|from)|works? on|send to) {_TABLET}",
        # A tablet may be medicine, and an iPad a treat.
        rf"(?:needs?|uses?) {_TABLET}(?= ?(?:$|[^\w ])| (?:to|in|and|or|not|instead|only|during|please"
        r"|at all|with (?:zoom|mag|large)\w*|for (?:read|work|class|lesson|all|text|writ|access)\w*)\b)",
        r"(?:liest|arbeitet) (?:am|mit|auf)(?: dem)? (?:ipad|tablet)",
        r"(?:lit sur|lee en)(?: une?| sa| la| el)? (?:ipad|tablet\w*)",
    ),
    "sight": _any(
        r"visual(?:ly)? impair\w+|(?:vision|sight) (?:impair\w+|loss)|(?:low|poor) (?:vision|eyesight|sight)",
        r"partial(?:ly)? sight\w*|(?:registered|legally|is) blind|magnif(?:ier|ying|ication)"
        r"|modified (?:print|paper)s?",
        r"seh(?:behinder|beeintrachtig|schwach|geschadig)\w*|malvoyante?|deficien\w+ visu[ae]l\w*"
        r"|basse vision",
        r"(?:eye ?sight|vision) (?:is )?(?:very )?(?:poor|weak|bad|limited)|resto visual",
        r"sieht (?:sehr )?schlecht",
        rf"(?:can ?not|can'?t|unable to|struggles to) see (?:the )?(?:{_TYPE}|well)|voit (?:tres )?mal",
        r"baja vision|discapacidad visual|(?:trouble|handicap)s? (?:de la fonction )?visuel\w*",
        r"(?:\w*schwerpunkt|forderbedarf|fsp?|spf)[ :(]+(?:\w+(?:,| und) )?sehen|qtvi|sehschadigung",
    ),
    # These name no way to print, but a look may help.
    "condition": _any(
        r"dysle[xk]\w+|dislexi\w+|legasthen\w+|irlen|visual stress|overlays?|colou?r ?blind\w*",
        r"farbenblind\w*|daltoni\w+|nystagmus|albinism|cataracts?|glaucoma|retin(?:itis|opathy)|aniridia",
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
_HANDOUT = _any(
    r"(?:work ?)?sheets?|handouts?|(?:photo)?cop(?:y|ies|ied)|print\w*|resources|materials?|papers|texts?",
    r"arbeitsbla\w+|kopi\w+|texte|supports|documents|fiches|photocopie\w*",
    r"textos?|fichas?|(?:foto)?copias?|examen(?:es)?|materiales",
)
_LARGER = _any(
    r"bigger|larger|gr(?:o|oe)sser|plus (?:gros|grand)\w*|mas grandes?|ampliad[oa]s?|ampliacion",
    r"(?:1[2-9]\d|[23]00) ?%",
)
_SAME_CLAUSE = r"(?: (?!(?:not?|nicht|pas|don't|needn't) )[\w']+){0,4}"
SHORTHAND = {
    "size": _any(
        rf"^{_POINTS} ?(?:points|pts)$|needs {_POINTS}(?=$|[,;]|\.(?!\d)| (?:for|please|or)\b)",
        rf"(?=n){_NOT_A_PLACE}n ?{_POINTS}(?! \d[a-z][a-z]| bus)",
        rf"(?=[sgt][iraz]){_NOT_CLOTHES}(?:size|sz|gr(?:o|oe)sse|taille|tamano)[ :]*"
        r"(?:1[4-9]|2\d|3[026]|48|72)"
        r"(?! (?:shoe|boot|t shirt|shirt|kit|jumper|blazer|feet))",
    ),
    "extra-large": r"^(?:extra|very|x) ?large$",
    "large-print": _any(
        r"m?lp|^(?:large|larger|ampliad[oa]s?|ampliacion)$|fuente grande",
        rf"{_HANDOUT}(?={_SAME_CLAUSE} {_LARGER}(?!\w))|{_LARGER}(?= (?:\w+ ){{0,2}}{_HANDOUT}\b)",
    ),
    "high-contrast": r"^contrast$",
    "dark": r"^inverted$",
    "bold": r"^(?:bold|fett|gras)$",
    "a3": rf"(?=a3){_NOT_A_PLACE}a3",
    "screen": r"^(?:ipad|tablet|tablette|audio|electronic|digital)(?: only| user)?$",
    "screen-reader": r"^(?:jaws|nvda|voiceover)(?: only| user)?$",
    "sight": r"(?:^|(?<=[,;:/(+&])|(?<=[,;:/+&] )|(?<=has )|(?<=and ))c?vi(?= ?(?:$|[,;/()+&-]|support|and))"
    r"|(?:(?:eye ?)?sight|vision|visual) (?:problem|difficult|issue|need)\w*"
    r"|(?:^|(?<=\())(?:vision|sight)(?=$|\))"
    r"|^sehen$|blind(?<!colour blind)(?<!color blind)|aveugle|cieg[oa]|lupe|(?<!\ba )loupe|lupa",
    "condition": r"lrs",
}
# What may be said in passing, as in "Verdana 24, bold".
WITH_A_SIZE = {"font": re.compile(_FONT), "bold": re.compile(r"\b(?<!not )(?<!no )(?:bold|fett|gras)\b")}
LEAST = re.compile(
    r"least|\bmin|or (?:more|larger|bigger|above)|(?:smaller|less) than|too small|\+|moins|menos"
)
COLOUR = re.compile(
    r"\b(?:(?P<black>black|schwarz|noir|negro)|(?P<white>white)|(?P<yellow>yellow|lemon|gelb|jaune|amarill)"
    r"|(?P<cream>cream|crem[ea]|buff|ivory|beige)|(?P<blue>blue|navy|blau|bleu|azul)"
    r"|(?P<green>green|mint|grun|vert|verde)|(?P<pink>pink|ros[ea])|(?P<purple>purple|lilac|lavender)"
    r"|(?P<orange>orange|peach)|(?P<grey>gr[ae]y))"
)
# In the paper column: other words for each colour and shade, and words that name none.
PAPER_WORDS = {
    "white": r"weiss(?:es)?|blanc[ho]?e?",
    "ivory": r"elfenbein|ivoire|marfil",
    "cream": r"crem[ea]|cremefarben(?:es)?",
    "yellow": r"gelb(?:es)?|jaune|amarill[oa]",
    "pink": r"ros[ea]",
    "lilac": r"lila|mauve|violet",
    "blue": r"blau(?:es)?|bleue?|azul",
    "turquoise": r"aqua",
    "green": r"grun(?:es)?|verte?|verde",
    "grey": r"gray|grau(?:es)?|gris",
    "pale": r"hell|clair|clar[oa]|soft|sky|baby",
    "dark": r"dunkel|fonce|oscur[oa]",
}
PAPER_FILLER = re.compile(r"paper|papier|papel|size|sheets?|on|in|and|please|only|plain|matte?")
TINTED = re.compile(r"colou?r(?:ed)?|tint(?:ed)?")

_PRINT = r"(?:font|print|text|type|typeface|point|letter|character|handout|worksheet)s?"
SIZE_TITLE = re.compile(
    rf"\b(?:{_PRINT} ?size|size (?:of |in )?(?:the )?{_PRINT}\b|schrift ?(?:gr(?:o|oe)sse|grad)"
    r"|(?:taille|corps|tamano)(?: \w+){0,3} (?:police|caracteres?|texte|letras?|fuente|texto))"
)
# Under these, a bare number is a size too, though the column may hold other things.
TYPE_TITLE = re.compile(
    rf"{SIZE_TITLE.pattern}|\b(?:font|schrift|police|letra)\b"
    r"|\b(?:print|pt) (?:need|requi|prefer)|\b(?:needs?|required|preferred|minimum|min) (?:print|pt)\b"
    r"|^(?:recommended|minimum|min\.?|reading) size"
)
MEDICINE_TITLE = re.compile(r"medic|medik|health|allerg|gesundheit|sante|salud")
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

_RELATIVE = _any(
    r"mum|mom|mummy|mother|dad|daddy|father|parent|carer|guardian|brother|sister|sibling|twin|aunt|uncle|cousin"
    r"|gran|granny|nan|nana|(?:grand|step ?)(?:ma|pa|d?ad|mum|mother|father|parent)",
    r"mutter|vater|mama|papa|eltern|bruder|schwester|oma|opa|(?:grand )?[mp]ere|maman|frere|soeur",
    r"madre|padre|herman[oa]|abuel[oa]",
)
OTHER_PERSON = rf"(?:{_RELATIVE}s?|teacher|tutor|contact|emergency|doctor)"
ADDRESS_TITLE = re.compile(rf"\b(?:{OTHER_PERSON}|address|street|town|e ?mail|adresse|direccion)\b")
_WHOSE = r"(?:(?:his|her|their|both|the|older|younger|die|der|seine?|ihre?|sa|son|ses|l[ae]|el|sus?) )*"
_IS_OR_HAS = _any(
    r"is|are|has|have|uses?|reads?|needs?|requires?|ist|sind|hat|liest|braucht|est|sont|a|lit|es|tiene|lee"
)
# "Mum is …" is about her. "Mum says …", "Mum wants …" and "Ada and her mum are …" are about the learner.
ABOUT_A_RELATIVE = re.compile(
    rf"(?:(?:^|[.;,:(-] ?){_WHOSE}{_RELATIVE}s?(?: (?:and|und|et|y|&) {_WHOSE}{_RELATIVE})?"
    rf"|\b{_RELATIVE}s?,? who)(?P<verb> {_IS_OR_HAS})?"
    r"(?: (?:an?|both|registered|severely|very|partially|stark|tres|une?))* \(?$"
)
FOR_A_RELATIVE = re.compile(
    rf" (?:(?:letters? |copies |reports? )?(?:home )?(?:for|to) {_WHOSE})?{_RELATIVE}s?(?= ?(?:$|[.;,)]))"
    r"| (?:news)?letters? home"
)
STILL_THE_RELATIVE = re.compile(r",? (?:and|so|und|et|y) (?:\w+ )?|[^.]*\b(?:news)?letters? [\w ]*")
THE_LEARNER_TOO = re.compile(
    r"\b(?:too|also|so (?:is|does|has)|as (?:is|does|has|well)|auch|aussi|tambien)\b"
)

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
