"""Documents that are large in one way each. Every function gives the blocks of a body, for any count."""

import io
import os
import re

import inputs  # noqa: F401 (it puts the tests' builders on the path)
from PIL import Image

from support.builders import PROSE
from support.embedded import DocxWithObjects, OdtWithObjects

A_PHOTO = (4000, 3000)  # pixels


class Extensible:
    """Takes more markup for any part, and more parts."""

    def __init__(self):
        super().__init__()
        self.size, self.insertions = 10, []

    def insert(self, part, before, markup):
        self.insertions.append((part, before, markup))

    def _parts(self, body):
        parts = self._more_parts(super()._parts(body))
        for part, before, markup in self.insertions:
            parts[part] = parts[part].replace(before, markup + before)
        return parts


class Docx(Extensible, DocxWithObjects):
    def __init__(self):
        super().__init__()
        self.linked = {}

    def _more_parts(self, parts):
        links = "".join(
            f'<Relationship Id="{name}" Type="{kind}" Target="{name}"/>'
            for name, (kind, _) in self.linked.items()
        )
        self.insert("word/_rels/document.xml.rels", "</Relationships>", links)
        return parts | {f"word/{name}": data for name, (_, data) in self.linked.items()}

    def stored_picture(self, name, data):
        self.linked[name] = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/image", data
        return self.picture().replace('r:embed="picture"', f'r:embed="{name}"')

    def own_chart(self, number, padding=""):
        run = self.chart((200, 120), 10)
        kind, _, xml = self._extras.pop("chart")
        self.linked[name := f"chart{number}.xml"] = kind, xml.replace("<c:pieChart/>", padding)
        return run.replace('r:id="chart"', f'r:id="{name}"')

    def equation(self, number):
        return f"<m:oMath><m:r><m:t>x+{number}=y</m:t></m:r></m:oMath>"

    def bookmark(self, number):
        return f'<w:bookmarkStart w:id="{number}" w:name="b{number}"/><w:bookmarkEnd w:id="{number}"/>'

    def own_note(self, number, kind):
        self.notes.append(f'<w:{kind} w:id="{number + 2}">{self.p(f"Words of note {number}")}</w:{kind}>')
        return f'<w:r><w:{kind}Reference w:id="{number + 2}"/></w:r>'

    def with_notes(self, count, kind):
        self.notes = []
        blocks = [self.p(f"Newt {n}", self.own_note(n, kind)) for n in range(count)]
        self.insert(f"word/{kind}s.xml", f"</w:{kind}s>", "".join(self.notes))
        return blocks

    def section(self, number, text, starts_page):
        kind = "nextPage" if starts_page else "continuous"
        columns = 1 if starts_page else number % 2 + 1
        section = f'<w:sectPr><w:type w:val="{kind}"/><w:cols w:num="{columns}"/></w:sectPr>'
        return f"<w:p><w:pPr>{section}</w:pPr>{self.run(text)}</w:p>"

    def with_styles(self, parents):
        styles = (
            f'<w:style w:type="paragraph" w:styleId="N{n}"><w:name w:val="N{n}"/>'
            f'<w:basedOn w:val="N{parent}"/><w:rPr><w:sz w:val="{16 + n % 8}"/></w:rPr></w:style>'
            for n, parent in enumerate(parents)
        )
        self.insert("word/styles.xml", "</w:styles>", "".join(styles))
        return [
            f'<w:p><w:pPr><w:pStyle w:val="N{n}"/></w:pPr>{self.run(f"Newt {n}")}</w:p>'
            for n in range(len(parents))
        ]


class Odt(Extensible, OdtWithObjects):
    def __init__(self):
        super().__init__()
        self.linked = {}

    def _more_parts(self, parts):
        entries = "".join(
            f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type=""/>'
            for name in self.linked
        )
        self.insert("META-INF/manifest.xml", "</manifest:manifest>", entries)
        return parts | self.linked

    def stored_picture(self, name, data):
        self.linked[f"Pictures/{name}"] = data
        return self.picture().replace("sky.png", name)

    def own_chart(self, number, padding=""):
        frame = self.chart((200, 120), 10, 10)
        xml = self._extras.pop("Object/content.xml")
        padding = padding.replace("c:", "chart:")
        self.linked[f"Object{number}/content.xml"] = xml.replace("</chart:chart>", f"{padding}</chart:chart>")
        return frame.replace("./Object", f"./Object{number}")

    def equation(self, number):
        frame = self.formula((60, 14), f"x+{number}", f"<mrow><mi>x</mi><mo>+</mo><mn>{number}</mn></mrow>")
        self.linked[f"Object{number}/content.xml"] = self._extras.pop("Object/content.xml")
        return frame.replace("./Object", f"./Object{number}")

    def bookmark(self, number):
        return f'<text:bookmark text:name="b{number}"/>'

    def with_notes(self, count, kind):
        return [
            self.p(f"Newt {n}", self.note() if kind == "footnote" else self.comment()) for n in range(count)
        ]

    def section(self, number, text, starts_page):
        if starts_page:
            style = self._style("paragraph", "", 'Standard" style:master-page-name="Standard')
            return f'<text:p text:style-name="{style}">{text}</text:p>'
        style = self._style("section", "", children=f'<style:columns fo:column-count="{number % 2 + 1}"/>')
        return f'<text:section text:style-name="{style}" text:name="s{number}">{self.p(text)}</text:section>'

    def with_styles(self, parents):
        styles = (
            f'<style:style style:name="N{n}" style:family="paragraph" style:parent-style-name="N{parent}">'
            f'<style:text-properties fo:font-size="{8 + n % 4}pt"/></style:style>'
            for n, parent in enumerate(parents)
        )
        self.insert("styles.xml", "</office:styles>", "".join(styles))
        return [f'<text:p text:style-name="N{n}">Newt {n}</text:p>' for n in range(len(parents))]


def prose(doc, count):
    return [doc.p(f"{PROSE} Number {n}.") for n in range(count)]


def long_paragraphs(doc, count):
    return [doc.p(f"{PROSE} It is 3 cm long. " * 20 + str(n)) for n in range(count)]


def short_paragraphs(doc, count):
    return [doc.p(f"Newt {n}") for n in range(count)]


def empty_paragraphs(doc, count):
    return [re.sub("<w:pPr></w:pPr>", "", doc.p())] * count


def questions(doc, count):
    return [
        doc.p(f"{n % 99 + 1}. Which newt is {n} cm long?")
        + doc.p("a) Smooth\tb) Crested\tc) Palmate")
        + doc.p("Because " + "_" * 60)
        + doc.p()
        for n in range(count)
    ]


def gaps(doc, count):
    return [doc.p("newt, frog, toad, spawn")] + [doc.p(f"The ______ is {n} days old.") for n in range(count)]


def typed_columns(doc, count):
    return [doc.p(f"Newt {n}\t\tPond {n}\t\tSpring") for n in range(count)]


def code(doc, count):
    return [doc.p(doc.run(f"    count({n}); // {PROSE[:60]}", font="Courier New")) for n in range(count)]


def headings(doc, count):
    return [doc.p(f"Newt {n}", level=n % 3 + 1) for n in range(count)]


def page_breaks(doc, count):
    return [doc.p(f"Newt {n}") + doc.page_break() for n in range(count)]


def list_items(doc, count):
    return [doc.p(f"Newt {n}", bullet=True) for n in range(count)]


def runs(doc, count):
    return [doc.p(*(doc.run(f"newt {n} ", italic=n % 2) for n in range(count)))]


def colours(doc, count):
    return [doc.p(doc.run(f"Newt {n}", colour=f"{n * 7919 % 2**24:06X}")) for n in range(count)]


def tabs(doc, count):
    return [doc.p("newt\t" * count)]


def line_breaks(doc, count):
    return [doc.p("".join(f"Newt {n}\n" for n in range(count)))]


def words_in_a_run(doc, count):
    return [doc.p("".join(f"newt {n} cm " for n in range(count // 3)))]


def letters_in_a_word(doc, count):
    return [doc.p("n" * count)]


def digits_in_a_word(doc, count):
    return [doc.p("1" * count + " newts")]


def underscores(doc, count):
    return [doc.p("Name: " + "_" * count)]


def spaces(doc, count):
    if isinstance(doc, Odt):
        return [doc.p("Newt", '<text:s text:c="1000"/>' * (count // 1000), "frog")]
    return [doc.p("Newt" + " " * count + "frog")]


def ideographs(doc, count):
    return [doc.p("青蛙在春天产卵" * 14 + str(n)) for n in range(count // 100)]


def table_rows(doc, count):
    return [doc.table([[f"Newt {n}", PROSE] for n in range(count)], [100, 300])]


def empty_cells(doc, count):
    return [doc.table([[""] * 10] * (count // 10), [45] * 10)]


def wide_table(doc, count):
    return [doc.table([[f"Newt {x} {y}" for x in range(500)] for y in range(count // 500)], [40] * 500)]


def stacked_table(doc, count):
    return [doc.table([[f"Metamorphosis {y}"] * 10 for y in range(count // 10)], [45] * 10)]


def tables(doc, count):
    return [doc.table([["Newt", "Frog"], [str(n), ""]], [100, 300]) for n in range(count)]


def turned_tables(doc, count):
    table = doc.table([["Salamanders"] * 5, ["1"] * 5], [90] * 5)
    return [doc.p(f"{n % 99 + 1}. " + PROSE * 6) + table for n in range(count)]


def spans(doc, count):
    """Each cell claims to reach across a million columns and rows."""
    table = doc.table([[f"Newt {n}"] for n in range(count)], [100, 300], merged=True)
    wide = 'table:number-columns-spanned="1000000" table:number-rows-spanned="1000000"'
    table = table.replace('table:number-columns-spanned="2"', wide).replace(
        'Span w:val="2"', 'Span w:val="1000000"'
    )
    return [table]


def repeats(doc, count):
    """As a spreadsheet's table is pasted into an ODT file."""
    table = doc.table([[f"Newt {n}", ""] for n in range(count)], [100, 300])
    for tag, way in (("row", "rows"), ("cell", "columns"), ("column", "columns")):
        table = table.replace(
            f"<table:table-{tag} ", f'<table:table-{tag} table:number-{way}-repeated="1000000" '
        )
    return [table]


def nested_tables(doc, count):
    table = doc.p("Newt")
    for _ in range(19):
        table = doc.table([[table, "Frog"]], [300, 100], header=False)
    return [table] * count


def sections(doc, count):
    return [doc.section(n, f"{PROSE} {n}", starts_page=True) for n in range(count)]


def column_sections(doc, count):
    return [doc.section(n, f"{PROSE} {n}", starts_page=False) for n in range(count)]


def styles(doc, count):
    return doc.with_styles([-1] * count)


def style_chain(doc, count):
    return doc.with_styles(range(-1, count - 1))


def footnotes(doc, count):
    return doc.with_notes(count, "footnote")


def comments(doc, count):
    return doc.with_notes(count, "comment")


def bookmarks(doc, count):
    return [doc.p("Newt", *map(doc.bookmark, range(count)))]


def links(doc, count):
    return [doc.p(doc.link(f"The newt's page {n}")) for n in range(count)]


def hidden_text(doc, count):
    return [
        doc.p(f"Newt {n}", doc.run("Answer", hidden=True), doc.run("Key", colour="FFFFFF"))
        for n in range(count)
    ]


def text_boxes(doc, count):
    return [doc.p(f"Newt {n}", doc.box((200, 30), (100, 0), doc.p(PROSE))) for n in range(count)]


def shapes_on_a_page(doc, count):
    return [doc.p(PROSE, *(doc.box((20, 10), (n * 7 % 400, n * 13 % 600)) for n in range(count)))]


def labels_on_a_page(doc, count):
    return [doc.p(*(doc.box((40, 14), (n * 7 % 400, n * 13 % 600), doc.p(f"Egg {n}")) for n in range(count)))]


def pictures(doc, count):
    return [doc.p(doc.picture()) for _ in range(count)]


def pictures_in_a_line(doc, count):
    return [doc.p(*(doc.picture((20, 20)) for _ in range(count)))]


def equations(doc, count):
    return [doc.p("Solve ", doc.equation(n)) for n in range(count)]


def charts(doc, count):
    return [doc.p(doc.own_chart(n)) for n in range(count)]


def large_charts(doc, count):
    """Four parts, which have `count` elements between them."""
    return [doc.p(doc.own_chart(n, "<c:pt/>" * (count // 4))) for n in range(4)]


def photos(doc, count):
    """Of about 10 MB each."""
    file = io.BytesIO()
    Image.frombytes("RGB", A_PHOTO, os.urandom(A_PHOTO[0] * A_PHOTO[1] * 3)).save(file, "JPEG", quality=88)
    return [doc.p(doc.stored_picture(f"photo{n}.jpg", file.getvalue())) for n in range(count)]
