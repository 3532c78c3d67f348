"""Reading a PDF back as a viewer and a scanner do."""

import pypdfium2
import zxingcpp


def page_texts(content):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content)]


def picture(content, page=0):
    return pypdfium2.PdfDocument(content)[page].render(scale=3, grayscale=True).to_pil()


def scanned_codes(content):
    pages = range(len(pypdfium2.PdfDocument(content)))
    return {code.text for page in pages for code in zxingcpp.read_barcodes(picture(content, page))}
