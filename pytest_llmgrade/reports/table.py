"""Plain-text tables. They keep their own width, so that no figure is ever cut or wrapped."""

from collections.abc import Sequence

from .text import one_line

_RULE_UNDER_HEADER = "    \n    \n -- \n    \n    \n    \n    \n    \n"


def render_table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    """The first column is a name, and the rest are figures."""
    from rich import box  # late, as it would hold up the first request
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rule = box.Box(_RULE_UNDER_HEADER, ascii=True)
    table = Table(box=rule, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for index, header in enumerate(headers):
        table.add_column(
            Text("\n".join(one_line(line, 60) for line in header.split("\n"))),
            justify="right" if index else "left",
            no_wrap=True,
        )
    for row in rows:
        table.add_row(*(Text(one_line(str(cell), 60)) for cell in row))
    console = Console(width=1000, color_system=None, force_terminal=False)
    with console.capture() as captured:
        console.print(table)
    return [line.rstrip() for line in captured.get().splitlines()]
