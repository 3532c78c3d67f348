"""What a person sees at an address that has no page. Programs get JSON instead."""

from html import escape

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}
# It stands alone, as it must also show where the pages are not built.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>No page here · 此地址没有页面 · Evenhand</title>
<style>
body {{ font: 1.125rem/1.5 system-ui, sans-serif; max-width: 34rem; margin: 12vh auto; padding: 0 1.25rem }}
h1 {{ font-size: 1.6rem; line-height: 1.25 }}
h1 span, p span {{ display: block }}
a {{ display: block; margin: .75rem 0; padding: .8rem 1rem; border-radius: .5rem; font-weight: 600;
  color: #fff; background: #0b5d46; text-decoration: none }}
</style>
<main>
<h1>There is no page at this address <span lang="zh">此地址没有页面</span></h1>
<p>Check the link for a slip, or go on from here.
<span lang="zh">请检查链接是否有误，或从下面进入。</span></p>
{links}
</main>
</html>
"""


def is_from_browser(method: str, accept: str) -> bool:
    """Only a browser that is going to a page asks for HTML; its scripts and other programs take anything."""
    return method in ("GET", "HEAD") and "text/html" in accept


def wrong_address_page(*links: tuple[str, str, str]) -> str:
    """Each link is an address, and what is there in English and in Chinese."""
    anchors = (
        f'<a href="{escape(address)}">{english} · <span lang="zh">{chinese}</span></a>'
        for address, english, chinese in links
    )
    return _PAGE.format(links="\n".join(anchors))
