"""Options from a TOML file."""

import tomllib
from collections.abc import Mapping
from datetime import date
from difflib import get_close_matches
from fnmatch import filter as matching
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Severity
from wherein.checks.options import DEFAULTS, Fees, Options
from wherein.errors import BadInput

Grade = Literal["off", "hint", "warning", "error"]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Fees(_Table):
    as_of: date
    total_claims: int = Field(DEFAULTS.fees.total_claims, ge=1)
    independent_claims: int = Field(DEFAULTS.fees.independent_claims, ge=1)


class _File(_Table):
    rules: dict[str, Grade] = {}
    limiting_words: list[_Words] = list(DEFAULTS.limiting_words)
    fees: _Fees | None = None
    dismissed: list[str] = []
    second_opinion: bool = DEFAULTS.second_opinion


def load_options(path: Path | None) -> Options:
    if path is None:
        return DEFAULTS
    try:
        file = _File.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
        grades = read_grades(file.rules)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: not valid TOML: {error}") from None
    except ValidationError as error:
        raise BadInput(f"{path}: {_first_fault(error)}") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    return Options(
        rules=grades,
        limiting_words=tuple(file.limiting_words),
        fees=Fees(**file.fees.model_dump()) if file.fees else DEFAULTS.fees,
        dismissed=frozenset(file.dismissed),
        second_opinion=file.second_opinion,
    )


def read_grades(grades: Mapping[str, Grade]) -> dict[str, Severity | None]:
    """The value for `Options.rules`. "numeral-*" names a family; a rule's own name overrides it."""
    result: dict[str, Severity | None] = {}
    for pattern in sorted(grades, key=lambda pattern: pattern in all_rules()):
        grade = None if grades[pattern] == "off" else Severity(grades[pattern])
        result |= dict.fromkeys(rules_named(pattern), grade)
    return result


def rules_named(pattern: str) -> list[str]:
    if names := matching(all_rules(), pattern):
        return names
    close = get_close_matches(pattern, all_rules(), n=1)
    advice = f'did you mean "{close[0]}"?' if close else "`wherein rules` lists them"
    raise BadInput(f'there is no rule "{pattern}"; {advice}')


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    key = ".".join(map(str, fault["loc"]))
    if len(fault["loc"]) == 2 and fault["loc"][1] in _File.model_fields:
        return f"{fault['loc'][1]} must stand above [{fault['loc'][0]}], or TOML puts it inside"
    if fault["type"] == "extra_forbidden":
        table = _Fees if len(fault["loc"]) > 1 else _File
        return f'there is no setting "{key}"; there are {", ".join(table.model_fields)}'
    if fault["type"] == "model_type":
        return f"{key}: should be a table, written [{key}]"
    return f"{key}: {fault['msg'].removeprefix('Input ')}"
