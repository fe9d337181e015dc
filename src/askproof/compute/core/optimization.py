"""Linear programmes, and the usual problems of operations research."""

import math
from typing import Annotated

import numpy as np
from scipy import optimize, sparse, special

from askproof.compute.core._types import Array, Matrix, Numbers, Record, Rows, fraction, positive, require

Indices = Annotated[Array, "integers", None]


def linear_program(
    objective: Numbers,
    at_most: Matrix | None = None,
    limits: Numbers | None = None,
    equal: Matrix | None = None,
    targets: Numbers | None = None,
    lower: Numbers | None = None,
    upper: Numbers | None = None,
    whole: Indices | None = None,
    maximize: bool = False,
) -> Record:
    """Minimises objective·x where at_most·x ≤ limits and equal·x = targets.

    x ≥ 0 unless `lower` is given; `whole` lists the integer variables, from 0.

    Also: linear programming, lp, linprog, simplex, integer programming, milp, solver, optimize
    """
    size = len(objective)
    require(
        whole is None or np.isin(whole, np.arange(size)).all(), "whole must list variables, counted from 0"
    )
    bounds = np.column_stack(
        [np.zeros(size) if lower is None else lower, np.full(size, np.inf) if upper is None else upper]
    )
    result = optimize.linprog(
        -objective if maximize else objective,
        at_most,
        limits,
        equal,
        targets,
        bounds,
        integrality=None if whole is None else np.isin(np.arange(size), whole),
        options={"mip_rel_gap": 0},
    )
    require(result.success, result.message)
    return {"x": result.x, "objective": objective @ result.x}


def assignment(costs: Matrix, maximize: bool = False) -> Record:
    """The cheapest way to give each row its own column, counted from 0.

    Also: hungarian algorithm, matching
    """
    rows, columns = optimize.linear_sum_assignment(costs, maximize)
    return {"row": rows, "column": columns, "total": costs[rows, columns].sum()}


def knapsack(values: Rows, weights: Rows, capacity: float) -> Record:
    """The most valuable set of items, counted from 0, within a capacity.

    Also: budget allocation, project selection
    """
    size = len(values)
    best = linear_program(
        values, weights[None], np.array([capacity]), upper=np.ones(size), whole=np.arange(size), maximize=True
    )
    chosen = np.flatnonzero(best["x"] > 0.5)
    return {"items": chosen, "value": values[chosen].sum(), "weight": weights[chosen].sum()}


def transportation(costs: Matrix, supply: Numbers, demand: Numbers) -> Record:
    """The cheapest shipments that meet each column's demand from the rows' supply."""
    sources, sinks = costs.shape
    require(
        (len(supply), len(demand)) == costs.shape,
        "costs needs a row for each supply and a column for each demand",
    )
    sent, received = (
        sparse.kron(sparse.eye(sources), np.ones((1, sinks))),
        sparse.kron(np.ones((1, sources)), sparse.eye(sinks)),
    )
    best = linear_program(costs.ravel(), sent, supply, received, demand)
    return {"shipments": best["x"].reshape(costs.shape), "cost": best["objective"]}


def economic_order_quantity(annual_demand: float, order_cost: float, holding_cost: float) -> float:
    """The order size with the least ordering and holding cost; holding_cost is per unit per year.

    Also: eoq, inventory
    """
    positive(annual_demand=annual_demand, order_cost=order_cost, holding_cost=holding_cost)
    return math.sqrt(2 * annual_demand * order_cost / holding_cost)


def reorder_point(
    demand_mean: float, demand_stddev: float, lead_time: float, service_level: float = 0.95
) -> Record:
    """The stock at which to reorder, for normal demand per period and a lead time in periods.

    Also: safety stock
    """
    fraction(service_level=service_level)
    require(min(demand_mean, demand_stddev, lead_time) >= 0, "demand and lead time must not be negative")
    safety = special.ndtri(service_level) * demand_stddev * math.sqrt(lead_time)
    return {"safety_stock": safety, "reorder_point": demand_mean * lead_time + safety}


def queue(arrival_rate: float, service_rate: float, servers: int = 1) -> Record:
    """Waiting in an M/M/c queue, in the rates' unit of time; service_rate is per server.

    Also: erlang c, staffing, waiting time
    """
    positive(arrival_rate=arrival_rate, service_rate=service_rate, servers=servers)
    load, blocked = arrival_rate / service_rate, 1.0
    require(load < servers, "arrivals outrun service, so the queue grows without end")
    for count in range(1, servers + 1):
        blocked = load * blocked / (count + load * blocked)
    waits = blocked / (1 - load / servers * (1 - blocked))
    return {
        "utilization": load / servers,
        "probability_of_waiting": waits,
        "mean_wait": waits / (servers * service_rate - arrival_rate),
    }
