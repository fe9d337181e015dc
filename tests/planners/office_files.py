"""Seeded files of the kinds that an office keeps, with the headers that people give them."""

import csv
import random
from datetime import date, timedelta

import xlsxwriter

FIRST = ["Ana", "Ben", "Chloe", "Dev", "Elena", "Farid", "Grace", "Hugo", "Ines", "Jon"]
LAST = ["Okafor", "Lind", "Moreau", "Patel", "Rossi", "Sato", "Novak", "Diaz"]
PEOPLE = [f"{first} {last}" for first in FIRST for last in LAST]
GOODS = {
    "Desk": ("Furniture", 240),
    "Office Chair": ("Furniture", 130),
    "Bookcase": ("Furniture", 95),
    "Laptop": ("Technology", 900),
    "Monitor": ("Technology", 210),
    "Headset": ("Technology", 45),
    "Stapler": ("Office Supplies", 9),
    "Binder": ("Office Supplies", 4),
}


def day(rng, start=date(2024, 1, 1), days=731):
    return start + timedelta(rng.randrange(days))


def sales(rng):
    for number in range(1, 501):
        ordered, customer = day(rng), rng.randrange(40)
        order = {
            "Order ID": f"SO-{number:04}",
            "Order Date": ordered,
            "Ship Date": ordered + timedelta(rng.randrange(1, 9)),
            "Ship Mode": rng.choice(["Standard Class", "First Class", "Same Day"]),
            "Customer ID": f"C{customer:03}",
            "Customer Name": PEOPLE[customer],
            "Segment": ["Consumer", "Corporate", "Home Office"][customer % 3],
            "State": ["Texas", "Ohio", "California", "New York"][customer % 4],
            "Region": ["South", "Central", "West", "East"][customer % 4],
            "Sales Rep": rng.choice(PEOPLE[70:75]),
        }
        for product in rng.sample(list(GOODS), rng.randint(1, 3)):
            quantity, discount = rng.randint(1, 9), rng.choice([0, 0, 0.1, 0.2, 0.3])
            amount = round(quantity * GOODS[product][1] * (1 - discount), 2)
            yield order | {
                "Category": GOODS[product][0],
                "Product Name": product,
                "Sales": amount,
                "Quantity": quantity,
                "Discount": discount,
                "Profit": round(amount * (rng.uniform(0.05, 0.4) - discount), 2),
            }


def staff(rng):
    for number, name in enumerate(PEOPLE, 1):
        left = day(rng) if rng.random() < 0.2 else None
        yield {
            "Employee ID": number,
            "Full Name": name,
            "Department": rng.choice(["Engineering", "Sales", "Marketing", "Finance", "HR"]),
            "Job Title": rng.choice(["Analyst", "Manager", "Engineer", "Director"]),
            "Gender": rng.choice(["F", "M"]),
            "Age": rng.randint(22, 64),
            "Location": rng.choice(["London", "Berlin", "Austin"]),
            "Hire Date": day(rng, date(2016, 1, 1), 2900),
            "Termination Date": left,
            "Annual Salary": rng.randrange(38_000, 160_000, 10),
            "Bonus": rng.choice([None, rng.randrange(500, 9000, 10)]),
            "Performance Rating": rng.randint(1, 5),
            "Remote": rng.choice(["Yes", "No"]),
        }


def tickets(rng):
    for number in range(1, 701):
        created, status = day(rng), rng.choice(["Open", "Closed", "Closed", "Closed", "Pending"])
        hours = round(rng.uniform(0.5, 120), 1) if status == "Closed" else None
        yield {
            "ticket_id": number,
            "created_at": created,
            "closed_at": hours and created + timedelta(hours // 24),
            "status": status,
            "priority": rng.choice(["Low", "Medium", "High", "Urgent"]),
            "channel": rng.choice(["Email", "Chat", "Phone"]),
            "agent": rng.choice(PEOPLE[:6]),
            "customer": rng.choice(["Acme", "Globex", "Initech", "Umbrella", "Hooli"]),
            "resolution_hours": hours,
            "satisfaction_score": hours and rng.randint(1, 5),
            "escalated": rng.random() < 0.15,
        }


def campaigns(rng):
    for _ in range(400):
        clicks = rng.randint(20, 900)
        yield {
            "Date": day(rng),
            "Campaign": rng.choice(["Spring Sale", "Black Friday", "Brand Awareness", "Retargeting"]),
            "Channel": rng.choice(["Google", "Facebook", "LinkedIn"]),
            "Impressions": clicks * rng.randint(15, 60),
            "Clicks": clicks,
            "Conversions": clicks // rng.randint(8, 40),
            "Spend ($)": round(clicks * rng.uniform(0.4, 2), 2),
            "Revenue ($)": round(clicks * rng.uniform(0.5, 6), 2),
        }


def expenses(rng):
    for _ in range(500):
        yield {
            "Date": day(rng),
            "Vendor": rng.choice(["Delta", "Hilton", "Uber", "Staples", "Zoom"]),
            "Category": rng.choice(["Travel", "Meals", "Software", "Rent"]),
            "Department": rng.choice(["Sales", "Marketing", "IT"]),
            "Employee": rng.choice(PEOPLE[10:22]),
            "Amount": round(rng.uniform(5, 2500), 2),
            "Payment Method": rng.choice(["Credit Card", "Cash", "Bank Transfer"]),
            "Approved": rng.choice(["Y", "Y", "N"]),
        }


def subscriptions(rng):
    for number in range(1, 301):
        plan, started = rng.choice(["Basic", "Pro", "Enterprise"]), day(rng, days=600)
        ended = started + timedelta(rng.randint(20, 120)) if rng.random() < 0.25 else None
        seats = rng.randint(1, 60)
        yield {
            "account_id": f"A{number}",
            "company": f"{rng.choice(LAST)} {number}",
            "country": rng.choice(["US", "Germany", "France", "UK"]),
            "plan": plan,
            "seats": seats,
            "mrr": seats * {"Basic": 9, "Pro": 25, "Enterprise": 60}[plan],
            "signup_date": started,
            "cancel_date": ended,
            "status": "churned" if ended else "active",
        }


def bills(rng):
    for number in range(1, 241):
        issued, status = day(rng), rng.choice(["Paid", "Paid", "Unpaid", "Overdue"])
        yield {
            "Invoice No": f"INV-{number}",
            "Client": rng.choice(["Acme", "Globex", "Initech", "Umbrella", "Hooli", "Wonka"]),
            "Invoice Date": issued,
            "Due Date": issued + timedelta(30),
            "Amount": round(rng.uniform(100, 9000), 2),
            "Tax": round(rng.uniform(10, 900), 2),
            "Status": status,
        }


def transactions(rng):
    for number in range(1, 601):
        product = rng.choice(list(GOODS))
        yield {
            "txn_id": number,
            "date": day(rng),
            "store": rng.choice(["Downtown", "Airport", "Mall"]),
            "customer_id": rng.choice([None, *range(1, 60)]),
            "product": product,
            "category": GOODS[product][0],
            "qty": rng.randint(1, 6),
            "price": GOODS[product][1],
            "unit_cost": round(GOODS[product][1] * 0.6, 2),
            "payment_type": rng.choice(["card", "cash"]),
        }


def write_all(folder):
    for make in (sales, tickets, campaigns, expenses, subscriptions, bills, transactions):
        rows = list(make(random.Random(1)))
        with (folder / f"{make.__name__}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)
    rows = list(staff(random.Random(1)))
    with xlsxwriter.Workbook(folder / "staff.xlsx", {"default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet("Sheet1")
        for at, row in enumerate([rows[0], *(one.values() for one in rows)]):
            sheet.write_row(at, 0, list(row))
