// A heading that matches comes before the page that has it, so a name leads to its own entry.
if (typeof Scorer !== "undefined") {
  Scorer.score = ([, , anchor, , score]) => score + (anchor ? 1 : 0);
}
