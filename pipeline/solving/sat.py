"""The complete search of last resort: CaDiCaL, in short bursts."""

from collections.abc import Iterator, Sequence

import pysolvers
from pysat.solvers import Cadical195

from pipeline.model import Grid
from pipeline.solving.budget import Budget
from pipeline.solving.encoding import Encoding

MAX_CLAUSES = 2_000_000
"""Past this, the solver's memory could pass 1 GB."""

# The costs of SAT work, in lines.
_CLAUSE_COST = 15
_CONFLICT_COST = 200
_PROPAGATION_COST = 1
_BURST_COST = 2_000_000
_SHORTEST_BURST, _LONGEST_BURST = 100, _BURST_COST // _CONFLICT_COST


def sat_search(encoding: Encoding, budget: Budget, found: Sequence[Grid]) -> Iterator[Grid | None]:
    """Yields each solution that is not in `found`, which may grow, and None between bursts."""
    with Cadical195() as solver:
        for clauses in encoding.clauses():
            budget.spend(_CLAUSE_COST * len(clauses))
            for clause in clauses:
                solver.add_clause(clause)
        excluded = spent = 0
        conflicts = _SHORTEST_BURST
        while True:
            for grid in found[excluded:]:
                solver.add_clause([-literal for literal in encoding.literals_of(grid)])
            excluded = len(found)
            solver.conf_budget(conflicts)
            try:
                satisfiable = solver.solve_limited()
            except pysolvers.error:
                # The library catches Ctrl-C itself, and reports it as its only kind of error.
                raise KeyboardInterrupt from None
            if satisfiable is False:
                return
            if satisfiable:
                yield encoding.grid(solver.get_model())
            totals = solver.accum_stats()
            work = _CONFLICT_COST * totals["conflicts"] + _PROPAGATION_COST * totals["propagations"]
            affordable = conflicts * _BURST_COST // max(1, work - spent)
            conflicts = max(_SHORTEST_BURST, min(2 * conflicts, affordable, _LONGEST_BURST))
            budget.spend(work - spent)
            spent = work
            yield None
