"""All that the guard knows of each dialect. Whatever is not listed here is refused."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlglot import exp


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True, eq=False)
class SqlDialect:
    """`name` is sqlglot's. Function names are in lower case."""

    name: str
    title: str
    syntax: frozenset[type[exp.Expr]]
    scalars: frozenset[str]
    aggregates: frozenset[str]
    table_functions: frozenset[str]
    # Calls whose arguments hold keywords, as in EXTRACT(year FROM day).
    keyword_calls: frozenset[str]
    # A table's qualifier that adds nothing to its name.
    default_schema: str | None = None
    hidden_columns: frozenset[str] = frozenset()
    # Functions and bare words that read the clock, with the type that each gives.
    clock: Mapping[str, str] = field(default_factory=dict)
    # Functions that read the clock if given 'now' or no time, with the place of that argument.
    time_arguments: Mapping[str, int] = field(default_factory=dict)
    # SQLite's ways: dates are text, a cast names only an affinity, an unknown "name" is a string,
    # and a CTE sees itself and later ones without RECURSIVE.
    loosely_typed: bool = False
    quoted_strings: bool = False
    ctes_see_all: bool = False
    # PostgreSQL's ways: a quoted name keeps its case, `t.f` may call the function f, and 'today' is a date.
    exact_quotes: bool = False
    calls_by_attribute: bool = False
    clock_strings: frozenset[str] = frozenset()
    # Trino's way: OFFSET comes before LIMIT.
    offset_first: bool = False
    # MySQL's ways: names go in backticks, a backslash in text is an escape, and there is no NULLS LAST.
    name_quote: str = '"'
    backslash_escapes: bool = False
    orders_nulls: bool = True

    def allows(self, function: str) -> bool:
        return function in self.scalars or function in self.aggregates or function in self.table_functions


_SYNTAX: frozenset[type[exp.Expr]] = frozenset({
    exp.Select, exp.Union, exp.Intersect, exp.Except, exp.Subquery, exp.With, exp.CTE, exp.Values,
    exp.From, exp.Join, exp.Table, exp.TableAlias, exp.Where, exp.Group, exp.Having, exp.Order, exp.Ordered,
    exp.Limit, exp.Offset, exp.Distinct, exp.Window, exp.WindowSpec, exp.Filter,
    exp.Column, exp.Identifier, exp.Star, exp.Alias, exp.Var, exp.Paren, exp.Tuple,
    exp.Literal, exp.Null, exp.Boolean, exp.HexString, exp.Anonymous, exp.Cast, exp.DataType, exp.DataTypeParam,
    exp.And, exp.Or, exp.Not, exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Is, exp.In, exp.Between,
    exp.NullSafeEQ, exp.NullSafeNEQ, exp.Like, exp.Escape, exp.Exists, exp.Case, exp.If, exp.Collate,
    exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Pos, exp.DPipe,
    exp.BitwiseAnd, exp.BitwiseOr, exp.BitwiseNot, exp.BitwiseLeftShift, exp.BitwiseRightShift,
    exp.JSONExtract, exp.JSONExtractScalar, exp.JSONPath, exp.JSONPathRoot, exp.JSONPathKey,
    exp.JSONPathSubscript, exp.JSONPathWildcard,
})  # fmt: skip

# What the standard has, and SQLite lacks.
_STANDARD_SYNTAX: frozenset[type[exp.Expr]] = _SYNTAX | {
    exp.Interval, exp.IntervalSpan, exp.Extract, exp.Trim, exp.Substring, exp.StrPosition, exp.AtTimeZone,
    exp.Any, exp.All, exp.Array, exp.Bracket, exp.Unnest, exp.Lateral, exp.Fetch, exp.LimitOptions,
    exp.Cube, exp.Rollup, exp.GroupingSets, exp.WithinGroup, exp.IgnoreNulls, exp.RespectNulls,
}  # fmt: skip

_WINDOWS = "row_number rank dense_rank percent_rank cume_dist ntile lag lead first_value last_value nth_value"
_SCALARS = """
    abs acos acosh asin asinh atan atan2 atanh ceil ceiling cos cosh degrees exp floor ln log log10 log2 mod pi pow
    power radians round sign sin sinh sqrt tan tanh trunc coalesce ifnull nullif if concat concat_ws format printf
    hex unhex instr length lower upper ltrim rtrim trim octet_length replace substr substring unicode typeof
    date strftime json json_array json_array_length json_extract json_object json_quote json_type json_valid
"""
_AGGREGATES = "avg count max min sum group_concat string_agg json_group_array json_group_object"

SQLITE = SqlDialect(
    name="sqlite",
    title="SQLite",
    syntax=_SYNTAX | {exp.Glob},
    scalars=_names(
        f"{_SCALARS} {_WINDOWS} char datetime glob iif julianday like quote time timediff unixepoch "
        # From engines/sqlite/functions.py, for the statements that typed queries show.
        "from_microseconds in_zone iso_time lower_unicode regexp_extract to_microseconds"
    ),
    aggregates=_names(f"{_AGGREGATES} total"),
    table_functions=_names("json_each json_tree"),
    keyword_calls=_names("cast"),
    default_schema="main",
    hidden_columns=_names("rowid oid _rowid_"),
    clock={"current_date": "DATE", "current_timestamp": "TIMESTAMP"},
    time_arguments=dict.fromkeys(("date", "datetime", "julianday", "time", "timediff", "unixepoch"), 0)
    | {"strftime": 1},
    loosely_typed=True,
    quoted_strings=True,
    ctes_see_all=True,
)

DUCKDB = SqlDialect(
    name="duckdb",
    title="DuckDB",
    syntax=_STANDARD_SYNTAX | {
        exp.TryCast, exp.ILike, exp.Glob, exp.RegexpLike, exp.RegexpFullMatch, exp.StartsWith, exp.Qualify,
        exp.IntDiv, exp.Pow, exp.Struct, exp.PropertyEQ, exp.Slice, exp.Lambda, exp.Dot, exp.Columns,
        exp.Pivot, exp.PivotAlias, exp.UnpivotColumns, exp.ColumnDef, exp.Kwarg,
        exp.ArrayContainsAll, exp.ArrayContainedBy, exp.ArrayOverlaps,
    },
    scalars=_names(f"""{_SCALARS} {_WINDOWS}
        cbrt cot even factorial gamma gcd greatest isfinite isinf isnan lcm least lgamma round_even xor try
        ascii bit_length char_length character_length chr contains damerau_levenshtein ends_with hamming jaccard
        jaro_similarity jaro_winkler_similarity lcase left len levenshtein lpad md5 nfc_normalize prefix
        regexp_escape regexp_extract regexp_extract_all regexp_full_match regexp_matches regexp_replace
        regexp_split_to_array repeat reverse right rpad sha1 sha256 split split_part starts_with str_split
        string_split string_split_regex string_to_array strip_accents strlen strpos suffix translate ucase
        age century date_add date_diff date_part date_sub date_trunc datediff datepart datesub datetrunc day dayname
        dayofmonth dayofweek dayofyear days_in_month decade epoch epoch_ms epoch_us hour isodow isoyear julian
        last_day make_date make_time make_timestamp make_timestamptz microsecond millisecond minute month
        monthname quarter second
        strptime time_bucket timezone to_days to_hours to_minutes to_months to_seconds to_timestamp to_weeks
        to_years try_strptime week weekday weekofyear year yearweek
        array array_contains array_length array_to_string cardinality element_at flatten list_avg
        list_concat list_contains list_distinct list_extract list_filter list_has_all list_has_any list_max
        list_min list_position list_reverse list_slice list_sort list_sum list_transform list_unique list_value
        map map_extract map_keys map_values row struct_extract struct_pack grouping grouping_id
        json_contains json_exists json_extract_string json_keys json_value to_json
    """),
    aggregates=_names(f"""{_AGGREGATES}
        any_value arbitrary arg_max arg_min argmax argmin array_agg bit_and bit_or bit_xor bool_and bool_or corr
        count_if count_star countif covar_pop covar_samp entropy favg first fsum geomean histogram kurtosis last
        list listagg mad max_by mean median min_by mode percentile_cont percentile_disc product quantile
        quantile_cont quantile_disc regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope regr_sxx
        regr_sxy regr_syy sem skewness stddev stddev_pop stddev_samp var_pop var_samp variance weighted_avg
    """),
    table_functions=_names("generate_series range unnest json_each"),
    keyword_calls=_names("cast try_cast columns extract position substring trim"),
    default_schema="main",
    hidden_columns=_names("rowid"),
    clock={
        **dict.fromkeys(("current_date", "today"), "DATE"),
        **dict.fromkeys(("current_timestamp", "now", "get_current_timestamp"), "TIMESTAMPTZ"),
        **dict.fromkeys(("localtimestamp", "current_localtimestamp"), "TIMESTAMP"),
    },
)  # fmt: skip

_SERVER_SCALARS = """
    abs acos asin atan atan2 cbrt ceil ceiling cos cosh degrees exp floor ln log log10 mod pi pow power radians
    round sign sin sinh sqrt tan tanh width_bucket coalesce nullif greatest least grouping row cardinality
    chr concat concat_ws format length lower lpad ltrim md5 regexp_count regexp_like regexp_replace repeat replace
    reverse rpad rtrim sha256 split_part starts_with strpos substr substring to_hex translate trim upper
    array_position array_remove date date_trunc json_array_length timezone to_char to_date to_timestamp
"""
_SERVER_AGGREGATES = """
    avg count max min sum any_value array_agg bool_and bool_or every corr covar_pop covar_samp regr_intercept
    regr_slope stddev stddev_pop stddev_samp var_pop var_samp variance
"""
_SERVER_CLOCK = {
    "current_date": "DATE",
    "current_timestamp": "TIMESTAMPTZ",
    "now": "TIMESTAMPTZ",
    "localtimestamp": "TIMESTAMP",
}

POSTGRES = SqlDialect(
    name="postgres",
    title="PostgreSQL",
    syntax=_STANDARD_SYNTAX | {
        exp.ILike, exp.SimilarTo, exp.RegexpLike, exp.RegexpILike, exp.Pow, exp.Slice, exp.Overlay, exp.Kwarg,
        exp.ArrayContainsAll, exp.ArrayContainedBy, exp.ArrayOverlaps, exp.Overlaps,
        exp.JSONBExtract, exp.JSONBExtractScalar,
    },
    scalars=_names(f"""{_SERVER_SCALARS} {_WINDOWS}
        acosh asinh atanh cot div factorial gcd lcm min_scale scale trim_scale trunc num_nonnulls num_nulls
        ascii bit_length btrim char_length character_length decode encode initcap left octet_length regexp_instr
        regexp_match regexp_matches regexp_split_to_array regexp_substr right string_to_array to_number
        age date_bin date_part isfinite justify_days justify_hours justify_interval make_date make_interval
        make_time make_timestamp
        array array_append array_cat array_length array_lower array_prepend array_to_string array_upper
        json_build_array json_build_object json_extract_path json_extract_path_text json_typeof jsonb_array_length
        jsonb_build_array jsonb_build_object jsonb_extract_path jsonb_extract_path_text jsonb_typeof row_to_json
        to_json to_jsonb
    """),
    aggregates=_names(f"""{_SERVER_AGGREGATES}
        bit_and bit_or bit_xor json_agg json_object_agg jsonb_agg jsonb_object_agg mode percentile_cont
        percentile_disc regr_avgx regr_avgy regr_count regr_r2 regr_sxx regr_sxy regr_syy string_agg
    """),
    table_functions=_names("""
        generate_series unnest regexp_split_to_table string_to_table json_array_elements json_array_elements_text
        json_each json_each_text json_object_keys jsonb_array_elements jsonb_array_elements_text jsonb_each
        jsonb_each_text jsonb_object_keys
    """),
    keyword_calls=_names("cast extract overlay position substring trim"),
    clock=_SERVER_CLOCK | {"transaction_timestamp": "TIMESTAMPTZ", "statement_timestamp": "TIMESTAMPTZ"},
    exact_quotes=True,
    calls_by_attribute=True,
    clock_strings=_names("now today tomorrow yesterday"),
)  # fmt: skip

TRINO = SqlDialect(
    name="trino",
    title="Trino",
    syntax=_STANDARD_SYNTAX | {exp.TryCast, exp.Lambda, exp.Dot, exp.ColumnDef, exp.GroupConcat},
    scalars=_names(f"""{_SERVER_SCALARS} {_WINDOWS}
        e if infinity is_finite is_infinite is_nan log2 nan truncate try typeof
        codepoint format_number from_utf8 hamming_distance levenshtein_distance regexp_extract regexp_extract_all
        regexp_position regexp_split soundex split to_utf8
        at_timezone date_add date_diff date_format date_parse day day_of_month day_of_week day_of_year dow doy
        format_datetime from_iso8601_date from_iso8601_timestamp from_unixtime from_unixtime_nanos
        hour last_day_of_month millisecond
        minute month parse_datetime quarter second to_iso8601 to_milliseconds to_unixtime week week_of_year
        with_timezone year year_of_week yow
        all_match any_match array_distinct array_except array_intersect array_join array_max array_min array_sort
        array_union arrays_overlap contains element_at filter flatten none_match reduce sequence slice transform
        map map_entries map_keys map_values
        json_array_contains json_extract json_extract_scalar json_format json_parse json_size
    """),
    aggregates=_names(f"""{_SERVER_AGGREGATES}
        approx_distinct approx_percentile arbitrary bitwise_and_agg bitwise_or_agg count_if geometric_mean
        histogram kurtosis map_agg max_by min_by skewness
    """),
    table_functions=_names("unnest"),
    keyword_calls=_names("cast try_cast extract listagg position substring trim"),
    clock=_SERVER_CLOCK,
    offset_first=True,
)  # fmt: skip

MYSQL = SqlDialect(
    name="mysql",
    title="MySQL",
    syntax=_SYNTAX | {
        exp.Interval, exp.Extract, exp.Trim, exp.Substring, exp.StrPosition, exp.Any, exp.All, exp.Lateral,
        exp.Rollup, exp.GroupConcat, exp.IntDiv, exp.RegexpLike, exp.Xor, exp.BitwiseXor,
    },
    scalars=_names(f"""{_WINDOWS}
        abs acos asin atan atan2 ceil ceiling cos cot degrees exp floor ln log log10 log2 mod pi pow power radians
        round sign sin sqrt tan truncate coalesce ifnull isnull nullif if greatest least grouping row
        ascii bit_length char_length character_length concat concat_ws elt field find_in_set format hex instr lcase
        left length locate lower lpad ltrim mid octet_length regexp_instr regexp_like regexp_replace regexp_substr
        repeat replace reverse right rpad rtrim sha2 soundex strcmp substr substring substring_index trim ucase
        unhex upper
        adddate addtime convert_tz date date_add date_format date_sub datediff day dayname dayofmonth dayofweek
        dayofyear from_days from_unixtime hour last_day makedate maketime microsecond minute month monthname
        period_add period_diff quarter sec_to_time second str_to_date subdate subtime time time_format time_to_sec
        timediff timestamp timestampadd timestampdiff to_days to_seconds unix_timestamp week weekday weekofyear
        year yearweek
        json_array json_contains json_contains_path json_extract json_keys json_length json_object json_quote
        json_type json_unquote json_valid
    """),
    aggregates=_names("""
        avg count max min sum any_value bit_and bit_or bit_xor group_concat json_arrayagg json_objectagg std stddev
        stddev_pop stddev_samp var_pop var_samp variance
    """),
    table_functions=frozenset(),
    keyword_calls=_names("cast extract group_concat position substring trim"),
    clock={
        **dict.fromkeys(("current_date", "curdate", "utc_date"), "DATE"),
        **dict.fromkeys(("current_timestamp", "now", "sysdate", "localtimestamp", "utc_timestamp"), "DATETIME"),
    },
    time_arguments={"unix_timestamp": 0},
    name_quote="`",
    backslash_escapes=True,
    orders_nulls=False,
)  # fmt: skip

DIALECTS = {one.name: one for one in (SQLITE, DUCKDB, POSTGRES, MYSQL, TRINO)}
