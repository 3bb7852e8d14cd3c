import re
import shlex
from pathlib import Path

import pytest

from handoutkit.batch import Batch
from handoutkit.jobs.puzzles import puzzles
from support.binary_referee import all_solutions, grid_of, grids_in, level_needed


def text_of(path):
    return Path(path).read_text(encoding="utf-8")


def test_the_file_has_the_rules_a_page_for_each_puzzle_and_a_teachers_page(run):
    outcome = run("puzzles", "-o", "my week/Friday.md", "--grid", "8x8", "--count", 2, "--level", "Medium")
    text = text_of("my week/Friday.md")
    assert outcome.code == 0
    assert 'handoutkit export "my week' in outcome.out
    assert re.findall(r"^# (.*)", text, re.MULTILINE) == [
        "Player page: How to play",
        "Player page: Puzzle 1",
        "Player page: Puzzle 2",
        "Teacher page: About these puzzles",
    ]
    assert "four {zeros} and four {ones}" in text
    assert [(len(grid), level_needed(grid)) for grid in grids_in(text)] == [(8, "medium")] * 2
    assert [path.name for path in Path("my week").iterdir()] == ["Friday.md"]


def test_players_see_neither_the_level_nor_tips_beyond_it(run):
    run("puzzles", "-o", "p.md", "--level", "medium")
    for_players = text_of("p.md").partition("# Teacher page")[0]
    assert "Compare" in for_players
    assert "Think ahead" not in for_players
    assert "medium" not in for_players


@pytest.mark.parametrize(
    ("size", "level", "count"), [(4, "easy", 72), (4, "medium", 72), (6, "medium", 500), (6, "hard", 500)]
)
def test_the_largest_file_repeats_no_solution(tmp_path, size, level, count):
    puzzles(tmp_path / "p.md", grid=size, level=level, count=count, seed=1)
    grids = grids_in(text_of(tmp_path / "p.md"))
    keys = [all_solutions(grid) for grid in grids]
    assert len(grids) == len({key for (key,) in keys}) == count
    assert {level_needed(grid) for grid in grids} == {level}


def test_the_command_on_the_teachers_page_makes_the_same_file(run):
    run("puzzles", "-o", "first.md", "--grid", 8, "--count", 3, "--level", "hard")
    assert run(*shlex.split(re.search("`handoutkit (.*)`", text_of("first.md"))[1])).code == 0
    assert Path("puzzles.md").read_bytes() == Path("first.md").read_bytes()


def test_other_seeds_give_other_puzzles(run):
    for name, seed in enumerate([["--seed", 0], ["--seed", 1], ["--seed", -1], []]):
        run("puzzles", "-o", f"{name}.md", "--count", 1, "--grid", 10, *seed)
    assert len({grids_in(text_of(path))[0] for path in Path().iterdir()}) == 4


def test_a_seed_keeps_its_puzzles_from_one_python_to_the_next(tmp_path):
    puzzles(tmp_path / "p.md", grid=6, level="hard", count=1, seed=1)
    assert grids_in(text_of(tmp_path / "p.md")) == [grid_of(".....0/..1..1/....../..1.../...11./.0..1.")]


def test_the_number_of_workers_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("handoutkit.batch._WORTH_SHARING", 0)
    for workers in (1, 2):
        puzzles(tmp_path / f"{workers}.md", grid=4, count=30, seed=5, batch=Batch(workers))
    assert text_of(tmp_path / "1.md") == text_of(tmp_path / "2.md")


@pytest.mark.parametrize("seed", [[], ["--seed", 1]])
def test_a_different_file_is_replaced_only_with_force(run, seed):
    Path("p.md").write_text("My own work")
    outcome = run("puzzles", "-o", "p.md", *seed)
    assert (outcome.code, text_of("p.md")) == (1, "My own work")
    assert "p.md" in outcome.err
    assert "--force" in outcome.err
    assert run("puzzles", "-o", "p.md", "--force", *seed).code == 0
    assert len(grids_in(text_of("p.md"))) == 10


def test_the_same_command_may_run_twice(run):
    assert [run("puzzles", "-o", "p.md", "--seed", 3).code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--grid 4 --level hard", ["no hard 4 by 4 puzzles", "larger grid"]),
        ("--grid 4 --count 73", ["72 or fewer"]),
        ("--grid 4 --count 9999 --level medium", ["72 or fewer"]),
        ("--count 501", ["limit of 500"]),
        ("--count 0 --grid 5", ["1 or more", "4, 6, 8 or 10"]),
        ("--grid 6x8", ["4, 6, 8 or 10"]),
        ("--level meduim", ['did you mean "medium"?']),
        ("-o p.docx", ["p.docx", "ends in .md"]),
    ],
)
def test_what_cannot_be_made_is_refused_with_a_remedy(run, options, words):
    outcome = run("puzzles", "-o", "p.md", *options.split())
    assert outcome.code == 2
    assert [word for word in words if word not in outcome.err] == []
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_folder_in_the_way_is_named(run, force):
    Path("p.md").mkdir()
    outcome = run("puzzles", "-o", "p.md", *force)
    assert outcome.code == 2
    assert "p.md: cannot write it" in outcome.err


def test_a_larger_count_keeps_the_first_puzzles(tmp_path):
    for count in (20, 40):
        puzzles(tmp_path / f"{count}.md", grid=4, count=count, seed=2)
    assert grids_in(text_of(tmp_path / "40.md"))[:20] == grids_in(text_of(tmp_path / "20.md"))
