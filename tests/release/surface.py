"""What a build offers to other programs, as a table from each name to what is promised of it."""

import dataclasses
import inspect
import json
import re
import shlex
import subprocess
import typing
from importlib import import_module

from grids import EASY, HARD
from serving import ask, fetch

PYTHON_MODULES = ["redgrid", "redgrid.coach", "redgrid.dask"]

SEVERAL = "123" + "." * 13
CLASHING = "11" + "." * 14

# Commands that print records. They run in a release's folder, and read its files.
PRINTING = [
    *(
        f"{command} {form} {EASY} {SEVERAL} {CLASHING}"
        for command in ("solve", "check --why", "count", "minimize", "rate", "rate --scale se")
        for form in ("--json", "--csv")
    ),
    f"solve --all --json {SEVERAL}",
    f"explain --json {EASY} {HARD}",
    f"hint --json {EASY}",
    "hint --json position.json",
    "generate --seed 1 --json",
    "generate --seed 1 --level hard --csv",
    "techniques --json",
    "convert --to json position.json",
    "convert --to csv position.json",
    f"trace --json --all {SEVERAL}",
    "skills test --json --seed 1 --puzzles 1 --skills skills-tuple.json",
    "coach assess --json journal.jsonl",
    "coach next --json --seed 1 journal.jsonl",
    "generate --seed 1 --rules killer --json",
    f"explain --compact {EASY}",
    "exercise --seed 1 --key --json",
    "grade --json attempts.jsonl",
    "grade --csv attempts.jsonl",
    "scan --json picture.png",
]


def options(program):
    """The commands, their options and those options' choices, as a shell completes them."""
    script = subprocess.check_output([program, "completion", "fish"], text=True)
    found = {}
    for place, rest in re.findall(r"""_match '\^([^'\\]*)\S*'" (.*?) -d '""", script):
        words = shlex.split(rest)
        after = dict(zip(words, words[1:]))
        choices = after.get("-a", "").split()
        names = [dash + after[flag] for flag, dash in [("-s", "-"), ("-l", "--")] if flag in after]
        for name in names:
            found[f"redgrid {place}{name}"] = {"takes_value": "-r" in words, "enum": choices}
        if not names:
            found |= {f"redgrid {place}{word}": {} for word in choices or ["FILE"]}
    return found


def paths(value, path=""):
    """The path of every field within a JSON value."""
    if isinstance(value, list):
        for item in value:
            yield from paths(item, path + "[]")
    elif isinstance(value, dict):
        for name, field in value.items():
            yield f"{path}.{name}"
            yield from paths(field, f"{path}.{name}")


def printed_fields(program, folder):
    """The fields of the commands' JSON, and the columns of their CSV with their places."""
    found = {}
    for line in PRINTING:
        words = line.split()
        files = [word for word in words if re.fullmatch(r"[a-z-]+\.[a-z]+", word)]
        if not all((folder / file).exists() for file in files):
            continue  # The command is newer than this release.
        name = " ".join(word for word in words if "." not in word)
        result = subprocess.run([program, *words], cwd=folder, capture_output=True)
        lines = result.stdout.splitlines()
        assert lines, (line, result.stderr)
        if "csv" in name:
            for place, column in enumerate(lines[0].decode().split(",")):
                found[f"redgrid {name} > {column}"] = {"place": place}
        else:
            records = [json.loads(record) for record in lines]
            found |= {f"redgrid {name} > {path}": {} for each in records for path in paths(each)}
    return found


def fields(name, schema, required=True):
    kept = ("type", "default", "enum", "minimum", "maximum", "minItems", "maxItems", "maxLength")
    yield name, {key: schema[key] for key in kept if key in schema} | {"required": required}
    if "items" in schema:
        yield from fields(name + "[]", schema["items"])
    for field, inner in schema.get("properties", {}).items():
        yield from fields(f"{name}.{field}", inner, field in schema.get("required", []))


def routes(port):
    """The routes of the OpenAPI document, with every field of their requests and replies."""
    document = json.loads(fetch(port, "GET", "/api/v1/openapi.json").body)
    bodies = {"error reply": document["components"]["responses"]["Error"]}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            bodies[f"{method.upper()} {path} request"] = operation.get("requestBody", {})
            bodies[f"{method.upper()} {path} reply"] = operation["responses"]["200"]
    found = {}
    for name, body in bodies.items():
        for content in body.get("content", {}).values():
            found.update(fields(name, content["schema"]))
    techniques = ask(port, "techniques")["techniques"]
    return found | {"technique ids": {"enum": [technique["id"] for technique in techniques]}}


def parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        promise = {"required": parameter.default is parameter.empty}
        if parameter.kind is parameter.VAR_KEYWORD:
            promise["required"] = False
        elif parameter.kind is not parameter.KEYWORD_ONLY:
            promise["place"] = place
        if parameter.default is not parameter.empty:
            promise["default"] = repr(parameter.default)
        yield f"{name} argument.{parameter.name}", promise


def python_names(module):
    """A module's public names, with the arguments of its functions and the fields of its types."""
    found = {}
    for short in import_module(module).__all__:
        name, value = f"{module}.{short}", getattr(import_module(module), short)
        found[name] = {}
        if typing.get_origin(value) is typing.Literal:
            found[name] = {"enum": list(typing.get_args(value))}
        elif typing.is_typeddict(value):
            found |= {f"{name}.{field}": {} for field in value.__annotations__}
        elif inspect.isfunction(value) or inspect.isclass(value):
            found.update(parameters(name, value))
        if dataclasses.is_dataclass(value):
            found |= {f"{name}.{field.name}": {} for field in dataclasses.fields(value)}
    return found


def is_given(name):
    """Whether a caller supplies it, as against receiving it."""
    return bool(re.search(r" (request|argument)\b", name))


def holds(name, key, old, new):
    if key == "enum":
        return new is None or set(old) <= set(new)
    if key == "required":
        return new <= old if is_given(name) else new >= old
    if key.startswith(("min", "max")):
        return new is None or (new <= old if key.startswith("min") else new >= old)
    return new == old


def breaks(released, today):
    """The ways in which a program written for the one surface could fail on the other."""
    for name, promises in released.items():
        if name not in today:
            yield f"{name} is gone"
            continue
        for key, old in promises.items():
            if not holds(name, key, old, new := today[name].get(key)):
                yield f"{name}: {key} was {old}, and is {new}"
    for name in today.keys() - released.keys():
        owner, _, field = name.rpartition(".")
        known = owner in released or owner.removesuffix(" argument") in released
        if known and is_given(name) and today[name]["required"] and not field.endswith("[]"):
            yield f"{name} is new, and required"
