// The form holds all the choices. handoutkit draws it again from them whenever a button changes it.

import { cursorLine, numberLines } from "./editor.js";
import { memory, remember, values } from "./memory.js";
import { announce, askForPage, byId, replace } from "./server.js";

const screen = document.body.dataset.screen;
let turn = Promise.resolve();

// One at a time, so that each starts from what the one before has left.
function inTurn(work) {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

async function drawn(choices, query = {}, extra = []) {
  const body = new URLSearchParams([...new URLSearchParams(choices), ...extra]);
  return (await askForPage(`${screen}/form?${new URLSearchParams(query)}`, body)).getElementById("choices");
}

function show(form) {
  replace(byId("choices"), form);
  numberLines();
  remember({ choices: values() });
}

export const restore = (choices, query) => inTurn(async () => show(await drawn(choices, query)));

// The class list may have changed in another tab.
export const followClass = () =>
  inTurn(async () => {
    if (!byId("class-edition")) return;
    const before = values();
    const form = await drawn(before);
    const hasChanged = before === values() && form.elements["class-edition"].value !== byId("class-edition").value;
    if (hasChanged) show(form);
    return hasChanged;
  });

export const act = (action, subject = "", arrivals = []) =>
  inTurn(async () => {
    const extra = [...arrivals.map((file) => ["arrival", file]), ["cursor", cursorLine()]];
    let before, form;
    // If something is typed while the answer is on its way, the answer would undo that.
    while (before !== values()) form = await drawn((before = values()), { action, subject }, extra);
    show(form);
    remember({ before });
    const outcome = byId("outcome");
    if (outcome) announce(outcome.innerText, "wrong" in outcome.dataset);
    byId(form.dataset.focus)?.focus();
    if (!form.contains(document.activeElement) && action === "place") byId("text").focus({ preventScroll: true });
    byId("saved")?.click();
  });

export async function undo() {
  const step = [...document.querySelectorAll(".step")].indexOf(byId("undo").closest(".step"));
  await restore(memory.before, { action: "edit" });
  document.querySelectorAll(".step")[step].querySelector("summary, input:not([type=hidden])").focus();
  announce("Undone.");
}

// Only what handoutkit says of the choices is replaced, never a field that is being typed in.
export const judge = (field) =>
  inTurn(async () => {
    if (!document.querySelector("[data-live]")) return;
    const form = await drawn(values(), { action: "edit" });
    for (const fresh of form.querySelectorAll("[data-live]")) {
      const old = byId(fresh.id);
      if (!old || old.isEqualNode(fresh)) continue;
      old.replaceWith(fresh);
      if (field.closest("tr")?.contains(fresh)) announce(fresh.innerText);
    }
  });
