#include "class/html.h"

#include "cli/language.h"

#include <string.h>

static const char start[] = "<!DOCTYPE html>\n<!-- guerra class -->\n";

static const char common_style[] =
    ":root{color-scheme:light dark;--ink:#1d2330;--soft:#5b6475;--paper:#fff;--rule:#dde1e8;"
    "--panel:#f4f6f9;--accent:#1f5fbf;--bad:#b3261e}\n"
    "@media(prefers-color-scheme:dark){:root{--ink:#e6e9ef;--soft:#a3abba;--paper:#15181e;"
    "--rule:#333a47;--panel:#1f242d;--accent:#82b1ff;--bad:#ff9a90}}\n"
    "body{font:16px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--paper);"
    "max-width:64rem;margin:2rem auto;padding:0 1rem;overflow-wrap:break-word}\n"
    "h1{margin-bottom:0}h2{margin:2.2rem 0 .5rem;font-size:1.25rem}a{color:var(--accent)}\n"
    ".note{color:var(--soft)}\n"
    ".verdict{font-size:1.2rem;font-weight:600;background:var(--panel);padding:.8rem 1rem;"
    "border-left:4px solid var(--accent)}.verdict.bad{border-color:var(--bad)}\n"
    "pre{background:var(--panel);padding:.8rem 1rem;overflow:auto;font-size:.85rem}\n";

void html_begin(FILE *page, const char *title, const char *styles)
{
    fprintf(page,
            "%s<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" "
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n",
            start, cli_language_is_spanish() ? "es" : "en");
    html_element(page, "title", title);
    fprintf(page, "<style>\n%s%s</style>\n", common_style, styles);
    html_element(page, "h1", title);
}

bool html_is_ours(const char *path)
{
    char found[sizeof start] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t length = fread(found, 1, sizeof found - 1, file);
    fclose(file);
    return length > 0 && strcmp(found, start) == 0;
}

void html_text(FILE *page, const char *text)
{
    for (; *text; text++)
        if (strchr("&<>\"'", *text))
            fprintf(page, "&#%d;", *text);
        else
            fputc(*text, page);
}

void html_element(FILE *page, const char *tag, const char *text)
{
    fprintf(page, "<%s>", tag);
    html_text(page, text);
    fprintf(page, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}
