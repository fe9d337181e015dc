"""Makes the plan for a typed query: source, names, joins, values, policy and limits."""

from dataclasses import dataclass, field, replace
from datetime import date

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts import Facts
from askproof.catalog.names import matching
from askproof.gate.aggregation import plan_aggregation
from askproof.gate.context import Context, Matching, Notes, time_zone
from askproof.gate.facts import Correction
from askproof.gate.facts.idle_rules import IdleRules
from askproof.gate.facts.query import Query
from askproof.gate.facts.scales import mixed_scales
from askproof.gate.inner import InnerSource
from askproof.gate.listing import plan_listing
from askproof.gate.pinned_definitions import used_definitions
from askproof.gate.resolve_field import check_via, unknown_field
from askproof.gate.stated_joins import with_stated_joins
from askproof.gate.visibility import Visibility
from askproof.gate.wording import describe_filter
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.plans import INNER_SOURCE, Key, QueryPlan, Rows, Wording, changed, sources_of
from askproof.spec.probe import Probe
from askproof.spec.requests import Arithmetic, Call, Case, Formula, Group, Metric, QueryRequest, field_names

MAX_COLUMNS = 2_000


@dataclass(frozen=True)
class Gate:
    """With `as_stored`, no fact discovered in the data is applied or asked about; declared ones still are.

    It is set for receipts and approvals of format version 1, which were made without such facts.
    """

    catalog: Catalog
    visibility: Visibility
    probe: Probe
    today: date
    as_stored: bool = False
    _idle_rules: IdleRules = field(default_factory=IdleRules, init=False)

    def __post_init__(self) -> None:
        self.catalog.facts = Facts(self.catalog, self.probe, shared=self.catalog.facts)

    def plan(self, request: QueryRequest, matching: Matching = "ask") -> QueryPlan:
        notes, definitions = Notes(), self.catalog.definitions
        context = Context(
            self.catalog,
            self.probe,
            self.today,
            definitions.time_zone,
            definitions.fiscal_year_start,
            matching,
            notes,
            (),
            self.plan,
            self.as_stored,
        )
        try:
            # A probe sees the rows as they are stored.
            plan = (
                self._plan(request, context) if matching == "exact" else self._plan_by_facts(request, context)
            )
        except OverflowError:
            raise Rejected("A date or a number in the request is out of range.") from None
        wording = Wording(plan.wording.reading, plan.wording.scope, tuple(notes), tuple(notes.names))
        if notes.metrics:
            used = {name: self.catalog.metric_definition(name) for name in notes.metrics}
            definitions = definitions.model_copy(update={"metrics": used})
        return changed(plan, wording=wording, definitions=used_definitions(definitions, notes))

    def _plan_by_facts(self, request: QueryRequest, context: Context) -> QueryPlan:
        """The answer keeps the words of the request that was made, and states each correction in a note."""

        def open_query(one: QueryRequest) -> Query:
            _check_shape(one)
            scratch = context._replace(
                notes=Notes(),
                subplan=lambda inner: self._plan(inner, context._replace(notes=Notes())),
            )
            return Query(with_stated_joins(scratch, one.joins), one, root_source(self.catalog, one))

        only_declared = self.as_stored or context.matching == "merge"
        correction = Correction(open_query, request, only_declared, self._idle_rules)
        plan = self._plan(correction.shown, context)
        correction.require_agreement()
        if correction.applied:
            shown, said = plan, dict(context.notes.by_text)
            if correction.request != correction.shown:
                plan = self._plan(correction.request, context)
                context.notes.by_text = said
            labelled = zip(plan.outputs, shown.outputs, strict=False)
            outputs = tuple(
                replace(one, label=its.label, is_fraction=its.is_fraction) for one, its in labelled
            )
            wording = shown.wording
            if request.source_query is None:
                as_asked = correction.shown.model_copy(update={"filter": request.filter})
                wording = _wording(as_asked, shown, root_source(self.catalog, request))
            plan = replace(plan, outputs=(*outputs, *plan.outputs[len(outputs) :]), wording=wording)
        correction.record(context.notes)
        context.notes.add("caution", *mixed_scales(self.catalog.facts, plan))
        return plan

    def _plan(self, request: QueryRequest, outer: Context) -> QueryPlan:
        _check_shape(request)
        if request.time_zone is not None:
            time_zone(request.time_zone)
        check_via(self.catalog, request.via)
        inherited = outer._replace(
            catalog=self.catalog,
            probe=self.probe,
            zone=request.time_zone or outer.zone,
            fiscal_start=request.fiscal_year_start or outer.fiscal_start,
            via=request.via or outer.via,
        )
        context = with_stated_joins(inherited, request.joins)
        context = context._replace(subplan=lambda inner: self._plan(_with_joins(inner, request), inherited))
        if request.source_query is None:
            root = root_source(self.catalog, request)
            if request.source_name is not None:
                context.notes.matched("source", request.source_name, root)
            plan = _resolve(context, request, root)
            return changed(plan, visible=self._visible(plan, context), wording=_wording(request, plan, root))
        inner = self._plan(request.source_query, inherited)
        plan = _resolve(self._reading_result(context, request.source_query, inner), request, INNER_SOURCE)
        return replace(plan, inner=inner, wording=_wording(request, plan, f"({inner.wording.reading})"))

    def _reading_result(self, context: Context, request: QueryRequest, inner: QueryPlan) -> Context:
        pinned = {
            "time_zone": request.time_zone or context.zone,
            "fiscal_year_start": request.fiscal_year_start or context.fiscal_start,
        }
        source = InnerSource(request.model_copy(update=pinned), inner, self.probe)

        def subplan(asked: QueryRequest) -> QueryPlan:
            if asked.source_name == INNER_SOURCE:
                asked = asked.model_copy(update={"source_name": None, "source_query": request})
            return context.subplan(asked)

        catalog = Catalog(source, Definitions.model_construct(), Policy.model_construct())
        return context._replace(catalog=catalog, probe=source, subplan=subplan)

    def _visible(self, plan: QueryPlan, context: Context) -> dict[str, Rows] | None:
        if not self.catalog.policy.row_filters:
            return None
        sources = sorted(sources_of(plan, into_plans=False))
        visible = {source: rows for source in sources if (rows := self.visibility.rows(source))}
        if visible:
            context.notes.add("policy", f"The policy limits which rows of {', '.join(visible)} are counted.")
        return visible


def _with_joins(inner: QueryRequest, outer: QueryRequest) -> QueryRequest:
    """A query inside a condition may use the joins of the one around it."""
    return inner if inner.joins or inner.source_query else inner.model_copy(update={"joins": outer.joins})


def _check_shape(request: QueryRequest) -> None:
    if not (request.all_metrics or request.groups or request.fields):
        raise Rejected("A query needs a `metric` with an `aggregation`, `metrics`, `group_by` or `fields`.")
    if len(request.metrics) + len(request.groups) + len(request.fields) > MAX_COLUMNS:
        raise Rejected(f"A query may have at most {MAX_COLUMNS:,} columns.", code="request_too_large")
    for clash, message in (
        (request.source_name and request.source_query, "Give `source_name` or `source_query`, not both."),
        (request.joins and request.source_query, "`joins` link sources, so put them in the `source_query`."),
        (request.order and request.order_by, "Give `order` or `order_by`, not both."),
        (request.limit_per and request.limit is None, "`limit_per` needs a `limit`."),
        (request.distinct and not request.fields, "`distinct` goes with `fields`; or use count_distinct."),
    ):
        if clash:
            raise Rejected(message)


def _resolve(context: Context, request: QueryRequest, root: str) -> QueryPlan:
    plan = (plan_listing if request.fields else plan_aggregation)(context, request, root)
    if not plan.shown:
        raise Rejected("The query shows no column.")
    return plan


def root_source(catalog: Catalog, request: QueryRequest) -> str:
    """The request's source; if it names none, the one that its first name belongs to."""
    if request.source_name is not None:
        return catalog.source(request.source_name)
    name = _first_name((*request.all_metrics, *request.fields, *request.groups))
    if named := catalog.find_metric(name):
        return catalog.source(named.source)
    if owners := matching(name.rpartition(".")[0], catalog.sources):
        return owners[0]
    if len(catalog.sources) == 1:
        return catalog.sources[0]
    holders = [one for one in catalog.readable_sources if name in ("", "*") or catalog.find_fields(one, name)]
    # A long form repeats its table's labels.
    holders = [
        one for one in holders if not ((form := catalog.long_form(one)) and form.wide in set(holders) - {one})
    ]
    if not holders:
        raise unknown_field(catalog, name, None)
    if len(holders) > 1:
        raise NeedsClarification("Which source do you mean?", holders[:20])
    return holders[0]


def _first_name(part: object) -> str:
    match part:
        case str():
            return part
        case tuple():
            return _first_name(part[0])
        case Metric():
            return _first_name(part.metric or part.formula)
        case Group():
            return _first_name(part.column)
        case Call() | Case():
            return next(field_names(part), "")
        case Arithmetic() | Formula():
            return _first_name(part.left) or _first_name(part.right)
    return ""


def _wording(request: QueryRequest, plan: QueryPlan, source: str) -> Wording:
    groups = [one.label for one in plan.shown if isinstance(one.value, Key)]
    others = [one.label for one in plan.shown if not isinstance(one.value, Key)]
    if plan.listing is not None:
        listed = "all fields" if request.fields == ("*",) else ", ".join(others)
        reading = f"{'distinct ' * request.distinct}{listed} from {source}"
    else:
        reading = f"{', '.join(others or groups)} from {source}"
        reading += f", by {' and '.join(groups)}" if groups and others else ""
    rule = describe_filter(request.filter, source)
    scope = f"where {rule}" if rule else ""
    parts = [reading, scope]
    if request.having:
        parts.append(f"keeping groups where {describe_filter(request.having)}")
    if len(plan.order) == 1 and groups and [plan.outputs[plan.order[0].output].label] == others:
        parts.append("highest first" if plan.order[0].descending else "lowest first")
    elif plan.order:
        sorts = (
            f"{plan.outputs[one.output].label} ({'descending' if one.descending else 'ascending'})"
            for one in plan.order
        )
        parts.append(f"sorted by {', then '.join(sorts)}")
    if plan.limit:
        each = " and ".join(plan.outputs[index].label for index in plan.limit_per)
        parts.append(f"limited to {plan.limit}" + (f" for each {each}" if each else ""))
    return Wording(", ".join(filter(None, parts)), scope)
