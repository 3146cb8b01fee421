"""Finding every student in an export, and reading their files within limits."""

import zipfile

import pytest

from huntbox.core.errors import BadInput
from huntbox.programs import class_list, submitted_files
from huntbox.programs.class_list import open_class
from huntbox.programs.submitted_files import UnreadableSubmission, read_submission
from tests.support.processes import needs_posix
from tests.support.submissions import lay_out, zipped

PROJECT = zipped({"game/main.py": "1", "__MACOSX/game/._main.py": "x", "game/.DS_Store": "x"})
MOODLE = {
    "Ann Lee_101_assignsubmission_file_/work.zip": PROJECT,
    "Ann Lee_101_assignsubmission_onlinetext_/onlinetext.html": "Sorry it is late",
    "Zoë O'Neil_102_assignsubmission_file/main.py": "2",
    "Bo_103_assignsubmission_file_main.py": "3",
    "__MACOSX/._Bo_103_assignsubmission_file_main.py": "x",
}
MOODLE_READ = {
    "Ann Lee": ["onlinetext.html", "work.zip/game/main.py"],
    "Bo": ["main.py"],
    "Zoë O'Neil": ["main.py"],
}


def students_in(path):
    with open_class(path) as (students, _):
        return {student.name: sorted(student.read()) for student in students}


def inside(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


@pytest.mark.parametrize(
    "files",
    [MOODLE, inside("Project 1", MOODLE), inside("a/b", MOODLE), {"export.zip": zipped(MOODLE)}],
    ids=["plain", "wrapped", "twice wrapped", "zip inside"],
)
def test_a_moodle_export_reads_the_same_as_a_folder_or_a_zip(tmp_path, files):
    assert students_in(lay_out(tmp_path / "class", files)) == MOODLE_READ
    assert students_in(lay_out(tmp_path, {"all.zip": zipped(files)}) / "all.zip") == MOODLE_READ


def test_a_canvas_export_gives_each_student_their_files_under_their_own_names(tmp_path):
    files = {
        "leeann_4711_90210_Main-1.java": "",
        "leeann_4711_90211_Player.java": "",
        "de_wit_bo_LATE_4712_90212_project_2.zip": PROJECT,
    }
    assert students_in(lay_out(tmp_path, files)) == {
        "de_wit_bo": ["project_2.zip/game/main.py"],
        "leeann": ["Main.java", "Player.java"],
    }


def test_students_of_one_name_are_kept_apart(tmp_path):
    files = {f"Ann Lee_{n}_assignsubmission_file_/main.py": "" for n in (7, 8)}
    files |= {"bo/main.py": "", "bo.zip": PROJECT}
    names = ["Ann Lee (7)", "Ann Lee (8)", "bo", "bo (bo.zip)"]
    assert list(students_in(lay_out(tmp_path, files))) == names


def test_nothing_is_dropped_in_silence(tmp_path):
    files = {"empty/": "", "ann.py": "", "bo.rar": "", "cy.pdf": "", "grades.csv": ""}
    with open_class(lay_out(tmp_path, files)) as (students, left_out):
        assert [student.name for student in students] == ["ann", "bo", "cy", "empty"]
        assert left_out == ["grades.csv"]


def test_loose_tables_are_the_work_when_there_is_nothing_else(tmp_path):
    files = {"ann.csv": "", "bo.csv": "", "README.md": ""}
    assert students_in(lay_out(tmp_path, files)) == {"ann": ["ann.csv"], "bo": ["bo.csv"]}


@pytest.mark.parametrize(
    "files",
    [
        {"ann/main.py": "", "ann/rules.py": ""},
        {"ann/pom.xml": "", "ann/src/A.java": "", "ann/test/B.java": ""},
        {"ann/project/src/A.java": "", "ann/project/lib/b.jar": ""},
        {"ann.zip": PROJECT},
    ],
)
def test_a_class_of_one_is_not_taken_for_a_wrapper(tmp_path, files):
    assert list(students_in(lay_out(tmp_path, files))) == ["ann"]


def test_names_from_windows_and_macos_zips_are_read(tmp_path):
    data = zipped({"Zo##\\src\\main.py": "", "bo\\main.py": ""}).replace(b"##", "ë".encode())
    path = lay_out(tmp_path, {"all.zip": data}) / "all.zip"
    assert students_in(path) == {"bo": ["main.py"], "Zoë": ["src/main.py"]}


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else {"main.py": ""})


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"not a zip", "cannot be read"),
        (PROJECT[:40] + b"damage" + PROJECT[46:], "cannot be read"),
        (zipped({"../../evil.py": ""}), "leads outside"),
        (zipped({"C:/evil.py": ""}), "leads outside"),
        (zipped({"main.py": ""}, zipfile.ZIP_BZIP2), "compression"),
        (nested(4), "nested more than 3 deep"),
    ],
    ids=["no zip", "damaged", "dots", "drive", "bzip2", "deep"],
)
def test_a_bad_archive_is_one_students_problem(tmp_path, data, words):
    with open_class(lay_out(tmp_path, {"ann.zip": data, "bo.zip": nested(3)})) as ((ann, bo), _):
        with pytest.raises(UnreadableSubmission, match=words):
            ann.read()
        assert len(bo.read()) == 1


def test_a_path_from_the_root_stays_inside(tmp_path):
    path = lay_out(tmp_path, {"a.zip": zipped({"/etc/main.py": ""})}) / "a.zip"
    assert list(read_submission(path)) == ["a.zip/etc/main.py"]


def test_the_limits_count_what_is_unpacked(tmp_path, monkeypatch):
    path = lay_out(tmp_path, {"a.zip": zipped({"a": "0" * 5000, "b": "0" * 5000})}) / "a.zip"
    size = 10_000 + path.stat().st_size
    for name, enough in (("SIZE_LIMIT", size), ("FILE_LIMIT", 3)):
        monkeypatch.setattr(submitted_files, name, enough - 1)
        with pytest.raises(UnreadableSubmission, match="more than"):
            read_submission(path)
        monkeypatch.setattr(submitted_files, name, enough)
        assert len(read_submission(path)) == 2


@needs_posix
def test_a_students_links_are_not_followed_but_the_lecturers_are(tmp_path):
    lay_out(tmp_path, {"answers/main.py": "", "class/ann/notes.txt": ""})
    (tmp_path / "class/ann/main.py").symlink_to(tmp_path / "answers/main.py")
    (tmp_path / "class/ann/src").symlink_to(tmp_path / "answers")
    (tmp_path / "class/model").symlink_to(tmp_path / "answers")
    assert students_in(tmp_path / "class") == {"ann": ["notes.txt"], "model": ["main.py"]}


def test_a_class_that_cannot_be_used_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(class_list, "STUDENT_LIMIT", 1)
    lay_out(tmp_path, {"none/": "", "text.zip": "x", "two/a/": "", "two/b/": ""})
    causes = {"lost": "no such", "none": "no submissions", "text.zip": "not a zip", "two": "more"}
    for name, words in causes.items():
        with pytest.raises(BadInput, match=words):
            students_in(tmp_path / name)
