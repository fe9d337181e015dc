"""The typed language in a model's words. A test holds it to every key and choice of the request models."""

TYPED_QUERIES = """\
Runs a typed request. Prefer it to SQL: it makes the joins without inflating totals, matches text to stored \
values, knows named metrics, and needs no approval. Example: {"source_name":"sales","metric":"amount",\
"aggregation":"sum","group_by":["region",{"grain":"month"}],"filter":{"conditions":[{"column":"units","op":"gte",\
"value":2}],"time_filter":"2025-Q1"},"order":"desc","limit":5}. Leave out the keys that you do not need.
A field is `field`, `source.field` or `key_field.field`, or an expression: {"op":"multiply",left,right} (add \
subtract divide); {"case":[{when:filter,then}],"else":..}; {function,of:[..],digits,unit}. In one, a string is a \
field and {"text":".."} a constant. function: coalesce abs round floor ceil number integer text date trim replace \
concat make_date from_unix today, date_diff (whole units elapsed) and calendar_diff (boundaries crossed) of a start \
and an end, or a part. unit: millisecond second minute hour, or a grain.
metric: a field, a named metric (no aggregation) or `source.*`. aggregation: sum avg count count_distinct min max \
median stddev variance, percentile (with "percentile":90); count alone counts rows.
Several: "metrics":[{name,metric,aggregation,filter,hidden}], or {name,"formula":{op,left,right}} on earlier names; \
op growth is the change from right to left, as a share of right. \
A metric also takes at (first or last date of each period, for a balance), at_column, and window: share rank (with \
partition_by) running_total moving_average (with size) previous change percent_change (with compare_to: \
previous_period previous_year). Shares and changes are fractions.
A group: a field, or {column,name,hidden} with one of grain (day week month quarter year), part (weekday \
day_of_month month_of_year quarter_of_year year_number hour), bucket_size, bucket_edges.
Rows instead: "fields":[..], distinct. Also order (asc desc), order_by:[{column,direction}], having (a filter on \
result columns), limit_per:[group], source_query (a request whose result is the source), time_zone, \
fiscal_year_start.
A condition: op is eq neq gt gte lt lte contains starts_with ends_with is_null is_not_null is_blank is_not_blank, \
or in not_in between with "values". In place of value: other_column, aggregate (avg median min max of the column) \
or query (a one-column request). keep_blanks lets blanks pass. A filter also takes and:[filters], or:[filters], \
not:filter, has and has_no:[{source,filter}], segments:[named filters], time_column. time_filter: 2025, 2025-03, \
FY2025, last_month, this_year, last_30_days, year_to_date, {start,end}.
Joins: via:[relationship] picks one of several paths. joins:[{"from":"child.field","to":"parent.field"}] states a \
link that is not listed; it is verified on the data.
Against a fact: apply_facts corrects the request. as_stored runs it as written; use it only if the user asks."""

ANALYSES = """\
An analysis runs a whole method: {"kind":"analysis","analysis":..}, with source_name, metric, aggregation and \
filter as above. overview (how are we doing); compare and change (why it changed; period, against, or group_by \
with two values); drivers (what goes with an outcome); trend, anomalies and forecast (grain, horizon); cohorts \
(entity); concentration (group_by, top_percent or limit); basket (entity, group_by)."""
