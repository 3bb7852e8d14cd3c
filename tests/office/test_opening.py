import contextlib
import zipfile
from pathlib import Path
from random import Random

import pytest
from lxml import etree

import handoutkit
from handoutkit.office.opening import open_document
from support.builders import Docx, Odt, awkward_worksheet
from support.files import rewrite, with_parts
from support.mutations import mutated

COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def encrypted_odt(path):
    path = Odt().save(path.parent, name=path.stem)
    rewrite(path, "META-INF/manifest.xml", "</manifest:manifest>", r"<manifest:encryption-data/>\g<0>")


SPOILERS = {
    "old.doc": (lambda path: path.write_bytes(COMPOUND_FILE), "damaged"),
    "locked.docx": (
        lambda path: path.write_bytes(COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le")),
        "password",
    ),
    "locked.odt": (encrypted_odt, "password"),
    "empty.docx": (lambda path: path.write_bytes(b""), "empty"),
    "cut.docx": (lambda path: path.write_bytes(path.read_bytes()[:900]), "cut off"),
    "scan.docx": (lambda path: path.write_bytes(b"%PDF-1.7"), "a PDF"),
    "renamed.odt": (lambda path: None, "really a .docx file"),
    "many.docx": (lambda path: with_parts(path, [(f"{n}", 0) for n in range(10_000)]), "10,000 parts"),
    "large.docx": (lambda path: with_parts(path, [("film", 501)]), "500 MB"),
    "long.docx": (lambda path: with_parts(path, [("part.xml", 101)]), "100 MB"),
}


@pytest.mark.parametrize("name", SPOILERS)
def test_an_unusable_file_is_named_for_what_it_is_and_the_rest_are_done(run, tmp_path, name):
    spoil, cause = SPOILERS[name]
    good = Docx().save(tmp_path, name="good")
    Path(name).write_bytes(good.read_bytes())
    spoil(tmp_path / name)
    outcome = run("adapt", name, good)
    assert outcome.code == 1
    assert f"{name}: " in outcome.err and cause in outcome.err
    assert [path.name for path in Path("adapted").glob("*-large-print*")] == ["good-large-print.docx"]
    assert run("check", name).code == 2


def test_a_file_just_within_the_limits_opens(tmp_path):
    path = Docx().save(tmp_path)
    with_parts(path, [("film", 499), *((f"{n}", 0) for n in range(9_980))])
    assert handoutkit.check([path]).checked == [path]


def test_tables_may_nest_20_deep_and_no_more(doc, tmp_path):
    def nested(depth):
        return doc.table([[nested(depth - 1)]], [200]) if depth else doc.p("Deep")

    assert handoutkit.adapt([doc.save(tmp_path, nested(20))], tmp_path).written
    assert "20 deep" in str(handoutkit.check([doc.save(tmp_path, nested(21))]).errors[0])


def test_entities_are_never_expanded(doc, tmp_path):
    path = doc.save(tmp_path, doc.p("Words"))
    name = "content.xml" if doc.suffix == ".odt" else "word/document.xml"
    rewrite(path, name, "^", '<!DOCTYPE x [<!ENTITY e "boom">]>')
    assert "entities" in str(handoutkit.check([path]).errors[0])


def mutated_tree(data, random):
    root = etree.fromstring(data)
    elements = list(root.iterdescendants())
    for element in random.sample(elements, min(len(elements), random.randint(1, 12))):
        if element.attrib and random.random() < 0.6:
            odd = ["", "0", "-1", "-90pt", "0pt", "1e99", "99999999", "99999pt", "abc", "50%", "Standard"]
            element.set(random.choice(element.keys()), random.choice(odd))
        elif random.random() < 0.6:
            element.getparent().remove(element)
        else:
            with contextlib.suppress(ValueError):  # it cannot go inside itself
                random.choice(elements).append(element)
    return etree.tostring(root)


def mangle(path, random):
    if random.random() < 0.1:
        path.write_bytes(mutated(path.read_bytes(), random))
        return
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    names = [name for name in parts if name.endswith((".xml", ".rels"))]
    (name,) = random.choices(names, [len(parts[name]) for name in names])
    parts[name] = (mutated if random.random() < 0.1 else mutated_tree)(parts[name], random)
    if random.random() < 0.1:
        del parts[random.choice(names)]
    with zipfile.ZipFile(path, "w") as package:
        for name, data in parts.items():
            package.writestr(name, data)


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_file_is_adapted_or_refused_clearly(doc, exported, tmp_path, seed, fuzz_rounds):
    own = (exported / f"players/shape-markers/gift-a-piece-shape-markers{doc.suffix}").read_bytes()
    path = awkward_worksheet(doc, tmp_path)
    originals = [path.read_bytes(), path.read_bytes(), own]
    for round in range(fuzz_rounds // 8):
        random = Random(f"{seed} {round}")
        path.write_bytes(random.choice(originals))
        mangle(path, random)
        variant = random.choice(["large-print", "giant+dark+shape-markers"])
        report = handoutkit.adapt([path], tmp_path / "out", variants=[variant])
        assert "unexpectedly" not in str(report.errors), round
        assert report.errors or open_document(report.written[0]).flows
