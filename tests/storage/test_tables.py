"""Tables as people type them and spreadsheets save them."""

import pytest

from huntbox.core.errors import BadInput
from huntbox.storage.tables import read_table

CLEAN = "Apple,1.5,-2\nPear,30,4\n"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path = tmp_path / "fruit.csv"
        path.write_bytes(text.encode(encoding))
        rows = read_table(path, "list", ["Apple", "Pear"], max_rows=3)
        return [(row.kind, row.number(0, "x"), row.number(1, "y")) for row in rows]

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffApple,1.5,-2\r\nPear,30,4",
        "APPLE , 1.50 , -2 ,,\n\n,,,\n  pear,+30,4e0\n",
        '"Apple","1.5","-2"\n"Pear", "30" ,"4"\n',
        "'Apple','1.5',\u22122\nPear,\u00a030,4\n",
        'Apple,"1,5",-2\nPear,30,4\n',
        "Apple;1,5;-2\nPear;30;4;\n",
        "Apple;1.5;-2\nPear;30;4\n",
        "Apple\t1,5\t-2\nPear\t30\t4\n",
        "Apple,\t1.5,\t-2\nPear\t,30,4\n",
        "sep=;\nApple;1,5;-2\nPear;30;4\n",
        "kind,x,y\n" + CLEAN,
        "Week 3; my fruit, version 2\n\nType,X,Y\n" + CLEAN,
        "Apple and pear list\n" + CLEAN,
        "Apples\n" + CLEAN,
        ";kind;x;y\n;Apple;1,5;-2\n;Pear;30;4\n",
        "Ａpple，１.５,-2\nPear,30,4\n",
        "Orchard 4,,\n" + CLEAN,
    ],
)
def test_every_form_reads_like_the_clean_one(read, text):
    assert read(text) == [("Apple", 1.5, -2), ("Pear", 30, 4)]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_other_encodings(read, encoding):
    assert read("Café\n" + CLEAN, encoding) == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Aple,3,4\n" + CLEAN, "line 1: unknown type 'Aple'. Did you mean Apple"),
        ("Aple,x,y\n" + CLEAN, "line 1: unknown type"),
        ("Plum,3,4\n" + CLEAN, "line 1: unknown type 'Plum'. Each row starts with one of"),
        ("Plum,3\n" + CLEAN, "line 1: unknown type"),
        ("Plum;3;4\n" + CLEAN, "line 1: unknown type"),
        (",3,4\n" + CLEAN, "line 1: the row has no type"),
        ("Apple 3 4\n" + CLEAN, "line 1: the cells of"),
        (CLEAN + "kind,x,y\n", "line 3: unknown type"),
        (CLEAN + "Pear;1;2\n", "line 3: the cells of"),
        ("Apple\n" + CLEAN, "line 1: Apple's x is missing"),
        ("Apple,inf,1", "not a finite number"),
        ("Apple,1e999,1", "not a finite number"),
        ("Apple,1_0,1", "not a finite number"),
        ("Apple;1.234,5;1", "not a finite number"),
        ("just some words\n", "holds no list rows"),
        (CLEAN * 2, "line 4: the list has more than 3 rows"),
        ("x" * 200_000, "line 1: the line is too long"),
    ],
    ids=lambda value: value[:20],
)
def test_what_may_be_a_mistake_is_refused(read, text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@pytest.mark.parametrize(
    "text",
    ['Apple,"1,234",5', "Apple;1,234;5", "Apple;1.234;5", "Apple;1.234;0,5", "Pear\t1,234\t.5"],
)
def test_a_mark_that_may_group_thousands_is_never_guessed_at(read, text):
    with pytest.raises(BadInput, match="decimal mark or a thousands separator"):
        read(text)


@pytest.mark.parametrize("text", ["Apple,1.234,5", "Apple;1,234;0,5", "Apple;1.234;0.5"])
def test_the_rest_of_the_table_can_settle_such_a_mark(read, text):
    assert read(text)[0][1] == 1.234
