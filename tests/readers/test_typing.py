"""What a teacher types as in an e-mail comes out as typed, and real Markdown keeps its meaning."""

import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image

from handoutkit import HandoutError
from handoutkit.content import nodes
from handoutkit.content.nodes import Emphasis
from handoutkit.readers.activity.reader import parse_activity

OPENING = "# Player page: Try it\n\n"
TAGS = {Emphasis.STRONG: "b", Emphasis.STRESS: "i", Emphasis.CODE: "c"}
LONG = "This line is long enough to have been wrapped by an editor"


def read(typed, folder=Path()):
    return parse_activity(OPENING + typed + "\n", folder / "sheet.md")


def tagged(inlines):
    """‹b:bold›, ‹i:stressed›, ‹c:code›, ‹address:link› and ‹picture:description›."""
    parts = []
    for inline in inlines:
        if isinstance(inline, nodes.Picture):
            parts.append(f"‹picture:{inline.alt}›")
        elif isinstance(inline, nodes.Gap | nodes.Equation):
            parts.append(inline.text if isinstance(inline, nodes.Gap) else f"‹maths:{inline.text}›")
        else:
            tag = "".join(tag for kind, tag in TAGS.items() if kind in inline.emphasis)
            tag += getattr(inline, "link", "")
            parts.append(f"‹{tag}:{inline.text}›" if tag else inline.text)
    return "".join(parts)


def shown(blocks):
    """A string for each block. A list's markers are in ⟦ ⟧, and what an item holds is indented."""
    for block in blocks:
        match block:
            case nodes.Passage(inlines, kind):
                yield ("" if kind == "text" else f"⟦{kind}⟧") + tagged(inlines)
            case nodes.Heading(_, inlines):
                yield "⟦heading⟧" + tagged(inlines)
            case nodes.ItemList(start, items, numerals):
                for index, item in enumerate(items):
                    first, *others = shown(item)
                    yield f"⟦{'•' if start is None else numerals.label(start + index)}⟧{first}"
                    yield from (f"  {other}" for other in others)
            case nodes.DataTable(header, rows):
                yield from ("⟦row⟧" + "¦".join(map(tagged, row)) for row in (header, *rows))
            case nodes.CutOuts(_, labels):
                yield "⟦cards⟧" + "¦".join(map(tagged, labels))
            case nodes.WritingLines():
                yield "⟦line⟧"


def printed(typed, folder=Path()):
    activity = read(typed, folder)
    assert (activity.warnings, activity.teacher_pages) == ((), ())
    return list(shown(activity.player_pages[0].blocks))


AS_TYPED = r"""
A (___) has a (___).
Is it "__" or "__"?
Put (_) or (_) in [__] and [__].
Count on: 2, _, _, 8, __, __.
___,___ and ___/___
c_t, d_g and b__k
_at, ca_ and _og
_en and pi_
_omme, lapi_
la _omme, le lapi_
_aus,Hun_
_OUSE - GARDE_
_omme (apple), lapi_ (rabbit)
_omme et lapi_ et _ouris
__ing, jump__
___ing and walk___
_4 + 3_ = 59
_+_=10
_ _ _ _ _
my_long_name and x_1 + x_2
3*4*5
5 * 3 * 2
a*b*c
a*b + c*d
x**2 + y**2
2**3**2
10**-3 and 10**-6
(a+b)*(c+d)*(e+f)
2*(x+1) and (y-1)*3
(4)*5 and 2*-3
4*_=8 and _*3=9
area = pi*r*r
length*width*height
2.5*x*y
h*t and c*p
She got an A* and he got an A*.
Type *.* or *.png
Mark it (*) or (*).
Press "*" then "*".
/* one */ and /* two */
*****
* * * * *
- - - - -
Save it in D:\maths\_new\*.doc
Open C:\My Files\*.png or E:\
Go to \\school\shared\
The "\" key, or (\)
/\/\/\
I don`t and you can`t.
#1 is the best
#BeKind
#FF0000
# of legs: ___
(_at) and (ca_)
2 *3 and 4* 5
Open maths\*.txt
> 5
>5
>= 12
> -3
>>> print(1)
>
- 3 + 4
- 3 + 4 = ____
- 6 is below zero
+ 2
* 4
-
+
==========
[1]: a footnote
[2 + 3](4) and [x](y)
&copy; &amp; &#169;
~5 to ~8, ~~or so~~
~~~~~~~~~~~~
~~~ Well done ~~~
<x> and <your name> and <ratio:3> and 3 < 4 > 2
See http://example.org/_a_/b_c
A. Lincoln was tall.
250000. That is a lot.
$____ + $____ and 2^3
"""


@pytest.mark.parametrize("typed", AS_TYPED.strip().splitlines())
def test_a_line_comes_out_as_typed_wherever_it_stands(typed):
    assert printed(typed) == [typed]
    assert printed(f"Look at these, please.\n{typed}\nGo on.") == [f"Look at these, please.\n{typed}\nGo on."]
    assert printed(f"| One |\n|---|\n| {typed} |")[1] == f"⟦row⟧{typed}"
    assert printed(f"a) {typed}\nb) {typed}") == [f"⟦a)⟧{typed}", f"⟦b)⟧{typed}"] or "below" in typed


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("*one* **two** ***three*** _four_ __five__", "‹i:one› ‹b:two› ‹bi:three› ‹i:four› ‹b:five›"),
        ("b**oa**t, **c**at, walk**ed**, un*believ*able", "b‹b:oa›t, ‹b:c›at, walk‹b:ed›, un‹i:believ›able"),
        ("**4**5 and 4**5**", "‹b:4›5 and 4‹b:5›"),
        ("**Work out 2**3 now**", "‹b:Work out 2**3 now›"),
        ("*Find a*b and 2*3*", "‹i:Find a*b and 2*3›"),
        ("**Name:**____ and **____**", "‹b:Name:›____ and ____"),
        ("_Fill in_ the (____)", "‹i:Fill in› the (____)"),
        ("_yes, please_ and _ant, bee, fly_", "‹i:yes, please› and ‹i:ant, bee, fly›"),
        ("_Paris, Texas_", "‹i:Paris, Texas›"),
        ("_do not_ go, _is it_", "‹i:do not› go, ‹i:is it›"),
        ('("**yes**") and **+** and *"so"*', '("‹b:yes›") and ‹b:+› and ‹i:"so"›'),
        ("这是*重要*的", "这是‹i:重要›的"),
        (r"\*no\* 5 \* 3 \_ \\ C:\\Users\\me", r"*no* 5 * 3 _ \ C:\Users\me"),
        (r"\# of legs", "# of legs"),
        (r"**C:\new\*.txt**", r"‹b:C:\new\*.txt›"),
        ("`a*b*` and `` ` `` and `<!-- x -->`", "‹c:a*b*› and ‹c:`› and ‹c:<!-- x -->›"),
        ('[a *b*](https://x.org/a_(b) "Title")', "‹https://x.org/a_(b):a ›‹ihttps://x.org/a_(b):b›"),
        ("<https://x.org> [notes](notes.html)", "‹https://x.org:https://x.org› notes (notes.html)"),
        ("> Wise words", "⟦quote⟧Wise words"),
        ("> > > Deep words", "⟦quote⟧Deep words"),
        ("> 2 + 2 = 4", "⟦quote⟧2 + 2 = 4"),
        ("What wins?\n----------", "⟦heading⟧What wins?"),
        ("1984\n----", "⟦heading⟧1984"),
        ("    for x in y:\n        print(x)", "⟦code⟧for x in y:\n    print(x)"),
        ("- one thing", "⟦•⟧one thing"),
        ("________", "⟦line⟧"),
    ],
)
def test_real_markdown_keeps_its_meaning(typed, result):
    assert printed(typed) == [result]


def test_a_page_that_asks_for_missing_letters_keeps_its_underscores():
    assert printed("Write the missing letters.\n\n_pple and banan_, _a_")[1] == "_pple and banan_, _a_"


@pytest.mark.parametrize("typed", ["Le _apin mange la carott_.", "_aiso_, _ouri_"])
def test_a_page_that_asks_to_complete_words_keeps_its_underscores(typed):
    assert printed(f"Complète les mots.\n\n{typed}")[1] == typed


def test_stress_that_may_be_two_gaps_gets_a_warning():
    (warning,) = read("Look.\nWalk _slowly, quietly_ to the door.").warnings
    assert (warning.line, "_slowly, quietly_" in warning.message) == (4, True)


@pytest.mark.parametrize(
    "typed",
    ["- 3 + 4\n- 5 + 6", "- 3 + 4 = ___\n\n- 1 - 2 = ___", "- 5 °C\n- 12 °C", "- x + 2\n- 2y", "- 7\n- 2.5"],
)
def test_signs_that_are_printed_as_bullets_get_one_warning(typed):
    (warning,) = read(f"Look.\n\n{typed}").warnings
    assert (warning.line, "bullet" in warning.message) == (5, True)


@pytest.mark.parametrize("typed", ["> 5 is true of which numbers?", "> means greater than"])
def test_a_sign_that_may_be_a_quotation_gets_a_warning(typed):
    (warning,) = read(f"Look.\n\n{typed}").warnings
    assert (warning.line, "not printed" in warning.message) == (5, True)
    assert printed(f"\\{typed}") == [typed]


@pytest.mark.parametrize(
    "typed",
    [
        "  23\n+ 45\n----",
        "  70\n- 12\n====\n  58",
        " 12\nx 3\n___\n\n",
        "3\n--\n4",
        "12 + 7\n======",
        " 9\n- 4",
    ],
)
def test_a_column_sum_keeps_its_columns_and_its_line(typed):
    assert printed(f"Work it out:\n{typed}\n\nNext") == ["Work it out:", f"⟦code⟧{typed.rstrip()}", "Next"]


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("a) owl\nb) bat\nc) bee", ["⟦a)⟧owl", "⟦b)⟧bat", "⟦c)⟧bee"]),
        ("Which?\nA. owl\nB. bat\nSay why.", ["Which?", "⟦A.⟧owl", "⟦B.⟧bat", "Say why."]),
        ("\t(a) owl\n\t(b) bat\n\t(d) bee", ["⟦(a)⟧owl", "⟦(b)⟧bat", "⟦(d)⟧bee"]),
        ("i. owl\nii. bat\niii. bee\niv. ant", ["⟦i.⟧owl", "⟦ii.⟧bat", "⟦iii.⟧bee", "⟦iv.⟧ant"]),
        ("h) owl\ni) bat\nj) bee", ["⟦h)⟧owl", "⟦i)⟧bat", "⟦j)⟧bee"]),
        ("(1) owl\n(2) bat", ["⟦(1)⟧owl", "⟦(2)⟧bat"]),
        ("a) Fly\ni) owl\nii) bat\nb) Swim", ["⟦a)⟧Fly", "  ⟦i)⟧owl", "  ⟦ii)⟧bat", "⟦b)⟧Swim"]),
        ("1. Who?\na) owl\nb) bat\n1. Why?", ["⟦1.⟧Who?", "  ⟦a)⟧owl", "  ⟦b)⟧bat", "⟦2.⟧Why?"]),
        ("1. Who?\n\na) owl\nb) bat\n\n2. Why?", ["⟦1.⟧Who?", "  ⟦a)⟧owl", "  ⟦b)⟧bat", "⟦2.⟧Why?"]),
        ("a) owl    b) bat\nc) bee    d) ant", ["a) owl\nb) bat\nc) bee\nd) ant"]),
        ("3. three\n6. six\n7. seven\n1. one", ["⟦3.⟧three", "⟦6.⟧six", "⟦7.⟧seven", "⟦1.⟧one"]),
        ("1) owl\n1) bat\n1) bee", ["⟦1)⟧owl", "⟦2)⟧bat", "⟦3)⟧bee"]),
        ("1. owl\n2. bat\n2. bee", ["⟦1.⟧owl", "⟦2.⟧bat", "⟦2.⟧bee"]),
        ("3. go\n2. go\n1. go\n0. off", ["⟦3.⟧go", "⟦2.⟧go", "⟦1.⟧go", "⟦0.⟧off"]),
        ("Dates\n1066. Hastings\n1215. Runnymede", ["Dates", "⟦1066.⟧Hastings", "⟦1215.⟧Runnymede"]),
        ("007. Bond", ["⟦007.⟧Bond"]),
        ("1. ______\n2. 1990.\n3. - 4", ["⟦1.⟧______", "⟦2.⟧1990.", "⟦3.⟧- 4"]),
        ("* 3 + 4\n* 5 + 6", ["⟦•⟧3 + 4", "⟦•⟧5 + 6"]),
        ("-3 + 4\n-5 + 6", ["-3 + 4\n-5 + 6"]),
        ("- -3 + 4\n- 5 + 6", ["⟦•⟧-3 + 4", "⟦•⟧5 + 6"]),
        ("- 2 dice\n- 10 cm", ["⟦•⟧2 dice", "⟦•⟧10 cm"]),
        ("- 1066\n- 1215", ["⟦•⟧1066", "⟦•⟧1215"]),
        ("You need:\n\n- 2 dice", ["You need:", "⟦•⟧2 dice"]),
        ("+ 2\n- 3\n- 4", ["+ 2\n- 3\n- 4"]),
        ("> is more\n< is less", ["> is more\n< is less"]),
        ("|x| = 3\n|y| = 4", ["|x| = 3\n|y| = 4"]),
        ("\tOnce there was a **fox**.", ["Once there was a ‹b:fox›."]),
        ("> 5\n>\n> is odd", ["⟦quote⟧5", "⟦quote⟧is odd"]),
        ("## Press #\n\n## Go ##", ["⟦heading⟧Press #", "⟦heading⟧Go"]),
        (f"{LONG}\nA: owl\nB: bat", [f"{LONG}\nA: owl\nB: bat"]),
        ("Why?\n--------------------", ["Why?", "⟦line⟧"]),
        ("One\n\n---\n\n* * *\n\nTwo", ["One", "Two"]),
    ],
)
def test_lists_and_lines_are_as_typed(typed, result):
    assert printed(typed) == result


@pytest.mark.parametrize(
    ("first", "second", "joint"),
    [
        ("x" * 49, "y" * 49, "\n"),
        ("x" * 50, "y", " "),
        ("x", "y" * 50, " "),
        (f"{LONG}  ", "y", "\n"),
        (f"{LONG}\\", "y", "\n"),
        (f"{LONG} ______", "Date: ______", "\n"),
        (f"{LONG}:", "☐ yes", "\n"),
        (f"• {LONG}", "• more", "\n"),
        (LONG, "A. A. Milne", " "),
        (LONG, "1990. Then it stopped.", " "),
        (LONG, "(b) is the other.", " "),
    ],
)
def test_a_line_ends_where_its_author_meant_it_to(first, second, joint):
    assert printed(f"{first}\n{second}") == [first.rstrip("\\ ") + joint + second]


@pytest.mark.parametrize(
    "typed",
    [
        f"{LONG}.\n3 + 4 =\n5 + 6 =\n7 + 8 =",
        f"{LONG}\n3 + 4\n5 + 6\nThen check.",
        f"{LONG}:\n12 x 3 = ___",
        f"3 + 4 = 7\n5 + 6 = 11\n{LONG}.",
        f"{LONG}.\nhalf of 12\ndouble 7",
        f"{LONG}:\ncat\ndog",
    ],
)
def test_sums_and_listed_words_keep_their_lines_beside_a_long_one(typed):
    assert printed(typed) == [typed]


@pytest.mark.parametrize("rest", ["\n3 + 4 = 7.", f"\n3 + 4\nand {LONG}", ".\nIt goes on.\nIt stops."])
def test_prose_is_joined_even_if_it_has_a_sum_or_short_lines(rest):
    assert printed(LONG + rest) == [LONG + rest.replace("\n", " ")]


def test_spaces_after_every_line_of_a_file_end_none():
    padded = f"{OPENING}{LONG}\nand goes on.\n".replace("\n", "   \n")
    assert list(shown(parse_activity(padded, Path("a.md")).player_pages[0].blocks)) == [
        f"{LONG} and goes on."
    ]


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("How <!-- six --> many? <!--six-->", ["How many?"]),
        ("How many?\n<!--\nsix\n\n## Answers\n```\n-->\nCount.", ["How many?\nCount."]),
        ("How <!-- six\nlegs --> many?", ["How many?"]),
        ("How many? <!— six —>", ["How many?"]),
        ("How many? <!– six –→ Count.", ["How many? Count."]),
        ("How many? <!- six ->", ["How many?"]),
        ("How many? <!−− six −−>", ["How many?"]),
        ("How many? <!-- six \uf0e0", ["How many?"]),
        ("How many? <!-- 3 →\nsix -->", ["How many?"]),
        ("How many? <!-- six →\n\nice --> water", ["How many?", "ice --> water"]),
        ("<!-- six -->\nice --> water", ["ice --> water"]),
        ("<!-- six -->\n3 -->\n4 -->", ["3 -->\n4 -->"]),
        ("Turn over -->", ["Turn over -->"]),
        ("Two and four make --\\>", ["Two and four make -->"]),
        ("[//]: # (six)\nHow many?", ["How many?"]),
        ("## Legs <!-- six -->", ["⟦heading⟧Legs"]),
        ("| A |\n|---|\n<!-- six -->\n| b <!-- six | 6 --> |", ["⟦row⟧A", "⟦row⟧b"]),
        ("1. One\n    <!-- six -->\n1. Two", ["⟦1.⟧One", "⟦2.⟧Two"]),
        ("```cards\nant <!-- six -->\n<!-- bee -->\n```", ["⟦cards⟧ant"]),
        ("```html\n<!-- a comment -->\n```", ["⟦code⟧<!-- a comment -->"]),
        ("    <!-- top -->\n    <p>Hi</p>", ["⟦code⟧<!-- top -->\n<p>Hi</p>"]),
        (r"Type \<!-- first.", ["Type <!-- first."]),
        ("Go.\n\n<!--\n# Teacher page: Old\nsix\n-->", ["Go."]),
    ],
)
def test_a_comment_is_printed_only_as_code(typed, result):
    assert printed(typed) == result


def test_comments_leave_the_header_and_the_numbers_of_lines_alone():
    text = "<!-- a\nb -->\n---\ntitle: Ants <!--6-->\n<!-- c -->\n---\n# Player page: Go <!--6-->\nAns: 6"
    activity = parse_activity(text, Path("a.md"))
    assert (activity.title, tagged(activity.player_pages[0].title)) == ("Ants", "Go")
    assert [warning.line for warning in activity.warnings] == [8]


def test_an_unclosed_comment_ends_with_its_paragraph_and_gets_a_warning():
    activity = read("How many? <!-- six\nlegs\n\nCount.\n\n# Teacher page: Key\n\n<!-- note --> Six.")
    assert list(shown(activity.player_pages[0].blocks)) == ["How many?", "Count."]
    assert [warning.line for warning in activity.warnings] == [3]


@pytest.mark.parametrize(
    "comment",
    [
        "<!-- 3 --> six -->",
        "<!--\n3 --> 6\n\nsix\n-->",
        "<!-- 3 → six →",
        "<!-- 3 →\nsix →",
        "<!-- note\n\nsix →",
        "<!-- 3 → six",
    ],
)
def test_a_comment_whose_end_is_unclear_is_left_out_with_a_warning(comment):
    activity = read(f"How many? {comment}\n\nCount.")
    assert list(shown(activity.player_pages[0].blocks)) == ["How many?", "Count."]
    assert [warning.line for warning in activity.warnings] == [3]


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("<!-- 3 --> six --> Count.", 3),
        ("<!-- 3 -->\n\nsix -->", 5),
        ("<-- six -->", 3),
        ("It is six\n-->", 4),
    ],
)
def test_what_a_stray_end_of_a_comment_leaves_in_sight_gets_a_warning(typed, line):
    assert [warning.line for warning in read(typed).warnings] == [line]


def test_a_comment_in_plain_code_gets_a_warning():
    assert [warning.line for warning in read("```\n2 + 4\n<!-- six -->\n```").warnings] == [5]


def test_a_comment_cannot_hand_a_teachers_page_to_the_players():
    activity = read("How many? <!-- check\n\nit\n\n# Teacher page: Key\n\nant --> six")
    assert list(shown(activity.player_pages[0].blocks)) == ["How many?"]
    assert list(shown(activity.teacher_pages[0].blocks)) == ["ant --> six"]
    assert [warning.line for warning in activity.warnings] == [3]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("red kite.png", "(red kite.png)"),
        ("red kite.png", "(<red kite.png>)"),
        ("red kite.png", "(red%20kite.png)"),
        ("red kite.png", '(red kite.png "A title")'),
        ("red kite.png", '("red kite.png")'),
        ("kite.png", " (kite.png)"),
        ("kite (2).PNG", "(kite (2).PNG)"),
        ("kite [new].png", "(kite [new].png)"),
        ("1) kite.png", "(1) kite.png)"),
        ("a).png", "(a).png)"),
        ("Jo's _kite_ #1 100%25.png", "(Jo's _kite_ #1 100%25.png)"),
        ("my pictures/_kite.png", r"(my pictures\_kite.png)"),
        ("cafe\u0301 9.15\u202fAM.png", "(café 9.15 AM.png)"),
    ],
)
def test_a_picture_is_found_by_the_name_that_it_has_in_its_folder(tmp_path, name, typed):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (9, 9)).save(tmp_path / name)
    assert printed(f"See ![A kite]{typed} (here).", tmp_path) == ["See ‹picture:A kite› (here)."]
    assert printed(f"```cards\n![A kite]{typed}\n```", tmp_path) == ["⟦cards⟧‹picture:A kite›"]


@pytest.mark.parametrize(
    ("start", "named"),
    [
        (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypmif1\0\0\0\0mif1avif", "AVIF"),
        (b"\0\0\0\x14ftypqt  ", "video"),
        (b"%PDF-1.7", "PDF"),
        (b"\xff\x0a\0\0", "JPEG XL"),
        (b"\x89PNG\r\n\x1a\n", "damaged"),
    ],
)
def test_a_picture_that_cannot_be_read_has_its_format_named_whatever_it_is_called(tmp_path, start, named):
    (tmp_path / "kite.jpg").write_bytes(start)
    with pytest.raises(HandoutError, match=rf"sheet.md:4: .*{named}.*save it as PNG"):
        read(f"{LONG}\n![A kite](kite.jpg)", tmp_path)


WORDS = st.sampled_from(
    ["the", "frog", "Add", "pond,", "Why?", "12", "3.5", "it's", "(two)", "£4", "x", "A."]
)
TYPED = st.sampled_from(
    r"""____ (___) "__" c_t 2*3 a*b x**2 (1+2)*(3+4) * + - = < > C:\a\*.png #1 &amp; ~5 <x> [1] [a](b) ... 50%
    2^3 A* ____, __/__ :-) -> |""".split()  # noqa: SIM905
)
LINES = st.tuples(
    st.sampled_from(["", "", "", "  ", "\t", "2. ", "7) ", "a) ", "b) ", "(i) ", "(ii) ", "1914. "]),
    st.one_of(WORDS, st.sampled_from(["- 3 +", "> 5", "+ 2", "#1", "(___)", "2**3"])),
    st.lists(st.one_of(WORDS, TYPED), max_size=9),
    st.sampled_from(["\n", "\n", "\n\n"]),
).map(lambda parts: parts[0] + " ".join((parts[1], *parts[2])) + parts[3])


@settings(max_examples=300)
@given(st.lists(LINES, min_size=1, max_size=6).map("".join))
def test_every_character_of_an_email_is_printed_or_is_a_bullet_or_has_a_warning(typed):
    activity = read(typed)
    result = "".join(shown(activity.player_pages[0].blocks))
    if not activity.warnings and "⟦quote⟧" not in result:
        kept = re.escape(re.sub(r"⟦code⟧|[⟦⟧\s]", "", result)).replace("•", "[-+]")
        assert re.fullmatch(kept, "".join(typed.split()))


MARKED = st.sampled_from(
    [
        "*frog*",
        "**green frog**",
        "_two toads_",
        "__newt__",
        "***all***",
        "`a_b*`",
        "**a *big* one**",
        r"\*",
        r"1\.",
        "[the *pond*](https://x.org/a_b)",
        "<https://x.org>",
        "(**eggs**)",
        "**Note:**",
        "swim**s**",
    ]
)


@settings(max_examples=200)
@given(st.lists(st.one_of(WORDS, MARKED), min_size=1, max_size=40), st.sampled_from(["", "- ", "1. ", "> "]))
def test_wrapped_markdown_reads_as_commonmark_has_it(words, marker):
    indent = marker if marker == "> " else " " * len(marker)
    lines = textwrap.wrap(" ".join(["Look", *words]), 85, break_long_words=False, break_on_hyphens=False)
    typed = marker + f"\n{indent}".join(lines)
    (inline,) = (token for token in MarkdownIt().parse(typed) if token.type == "inline")
    expected, open_tags = [], []
    for token in inline.children:
        open_tags = (
            [*open_tags, token.tag] if token.nesting > 0 else open_tags[: len(open_tags) + token.nesting]
        )
        look = ("strong" in open_tags, "em" in open_tags, token.tag == "code", "a" in open_tags)
        expected += [(letter, look) for letter in (" " if token.type == "softbreak" else token.content)]
    activity = read(typed)
    assert not activity.warnings
    assert expected == [
        (letter, (*(kind in words.emphasis for kind in TAGS), bool(words.link)))
        for words in nodes.inlines_in(activity.player_pages[0].blocks)
        for letter in words.text
    ]
