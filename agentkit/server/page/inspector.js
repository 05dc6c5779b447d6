import { byId, element } from "./dom.js";

const BELIEFS_SHOWN = 3;
const LEAST_BELIEF = 0.005;

export function inspect(turn) {
  byId("nothing").hidden = Boolean(turn);
  byId("details").hidden = !turn;
  if (!turn) return;
  const { stages, rejections, beliefs, rows } = turn.inspection;
  const seconds = stages.reduce((sum, stage) => sum + stage.seconds, 0);
  byId("timing").textContent = `turn ${turn.number} · ${milliseconds(seconds)}`;
  byId("stages").replaceChildren(...stages.map(stageLine));
  byId("rejections").replaceChildren(...rejections.map(rejectionLine));
  const bars = Object.entries(beliefs).flatMap(beliefLines);
  byId("beliefs").replaceChildren(...(bars.length ? bars : [note("dd", "Nothing yet.")]));
  const isPart = turn.matches > rows.length;
  byId("count").textContent = isPart ? `${rows.length} of ${turn.matches}` : (turn.matches ?? "");
  byId("rows").replaceChildren(rows.length ? table(turn.inspection) : note("p", "None."));
}

const milliseconds = (seconds) => `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
const note = (tag, text) => element(tag, { className: "note" }, text);

function stageLine({ stage, owner, seconds, passed, result }) {
  const after = passed.length ? [note("small", ` after ${passed.join(", ")}`)] : [];
  return element(
    "li",
    {},
    element("b", {}, stage),
    element("span", {}, element("span", { className: "owner" }, owner), ...after),
    element("code", {}, result),
    note("span", milliseconds(seconds)),
  );
}

function rejectionLine({ plugin, reason, draft }) {
  return element("li", {}, `Rejected from ${plugin}, as ${reason}: `, element("code", {}, draft));
}

function beliefLines([slot, values]) {
  const ranked = Object.entries(values).sort((a, b) => b[1] - a[1]);
  const shown = ranked.filter(([, p], n) => p === 1 || (n < BELIEFS_SHOWN && p >= LEAST_BELIEF));
  const bars = shown.map(([value, belief]) =>
    element(
      "dd",
      { className: belief < 0.5 ? "faint" : "" },
      element("span", {}, value),
      element("progress", { value: belief, ariaLabel: `${slot}: ${value}` }),
      note("span", `${Math.round(belief * 100)}%`),
    ),
  );
  return bars.length ? [element("dt", {}, slot), ...bars] : [];
}

function table({ columns, rows, current }) {
  const heading = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)));
  const lines = rows.map((cells, n) =>
    element(
      "tr",
      { ariaCurrent: n === current ? "true" : null },
      ...cells.map((cell) => element("td", { title: cell }, cell)),
    ),
  );
  return element("table", {}, element("thead", {}, heading), element("tbody", {}, ...lines));
}
