"""An SVG prints as a browser draws it, or is refused with the name of what stands in the way."""

import base64
import io
import re
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from concombre.art.own_svg import draw_svg
from concombre.art.svg_document import data_uri
from concombre.system.errors import ConcombreError
from tests.art.drawings import RED_DISC, RIM, on_paper, own, saved, svg

pytest_plugins = ["tests.browser"]

GOLD = '<rect x="20" y="20" width="60" height="60" fill="gold"/>'
EFFECTS = {
    "soft shadow": '<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".3"/>'
    f'</linearGradient>{GOLD}<rect x="20" y="20" width="60" height="60" fill="url(#g)"/>',
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><circle cx="50" cy="50" r="25" '
    'fill="navy" filter="url(#f)"/>',
    "mask": f'<mask id="m"><circle cx="35" cy="35" r="25" fill="#fff"/></mask><g mask="url(#m)">{GOLD}</g>',
    "blend": f'{GOLD}<circle cx="50" cy="50" r="25" fill="#8cf" style="mix-blend-mode:multiply"/>',
    "marker": '<marker id="m" markerWidth="6" markerHeight="6" refX="3" refY="3"><path d="M0 0L6 3L0 6z"/>'
    '</marker><path d="M15 50H65" stroke="#000" stroke-width="6" marker-end="url(#m)"/>',
    "pattern": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"><rect width="10" '
    'height="20" fill="teal"/></pattern><circle cx="50" cy="50" r="35" fill="url(#p)"/>',
    "off the page": f'{GOLD}<rect x="90" y="48" width="200" height="4" fill="red"/>',
}
BAR = 'x="25" y="35" width="50" height="30"'
DOUBLINGS = "".join(f"--n{n + 1}:var(--n{n}) var(--n{n});" for n in range(25))
IMAGE = f'<image id="i" {BAR} href="{data_uri("image/png", saved(Image.new("RGB", (5, 3), "red")))}"/>'
HAIRLINE = '<path id="p" d="M0 .5H1" vector-effect="non-scaling-stroke"/>'


def styled(css, attributes=""):
    return f'<style>{css}</style><g class="g" fill="teal"><rect class="a" id="r" {BAR} {attributes}/></g>'


COLOURS = [
    "rgb(200 30 90 / 50%)",
    "RGB(80% 10% none)",
    "hsl(.4turn 80% 40% / .8)",
    "hwb(200 10% 20%)",
    "lab(55 60 40)",
    "lch(60% 70 140)",
    "oklab(.6 -.1 -.1)",
    "oklch(70% .35 330)",
    "color(display-p3 .1 .8 .3)",
    "color(a98-rgb .8 .3 .1)",
    "color(xyz-d50 .4 .2 .1)",
    "color-mix(in oklch, gold 30%, blue)",
    "color-mix(in hsl longer hue, red, 20% blue)",
    "color-mix(in srgb, navy 40%, transparent)",
    "light-dark(orange, navy)",
    "RebeccaPurple",
    "#f808",
    "transparent",
    "CanvasText",
    "rouge",
    "initial",
    "unset",
    "var(--absent)",
    "var(--absent, var(--other, orange))",
]
STYLES = {
    "variable": styled(":root{--rouge:#d21;--c:var(--rouge)} .g{--rouge:blue} .a{fill:var(--c)}"),
    "variable in an attribute": styled(".g{--v:200 0 90}", 'fill="rgb(var(--v))"'),
    "variable that holds itself": styled(".a{--a:var(--b);--b:var(--a);fill:var(--a)}"),
    "variable of each copy": '<symbol id="s"><circle cx="30" cy="50" r="15" fill="var(--c,red)"/></symbol>'
    '<defs><g id="g"><use href="#s"/></g></defs><use xlink:href="#g" style="--c:gold"/>'
    '<use href="#s" x="40"/>',
    "current colour": styled(".g{color:oklch(.6 .2 30)} .a{fill:color-mix(in srgb,currentcolor,blue)}"),
    "inherited current colour": styled(".g{fill:currentColor;color:red} .a{color:lime}"),
    "link to nothing": styled("", 'clip-path="url(#n1)" mask="url(#n2)" filter="url(#n3)"'),
    "fallback": styled(".a{fill:gold;fill:rouge}"),
    "editor's nulls": styled("", 'stroke="red" stroke-width="null" stroke-dasharray="null" fill="undefined"'),
    "gradient": '<linearGradient id="d"><stop stop-color="oklch(.8 .2 90)"/><stop offset="1" '
    'style="stop-color:rgb(0 0 255/.5)"/></linearGradient>' + styled('.a{fill:url("#d")}'),
    "shadow": styled(".a{filter:drop-shadow(0 .5rem 0 rgb(255 0 0 / 90%))}"),
    "selectors": styled("g>rect:not(.b):nth-child(1){fill:gold} rect:hover,rect::before{fill:red}"),
    "importance": styled("#r{fill:red} .a{FILL:gold!important}", 'style="fill:blue"'),
    "dark scheme": styled("@media (prefers-color-scheme:dark){.a{fill:red}} @media screen{.g{fill:gold}}"),
    "wide screen": styled("@media (color-gamut:p3){.a{fill:red}} @media not print{.g{fill:gold}}"),
    "doubts about nothing": styled(
        "@media (max-width:20px){.z{display:none} .a{cursor:help}} @layer x{.z{fill:red}} "
        "@supports (fill:red){.h *{fill:red}} .z:nth-col(2){fill:red}"
    )
    + f'<g class="h" display="none">{GOLD}</g>',
    "initial variable": styled(":root{--c:blue} .g{--c:initial} .a{fill:var(--c,red)}"),
    "inherited variable": styled(":root{--c:red} .a{--c:inherit;fill:var(--c)}"),
    "variable of a missing one": styled(".g{--c:blue} .a{--d:var(--c,red);--c:var(--absent);fill:var(--d)}"),
    "colour of none": styled(".g{color:red} .a{color:none;fill:currentColor;stroke:currentColor}"),
    "empty variables": styled(f".a{{--n0:;{DOUBLINGS}stroke:var(--n25)}}"),
    "colour of each copy": f'<defs><rect id="r" {BAR} fill="color-mix(in srgb,currentColor,white)"/></defs>'
    '<use href="#r" color="red"/>',
    "encoded links": '<linearGradient id="é"><stop stop-color="red"/></linearGradient><linearGradient '
    'id="dégradé" href="#%C3%A9"/>' + styled("", 'fill="url(#d%C3%A9grad%C3%A9)"'),
    "background of a shape": styled(".a{background:url(a.png)}"),
    "capitals": styled(".a{display:NONE}") + '<path d="M30 75H70" stroke="red" stroke-width="14" '
    'style="stroke-linecap:Square;shape-rendering:crispedges"/>',
    "no stroke to scale": styled(".g{transform:scale(.7)}", 'vector-effect="non-scaling-stroke"'),
    "copy from an invisible layer": f'<g visibility="hidden">{IMAGE}</g><use href="#i"/>',
    "visible in an invisible layer": f'<g visibility="hidden"><g visibility="visible">{IMAGE}</g></g>',
    "invisible copy": '<defs><image id="i" href="perdue.png"/></defs><use href="#i" visibility="hidden"/>',
    "nesting": styled(".g{fill:red; .a{fill:gold} &amp;.b{opacity:0}}"),
    "transform": styled(".a{transform:rotate(.1turn) translateX(5px);transform-origin:center}"),
    "single moves": styled(".a{rotate:20deg;translate:15px -15px;scale:.8}", 'transform="translate(5)"'),
    "geometry": styled(".a{width:20px;rx:10px}"),
    "path": """<path style="d:path('M20 30H80L50 80z')"/>""",
    "editor's own": styled("", 'style="-inkscape-stroke:none;enable-background:new 0 0 9 9;fill:gold"'),
    "plain stroke": styled(".a{stroke:red;stroke-width:1mm;vector-effect:non-scaling-stroke;stroke:none}"),
    "hidden layer": f'<style>.h{{display:none}}</style>{GOLD}<g class="h"><image href="perdue.png"/>'
    '<text fill="rgb(from red g r b)">海</text><foreignObject>Salut</foreignObject></g>',
    "invisible layer": f'{GOLD}<g visibility="hidden"><image href="../../ailleurs.png"/></g>',
    "hidden sprites": f'<svg style="display:none"><symbol id="s">{GOLD}</symbol></svg><use href="#s"/>',
    "Illustrator's switch": '<switch><foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/">'
    f"<a/></foreignObject>{GOLD}</switch>",
    "diagram's switch": '<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>'
    f"{GOLD}</switch>",
}
CASES = EFFECTS | STYLES | {colour: styled(f".a{{fill:{colour}}}") for colour in COLOURS}


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("case", CASES)
def test_an_svg_prints_as_a_browser_draws_it(case, folder, browser):
    content = svg(CASES[case] + RIM)
    page = browser.new_page(viewport={"width": 200, "height": 200})
    address = f"data:image/svg+xml;base64,{base64.b64encode(content).decode()}"
    page.set_content(f'<body style="margin:0"><img width="200" src="{address}">')
    seen = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), int)
    page.close()
    gap = np.abs(on_paper(own(folder, "essai.svg", content)) - seen).max(axis=2)
    assert (gap > 60).mean() < 0.01
    assert case not in COLOURS or gap[100, 100] <= 3


def test_a_background_is_drawn_wherever_its_colour_is_written():
    drawing = draw_svg(svg(styled("svg{background:no-repeat center red}")), 0)
    assert drawing.image.getpixel((9, 9)) == (255, 0, 0, 255)


def test_todays_colours_are_not_black(folder):
    body = styled(":root{--c:color(display-p3 1 0 0)} .a{fill:var(--c)}")
    assert list(on_paper(own(folder, "essai.svg", svg(body)))[100, 100]) == [255, 0, 0]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Salut</p></foreignObject>', "foreignObject"),
        (styled(".a{fill:rgb(from red b g r)}"), "fill: rgb(from red b g r)"),
        (styled(".a{fill:color(rec2020 .8 .3 .1)}"), "rec2020"),
        (styled(".a{fill:LinkText}"), "fill: LinkText"),
        (styled(".a{fill:color-mix(in cmyk, red, blue)}"), "in cmyk"),
        (styled(".a{fill:url(motifs.svg#bois)}"), "motifs.svg#bois"),
        (styled(".a{stroke-width:calc(1px + 2%)}"), "calc("),
        (styled(".a{stroke-width:2vw}"), "2vw"),
        (styled(".a{clip-path:circle(40%)}"), "clip-path: circle(40%)"),
        (styled(".a{rotate:9deg;transform-box:fill-box}"), "transform-box"),
        (styled(".a{transform:rotateY(40deg)}"), "rotateY"),
        (f'<g stroke="red" transform="scale(9)">{HAIRLINE}</g>', "vector-effect"),
        (f'<svg stroke="red" viewBox="0 0 1 1">{HAIRLINE}</svg>', "vector-effect"),
        (f'<defs>{HAIRLINE}</defs><use href="#p" stroke="red" transform="scale(9)"/>', "vector-effect"),
        (styled(".a{opacity:.1;animation:appear 1s forwards}"), "animation"),
        (styled("", 'transform="rotate(9deg)"'), "rotate(9deg)"),
        (styled("@import 'couleurs.css';"), "couleurs.css"),
        (styled("@media (min-width: 9px){.a{fill:red}}"), "min-width"),
        (styled("@media (min-width: 9px){.a{display:inline}}", 'display="none"'), "min-width"),
        (styled("@media (min-width: 9px){.a{display:none}}"), "min-width"),
        (styled("@media (min-width: 9px){:root{--c:red}} .a{fill:var(--c)}"), "min-width"),
        (styled("@supports (-moz-appearance:none){.a{fill:red}}"), "@supports (-moz"),
        (styled("@supports not (-moz-appearance:none){.a{fill:red}}"), "@supports not"),
        (styled("@layer x{.a{fill:gold!important}} #r{fill:red!important}"), "@layer x"),
        (styled(".a:nth-col(2){fill:red}"), ":nth-col(2)"),
        (styled(".a{all:initial}"), "all: initial"),
        (styled("svg{background:url(#r) red}"), "background: url(#r)"),
        (styled(".g{visibility:hidden;fill:LinkText} .a{visibility:visible}"), "LinkText"),
        (styled(f".a{{--n0:red;{DOUBLINGS}fill:var(--n25)}}"), "--n12: var(--n11)"),
        (f'<rect {BAR}><set attributeName="fill" to="red"/></rect>', "<set>"),
        ('<g display="none"><image id="i" href="perdue.png"/></g><use href="#i"/>', "perdue.png"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_only_a_browser_can_draw_is_named(body, named, folder):
    with pytest.raises(ConcombreError, match=rf"'art/essai\.svg' cannot be drawn: .*{re.escape(named)}"):
        own(folder, "essai.svg", svg(RED_DISC + body))


@pytest.mark.slow
def test_only_a_colour_that_needs_coloraide_imports_it():
    code = (
        "import sys; from concombre.art.own_svg import draw_svg\n"
        "for svg in sys.argv[1:]: draw_svg(svg.encode(), 0); print('coloraide' in sys.modules)"
    )
    plain = styled(".a{fill:rgb(9 9 9/.5);stroke:#f00;color:hsl(9,50%,50%);stop-color:rouge}")
    files = [svg(body).decode() for body in (plain, styled(".a{fill:oklch(.6 .2 30)}"))]
    assert subprocess.check_output([sys.executable, "-c", code, *files]).split() == [b"False", b"True"]


def test_an_image_on_a_hidden_layer_still_counts_in_the_fingerprint(folder):
    """As it did for the cards that are already printed."""
    content = svg(f'{RED_DISC}<image display="none" href="croquis.png"/>')
    (folder / "art" / "croquis.png").write_bytes(sketch := saved(Image.new("RGB", (9, 9))))
    assert base64.b64encode(sketch) in own(folder, "essai.svg", content).content
