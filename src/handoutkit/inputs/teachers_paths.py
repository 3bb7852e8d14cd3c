"""Whether a file's name or folder says that it is the teacher's."""

from collections.abc import Callable, Collection

from handoutkit.inputs.activities import is_built_in
from handoutkit.inputs.finding import Found
from handoutkit.inputs.teachers_words import keys_among, name_says_so, name_tells_of_answers
from handoutkit.output import Report
from handoutkit.problems import Problem


def signs_in_paths(
    files: Collection[Found], given_folder_counts: Callable[[Found], bool]
) -> dict[Found, str]:
    """What says so, as "its name", for each file of which anything does."""
    own = [found for found in files if not is_built_in(found.path)]
    keys, signs = keys_among(found.path.stem for found in own), {}
    for found in own:
        folders = (*found.folders, found.given_name * given_folder_counts(found))
        if found.path.stem in keys or name_says_so(found.path.stem):
            signs[found] = "its name"
        elif folder := next((name for name in folders if name_says_so(name, is_folder=True)), ""):
            signs[found] = f'its folder "{folder}"'
    return signs


def overruled_folders(files: Collection[Found], outcome: str, advice: str) -> list[Problem]:
    """For files that are taken as the learners' although the folder that was given has such a name."""
    message = f"its name suggests that it is the teacher's, but you gave nothing else, so {outcome}"
    folders = (f.given for f in files if not f.is_named and name_says_so(f.given_name, is_folder=True))
    return [Problem(message, advice, str(folder)) for folder in dict.fromkeys(folders)]


def likely_keys(files: Collection[Found], report: Report) -> set[str]:
    """The files whose copies, in another folder, must still be known as the teacher's.

    Someone who keeps all their work in a folder called "Teacher" does not mean that.
    """
    signs = signs_in_paths(
        files, lambda found: not found.is_all_given or name_tells_of_answers(found.given_name)
    )
    rest = [found for found in files if found not in signs]
    outcome, advice = (
        "a pack will give learners what is made from it",
        "if it holds answers, keep those files apart",
    )
    report.warnings += overruled_folders(rest, outcome, advice)
    return {str(found.path) for found in signs}
