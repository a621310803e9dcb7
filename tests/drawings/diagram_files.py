"""One drawing, written in each diagram format. Sizes are in centimetres, from the top left."""

import io
import zipfile
from xml.sax.saxutils import escape

import ezdxf
from ezdxf.math import Vec2
from ezdxf.render import mleader
from pptx import Presentation
from pptx.enum.shapes import MSO_CONNECTOR, MSO_SHAPE
from pptx.enum.text import PP_ALIGN
from pptx.oxml.ns import qn
from pptx.util import Cm, Pt

# Left, top, width, height and text.
BOXES = {
    "controller": (6, 2, 9, 7, "Controller 100"),
    "processor": (8, 3.5, 5, 2, "Processor\n102"),
    "memory": (8, 6.5, 5, 2, "Memory"),
    "sensor": (0.5, 3.5, 4.5, 2, "Sensor\n106-1"),
    "measure": (6.5, 13, 8, 2, "Measure the pressure\n202"),
    "decide": (5.5, 16.5, 10, 4, "Is it high?"),
    "open": (6.5, 22.5, 8, 2, "Open the valve\n206"),
    "store": (16.5, 17.5, 4, 2, "Store it\n208"),
}
# Sides count anticlockwise from the top, as PowerPoint's do.
ARROWS = [
    ("sensor", 3, "processor", 1),
    ("processor", 2, "memory", 0),
    ("measure", 2, "decide", 0),
    ("decide", 2, "open", 0),
    ("decide", 3, "store", 1),
]
LEADS = {"104'": ((17, 7), (13, 7.5)), "204": ((5.5, 16.5), (8, 17.5))}
WORDS = {"FIG. 1": (10.5, 10.3), "FIG. 2": (10.5, 26), "Yes": (11.3, 21.4), "No": (16, 18)}

FIGURES = {
    "1": {"100": "Controller", "102": "Processor", "104'": "Memory", "106-1": "Sensor"},
    "2": {
        "202": "Measure the pressure",
        "204": "Is it high?",
        "206": "Open the valve",
        "208": "Store it",
    },
}
RELATIONS = {
    "100 contains 102",
    "100 contains 104'",
    "102 connects 104'",
    "106-1 connects 102",
    "202 follows 204",
    "204 follows 206 Yes",
    "204 follows 208 No",
}


def side(name, index):
    x, y, width, height, _ = BOXES[name]
    across, down = [(0.5, 0), (0, 0.5), (0.5, 1), (1, 0.5)][index]
    return x + across * width, y + down * height


def outline(name):
    x, y, width, height, _ = BOXES[name]
    if name == "decide":
        return [side(name, index) for index in range(4)]
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def loose_words():
    beside = {n: (x + (0.6 if x > tip[0] else -0.6), y) for n, ((x, y), tip) in LEADS.items()}
    return WORDS | beside


def powerpoint(turn=0):
    """All in one group, which `turn` lays on its side."""
    deck = Presentation()
    deck.slide_width = deck.slide_height = Cm(32)
    group = deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_group_shape()

    def write(shape, text):
        shape.text_frame.text = text
        shape.text_frame.word_wrap = True
        for paragraph in shape.text_frame.paragraphs:
            paragraph.alignment = PP_ALIGN.CENTER
            paragraph.runs[0].font.size = Pt(12)

    shapes = {}
    for name, (*place, text) in BOXES.items():
        kind = MSO_SHAPE.FLOWCHART_DECISION if name == "decide" else MSO_SHAPE.RECTANGLE
        write(shapes.setdefault(name, group.shapes.add_shape(kind, *map(Cm, place))), text)
    shapes["controller"].text_frame.vertical_anchor = 1
    for source, start, target, end in ARROWS:
        arrow = group.shapes.add_connector(MSO_CONNECTOR.STRAIGHT, 0, 0, 0, 0)
        arrow.begin_connect(shapes[source], start)
        arrow.end_connect(shapes[target], end)
        line = arrow.line._get_or_add_ln()
        line.append(line.makeelement(qn("a:tailEnd"), type="triangle"))
    for start, tip in LEADS.values():
        group.shapes.add_connector(MSO_CONNECTOR.STRAIGHT, *map(Cm, (*start, *tip)))
    for text, (x, y) in loose_words().items():
        write(group.shapes.add_textbox(*map(Cm, (x - 1.5, y - 0.4, 3, 0.8))), text)
    group.left, group.top, group.rotation = Cm(5), Cm(3), turn
    deck.save(file := io.BytesIO())
    return file.getvalue()


def dxf(binary=False):
    """With a block and its attribute, both kinds of leader, a dimension and a frozen layer."""
    document = ezdxf.new(setup=True)
    space = document.modelspace()

    def up(point):
        return Vec2(point[0], -point[1])

    for name, (*_, text) in BOXES.items():
        space.add_lwpolyline(map(up, outline(name)), close=True)
        x, top = side(name, 0)
        y = top + 0.6 if name == "controller" else side(name, 1)[1]
        space.add_mtext(text, {"char_height": 0.3}).set_location(up((x, y)), attachment_point=5)
    for source, start, target, end in ARROWS:
        ends = [up(side(target, end)), up(side(source, start))]
        space.add_leader(ends, override={"dimasz": 0.3, "dimscale": 1})
    document.blocks.new("CALLOUT").add_attdef("NUMERAL", (0.1, 0), height=0.3)
    start, tip = map(up, LEADS["104'"])
    space.add_blockref("CALLOUT", start).add_auto_attribs({"NUMERAL": "104'"})
    space.add_line(start, tip)
    start, tip = map(up, LEADS["204"])
    leader = space.add_multileader_mtext("Standard")
    leader.set_content("204", char_height=0.3, alignment=mleader.TextAlignment.right)
    leader.set_connection_properties(landing_gap=0.1, dogleg_length=0.3)
    leader.set_arrow_properties(size=0.3)
    leader.add_leader_line(mleader.ConnectionSide.right, [tip])
    leader.build(start)
    for text, place in WORDS.items():
        centred = ezdxf.enums.TextEntityAlignment.MIDDLE_CENTER
        space.add_text(text, height=0.3).set_placement(up(place), align=centred)
    space.add_linear_dim((6, -1), (6, -2), (15, -2)).render()
    document.layers.add("OLD").freeze()
    space.add_text("999", height=0.3, dxfattribs={"layer": "OLD", "insert": (3, -8)})
    file = io.BytesIO() if binary else io.StringIO()
    document.write(file, fmt="bin" if binary else "asc")
    return file.getvalue() if binary else file.getvalue().encode()


def svg():
    """As a program writes it: a transform, markers for arrowheads, and a <tspan> for each line."""
    parts = []

    def write(text, x, y):
        spans = (f'<tspan x="{x}" dy="{1.2 * (i > 0)}em">{t}</tspan>' for i, t in enumerate(text))
        parts.append(f'<text y="{y + 0.15}" fill="black">{"".join(spans)}</text>')

    for name, (*_, text) in BOXES.items():
        parts.append(f'<polygon points="{" ".join(f"{x},{y}" for x, y in outline(name))}"/>')
        x, top = side(name, 0)
        write(text.split("\n"), x, top + 0.6 if name == "controller" else side(name, 1)[1])
    for source, start, target, end in ARROWS:
        route = "M{} {} L{} {}".format(*side(source, start), *side(target, end))
        parts.append(f'<path d="{route}" marker-end="url(#tip)"/>')
    parts += ('<path d="M{} {} L{} {}"/>'.format(*start, *tip) for start, tip in LEADS.values())
    for text, place in loose_words().items():
        write([text], *place)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 840 1188">'
        '<marker id="tip"><path d="M0 0L4 2L0 4z"/></marker>'
        '<g transform="scale(40)" font-size="0.42" text-anchor="middle" stroke="black" fill="none">'
        f"{''.join(parts)}</g></svg>"
    ).encode()


def visio():
    """Boxes take their outlines from masters, and sit in a group with its own origin."""

    def cells(**values):
        return "".join(f"<Cell N='{name}' V='{value}'/>" for name, value in values.items())

    def geometry(points):
        rows = (
            f"<Row T='Rel{'Line' if i else 'Move'}To' IX='{i + 1}'>{cells(X=x, Y=y)}</Row>"
            for i, (x, y) in enumerate(points)
        )
        return f"<Section N='Geometry' IX='0'>{''.join(rows)}</Section>"

    def place(x, y, width, height):
        """In inches, upwards from the bottom left."""
        x, y, width, height = (length / 2.54 for length in (x, 28 - y - height, width, height))
        size = cells(Width=width, Height=height, LocPinX=width / 2, LocPinY=height / 2)
        return cells(PinX=x + width / 2, PinY=y + height / 2) + size

    def line(key, start, end, more=""):
        (x, y), (to_x, to_y) = ((x / 2.54, (28 - y) / 2.54) for x, y in (start, end))
        ends = cells(BeginX=x, BeginY=y, EndX=to_x, EndY=to_y, PinX=x, PinY=y, LocPinX=0, LocPinY=0)
        size = cells(Width=to_x - x, Height=to_y - y)
        return f"<Shape ID='{key}'>{ends}{size}{more}{geometry([(0, 0), (1, 1)])}</Shape>"

    keys = {name: key for key, name in enumerate(BOXES, 1)}
    shapes = [
        f"<Shape ID='{keys[name]}' Master='{1 + (name == 'decide')}'>{place(*box)}"
        f"{cells(VerticalAlign=int(name != 'controller'))}<Text>{text}\n</Text></Shape>"
        for name, (*box, text) in BOXES.items()
    ]
    glue = ""
    for key, (source, start, target, end) in enumerate(ARROWS, 20):
        shapes.append(line(key, side(source, start), side(target, end), cells(EndArrow=4)))
        glue += f"<Connect FromSheet='{key}' FromCell='BeginX' ToSheet='{keys[source]}'/>"
        glue += f"<Connect FromSheet='{key}' FromCell='EndX' ToSheet='{keys[target]}'/>"
    shapes += (line(key, *ends) for key, ends in enumerate(LEADS.values(), 30))
    for key, (text, (x, y)) in enumerate(loose_words().items(), 40):
        frame = place(x - 1.5, y - 0.4, 3, 0.8)
        shapes.append(f"<Shape ID='{key}'>{frame}<Text>{escape(text)}</Text></Shape>")
    group = f"<Shape ID='99' Type='Group'>{place(1, 1, 21, 28)}<Shapes>{''.join(shapes)}</Shapes>"
    corners = {1: [(0, 0), (1, 0), (1, 1), (0, 1)], 2: [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]}
    spaces = (
        "xmlns='http://schemas.microsoft.com/office/visio/2012/main' "
        "xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'"
    )
    contents = {
        "Page": {1: f"<Shapes>{group}</Shape></Shapes><Connects>{glue}</Connects>"},
        "Master": {
            key: f"<Shapes><Shape ID='5'>{geometry([*points, points[0]])}</Shape></Shapes>"
            for key, points in corners.items()
        },
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w") as package:
        package.writestr("visio/document.xml", f"<VisioDocument {spaces}/>")
        for kind, parts in contents.items():
            name, entries, links = kind.lower(), "", ""
            for key, part in parts.items():
                part = f"<{kind}Contents {spaces}>{part}</{kind}Contents>"
                package.writestr(f"visio/{name}s/{name}{key}.xml", part)
                entries += f"<{kind} ID='{key}'><Rel r:id='rId{key}'/></{kind}>"
                links += f"<Relationship Id='rId{key}' Target='{name}{key}.xml'/>"
            package.writestr(f"visio/{name}s/{name}s.xml", f"<{kind}s {spaces}>{entries}</{kind}s>")
            links = f"<Relationships>{links}</Relationships>"
            package.writestr(f"visio/{name}s/_rels/{name}s.xml.rels", links)
    return file.getvalue()
