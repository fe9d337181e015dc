"""The form of one operation in the contract. Keys that hold their default are left out."""


def parameter(name, type_, *, required=False, default=None, choices=(), rows=None):
    optional = {"required": required, "choices": list(choices), "rows": rows}
    found = {"name": name, "type": type_} | {key: value for key, value in optional.items() if value}
    return found if default is None else found | {"default": default}


def entry(name, summary, parameters, example, target, adapter, *, seeded=False, **optional):
    return {
        "name": name,
        "summary": summary,
        "parameters": parameters,
        "returns": "",
        "example": example,
        "target": target,
        "adapter": adapter,
        "read_only": True,
        "deterministic": True,
        "seed_required": seeded,
    } | {key: value for key, value in optional.items() if value}
