"""Every rule that there is."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from wherein.checks import rules
from wherein.checks.rule import Rule


@cache
def all_rules() -> Mapping[str, Rule]:
    """The rules by name, in alphabetical order."""
    modules = iter_modules(rules.__path__, f"{rules.__name__}.")
    found: list[Rule] = [import_module(module.name).RULE for module in modules]
    return {rule.name: rule for rule in sorted(found, key=lambda rule: rule.name)}
