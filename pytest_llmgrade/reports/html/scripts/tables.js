// Sort a table by a column. In the address, sort=2.1.descending is the third table, by its second column.
const sortable = [...document.querySelectorAll("table.sortable")];
const firstPlace = new Map(sortable.flatMap((table) => [...table.rows].map((row) => [row, row.rowIndex])));
const collator = new Intl.Collator("en", { numeric: true });

function sortOf(at) {
  return address.getAll("sort").find((entry) => entry.startsWith(`${at}.`))?.split(".").slice(1) ?? [];
}

function sortTable(table, at) {
  const [column, way] = sortOf(at);
  const text = (row) => row.cells[column]?.textContent.trim() ?? "";
  const number = (row) => parseFloat(text(row).replaceAll(",", ""));
  const sign = way === "descending" ? -1 : 1;
  const byColumn = (a, b) =>
    column === "0" ? sign * collator.compare(text(a), text(b)) : isNaN(number(a)) - isNaN(number(b)) || sign * (number(a) - number(b));
  const order = (a, b) => byColumn(a, b) || firstPlace.get(a) - firstPlace.get(b);
  // A suite's own row stays above its tasks.
  for (const body of table.tBodies) for (const row of [...body.querySelectorAll("tr:not(.level-0)")].sort(order)) body.append(row);
  for (const body of [...table.tBodies].sort((a, b) => order(a.rows[0], b.rows[0]))) table.append(body);
  [...table.tHead.rows[0].cells].forEach((header, own) => header.setAttribute("aria-sort", String(own) === column ? way : "none"));
}

sortable.forEach((table, at) => {
  [...table.tHead.rows[0].cells].forEach((header, column) => {
    const button = element("button", "", header.textContent);
    header.replaceChildren(button);
    button.addEventListener("click", () => {
      const way = header.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
      setAll("sort", [...address.getAll("sort").filter((entry) => !entry.startsWith(`${at}.`)), `${at}.${column}.${way}`]);
      sortTable(table, at);
      writeAddress();
    });
  });
});
