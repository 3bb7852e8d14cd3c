"""Inputs of any size, made on the spot."""

import sys
import textwrap
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.builders import PROSE, Docx, Odt, awkward_worksheet
from support.files import with_parts
from support.imports import Line, pdf

NEEDS = ["standard,", "large-print,", "large-print,22", "high-contrast+shape-markers,", "giant,", "dark,"]
PUZZLE = "```binary-puzzle\n00..\n...1\n1.10\n....\n```\n"


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def activity(folder, body):
    return write(folder / "activity.md", f"# Player page: Play\n\n{body}")


def pages(folder, count):
    page = "# Player page: Page {n}\n\n" + f"{PROSE} Number {{n}}.\n\n" * 10
    return write(folder / "pages.md", "".join(page.format(n=n) for n in range(count)))


def table_rows(folder, count):
    return activity(
        folder, "| Animal | Fact |\n|-|-|\n" + "".join(f"| Newt {n} | {PROSE} |\n" for n in range(count))
    )


def cards(folder, count):
    return activity(folder, "```cards\n" + "".join(f"{n}\n" for n in range(count)) + "```\n")


def class_list(folder, count):
    rows = (f"Learner {n},{NEEDS[n % len(NEEDS)]}\n" for n in range(count))
    return write(folder / "class.csv", "name,variant,size\n" + "".join(rows))


def worksheets(folder, count):
    (folder := folder / "worksheets").mkdir()
    for number in range(count):
        awkward_worksheet((Docx, Odt)[number % 2](), folder, f"sheet-{number}")
    return folder


def two_pages(folder):
    doc = Docx()
    doc.size = 11
    questions = (doc.p(f"{n}. {PROSE} What does it say? {'_' * 30}") for n in range(1, 25))
    table = doc.table([["Animal", "Fact"], *([f"Newt {n}", ""] for n in range(6))], [100, 300])
    return doc.save(folder, doc.p("Pond life", level=1), doc.p(doc.picture()), table, *questions)


def long_documents(folder, count):
    for doc in (Docx(), Odt()):
        doc.size = 10
        doc.save(folder, *(doc.p(f"{PROSE} Number {n}.") for n in range(count * 20)))
    return folder


def long_tables(folder, count):
    for doc in (Docx(), Odt()):
        doc.size = 10
        doc.save(folder, doc.table([[f"Newt {n}", PROSE] for n in range(count)], [100, 300]))
    return folder


def padded_document(folder, parts):
    path = Docx().save(folder)
    with_parts(path, parts)
    return path


def text_pdf(folder, count, name="long.pdf"):
    """Each page has a heading and five paragraphs of five lines. No line is the same on two pages."""

    def page(number):
        yield Line(f"Pond {number}", 16)
        for paragraph in range(5):
            yield from textwrap.wrap(f"Visit {number}.{paragraph}: " + f"{PROSE} " * 9, 90)[:5]
            yield ""

    return pdf(folder / name, *map(page, range(count)), spacing=1.3)


def text_pdfs(folder, count, pages_each):
    for number in range(count):
        text_pdf(folder, pages_each, f"sheet-{number}.pdf")
    return folder
