version: 2
models:
  - name: days
    time_spine: {standard_granularity_column: date_day}
    columns: [{name: date_day, granularity: day}]
  - name: customers
    description: One row per customer.
  - name: orders
    description: One row per order.
    columns:
      - {name: amount, description: What was paid with tax.}
      - name: buyer
        data_tests:
          - relationships: {arguments: {to: "ref('customers')", field: id}}

semantic_models:
  - name: customers
    model: ref('customers')
    entities: [{name: customer, type: primary, expr: id}]
    dimensions:
      - {name: area, type: categorical, expr: region}
      - {name: tier, type: categorical}
  - name: orders
    model: ref('orders')
    defaults: {agg_time_dimension: ordered_at}
    entities:
      - {name: order_id, type: primary, expr: id}
      - {name: customer, type: foreign, expr: buyer}
    dimensions:
      - {name: ordered_at, type: time, expr: ordered_on, type_params: {time_granularity: day}}
      - {name: status, type: categorical}
      - {name: is_gift, type: categorical}
      - {name: order_size, type: categorical, expr: "case when quantity >= 5 then 'bulk' else 'retail' end"}
    measures:
      - {name: order_total, agg: sum, expr: amount}
      - {name: order_rows, agg: sum, expr: 1}
      - {name: priced_rows, agg: count, expr: amount}
      - {name: buyer_keys, agg: count_distinct, expr: buyer}
      - {name: gift_rows, agg: sum_boolean, expr: is_gift}
      - {name: mean_amount, agg: average, expr: amount}
      - {name: top_amount, agg: max, expr: amount}
      - {name: middle_amount, agg: median, expr: amount}
      - {name: bulk_units, agg: sum, expr: "case when quantity >= 5 then quantity else 0 end"}
      - {name: rough_p90, agg: percentile, expr: amount, agg_params: {percentile: 0.9, use_approximate_percentile: true}}
  - name: stock
    model: ref('stock')
    defaults: {agg_time_dimension: counted_on}
    entities:
      - {name: stock_row, type: primary, expr: id}
      - {name: product, type: foreign}
    dimensions:
      - {name: counted_on, type: time, type_params: {time_granularity: day}}
    measures:
      - {name: closing_units, agg: sum, expr: units, non_additive_dimension: {name: counted_on, window_choice: max}}
      - {name: opening_units, agg: sum, expr: units, non_additive_dimension: {name: counted_on, window_choice: min}}
      - name: latest_units
        agg: sum
        expr: units
        non_additive_dimension: {name: counted_on, window_choice: max, window_groupings: [product]}

metrics:
  - {name: gross_sales, label: Gross sales, type: simple, type_params: {measure: order_total}}
  - name: revenue
    label: Net revenue
    description: What completed orders paid.
    type: simple
    type_params: {measure: order_total}
    filter: "{{ Dimension('order_id__status') }} = 'completed'"
  - name: kept_sales
    label: Kept sales
    type: simple
    type_params:
      measure: {name: order_total, filter: "{{ Dimension('order_id__status') }} != 'returned'"}
  - name: east_bulk_sales
    label: East bulk sales
    type: simple
    type_params: {measure: order_total}
    filter:
      - "{{ Dimension('customer__area') }} in ('East', 'North')"
      - "{{ Dimension('order_id__order_size') }} = 'bulk' or {{ Dimension('order_id__is_gift') }}"
  - name: spring_sales
    label: Spring sales
    type: simple
    type_params: {measure: order_total}
    filter: "{{ TimeDimension('metric_time', 'month') }} >= '2024-03-01'"
  - name: other_sales
    label: Other sales
    type: simple
    type_params: {measure: order_total}
    filter: "not ({{ Dimension('customer__tier') }} = 'gold') and {{ Dimension('order_id__status') }} not in ('placed')"
  - {name: order_count, label: Order count, type: simple, type_params: {measure: order_rows}}
  - {name: priced_orders, label: Priced orders, type: simple, type_params: {measure: priced_rows}}
  - {name: buyers, label: Buyers, type: simple, type_params: {measure: buyer_keys}}
  - {name: gifts, label: Gifts, type: simple, type_params: {measure: {name: gift_rows, fill_nulls_with: 0}}}
  - {name: mean_order, label: Mean order, type: simple, type_params: {measure: mean_amount}}
  - {name: largest_order, label: Largest order, type: simple, type_params: {measure: top_amount}}
  - {name: median_order, label: Median order, type: simple, type_params: {measure: middle_amount}}
  - {name: bulk_quantity, label: Bulk quantity, type: simple, type_params: {measure: bulk_units}}
  - {name: closing_stock, label: Closing stock, type: simple, type_params: {measure: closing_units}}
  - {name: opening_stock, label: Opening stock, type: simple, type_params: {measure: opening_units}}
  - {name: revenue_per_buyer, label: Revenue per buyer, type: ratio, type_params: {numerator: revenue, denominator: buyers}}
  - name: return_rate
    label: Return rate
    type: ratio
    type_params:
      numerator: {name: order_count, filter: "{{ Dimension('order_id__status') }} = 'returned'", alias: returned}
      denominator: order_count
    filter: "{{ Dimension('customer__area') }} = 'West'"
  - name: lost_share
    label: Lost share
    type: derived
    type_params:
      expr: (gross - revenue) * 100.0 / nullif(gross, 0)
      metrics: [{name: gross_sales, alias: gross}, {name: revenue}]
  - name: revenue_growth
    label: Revenue growth
    type: derived
    type_params:
      expr: (revenue - earlier) / earlier
      metrics: [{name: revenue}, {name: revenue, alias: earlier, offset_window: 1 month}]
  - name: sales_per_unit_held
    label: Sales per unit held
    type: ratio
    type_params: {numerator: gross_sales, denominator: closing_stock}
  - name: sales_so_far
    label: Sales so far
    type: cumulative
    type_params: {measure: order_total, cumulative_type_params: {period_agg: last}}
  - {name: sales_at_start, label: Sales at start, type: cumulative, type_params: {measure: order_total}}
  - name: weekly_sales
    label: Weekly sales
    type: cumulative
    type_params: {measure: order_total, cumulative_type_params: {window: 7 days}}
  - {name: latest_stock, label: Latest stock, type: simple, type_params: {measure: latest_units}}
  - {name: p90_order, label: P90 order, type: simple, type_params: {measure: rough_p90}}
  - name: p90_doubled
    label: P90 doubled
    type: derived
    type_params: {expr: p90_order * 2, metrics: [{name: p90_order}]}
  - name: big_buyer_sales
    label: Big buyer sales
    type: simple
    type_params: {measure: order_total}
    filter: "{{ Metric('order_count', group_by=['customer']) }} > 6"
