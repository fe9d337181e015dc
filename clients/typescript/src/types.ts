/** What the server takes and gives. Its /openapi.json describes every key. */

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A `bigint` is sent as a string, so that it keeps its digits. */
export type Scalar = string | number | bigint | boolean;
export type Direction = "asc" | "desc";
export type ArithmeticOp = "add" | "subtract" | "multiply" | "divide";

export type Aggregation =
  | "sum" | "avg" | "count" | "count_distinct" | "min" | "max"
  | "median" | "percentile" | "stddev" | "variance";

export type Operator =
  | "eq" | "neq" | "in" | "not_in" | "gt" | "gte" | "lt" | "lte" | "between"
  | "contains" | "starts_with" | "ends_with" | "is_null" | "is_not_null"
  | "is_blank" | "is_not_blank";

export type Window =
  | "share" | "rank" | "running_total" | "moving_average" | "previous" | "change" | "percent_change";

export type ColumnType =
  | "integer" | "decimal" | "float" | "text" | "boolean"
  | "date" | "timestamp" | "timestamptz" | "time" | "binary" | "nested";

export interface Arithmetic {
  op: ArithmeticOp;
  left: string | number | Expression;
  right: string | number | Expression;
}

export type DatePart = "weekday" | "day_of_month" | "month_of_year" | "quarter_of_year" | "year_number" | "hour";

export interface Call {
  function:
    | "coalesce" | "abs" | "round" | "floor" | "ceil" | "number" | "integer" | "text" | "date" | "trim"
    | "replace" | "concat" | "date_diff" | "calendar_diff" | "make_date" | "from_unix" | "today" | DatePart;
  of?: Operand[];
  digits?: number;
  unit?: "millisecond" | "second" | "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
}

export interface Case {
  case: { when: Filter; then: Operand | null }[];
  else?: Operand | null;
}

export type Expression = Arithmetic | Call | Case;
/** A string is a field, and `{ text }` is a text constant. */
export type Operand = string | number | boolean | { text: string } | Expression;

export interface Condition {
  column: string | Expression;
  op?: Operator;
  value?: Scalar;
  values?: Scalar[];
  other_column?: string | Expression;
  aggregate?: "avg" | "median" | "min" | "max";
  query?: QueryRequest;
  keep_blanks?: boolean;
}

export interface Filter {
  conditions?: Condition[];
  time_filter?: string | { start?: string; end?: string };
  time_column?: string;
  and?: Filter[];
  or?: Filter[];
  not?: Filter;
  has?: { source: string; filter?: Filter }[];
  has_no?: { source: string; filter?: Filter }[];
  segments?: string[];
}

export interface Formula {
  op: ArithmeticOp | "growth" | "round" | "coalesce";
  left: string | number | Formula | Metric;
  right: string | number | Formula | Metric;
}

export interface Metric {
  name?: string;
  metric?: string | Expression;
  aggregation?: Aggregation;
  percentile?: number;
  formula?: Formula;
  filter?: Filter;
  at?: "first" | "last";
  at_column?: string;
  window?: Window;
  partition_by?: string[];
  size?: number;
  compare_to?: "previous_period" | "previous_year";
  hidden?: boolean;
}

export interface Group {
  column?: string | Expression;
  name?: string;
  grain?: "day" | "week" | "month" | "quarter" | "year";
  part?: DatePart;
  bucket_size?: number;
  bucket_edges?: number[];
  hidden?: boolean;
}

export interface Sort {
  column: string;
  direction?: Direction;
}

export interface QueryRequest {
  kind?: "query";
  version?: "1";
  source_name?: string;
  source_query?: QueryRequest;
  metric?: string | Expression;
  aggregation?: Aggregation;
  metrics?: Metric[];
  group_by?: string | Group | (string | Group)[];
  fields?: (string | Group)[];
  distinct?: boolean;
  filter?: Filter;
  having?: Filter;
  order?: Direction;
  order_by?: Sort[];
  limit?: number;
  limit_per?: string[];
  via?: string[];
  joins?: { from: string | string[]; to: string | string[] }[];
  as_stored?: boolean;
  apply_facts?: boolean;
  time_zone?: string;
  fiscal_year_start?: number;
}

export interface Binding {
  parameter?: string;
  parameters?: string[];
  source?: string;
  query?: QueryRequest;
  field?: string;
  fields?: (string | string[])[];
  filter?: Filter;
  order_by?: string | Sort | (string | Sort)[];
  null_policy?: "pairwise" | "zero";
}

export type AnalysisName =
  | "overview" | "compare" | "change" | "drivers" | "trend"
  | "anomalies" | "forecast" | "cohorts" | "concentration" | "basket";

export interface AnalysisRequest extends Pick<
  QueryRequest,
  | "version" | "source_name" | "metric" | "aggregation" | "metrics" | "filter" | "group_by" | "limit"
  | "via" | "joins" | "time_zone" | "fiscal_year_start"
> {
  kind: "analysis";
  analysis: AnalysisName;
  period?: Filter["time_filter"];
  against?: Filter["time_filter"];
  values?: (string | number | boolean)[];
  entity?: string;
  grain?: Group["grain"];
  horizon?: number;
  top_percent?: number;
  time_column?: string;
  as_stored?: boolean;
}

/** An analysis's `value`. `tables` names `rows`, and then each table in `supporting`. */
export interface AnalysisValue {
  analysis: AnalysisName;
  summary: Record<string, Json>;
  tables: string[];
  chart: { type: "tiles" | "waterfall" | "bar" | "line" | "band" | "heatmap"; table: string; [role: string]: string };
}

export interface ComputationRequest {
  kind: "computation";
  version?: "1";
  module: string;
  function: string;
  args?: Json[];
  kwargs?: Record<string, Json>;
  seed?: number | null;
  bindings?: Binding[];
}

export interface SqlRequest {
  kind: "sql";
  version?: "1";
  sql: string;
}

export type Request = QueryRequest | AnalysisRequest | ComputationRequest | SqlRequest;

export interface Receipt {
  version: "1" | "2";
  id: string;
  kind: "query" | "analysis" | "computation" | "sql";
  question: string | null;
  request: Request;
  today: string;
  definitions: Record<string, Json>;
  decision_path: "exact_spec" | "builtin" | "model" | "saved";
  deterministic_scope: string;
  plan_hash: string;
  data_hash: string | null;
  result_hash: string;
  schema_hash: string;
  policy_hash: string;
  contract_hash: string;
  runtime: Record<string, Json>;
  input_hash?: string;
  invocation_hash?: string;
  computation_hash?: string;
}

export interface Column {
  name: string;
  type: ColumnType;
}

export interface Approval {
  id: string;
  sql: string;
  reason: string;
  tables?: string[];
}

export interface Review {
  checkpoint: "clarity" | "intent" | "grounding";
  by: string;
  verdict: "passed" | "flagged" | "no_opinion";
  probability: number | null;
  findings: string[];
  withdrawn?: boolean;
  contest?: string;
}

export interface Source {
  name: string;
  kind: "table" | "view" | "file";
  description: string;
  fields: (Column & { description: string; synonyms: string[]; problem: string | null })[];
  primary_key: string[];
  date_field: string | null;
  relationships: { id: string; fields: string[]; parent: string; parent_fields: string[] }[];
  metrics: { name: string; definition: string; description: string; synonyms: string[] }[];
  notes: string[];
  problem: string | null;
}

export interface Capability {
  name: string;
  module: string;
  function: string;
  signature: string;
  summary: string;
  core: boolean;
  seed_required: boolean;
  example: ComputationRequest;
}

export interface ErrorInfo {
  code: string;
  message: string;
  retryable: boolean;
  nearest_matches: string[];
}

export interface Outcome {
  /** Other results that the answer rests on, such as an analysis's other tables. */
  supporting?: Pick<Outcome, "truncated" | "total_rows" | "result_id" | "columns" | "rows" | "receipt">[];
  status: "ok" | "needs_clarification" | "needs_approval" | "rejected" | "error";
  truncated: boolean;
  total_rows: number | null;
  result_id: string | null;
  answer: string | null;
  question: string | null;
  candidates: string[];
  approval: Approval | null;
  columns: Column[];
  /** A number that float64 would change is a string here, as are NaN, the infinities and dates. */
  rows: Json[][];
  value: Json;
  assumptions: string[];
  /** What the built-in planner took each part of the question to mean. */
  reading?: { words: string; meaning: string }[];
  names: { given: string; resolved: string; match: "exact" | "spelling" | "synonym" }[];
  request: Request | null;
  sql: string | null;
  plan_hash: string | null;
  preview_hash: string | null;
  /** The hash of `rows`, if they are a preview. */
  part_hash?: string;
  /** From `serve --sign`: see `verifyOutcome`. */
  envelope?: { payloadType: string; payload: string; signatures: { keyid: string; sig: string }[] };
  trust: "verified" | "checked" | "unverified" | null;
  trust_reason: string | null;
  reviews: Review[];
  findings?: { text: string; results: number[]; receipts: string[] }[];
  /** What a cross-check got, if that was another result. */
  second_reading?: Pick<Outcome, "columns" | "rows" | "assumptions" | "sql" | "receipt">;
  receipt: Receipt | null;
  replay: { matches: boolean; differences: string[] } | null;
  sources: Source[] | null;
  capabilities: Capability[] | null;
  error: ErrorInfo | null;
}

/** What a model sees of an outcome: no empty keys, and first a `notice` of what it does not see. */
export interface ToolOutcome extends Partial<Omit<Outcome, "status">> {
  status: Outcome["status"];
  notice?: string;
  next_offset?: number;
  next_cursor?: number;
}

export interface ToolDefinition {
  name: string;
  description: string;
  input_schema: Record<string, Json>;
}
