// Starting the work, and following it until all is shown.

import { markMistakes } from "./editor.js";
import { memory, remember, values } from "./memory.js";
import { announce, ask, askForPage, byId, replace } from "./server.js";

const MS_BETWEEN_NEWS_OF_PROGRESS = 5000;
let latest = 0; // counts the runs that were followed, so that an earlier one falls silent
let startedHere = ""; // a duplicated tab knows its twin's run too, and must not cancel that unasked
let shown = new Map(); // the markup of each part, as it came
let said = { text: "", at: 0 };

const isOutdated = () => Boolean(memory.run) && memory.made !== values();

export function markIfOutdated() {
  byId("result").classList.toggle("outdated", isOutdated());
}

export const needsMaking = () => !byId("run") || isOutdated();

// Asking again for what is being made, or has been, only shows it.
export async function make({ toSee = false } = {}) {
  const { over, ready, wrong } = byId("run")?.dataset ?? {};
  const hasFailed = over !== undefined && (ready === undefined || wrong !== undefined);
  if (!(needsMaking() || hasFailed)) return toSee && goToResult();
  const [mine, choices] = [++latest, values()];
  if (startedHere && over === undefined) ask(`runs/${startedHere}/cancel`, "").catch(() => {});
  const run = (await askForPage(`${document.body.dataset.screen}/runs`, new URLSearchParams(choices))).getElementById("run");
  if (mine !== latest) return ask(`runs/${run.dataset.name}/cancel`, "");
  startedHere = run.dataset.name;
  remember({ run: startedHere, made: choices });
  said = { text: "", at: 0 };
  show(run);
  if (toSee) goToResult();
  return follow(run, mine);
}

export async function resume() {
  const mine = ++latest;
  const run = (await askForPage(`runs/${memory.run}`)).getElementById("run");
  if (mine === latest) show(run);
  return follow(run, mine);
}

function goToResult() {
  byId("result-heading").focus({ preventScroll: true });
  const { top } = byId("result").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("result").scrollIntoView();
}

export const cancel = () => ask(`runs/${memory.run}/cancel`, "");

async function follow(run, mine) {
  while (mine === latest && !("over" in run.dataset)) {
    run = (await askForPage(`runs/${run.dataset.name}?after=${run.dataset.edition}`)).getElementById("run");
    if (mine === latest) show(run);
  }
}

function show(run) {
  const hadFocus = byId("result").contains(document.activeElement);
  const parts = new Map([...run.children].map((part) => [part.id, part.outerHTML]));
  const frame = run.cloneNode(true);
  if (byId("run")?.dataset.name === run.dataset.name) {
    for (const part of [...frame.children]) if (shown.get(part.id) !== parts.get(part.id)) replace(byId(part.id), part);
    Object.assign(byId("run").dataset, run.dataset);
  } else {
    byId("result").replaceChildren(frame);
  }
  shown = parts;
  if (hadFocus && !byId("result").contains(document.activeElement)) byId("result-heading").focus({ preventScroll: true });
  markIfOutdated();
  if (!isOutdated()) markMistakes(byId("result"));
  tell(run.dataset);
}

// An outcome is told at once. Progress is told now and then, or it would drown everything else.
function tell({ announce: text, ready, over, wrong }) {
  const isOutcome = ready !== undefined || over !== undefined;
  if (text === said.text || !(isOutcome || Date.now() - said.at > MS_BETWEEN_NEWS_OF_PROGRESS)) return;
  said = { text, at: Date.now() };
  announce(text, wrong !== undefined);
}
