"use strict";
// The trial browser. Whatever a model or a user wrote reaches the page as a text node only.
const { words, rows, chunk, classes, thumbnails } = JSON.parse(document.getElementById("index").textContent);
const [ITEM, QUESTION, MODEL, SUITE, TASK, STATE, CAUSE, FLIP, TAGS] = Array(9).keys();
const FILTERS = { outcome: STATE, change: FLIP, cause: CAUSE, model: MODEL, suite: SUITE, task: TASK, tag: TAGS };
const PAGE = 100;

const [list, detail, search, count] = ["list", "detail", "search", "count"].map((id) => document.getElementById(id));
const packed = document.querySelectorAll("script.chunk");
const unpacked = [];
const searchable = [];
const menus = new Map();
let matching = [];
let selected = -1;
let lastQuery = 0;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function unpack(at) {
  const text = atob(packed[at].textContent);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

async function detailsOf(row) {
  const at = Math.floor(row / chunk);
  return (await (unpacked[at] ??= unpack(at)))[row % chunk];
}

function textOf(trial) {
  const sides = [trial.new, trial.old].filter(Boolean);
  const said = sides.flatMap((side) => [side.text, side.thinking, side.facts.error, ...side.calls.flatMap((call) => call.slice(1, 3))]);
  return [trial.question, trial.target, ...said].join("\n").toLowerCase();
}

async function filter() {
  const query = ++lastQuery;
  const wanted = search.value.trim().toLowerCase();
  const chosen = [...menus].filter(([, menu]) => menu.value).map(([column, menu]) => [column, Number(menu.value)]);
  const found = [];
  if (wanted) count.textContent = "Searching…";
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (!chosen.every(([column, word]) => (column === TAGS ? row[column].includes(word) : row[column] === word))) continue;
    if (wanted && !row[ITEM].toLowerCase().includes(wanted)) {
      const part = Math.floor(at / chunk);
      searchable[part] ??= (await unpack(part)).map(textOf);
      if (query !== lastQuery) return;
      if (!searchable[part][at % chunk].includes(wanted)) continue;
    }
    found.push(at);
  }
  matching = found;
  count.textContent = `${found.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")} trials`;
  list.replaceChildren();
  list.scrollTop = 0;
  showMore(PAGE);
  select(0);
}

function showMore(upTo) {
  const entries = matching.slice(list.children.length, upTo).map((at, place) => {
    const row = rows[at];
    const names = [MODEL, SUITE].filter((column) => menus.has(column)).map((column) => words[row[column]]);
    const title = element("span", "", element("em", "", words[row[FLIP]]), element("i", `swatch ${classes[words[row[STATE]]]}`), row[ITEM]);
    const entry = element("li", "", title, element("small", "", [...names, row[QUESTION]].join(" · ")));
    const position = list.children.length + place;
    entry.id = `trial-${at}`;
    entry.setAttribute("role", "option");
    entry.setAttribute("aria-label", `${row[ITEM]}, ${words[row[STATE]]}`);
    entry.addEventListener("click", () => select(position));
    return entry;
  });
  for (const entry of entries) list.append(entry);
}

async function select(position) {
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  if (!matching.length) return detail.replaceChildren();
  selected = Math.max(0, Math.min(position, matching.length - 1));
  showMore(selected + 10);
  const [entry, at] = [list.children[selected], matching[selected]];
  entry.setAttribute("aria-selected", "true");
  list.setAttribute("aria-activedescendant", entry.id);
  if (document.activeElement === list) entry.scrollIntoView({ block: "nearest" });
  const trial = await detailsOf(at);
  if (matching[selected] !== at) return;
  detail.replaceChildren(
    element("h3", "", rows[at][ITEM]),
    facts({ question: trial.question, target: trial.target, criterion: trial.criterion, "against the baseline": trial.judged }),
    element("div", "images", ...trial.images.map(figure)),
    trial.prompt && folded("Prompt", element("pre", "", trial.prompt)),
    element("div", "sides", trial.old && side("Baseline", trial.old), side(words[rows[at][MODEL]], trial.new)),
  );
}

function figure([path, hash]) {
  const image = thumbnails[hash] && Object.assign(new Image(), { src: thumbnails[hash], alt: path });
  return element("figure", "", image, element("figcaption", "", image ? path : `${path} (missing, or changed since the run)`));
}

function facts(values) {
  const filled = Object.entries(values).filter(([, value]) => value);
  return element("dl", "", ...filled.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
}

function folded(title, ...children) {
  return element("details", "", element("summary", "", title), ...children);
}

function side(title, trial) {
  // The evidence is marked once: where the reply says it last, or else in a call or the thinking.
  let evidence = trial.evidence;
  function marked(text) {
    const start = evidence ? text.lastIndexOf(evidence) : -1;
    if (start < 0) return element("pre", "", text);
    const parts = [text.slice(0, start), element("mark", "", evidence), text.slice(start + evidence.length)];
    evidence = "";
    return element("pre", "", ...parts);
  }
  const byCall = trial.facts.rule === "submission" && trial.calls.length;
  const last = byCall && trial.calls.at(-1)[1].includes(evidence) && marked(trial.calls.at(-1)[1]);
  const reply = trial.text && marked(trial.text);
  const calls = trial.calls.flatMap(([turn, call, result, failed]) => [
    element("pre", "", `${turn}. ${call}`),
    result && element("pre", failed ? "result failed" : "result", result),
  ]);
  const thinking = trial.thinking && folded("Thinking", marked(trial.thinking));
  return element(
    "div",
    `side ${classes[trial.state]}`,
    element("h3", "", title, element("span", "", trial.state)),
    facts({ ...trial.facts, from: evidence }),
    thinking,
    calls.length && folded(`Tool calls (${trial.calls.length})`, ...calls),
    reply,
    last,
  );
}

for (const [name, column] of Object.entries(FILTERS)) {
  const used = new Set(rows.flatMap((row) => (column === TAGS && !row[TAGS].length ? 0 : row[column])));
  if (used.size < 2) continue;
  const options = [...used].filter(Boolean).map((word) => new Option(words[word], word));
  const menu = element("select", "", new Option("any", ""), ...options.sort((a, b) => a.text.localeCompare(b.text)));
  menu.name = name;
  menu.addEventListener("change", filter);
  menus.set(column, menu);
  document.getElementById("filters").append(element("label", "", name, menu));
}
search.addEventListener("input", filter);
list.addEventListener("scroll", () => {
  if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) showMore(list.children.length + PAGE);
});
list.addEventListener("keydown", (event) => {
  const move = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: 10, PageUp: -10, Home: -Infinity }[event.key];
  if (!move) return;
  event.preventDefault();
  select(selected + move);
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});
filter();
