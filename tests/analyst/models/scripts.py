"""Questions about the shop, and what a model might do with them."""

from stand_ins import query, sql

EAST = "What is the total amount of sales in the East region?"
EAST_SQL = sql("SELECT SUM(amount) AS total FROM sales WHERE region = 'East'")
EAST_AGAIN = sql("SELECT SUM(s.amount) AS amount FROM sales AS s WHERE s.region = 'East'")
EAST_ANSWER = "The total amount in the East region is 300."

REGIONS = "What is the total amount of sales by region?"
REGIONS_SQL = sql("SELECT region, SUM(amount) AS total FROM sales GROUP BY region ORDER BY total DESC")
REGIONS_TYPED = query(source_name="sales", metric="amount", aggregation="sum", group_by="region")
REGIONS_ROWS = [["East", 300], ["West", 125], ["North", 40]]
REGIONS_ANSWER = "East has the highest total amount, 300, followed by West with 125."


def verdicts(outcome, by="stand-in-reviewer"):
    return [(one.checkpoint, one.verdict) for one in outcome.reviews if one.by == by]
