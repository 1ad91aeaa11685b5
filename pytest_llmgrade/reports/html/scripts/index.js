// Find the trials that the address asks for. Their details stay packed until they are wanted.
const { facets, kinds, rows, chunk, tones, titles, thumbnails } = JSON.parse(document.getElementById("index").textContent);
const [ITEM, REPEAT, QUESTION, KIND] = Array(4).keys();

const packed = document.querySelectorAll("script.chunk");
const unpacked = [];
const searchable = [];
const uses = new Map();
// An item's id may recur in other suites, models and repeats, so later ones are numbered.
const ids = rows.map(([item]) => {
  uses.set(item, (uses.get(item) ?? 0) + 1);
  return uses.get(item) > 1 || item.includes("~") ? `${item}~${uses.get(item)}` : item;
});

function valuesOf(row, name) {
  return kinds[rows[row][KIND]].filter((at) => facets[at][0] === name).map((at) => facets[at][1]);
}

function filters() {
  return [...new Set(address.keys())].filter((name) => !NOT_FILTERS.has(name));
}

function searchPattern(flags = "") {
  const words = address.get("search")?.trim().split(/\s+/).filter(Boolean) ?? [];
  const literal = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return words.length ? new RegExp(literal.join("\\s+"), `i${flags}`) : null;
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

// The prompt is left out, since its instructions and examples would match in every trial.
function textOf(trial) {
  const sides = [trial.new, trial.old, ...trial.parts.flatMap((part) => part.sides.map(([, side]) => side))];
  const said = sides.filter(Boolean).flatMap((side) => [
    Object.values(side.facts),
    side.context,
    side.test,
    side.checks.map(([, note, held]) => (held ? "" : note)),
    side.turns.map((turn) => [turn.thinking, turn.text, turn.calls.map((call) => call.slice(0, 2))]),
  ]);
  return [[trial, ...trial.parts].map((each) => Object.values(each.facts)), said].flat(Infinity).filter(Boolean).join("\0");
}

async function findTrials(isStale) {
  const wanted = filters().map((name) => {
    const values = address.getAll(name);
    return new Set(facets.flatMap(([own, value], at) => (own === name && values.includes(value) ? at : [])));
  });
  const fits = kinds.map((kind) => wanted.every((any) => kind.some((at) => any.has(at))));
  const pattern = searchPattern();
  const found = [];
  for (let row = 0; row < rows.length; row++) {
    if (!fits[rows[row][KIND]]) continue;
    if (pattern && !pattern.test(rows[row][ITEM])) {
      const part = Math.floor(row / chunk);
      searchable[part] ??= (await unpack(part)).map(textOf);
      if (isStale()) break;
      if (!pattern.test(searchable[part][row % chunk])) continue;
    }
    found.push(row);
  }
  // An item is lost as a whole, so some of its tries may have held. Those come last.
  const lost = address.getAll("change").flatMap((move) => (move.startsWith("lost ") ? move.slice(5) : []));
  const hasHeld = kinds.map((kind) => lost.length > 0 && lost.every((name) => kind.some((at) => facets[at][0] === "held" && facets[at][1] === name)));
  return found.sort((a, b) => hasHeld[rows[a][KIND]] - hasHeld[rows[b][KIND]]);
}
