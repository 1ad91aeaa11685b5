"""Sphinx's settings for the site, which scripts/docs builds. The pages stay plain Markdown."""

import posixpath
import re

from pytest_llmgrade import __version__

NAVIGATION = {
    "Guides": [
        *("guides/first-suite", "guides/gate", "guides/few-targets", "guides/classifier"),
        *("guides/agent", "guides/next-fine-tune", "words"),
    ],
    "Writing tests": [
        *("suites", "contracts", "grading", "checks", "python", "open-ended", "judge"),
        *("conversations", "applications", "perturbations", "agents", "calls", "code", "sql"),
    ],
    "Running them": ["running", "models", "servers", "records", "faults", "scale", "training"],
    "Deciding on a release": [
        "gate",
        "unlabelled",
        "losses",
        "metrics",
        "statistics",
        "reports",
        "ci",
    ],
    "Benchmarks and other tools": [
        *("benchmarks", "crm", "lm-eval", "promptfoo", "regrade", "extending")
    ],
    "Reference": [
        f"reference/{page}" for page in ("options", "commands", "suite-keys", "checks", "python")
    ],
    "The project": ["measurements", "architecture"],
}

project = html_title = "pytest-llmgrade"
release = __version__
extensions = ["myst_parser"]
myst_heading_anchors = 4  # the anchors that GitHub makes, so that one link works in both places
smartquotes = False  # they would turn the start of --an-option into a dash
highlight_language = "text"

html_theme = "furo"
html_static_path = ["site.css", "search.js"]
html_css_files = ["site.css"]
html_js_files = [("search.js", {"defer": "defer"})]
html_copy_source = html_show_copyright = html_use_index = False


def add_navigation(app, page, source):
    """GitHub would show these directives as code, so they are not in the front page's file."""
    if page == "index":
        for caption, pages in NAVIGATION.items():
            lines = ("```{toctree}", ":hidden:", f":caption: {caption}", *pages, "```")
            source[0] += "\n\n" + "\n".join(lines)


def name_outside_files(app, page, source):
    """The site has only docs/, so a link to another part of the repository becomes its path."""

    def replace(link):
        text, target = link.groups()
        path = posixpath.normpath(posixpath.join("docs", posixpath.dirname(page), target))
        if path.startswith("docs/"):
            return link[0]
        return text if text.startswith("`") else f"{text} (`{path}` in the repository)"

    source[0] = re.sub(r"\[([^][]+)\]\((\.\./[^)#]*)[^)]*\)", replace, source[0])


def setup(app):
    app.connect("source-read", add_navigation)
    app.connect("source-read", name_outside_files)
