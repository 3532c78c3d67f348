"""Workbooks as other programs save them."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter
import xlwt


def xlsx_by(fill):
    """`fill(book, page)` writes whatever it likes."""
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        fill(book, book.add_worksheet("First"))
    return output.getvalue()


def xlsx(rows, **more_worksheets):
    def fill(book, first):
        pages = [(first, rows), *((book.add_worksheet(name), more) for name, more in more_worksheets.items())]
        for page, lines in pages:
            for number, line in enumerate(lines):
                page.write_row(number, 0, line)

    return xlsx_by(fill)


def xls(rows, number_format="General"):
    book = xlwt.Workbook()
    page, style = book.add_sheet("First"), xlwt.easyxf(num_format_str=number_format)
    for number, line in enumerate(rows):
        for column, value in enumerate(line):
            page.write(number, column, value, style)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def ods(rows, last_row_repeats=1):
    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    def row(cells, repeats):
        rest = '<table:table-cell table:number-columns-repeated="16000"/>'
        return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}{rest}</table:table-row>'

    repeats = [1] * (len(rows) - 1) + [last_row_repeats]
    body = "".join(row("".join(map(cell, line)), count) for line, count in zip(rows, repeats, strict=True))
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {names}><office:body><office:spreadsheet>"
        f'<table:table table:name="First">{body}{row("", 1_000_000)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def zipped(parts):
    output = io.BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return output.getvalue()
