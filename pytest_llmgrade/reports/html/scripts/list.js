// The filters, and the list of the trials that pass them.
const PAGE = 100;
const MENUS = ["outcome", "change", "missed", "cause", "pair", "model", "suite", "variant", "task", "tag"];
const AXES = ["submitted", "correct", "logic", "behaviour"];

const menus = new Map();
let matching = [];
let selected = -1;
let queries = 0;
let isTyping = false;

function refilter(change) {
  step(() => {
    change();
    address.delete("trial");
  });
  isTyping = false;
  return showTrials();
}

function addMenu(name) {
  // Classes and fields are many, and their tables link to them.
  const values = facets.filter(([own, value]) => own === name && !/^(\w+ )?(recall|precision|f1|field)\//.test(value));
  const isEverywhere = (value) => kinds.every((kind) => kind.some((at) => facets[at] === value));
  if (values.every(isEverywhere)) return;
  const menu = element("select", "");
  menu.name = name;
  menu.addEventListener("change", () => refilter(() => setAll(name, menu.value ? [menu.value] : [])));
  menus.set(name, [menu, values.map(([, value]) => value)]);
  document.getElementById("filters").append(element("label", "", name, menu));
}

function chip(text, names) {
  const button = element("button", "", text);
  button.addEventListener("click", () => {
    list.focus({ preventScroll: true });
    refilter(() => names.forEach((name) => address.delete(name)));
  });
  return button;
}

function showFilters() {
  for (const [name, [menu, values]] of menus) {
    const chosen = address.getAll(name).join(" or ");
    const options = [...new Set([...values, chosen])].filter(Boolean).map((value) => new Option(value, value));
    menu.replaceChildren(new Option("any", ""), ...options);
    menu.value = chosen;
  }
  if (search.value !== (address.get("search") ?? "")) search.value = address.get("search") ?? "";
  const chips = filters()
    .filter((name) => !menus.has(name))
    .map((name) => {
      const title = Object.hasOwn(titles, name) ? titles[name] : name;
      return chip(`${title && `${title}: `}${address.getAll(name).join(" or ")} ×`, [name]);
    });
  if (filters().length || search.value) chips.push(chip("Show all", [...filters(), "search"]));
  document.getElementById("chips").replaceChildren(...chips);
}

function showCount() {
  const number = (value) => value.toLocaleString("en");
  const scopes = new Map();
  const itemOf = (row) => {
    if (!scopes.has(rows[row][KIND])) scopes.set(rows[row][KIND], ["model", "suite", "variant"].map((name) => valuesOf(row, name)).join("\0"));
    return `${scopes.get(rows[row][KIND])}\0${rows[row][ITEM]}`;
  };
  const items = new Set(matching.map(itemOf)).size;
  const repeated = items < matching.length ? `, on ${number(items)} item${items > 1 ? "s" : ""}` : "";
  count.textContent = `${number(matching.length)} of ${number(rows.length)} trials${repeated}`;
}

async function showTrials() {
  const query = ++queries;
  showFilters();
  count.textContent = "Searching…";
  const found = await findTrials(() => query !== queries);
  if (query !== queries) return;
  matching = found;
  showCount();
  list.replaceChildren();
  showMore(PAGE);
  list.scrollTop = 0;
  const wanted = address.get("trial");
  const position = matching.findIndex((row) => ids[row] === wanted);
  if (wanted === null || position >= 0) return select(position);
  selected = -1;
  if (!ids.includes(wanted)) return detail.replaceChildren(`This report has no trial named ${wanted}.`);
  const button = element("button", "action", "Show it");
  button.addEventListener("click", () => {
    step(() => [...filters(), "search"].forEach((name) => address.delete(name)));
    showTrials();
  });
  detail.replaceChildren(`The trial ${wanted} does not fit these filters. `, button);
}

function showDetail() {
  if (detail.offsetTop > list.offsetTop) detail.scrollIntoView(); // on a phone, it lies below the list
}

// An entry stays empty until it is nearly in view, so that a late one opens at once.
function fill(position) {
  const [entry, row] = [list.children[position], matching[position]];
  if (!entry || entry.id) return;
  const held = valuesOf(row, "held");
  const said = (move) => (move.startsWith("lost ") && held.includes(move.slice(5)) ? `other tries ${move}` : move);
  const [outcome] = valuesOf(row, "outcome");
  const moves = valuesOf(row, "change").filter((move) => move === "new error" || AXES.includes(move.split(" ")[1]));
  const names = ["model", "suite", "variant"].filter((name) => menus.has(name)).flatMap((name) => valuesOf(row, name));
  const title = element("span", "", element("i", `swatch ${tones[outcome]}`), labelOf(row));
  entry.append(title, element("small", "", [outcome, ...moves.map(said), ...valuesOf(row, "pair")].join(" · ")), element("small", "", [...names, rows[row][QUESTION]].join(" · ")));
  entry.id = `trial-${row}`;
  entry.setAttribute("role", "option");
  entry.addEventListener("click", async () => {
    step(() => address.set("trial", ids[row]));
    await select(position);
    showDetail();
  });
}

function fillAround(position) {
  for (let at = Math.max(0, position - PAGE); at < position + PAGE; at++) fill(at);
}

function showMore(upTo) {
  for (let at = list.children.length; at < Math.min(upTo, matching.length); at++) list.append(element("li"));
  fillAround(list.children.length);
}

async function select(position) {
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  if (!matching.length) return detail.replaceChildren("No trial fits these filters.");
  selected = Math.max(0, position);
  showMore(selected + 10);
  fillAround(selected);
  const [entry, row] = [list.children[selected], matching[selected]];
  entry.setAttribute("aria-selected", "true");
  list.setAttribute("aria-activedescendant", entry.id);
  list.scrollTop = Math.min(entry.offsetTop, Math.max(list.scrollTop, entry.offsetTop + entry.offsetHeight - list.clientHeight));
  const trial = await detailsOf(row);
  if (matching[selected] !== row) return;
  showTrial(row, trial);
  detail.scrollTop = 0;
  const top = detail.querySelector("dd mark, details[open] mark, .turn > pre mark")?.getBoundingClientRect().top ?? 0;
  const box = detail.getBoundingClientRect();
  if (top > box.bottom - 40) detail.scrollTop = top - box.top - box.height / 2;
}

MENUS.forEach(addMenu);
search.addEventListener("input", () => {
  const change = () => setAll("search", search.value ? [search.value] : []);
  if (isTyping) {
    change();
    address.delete("trial");
    remember();
    showTrials();
  } else refilter(change);
  isTyping = true; // one step of Back undoes the whole search
});
search.addEventListener("blur", () => (isTyping = false));
search.addEventListener("keydown", (event) => event.key === "Enter" && list.focus());
list.addEventListener("scroll", () => {
  if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) showMore(list.children.length + PAGE);
  fillAround(Math.floor((list.scrollTop / list.scrollHeight) * list.children.length));
});
list.addEventListener("keydown", (event) => {
  const move = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity }[event.key];
  if (!move || !matching.length || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const position = Math.max(0, Math.min(selected + move, matching.length - 1));
  address.set("trial", ids[matching[position]]);
  select(position);
  remember();
});
