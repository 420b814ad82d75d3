"""Which declarations of an SVG's CSS reach each of its elements, on a light screen."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import cssselect2
import tinycss2

from concombre.art.svg_document import undrawn

_HOLDS = re.compile(
    r"all|screen|\(color(-gamut:srgb)?\)|\((prefers|forced)-[\w-]+:(light|no-preference|none)\)"
)
_FAILS = re.compile(r"print|speech|\((prefers|forced|color-gamut)[\w-]*(:[\w-]+)?\)")
_PSEUDO_CLASS = re.compile(r":[\w-]+(\([^()]*\))?")
_STANDARD_PSEUDO_CLASS = re.compile(r"(?<!:):(?!-|:|focus)")


class Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False
    doubt: str = ""
    """What keeps us from telling whether it applies, such as `@media (max-width: 600px)`."""


_Rules = Iterator[tuple[str, list[Declaration]]]


def declared_styles(root: Any) -> dict[Any, list[Declaration]]:
    """The weakest come first. One that is in doubt is taken to be strong."""
    if linked := root.xpath("/processing-instruction('xml-stylesheet')"):
        raise undrawn(f"xml-stylesheet {linked[0].get('href')}")
    matcher = cssselect2.Matcher()
    for sheet in root.iter("{*}style"):
        rules = tinycss2.parse_stylesheet("".join(sheet.itertext()), skip_comments=True)
        for selectors, declarations in _under_media(sheet.get("media", ""), rules, "", ""):
            _add_rule(matcher, selectors, declarations)
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        found = [one for _, _, pseudo, rule in matcher.match(wrapper) if not pseudo for one in rule]
        found += _declarations(tinycss2.parse_blocks_contents(element.get("style", "")), "")
        styles[element] = sorted(found, key=lambda one: (one.is_important, bool(one.doubt)))
    return styles


def _declarations(content: list[Any], doubt: str) -> list[Declaration]:
    return [
        Declaration(
            part.name if part.name.startswith("--") else part.lower_name,
            tinycss2.serialize(part.value).strip(),
            part.important,
            doubt,
        )
        for part in content
        if part.type == "declaration"
    ]


def _flattened(rules: list[Any], parent: str, doubt: str) -> _Rules:
    """Each list of selectors, nested or not, with its declarations."""
    if parent:
        yield parent, _declarations(rules, doubt)
    for rule in (rule for rule in rules if rule.type in ("qualified-rule", "at-rule")):
        head = tinycss2.serialize(rule.prelude).strip()
        content = tinycss2.parse_blocks_contents(rule.content or [], skip_comments=True)
        keyword = getattr(rule, "lower_at_keyword", "")
        if not keyword:
            yield from _flattened(content, _nested(head, parent), doubt)
        elif keyword == "media":
            yield from _under_media(head, content, parent, doubt)
        elif keyword in ("supports", "layer", "container"):
            yield from _flattened(content, parent, f"@{keyword} {head}".strip())
        elif keyword in ("scope", "property") or (keyword == "import" and "font" not in head):
            raise undrawn(f"@{keyword} {head}")


def _nested(selectors: str, parent: str) -> str:
    """
    >>> _nested("path, &.ripe", ".fruit")
    ':is(.fruit) path,:is(.fruit).ripe'
    """
    if not parent:
        return selectors
    parts = (part.strip() for part in re.split(r",(?![^(]*\))", selectors))
    nested = ",".join(part if "&" in part else f"& {part}" for part in parts)
    if len(nested) + nested.count("&") * len(parent) > 10_000:
        raise undrawn(selectors)
    return nested.replace("&", f":is({parent})")


def _add_rule(matcher: Any, selectors: str, declarations: list[Declaration]) -> None:
    try:
        compiled = cssselect2.compile_selector_list(selectors)
    except cssselect2.SelectorError:
        if not _STANDARD_PSEUDO_CLASS.search(selectors):
            return  # A mistake, another browser's own, or a state that a picture is never in.
        try:  # With no pseudo-class, it matches at least all that it should.
            compiled = cssselect2.compile_selector_list(_PSEUDO_CLASS.sub(":is(*)", selectors))
        except cssselect2.SelectorError as error:
            raise undrawn(selectors) from error
        declarations = [one._replace(doubt=selectors) for one in declarations]
    for selector in compiled:
        matcher.add_selector(selector, declarations)


def _under_media(queries: str, rules: list[Any], parent: str, doubt: str) -> _Rules:
    verdicts = {_holds(query) for query in queries.lower().split(",")}
    if verdicts != {False}:
        yield from _flattened(rules, parent, doubt if True in verdicts else f"@media {queries}")


def _holds(query: str) -> bool | None:
    """None if it depends on the window.

    >>> _holds("screen and (prefers-color-scheme: light)"), _holds("not screen"), _holds("(width < 9em)")
    (True, False, None)
    """
    terms = re.findall(r"\([^)]*\)|\S+", re.sub(r"\s*:\s*", ":", query))
    is_negated = "not" in terms
    unmet = [term for term in terms if term not in ("not", "only", "and") and not _HOLDS.fullmatch(term)]
    if not unmet:
        return not is_negated
    return is_negated if any(map(_FAILS.fullmatch, unmet)) else None
