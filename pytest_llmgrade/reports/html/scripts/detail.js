// The open trial. Whatever a model or a user wrote reaches the page as a text node only.
const MOST_MARKS = 500;

// The text, with the search's matches marked, and the evidence underlined where it stands last.
function marked(text, evidence = "") {
  const pattern = searchPattern("g");
  const matches = [];
  for (const found of pattern ? text.matchAll(pattern) : []) {
    if (matches.push([found.index, found.index + found[0].length]) >= MOST_MARKS) break;
  }
  const start = evidence ? text.lastIndexOf(evidence) : -1;
  const read = start < 0 ? [] : [[start, start + evidence.length]];
  const cuts = [...new Set([0, text.length, ...matches.flat(), ...read.flat()])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, at) => {
    const isIn = (spans) => spans.some(([from, to]) => from <= cuts[at] && end <= to);
    const piece = text.slice(cuts[at], end);
    const found = isIn(matches) ? element("mark", "", piece) : piece;
    return isIn(read) ? element("span", "evidence", found) : found;
  });
}

function block(text, className = "", evidence = "") {
  return text && element("pre", className, ...marked(text, evidence));
}

function facts(entries) {
  const pairs = entries.flatMap(([name, value, tone]) => [element("dt", tone, name), element("dd", tone, ...marked(value))]);
  return pairs.length && element("dl", "", ...pairs);
}

function folded(name, title, child) {
  const summary = element("summary", "", title);
  const fold = element("details", "", summary, child);
  fold.open = address.getAll("open").includes(name) || (name !== "prompt" && Boolean(child.querySelector("mark")));
  summary.addEventListener("click", () => {
    setAll("open", [...address.getAll("open").filter((other) => other !== name), ...(fold.open ? [] : [name])]);
    writeAddress();
  });
  return fold;
}

function figure([path, hash]) {
  const image = thumbnails[hash] && Object.assign(new Image(), { src: thumbnails[hash], alt: path });
  return element("figure", "", image, element("figcaption", "", image ? path : `${path} (missing, or changed since the run)`));
}

function fieldTable(fields) {
  const head = element("tr", "", ...["field", "read", "target", ""].map((name) => element("th", "", name)));
  const tone = (state) => ({ right: "", undecided: "undecided" })[state] ?? "wrong";
  const lines = fields.map((cells) => element("tr", tone(cells[3]), ...cells.map((cell) => element("td", "", ...marked(cell)))));
  return element("table", "fields", head, ...lines);
}

function turnsOf(side, name) {
  // The evidence is shown once: in the last turn that has it, and in its thinking only if nowhere else.
  const places = side.turns.map((turn) => [turn.thinking, turn.text, ...turn.calls.map(([call]) => call)]);
  const holder = side.evidence && !side.code && places.flat().findLastIndex((text) => text.includes(side.evidence));
  let place = 0;
  const next = (text, className) => block(text, className, place++ === holder ? side.evidence : "");
  return side.turns.map((turn, at) => {
    const thinking = next(turn.thinking, "thinking");
    return element(
      "div",
      "turn",
      side.turns.length > 1 && element("h4", "", `${name.includes("part") ? "Step" : "Turn"} ${at + 1}`),
      thinking && folded(`${name}-thinking-${at + 1}`, "Thinking", thinking),
      next(turn.text, "reply"),
      ...turn.calls.flatMap(([call, result, failed]) => [next(call, "call"), block(result, failed ? "result wrong" : "result")]),
    );
  });
}

function sideOf(title, side, name) {
  const checks = side.checks.map(([check, note, held]) => [check, note, held ? "" : held === null ? "undecided" : "wrong"]);
  const turns = element("div", "", ...turnsOf(side, name));
  return element(
    "div",
    `side ${tones[side.outcome]}`,
    element("h3", "", title, element("span", "", side.outcome)),
    facts([...Object.entries(side.facts), ...checks, ...Object.entries(side.notes)]),
    side.fields && fieldTable(side.fields),
    side.test && element("div", "test", element("h4", "", side.outcome === "undecided" ? "Why it is undecided" : "The failing test"), block(side.test, "wrong")),
    side.code && element("div", "code", element("h4", "", "The code"), block(side.code)),
    side.code ? folded(`${name}-reply`, "The whole reply", turns) : turns,
    side.context && folded(`${name}-context`, `Retrieved (${side.context.length})`, element("div", "", ...side.context.map((text) => block(text)))),
    side.metadata && folded(`${name}-metadata`, "Metadata", block(side.metadata)),
  );
}

// A turn of a conversation beside the baseline's, or a perturbed copy beside the original.
function partOf(part, at, model) {
  const sides = part.sides.map(([title, side], own) => (side ? sideOf(title || model, side, `part-${at}-${own}`) : element("div", "side none", "The conversation had ended.")));
  const body = element("div", "", facts(Object.entries(part.facts)), element("div", "sides", ...sides));
  return element("section", "part", ...(part.is_folded ? [folded(`part-${at}`, part.title, body)] : [element("h4", "", part.title), body]));
}

function labelOf(row) {
  return rows[row][ITEM] + (rows[row][REPEAT] > 1 ? `, try ${rows[row][REPEAT]}` : "");
}

function showTrial(row, trial) {
  detail.replaceChildren(
    ...[
      element("h3", "", ...marked(labelOf(row))),
      facts(Object.entries(trial.facts)),
      element("div", "images", ...trial.images.map(figure)),
      trial.prompt && folded("prompt", "Prompt", block(trial.prompt)),
      element("div", "sides", trial.old && sideOf("Baseline", trial.old, "baseline"), sideOf(valuesOf(row, "model")[0], trial.new, "new")),
      ...trial.parts.map((part, at) => partOf(part, at, valuesOf(row, "model")[0])),
    ].filter(Boolean),
  );
}
