"""Which declarations of an SVG's CSS reach each of its elements, on a light screen."""

import re
from collections.abc import Iterator
from typing import Any

import cssselect2
import tinycss2

from concombre.system.translation import gettext

Declarations = list[tuple[str, str]]
"""Each property with its value, the weakest first."""
_UNLAYERED, _INLINE = 10**6, 10**6 + 1
_HOLDS = re.compile(
    r"all|screen|\(color(-gamut:srgb)?\)|\((prefers|forced)-[\w-]+:(light|no-preference|none)\)"
)
_FAILS = re.compile(r"print|speech|\((prefers|forced|color-gamut)[\w-]*(:[\w-]+)?\)")


def declared_styles(root: Any) -> dict[Any, Declarations]:
    for linked in root.xpath("/processing-instruction('xml-stylesheet')"):
        raise undrawn(f"xml-stylesheet {linked.get('href')}")
    matcher, layers = cssselect2.Matcher(), [""]
    for sheet in root.iter("{*}style"):
        if _media_holds(sheet.get("media", "all")):
            rules = tinycss2.parse_stylesheet("".join(sheet.itertext()), skip_comments=True)
            for selector, layer, declarations in _flattened(rules, "", "", layers):
                for compiled in _compiled(selector):
                    matcher.add_selector(compiled, (layers.index(layer) or _UNLAYERED, declarations))
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        matched = [payload for _, _, pseudo, payload in matcher.match(wrapper) if not pseudo]
        if inline := element.get("style"):
            matched.append((_INLINE, _declarations(tinycss2.parse_blocks_contents(inline))))
        ranked = [(d.important, layer, d) for layer, declarations in matched for d in declarations]
        styles[element] = [
            (d.name if d.name.startswith("--") else d.lower_name, tinycss2.serialize(d.value).strip())
            for _, _, d in sorted(ranked, key=lambda entry: entry[:2])
        ]
    return styles


def undrawn(what: str) -> ValueError:
    return ValueError(
        gettext("it uses '{what}', which only a browser can draw. Export it as PNG", what=what[:80])
    )


def _declarations(content: list[Any]) -> list[Any]:
    return [part for part in content if part.type == "declaration"]


def _flattened(
    rules: list[Any], parent: str, layer: str, layers: list[str]
) -> Iterator[tuple[str, str, list[Any]]]:
    """Each selector, nested or not, with its layer and its declarations. `layers` gathers their order."""
    if parent:
        yield parent, layer, _declarations(rules)
    for rule in (rule for rule in rules if rule.type in ("qualified-rule", "at-rule")):
        head = tinycss2.serialize(rule.prelude).strip()
        content = tinycss2.parse_blocks_contents(rule.content or [], skip_comments=True)
        keyword = getattr(rule, "lower_at_keyword", "")
        if not keyword:
            yield from _flattened(content, _nested(head, parent), layer, layers)
        elif keyword == "layer":
            names = [name.strip() or str(len(layers)) for name in head.split(",")]
            layers += [name for name in names if name not in layers]
            yield from _flattened(content, parent, names[0], layers)
        elif (keyword == "media" and _media_holds(head)) or (keyword == "supports" and head[:3] != "not"):
            yield from _flattened(content, parent, layer, layers)
        elif keyword in ("container", "scope", "property") or (keyword == "import" and "font" not in head):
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


def _compiled(selector: str) -> list[Any]:
    try:
        return list(cssselect2.compile_selector_list(selector))
    except cssselect2.SelectorError as error:
        if re.search(r":(?!-|:|focus)", selector.replace("::", "")):
            raise undrawn(selector) from error
        return []  # A mistake, another browser's own, or a state that a picture is never in.


def _media_holds(queries: str) -> bool:
    """
    >>> _media_holds("print, screen and (prefers-color-scheme: light)"), _media_holds("not screen")
    (True, False)
    """
    for query in (queries.lower().strip() or "all").split(","):
        terms = re.findall(r"\([^)]*\)|\S+", re.sub(r"\s*:\s*", ":", query))
        tests = [term for term in terms if term not in ("not", "only", "and")]
        fails = any(map(_FAILS.fullmatch, (test for test in tests if not _HOLDS.fullmatch(test))))
        if not fails and not all(map(_HOLDS.fullmatch, tests)):  # It depends on the window.
            raise undrawn(f"@media {query.strip()}")
        if fails == ("not" in terms):
            return True
    return False
