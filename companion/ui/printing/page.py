"""Lays a sheet out as one HTML page that needs no other file, for A4 and Letter alike."""

from collections.abc import Sequence
from html import escape

from companion.ui.kit.printable import Line, Printable, Section

# No paper size is named, and nothing has a fixed width, so the printer's own paper is used.
_STYLE = """
@page { margin: 14mm }
* { box-sizing: border-box; margin: 0 }
body { font: 10pt/1.35 system-ui, sans-serif; color: #111; background: #fff;
  max-width: 190mm; margin: 0 auto; padding: 0 1pt; overflow-wrap: anywhere }
@media screen { body { padding: 16px } }
h1, h2, .box b { font-family: Georgia, "Times New Roman", serif }
h1 { font-size: 24pt; line-height: 1.1 }
header { border-bottom: 1.5pt solid; padding-bottom: 2mm; margin-bottom: 4mm }
.boxes { display: flex; flex-wrap: wrap; gap: 2.5mm; margin-bottom: 2.5mm; break-inside: avoid }
.box { flex: 1 1 24mm; min-width: min-content; border: .75pt solid; border-radius: 2mm;
  padding: 1.5mm 2mm; text-align: center }
.box span { display: block; width: max-content; max-width: 50mm; margin: auto }
.box b { display: block; font-size: 17pt; font-variant-numeric: lining-nums }
small { display: block; font-size: 8pt; color: #444; white-space: pre-wrap }
main { columns: 70mm 2; column-gap: 8mm; margin-top: 5mm }
section { margin-bottom: 4mm }
section:not(:has(p)) { break-inside: avoid }
h2 { font-size: 12pt; border-bottom: .75pt solid; break-after: avoid }
.line { display: flex; gap: 3mm; justify-content: space-between; padding: 1mm 0;
  border-bottom: .25pt solid #aaa; break-inside: avoid }
.line b { flex: none; max-width: 55%; text-align: right }
section p { white-space: pre-wrap; padding-top: 1mm }
"""


def sheet_html(sheet: Printable, language: str) -> str:
    sections = "".join(_section(each) for each in sheet.sections if each.lines or each.text)
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(sheet.name)}</title><style>{_STYLE}</style></head>\n<body>"
        f"<header><h1>{escape(sheet.name)}</h1><p>{escape(sheet.subtitle)}</p></header>\n"
        f"{''.join(map(_boxes, sheet.figures))}<main>{sections}</main></body></html>\n"
    )


def _note(line: Line) -> str:
    return f"<small>{escape(line.note)}</small>" if line.note else ""


def _boxes(row: Sequence[Line]) -> str:
    boxes = "".join(
        f'<div class="box"><span>{escape(line.name)}</span>'
        f"<b>{escape(line.value)}</b>{_note(line)}</div>"
        for line in row
    )
    return f'<div class="boxes">{boxes}</div>\n'


def _section(section: Section) -> str:
    lines = "".join(
        f'<div class="line"><span>{escape(line.name)}{_note(line)}</span>'
        f"<b>{escape(line.value)}</b></div>\n"
        for line in section.lines
    )
    text = f"<p>{escape(section.text)}</p>" if section.text else ""
    return f"<section><h2>{escape(section.title)}</h2>\n{lines}{text}</section>\n"
