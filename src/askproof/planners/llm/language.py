"""The typed language in a model's words. A test holds it to every key and choice of the request models."""

TYPED_QUERIES = """\
Runs a typed request. Prefer it to SQL: it makes the joins without inflating totals, matches text to stored \
values, and knows named metrics. Example: {"source_name":"sales","metric":"amount","aggregation":"sum",\
"group_by":["region",{"grain":"month"}],"filter":{"conditions":[{"column":"units","op":"gte","value":2}],\
"time_filter":"2025-Q1"},"order":"desc","limit":5}. Leave out the keys that you do not need."""

ANALYSES = ""
