"use strict";
// The address holds the view, the filters, the open trial and its folds. Scroll places go in the history's state.
const NOT_FILTERS = new Set(["view", "search", "trial", "open", "sort"]);
const WRITE_EVERY = 120; // ms, as browsers limit how often a page may write its address

const [list, detail, search, count] = ["list", "detail", "search", "count"].map((id) => document.getElementById(id));
let address = new URLSearchParams();
let pendingWrite = 0;
let lastWrite = -Infinity;
let isRestoring = false;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function cancelWrite() {
  clearTimeout(pendingWrite);
  pendingWrite = 0;
}

function writeAddress() {
  cancelWrite();
  if (isRestoring) return;
  lastWrite = performance.now();
  history.replaceState({ page: scrollY, list: list.scrollTop, detail: detail.scrollTop }, "", `#${address}`);
}

function remember() {
  if (performance.now() - lastWrite > WRITE_EVERY) writeAddress();
  else pendingWrite ||= setTimeout(writeAddress, WRITE_EVERY);
}

function setAll(name, values) {
  address.delete(name);
  for (const value of values) address.append(name, value);
}

// A step is a change that Back undoes.
function step(change) {
  writeAddress();
  change();
  history.pushState(history.state, "", `#${address}`);
}
