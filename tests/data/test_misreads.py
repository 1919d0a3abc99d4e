"""A file with two readings gives the right one, or names the option that settles it."""

import gzip
import io
import zipfile
from datetime import date, time, timedelta

import numpy as np
import pandas as pd
import pytest

from adaboost_lesson import AdaBoost, boost, read_table
from adaboost_lesson.data.table import TableError
from tests.data.test_table import CLEAN, HEADER, LABELS, ROWS, X, read, upload, workbook


def lines(text):
    return text.replace(" / ", "\n") + "\n"


def column(cells, name="v", separator=",", **options):
    """The table of one column, beside a second feature and a target."""
    rows = [f"{cell}{separator}{i % 3}{separator}{'ab'[i % 2]}" for i, cell in enumerate(cells)]
    return read("\n".join([separator.join([name, "other", "ripe"]), *rows]), **options)


def labels(cells, **options):
    return read("x,ripe\n" + "".join(f"{i}.5,{cell}\n" for i, cell in enumerate(cells)), **options)


def years(days):
    return [(date(1970, 1, 1) + timedelta(day)).year for day in days]


@pytest.mark.parametrize(("separator", "mark"), [(";", "."), ("\t", ","), ("|", "."), (";", ",")])
def test_a_mark_before_three_digits_is_asked_about(separator, mark):
    cells = [text.replace(".", mark) for text in ("1.200", "1.850", "3.400", "79.900")]
    with pytest.raises(TableError, match="Row 2, column “v”.*decimal='.' or decimal=','"):
        column(cells, separator=separator)
    table = column(cells, separator=separator, decimal="." if mark == "," else ",")
    assert table.X[:, 0].tolist() == [1200, 1850, 3400, 79900]
    second = f"v{separator}other\n950{separator}1\n2{mark}000{separator}1\n"
    assert table.encode(upload(second)).X[:, 0].tolist() == [950, 2000]


def test_another_columns_text_never_rescales_a_column():
    table = read(lines('dose,pair,ripe / 1.234,"1,3",a / 2.500,"2,3",b / 7,"1,3",a'))
    assert table.X[:, 0].tolist() == [1.234, 2.5, 7]
    for text in ["dose;w;ripe / 1.234;1,3;a / 7;2,3;b", 'n,w,ripe / "1,234","1,3",a / 7,"2,3",b']:
        with pytest.raises(TableError, match="thousands"):
            read(lines(text))
    assert read(lines("dose;w;ripe / 1,234;1,3;a / 7;2,3;b")).X[:, 0].tolist() == [1.234, 7]


def test_a_second_file_is_read_by_the_first_ones_schema():
    table = read(lines("pay;n;day;ripe / 1.200,5;5;13/01/2024;a / 950;7;02/01/2024;b"))
    assert table.encode(upload(lines("pay;n;day / 1.200;5;01/02/1970"))).X.tolist() == [
        [1200, 5, 31]
    ]
    for second, asked in [
        ("pay,n,day / 1.200,5,01/02/1970", "“pay”.*decimal="),
        ("pay;n;day / 7;1.500;01/02/1970", "“n”.*decimal="),
        ("pay;n;day / 7;5;01/02/1970 / 7;5;01/31/1970", "Row 3.*day_first"),
    ]:
        with pytest.raises(TableError, match=asked):
            table.encode(upload(lines(second)))
    other = upload(lines("pay,n,day / 1.200,5,01/31/1970"))
    assert table.encode(other, decimal=".", day_first=False).X.tolist() == [[1.2, 5, 30]]


def test_two_digit_years_keep_their_order_or_are_asked_about():
    table = column(["3/14/48", "7/22/65", "1/30/82", "5/19/01"], first_year=1925)
    assert years(table.X[:, 0]) == [1948, 1965, 1982, 2001]
    assert years(table.encode(upload("v,other\n1/2/30,1\n")).X[:, 0]) == [1930]
    now = date.today().year
    for wanted in ([now - 79, now - 62, now - 45, now - 26], [now - 2, now - 1, now]):
        assert years(column([f"14-Mar-{year % 100:02}" for year in wanted]).X[:, 0]) == wanted
    for unclear in ([now - 1, now + 2], [now + 3, now + 4], [now - 97, now - 40, now - 26]):
        with pytest.raises(TableError, match="first_year="):
            column([f"3/14/{year % 100:02}" for year in unclear])


AGES = [
    f"{age},{int(i >= 6)}" for i, age in enumerate([22, 41, 25, 38, 29, 45, 31, 27, 44, 36, 40, 36])
]
SHOPS = ["north,3,a", "north,9,b", "north,5,a", "north,8,b", "south,2,a", "south,7,b", "south,6,a"]


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        (["age,ripe", *AGES, "", "34.5,0.5"], "Row 15"),
        (["age,ripe", *AGES, "", "414,6"], "Row 15"),
        (["age,ripe", *AGES, "34.50,0.50"], "Row 14"),
        (["age,ripe", *AGES, "", "414,6", "34.5,0.5"], "Row 15"),
        (["age,ripe", *AGES[3:9], "214,3", *AGES[9:], *AGES[:3], "200,3", *AGES], "Row 8.*row 15"),
        (["age,ripe", *AGES[3:9], "", *AGES[4:8], "132,2", "", *AGES], "Row 13"),
        (["shop,n,ripe", *SHOPS[:4], "North total,25,", *SHOPS[4:], *SHOPS], "Row 6"),
        (["shop,n,ripe", *SHOPS, "Average,5,a", *SHOPS], "Row 9"),
        (["shop,n,ripe", *SHOPS[:4], "Subtotal,99,a", *SHOPS], "Row 6"),
    ],
)
def test_a_summary_row_is_refused_by_its_number(rows, named):
    with pytest.raises(TableError, match=f"{named}.*all_rows=True"):
        read("\n".join(rows))
    assert len(read("\n".join(rows), all_rows=True).y) >= sum(map(bool, rows)) - 2


def test_ordinary_rows_are_not_taken_for_summaries():
    rng = np.random.default_rng(0)
    for _ in range(300):
        n, width = rng.integers(6, 80), rng.integers(1, 4)
        draws = [
            rng.poisson(2, (n, width)),
            rng.integers(18, 70, (n, width)),
            rng.normal(size=(n, width)),
        ]
        frame = pd.DataFrame(draws[rng.integers(3)].round(1)).add_prefix("size ")
        frame["rating"] = rng.choice(["Good", "Average", "Poor"], n)
        frame["ripe"] = np.resize([[0, 1], [1, 2, 3], ["a", "b"]][rng.integers(3)], n)
        rows = frame.sample(frac=1, random_state=rng).to_csv(index=False).splitlines()
        rows.insert(rng.integers(1, n), "")
        assert len(read("\n".join(rows)).y) == n


def test_a_sorted_measurement_is_kept_and_an_unknown_count_is_asked_about():
    for name, first in [("age", 20), ("year", 2000), ("month", 1), ("Temperatur", 20)]:
        assert column(range(first, first + 12), name).feature_names[0] == name
    with pytest.raises(TableError, match=r"ignore=\['Person'\].*keep=\['Person'\]"):
        column(range(1, 13), "Person")
    assert column(range(1, 13), "Person", keep=["Person"]).feature_names[0] == "Person"


def test_capitals_count_in_genotypes_and_not_in_words():
    table = column(["AA", "Aa", "aa"] * 2)
    assert table.feature_names[:3] == ("v is AA", "v is Aa", "v is aa")
    assert table.encode(upload("v,other\naa,1\n")).X.tolist() == [[0, 0, 1, 1]]
    assert labels(["BB", "Bb", "bb"] * 2).classes.tolist() == ["BB", "Bb", "bb"]
    assert labels(["yes", "yes", "Yes", "YES", "no", "no", "NO"]).classes.tolist() == ["no", "yes"]
    with pytest.raises(TableError, match="“Co” may be “CO”.*'category'.*'code'"):
        column(["CO", "CO", "Co", "Fe"])
    for kind, count in [("category", 3), ("code", 4)]:
        assert len(column(["CO", "CO", "Co", "Fe"], kinds={"v": kind}).feature_names) == count


@pytest.mark.parametrize("cells", ["EU NA APAC EU", "Europe Asia NA Asia", "null alt null alt x"])
def test_a_label_that_may_mean_missing_is_asked_about(cells):
    with pytest.raises(TableError, match=r"may be a class.*missing=\[\]"):
        labels(cells.split())
    assert labels(cells.split(), missing=[]).y.tolist() == cells.split()


def test_missing_words_are_told_from_their_look_alikes():
    assert labels(["YES", "NO", "NA", "NA"]).y.tolist() == ["YES", "NO"]
    assert labels(["Na", "K", "Na", "K", "?"]).classes.tolist() == ["K", "Na"]
    assert column(["EU", "NA", "", "EU"]).feature_names[:3] == (
        "v is missing",
        "v is EU",
        "v is NA",
    )
    table = column([5, -999, "-999.0", "NA", 7], missing={"V": [-999]})
    np.testing.assert_array_equal(table.X[:, 0], [5, np.nan, np.nan, np.nan, 7])
    assert np.isnan(table.encode(upload("v,other\n-999,1\n")).X[0, 0])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("007 012", ["007", "012"]),
        ("1.1 1.10 1.2", ["1.1", "1.10", "1.2"]),
        ("1.0 0.0 1", [1, 0, 1]),
        ("-1 +1", [-1, 1]),
        ("12345678901234567 12345678901234568", ["12345678901234567", "12345678901234568"]),
    ],
)
@pytest.mark.parametrize("times", [1, 4])
def test_labels_stay_as_they_are_written(cells, expected, times):
    assert labels(cells.split() * times).y.tolist() == expected * times


def test_a_time_is_a_feature():
    table = column(["07:30", "9:15", "11:45 pm", "12:00 AM"])
    assert table.X[:, 0].tolist() == [7.5, 9.25, 23.75, 0]
    assert table.sides(0, 8.375)[0] == "v is at most 08:22:30"
    sheet = [["at", "took", "ripe"], [time(7, 30), timedelta(hours=30), "a"], [time(9), None, "b"]]
    assert read(workbook(data=sheet)).X[0].tolist() == [7.5, 30]
    with pytest.raises(TableError, match="“45:10” may be hours or minutes"):
        column(["45:10", "1:02:03"])


def test_numbers_beside_a_word_can_be_categories():
    names = ("persons is 2", "persons is 4", "persons is more")
    assert column([2, 4, "more"] * 3, "persons").feature_names[:3] == names
    with pytest.raises(TableError, match="kinds={'persons': 'category'}"):
        column([2, 4, "more"], "persons")
    assert (
        column([2, 4, "more"], "persons", kinds={"persons": "category"}).feature_names[:3] == names
    )


def test_a_second_file_keeps_every_row_and_the_first_ones_classes():
    table = read("rating,ripe\n" + "Good,yes\nAverage,no\nPoor,no\n" * 3)
    new = table.encode(upload(lines("rating,ripe / Good,yes. / Poor,NO / Average,no.")))
    assert new.X[-1].tolist() == [1, 0, 0] and new.y.tolist() == ["yes", "no", "no"]
    assert new.y.dtype == table.y.dtype and table.encode(upload("rating\nGood\n")).y is None
    assert labels("01").encode(upload("x,ripe\n1,1.0\n2,\n3,7\n")).y.tolist() == [1, None, "7"]


@pytest.mark.parametrize("fit", [boost, AdaBoost().fit])
def test_a_second_file_needs_only_the_columns_that_the_model_uses(fit):
    table, second = column([1.5, 2.5] * 3), upload("v\n2.5\n")
    model = fit(table.X, table.y)
    assert model.predict(table.encode(second, model=model).X).tolist() == ["b"]
    with pytest.raises(TableError, match="no column “other”"):
        table.encode(second)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "город Москва Омск"),
        ("koi8-r", "город Москва Омск"),
        ("shift_jis", "年齢 はい いいえ"),
        ("gbk", "城市 北京 上海"),
        ("big5", "年齡 台北 高雄"),
        ("euc-kr", "나이 아니요 서울"),
        ("cp1250", "płeć kobieta mężczyzna"),
        ("cp1253", "ηλικία ναι όχι"),
        ("cp1254", "yaş evet hayır"),
    ],
)
def test_legacy_encodings_keep_their_letters(encoding, words):
    name, *values = words.split()
    rows = "".join(f"{i}.5,{values[i % 2]},{'ab'[i % 2]}\n" for i in range(300))
    table = read(f"x,{name},ripe\n{rows}".encode(encoding))
    assert set(table.feature_names[1:]) == {f"{name} is {value}" for value in values}
    second = upload(f"x,{name}\n1,{values[0]}\n".encode(encoding))
    assert table.encode(second).X[0, 1:].tolist() == table.X[0, 1:].tolist()


def test_the_encoding_can_be_named():
    assert "city is Zürich" in read(CLEAN.encode("mac-roman"), encoding="mac-roman").feature_names
    for wrong in ("utf-8", "no such"):
        with pytest.raises(TableError, match=f"cannot be read as {wrong}"):
            read(CLEAN.encode("cp1252"), encoding=wrong)


def zipped(**files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def as_ods():
    pd.DataFrame(ROWS, columns=HEADER).to_excel(content := io.BytesIO(), index=False, engine="odf")
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "".join(f'"car {i}",' * (i > 0) + row for i, row in enumerate(CLEAN.splitlines(True))),
        zipped(table=CLEAN),
        zipped(book=workbook(data=[HEADER, *ROWS])),
        as_ods(),
    ],
    ids=["R", "zip", "zipped workbook", "ods"],
)
def test_other_formats_are_read(content):
    assert (read(content).X.tolist(), read(content).y.tolist()) == (X, LABELS)


def test_an_arff_file_is_read():
    text = "% hi\n@relation r\n@attribute x real\n@attribute ripe {a,b}\n@data\n1.234,a\n?,b\n"
    np.testing.assert_array_equal(read(text).X, [[1.234], [np.nan]])
    assert read(text).y.tolist() == ["a", "b"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("@relation r\n@attribute x string\n@data\nu\n", "an ARFF file"),
        (zipped(one=CLEAN, two=CLEAN), "a zip archive of one, two"),
        (gzip.compress(CLEAN.encode()), "a compressed file"),
        ("weight,ripe\n12,5,no\n13,7,yes\n", "header in row 1 has 2 names, but the rows have 3"),
    ],
    ids=lambda value: value if len(value) < 22 else "",
)
def test_what_cannot_be_read_is_named_for_what_it_is(content, message):
    with pytest.raises(TableError, match=message):
        read(content)


def test_a_data_frame_is_read_like_its_file():
    frame = pd.DataFrame(ROWS, columns=HEADER).astype({"sown": "M8[ms]", "city": "category"})
    table = read_table(frame, "ripe")
    assert (table.X.tolist(), table.y.tolist(), table.rows[0]) == (X, LABELS, 0)
    new = read(CLEAN).encode(frame.assign(weight=[1.234, None] * 6)[HEADER[::-1]])
    np.testing.assert_array_equal(new.X[:2, 0], [1.234, np.nan])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kinds": {"city": "text"}}, "kind must be one of number, date"),
        ({"kinds": {"town": "code"}}, "no column “town”"),
        ({"kinds": {"city": "number"}}, "“Zürich” is not a number"),
        ({"decimal": ";"}, "decimal must be"),
        ({"first_year": 48}, "first_year must be"),
    ],
)
def test_a_wrong_option_is_named(options, message):
    with pytest.raises(TableError, match=message):
        read(CLEAN, **options)
