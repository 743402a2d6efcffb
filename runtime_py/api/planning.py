"""The plan, from the cache when it can be."""

from runtime_py.store.errors import BadInput, NotFound
from runtime_py.store.plan import Plan, Workload, cached_plan
from runtime_py.store.session import Session


def current_plan(session: Session, *, arm: bool = True) -> Plan:
    plan = cached_plan(session)
    if plan is not None:
        return plan
    from runtime_py.api.converge import converge  # A warm execution never loads the control plane.

    return converge(session, arm=arm)


def check_script_deployment(plan: Plan, name: str) -> None:
    if name not in plan["replicas"]:
        raise NotFound(f"no such deployment {name}" + (" among the script pods" if name in plan["waiting"] else ""))


def running_workload(plan: Plan, name: str) -> Workload:
    check_script_deployment(plan, name)
    if name not in plan["workloads"]:
        raise BadInput(f"{name} has no running pod: {plan['waiting'][name]}")
    return plan["workloads"][name]
