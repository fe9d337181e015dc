import openpyxl
import pytest

import askproof


@pytest.fixture
def months(write):
    return write(
        sales_jan="product,revenue\nLamp,100\nDesk,200\nLamp,5\n",
        sales_feb="Revenue,product\n30.5,Lamp\n40,Sofa\n",
    )


def test_asking_them_as_one_is_offered_first_and_then_each_alone(months):
    asked = askproof.connect(*months).ask("total revenue")
    assert [one.removeprefix("total revenue, ") for one in asked.candidates] == [
        "combining sales_jan and sales_feb",
        "using only sales_jan",
        "using only sales_feb",
    ]
    answers = [askproof.connect(*months).ask(one) for one in asked.candidates]
    assert [float(one.rows[0][0]) for one in answers] == [375.5, 305, 70.5]
    assert all(askproof.connect(*months).replay(one).replay.matches for one in answers)


def test_a_question_that_names_one_is_answered(months):
    assert askproof.connect(*months).ask("total revenue in sales_jan").rows == [[305]]


def test_a_value_of_the_second_file_is_no_dead_end(months):
    chat = askproof.connect(*months).chat()
    chat.ask("total revenue for Sofa")
    assert float(chat.ask("both").rows[0][0]) == 40


def test_the_pick_holds_and_can_be_remembered(months):
    chat = askproof.connect(*months).chat()
    chat.ask("total revenue")
    chat.ask("1")
    assert {month: float(total) for month, total in chat.ask("total revenue by month").rows} == {
        "jan": 305,
        "feb": 70.5,
    }
    assert chat.ask("total revenue in sales_jan").rows == [[305]]
    assert chat.ask("remember that").status == "ok"
    assert float(askproof.connect().ask("total revenue").rows[0][0]) == 375.5


def test_other_sources_are_asked_as_ever(months, write):
    outcome = askproof.connect(*months, *write(staff="name,salary\nAnn,7\nBo,8\n")).ask("total salary")
    assert outcome.rows == [[15]]
    assert "taught" not in outcome.receipt.definitions


def test_a_year_in_a_period_names_no_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for year in range(2021, 2025):
        sheet = book.create_sheet(str(year))
        for row in (["date", "amount"], [f"{year}-03-15", year - 2020], [f"{year}-04-15", 10]):
            sheet.append(row)
    book.save(path := tmp_path / "takings.xlsx")
    asked = askproof.connect(path).ask("total amount since 2023")
    assert asked.candidates[0] == "total amount since 2023, combining all tables like 2021"
    assert askproof.connect(path).ask(asked.candidates[0]).rows == [[27]]


def test_dates_are_asked_about_once_for_all(write):
    paths = write(
        north="date,amount\n01/02/2024,1\n01/03/2024,2\n", south="date,amount\n02/02/2024,4\n05/03/2024,8\n"
    )
    chat = askproof.connect(*paths).chat()
    chat.ask("total amount by month")
    assert "Day or month first?" in chat.ask("1").question
    assert chat.ask("1").rows == [["2024-02-01", 5], ["2024-03-01", 10]]


def test_a_column_of_two_kinds_is_not_added_up(write):
    paths = write(a="item,amount\nx,1\ny,2\n", b="item,amount\nx,high\ny,low\n")
    union = {"clause": "combining a and b", "definitions": {"sources": {"both": {"union": ["a", "b"]}}}}
    request = {"source_name": "both", "metric": "amount", "aggregation": "sum"}
    assert askproof.connect(*paths).taught([union]).run(request).error.code == "ambiguous_data"


def test_a_union_never_shows_what_a_policy_hides_in_its_members(months, tmp_path):
    policy = {"allowed_fields": {"sales_jan": ["product"]}}
    (tmp_path / "team.yaml").write_text("sources: {sales: {union: [sales_jan, sales_feb]}}")
    assert "sales" not in [
        one.name for one in askproof.connect(*months, config="team.yaml", policy=policy).sources().sources
    ]
    outcome = askproof.connect(*months, policy=policy).ask("total revenue, combining sales_jan and sales_feb")
    assert outcome.error.code == "not_allowed"


def test_a_file_with_a_column_more_is_one_of_them(write):
    paths = write(
        may="item,shop,units\nLamp,A,1\nDesk,A,2\n", june="item,shop,units,tip\nLamp,B,4,9\nDesk,B,8,1\n"
    )
    chat = askproof.connect(*paths).chat()
    assert "nearly the same columns" in chat.ask("total units").question
    assert chat.ask("1").rows == [[15]]
    assert "may has no 'tip', so its rows are empty there." in chat.ask("total tip").assumptions


def test_a_name_that_all_share_names_none(write):
    paths = write(sales="item,units\nLamp,1\nDesk,2\n", sales_old="item,units\nLamp,4\nSofa,8\nRug,1\n")
    assert (
        askproof.connect(*paths).ask("how many sales").candidates[0].endswith("combining sales and sales_old")
    )


def test_unlike_tables_are_combined_if_the_question_says_so(write):
    paths = write(shop="units,clerk\n1,Ann\n2,Bo\n", web="units,browser,page\n4,Lynx,home\n8,Lynx,cart\n")
    assert askproof.connect(*paths).ask("total units, combining shop and web").rows == [[15]]


def test_a_table_that_names_its_value_is_not_offered_as_part_of_one(write):
    paths = write(
        gdp="country,year,value\nPeru,2020,200\nChad,2020,10\n",
        population="country,year,value\nPeru,2020,33\nChad,2020,16\n",
    )
    analyst = askproof.connect(*paths)
    assert analyst.ask("total value in gdp for Peru").rows == [[200]]
    assert analyst.ask("total value").candidates[0] == "total value, using only gdp"
