version: 1
sources:
  orders:
    path: orders.csv
    description: One row per order.
    synonyms: [purchases]
    date_field: order_date
    read: {delimiter: ",", header_row: 1, decimal: ".", null_values: [n/a], types: {note: text}}
    fields:
      quantity: {synonyms: [units], description: Units ordered.}
  customers:
    path: customers.csv
  staff:
    path: staff.sqlite
relationships:
  - {from: orders.customer_id, to: customers.id, name: buyer}
metrics:
  revenue:
    source: orders
    expression: sum(quantity * unit_price)
    filter: status = 'completed'
    synonyms: [sales]
  units_ordered: {source: orders, expression: quantity, aggregation: sum}
  revenue_per_customer:
    source: orders
    expression: revenue / count(DISTINCT customer_id)
questions:
  - question: How big is the shop?
    request: {kind: query, version: "1", source_name: orders, aggregation: count}
time_zone: Europe/Berlin
fiscal_year_start: 4
policy:
  allowed_fields:
    customers: [id, name, region]
  max_rows: 100
