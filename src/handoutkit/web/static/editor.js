// The text of a sheet: the numbers of its lines, and going to a line that has a mistake.

import { byId } from "./server.js";

let line = 0;

export const cursorLine = () => line;

export function noteCursor() {
  const text = byId("text");
  line = text.value.slice(0, text.selectionStart).split("\n").length;
}

export function numberLines() {
  if (!byId("text")) return;
  const lines = document.createDocumentFragment();
  for (const textContent of byId("text").value.split("\n")) {
    lines.appendChild(document.createElement("div")).append(Object.assign(document.createElement("span"), { textContent }));
  }
  byId("lines").replaceChildren(lines);
}

export function markMistakes(result) {
  if (!byId("text")) return;
  numberLines();
  for (const place of result.querySelectorAll("p[data-line]")) {
    byId("lines").children[place.dataset.line - 1]?.classList.add("marked");
    if (place.querySelector("button")) continue;
    const label = { type: "button", textContent: `Go to line ${place.dataset.line}` };
    const button = Object.assign(document.createElement("button"), label);
    button.addEventListener("click", () => goTo(Number(place.dataset.line)));
    place.replaceChildren(button);
  }
}

function goTo(number) {
  const text = byId("text");
  const start = text.value.split("\n", number - 1).reduce((length, each) => length + each.length + 1, 0);
  text.focus({ preventScroll: true });
  text.setSelectionRange(start, start);
  byId("lines").children[number - 1]?.scrollIntoView({ block: "center" });
}
