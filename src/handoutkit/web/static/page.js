// What happens when something on the page is used.

import { noteCursor, numberLines } from "./editor.js";
import { chosen, dropped, upload } from "./files.js";
import { act, followClass, judge, restore, undo } from "./form.js";
import { memory, remember, values } from "./memory.js";
import { cancel, make, markIfOutdated, needsMaking, resume } from "./run.js";
import { askForPage, byId, complain } from "./server.js";

const MS_OF_QUIET = 300; // after a key, before handoutkit is asked
let quiet;
let adding = Promise.resolve();

const isInForm = (element) => byId("choices")?.contains(element);
const failed = (near) => (error) => complain(error.message, near?.isConnected ? near : undefined);

function on(kind, handle) {
  document.addEventListener(kind, async (event) => {
    try {
      await handle(event.target, event);
    } catch (error) {
      failed(event.target.closest?.("button, .button"))(error);
    }
  });
}

function afterQuiet(work) {
  clearTimeout(quiet);
  quiet = setTimeout(() => work()?.catch(failed()), MS_OF_QUIET);
}

function makeIfReady() {
  const form = byId("choices");
  const isReady = "ready" in form.dataset || ("makesAtOnce" in form.dataset && form.elements.file);
  delete form.dataset.ready;
  markIfOutdated();
  if (isReady && needsMaking()) return make();
}

async function add(files, action, near) {
  const progress = Object.assign(document.createElement("p"), { className: "notice" });
  near.closest(".drop, .buttons").after(progress);
  const done = adding.then(async () => {
    const { arrivals, refusals } = await upload(await files, (text) => (progress.textContent = text));
    if (arrivals.length) await act(action, "", arrivals);
    if (refusals.length) complain(refusals.join(" "), document.querySelector(`input[data-action="${action}"]`));
  });
  adding = done.catch(() => {});
  await done.finally(() => progress.remove());
  return makeIfReady();
}

on("input", (field) => {
  if (!isInForm(field) || field.type === "file") return;
  byId("outcome")?.closest("p.notice")?.remove(); // "Saved" is no longer true, and "Undo" would undo this too
  if (field.dataset.ticks) byId(field.dataset.ticks).checked = true;
  if (field.id === "text") numberLines();
  remember({ choices: values() });
  markIfOutdated();
  afterQuiet(() => judge(field));
});

// The form may be drawn again while the dialog is open, and a field that has left the page tells only itself.
function addChosen({ target: field }) {
  const files = chosen(field);
  field.value = ""; // or the same file could not be chosen again
  if (files.length) add(files, field.dataset.action, byId(field.id)).catch(failed());
}

on("change", (field, event) => {
  if (field.type === "file") return addChosen(event);
  if (!isInForm(field)) return;
  if ("makesAtOnce" in byId("choices").dataset) afterQuiet(makeIfReady);
  return judge(field); // at once, since the next click may leave this screen
});

// A choice that was made in a fold must not be out of sight after a reload.
document.addEventListener("toggle", () => remember({ unfolded: unfolded() }), true);
const unfolded = () => [...document.querySelectorAll("#choices details[id][open]")].map((fold) => fold.id);

on("focusout", (field) => field.id === "text" && noteCursor());

on("click", async (target) => {
  if (target.type === "file") target.addEventListener("change", addChosen);
  const button = target.closest("button");
  if (button?.dataset.action) return act(button.dataset.action, button.dataset.subject).then(makeIfReady);
  if (button?.id === "undo") return undo().then(makeIfReady);
  if (button?.id === "cancel") return cancel();
  if (button?.id === "close") byId("closing").showModal();
});

// Enter in a field would otherwise make the whole pack, halfway through typing the class.
on("keydown", (field, event) => {
  if (event.key !== "Enter" || !field.matches("table input, [data-enter]")) return;
  event.preventDefault();
  const below = field.closest("tr")?.nextElementSibling?.querySelector("input:not([type=hidden])");
  if (below) below.focus();
  else byId(field.dataset.enter ?? "add-row").click();
});

on("submit", async (form, event) => {
  if (form.id !== "choices") return event.submitter.value === "close" && close();
  event.preventDefault();
  byId("trouble")?.remove();
  await adding;
  await followClass(); // which also waits for any change to the form
  return make({ toSee: true });
});

async function close() {
  const page = await askForPage("close", "");
  sessionStorage.clear();
  document.body.replaceChildren(page.querySelector("main"));
  document.title = "handoutkit is closed";
  byId("main").focus();
}

// A file that misses its target is still taken. Left to the browser, it would replace the page.
const hasFiles = (event) => event.dataTransfer.types.includes("Files");
on("dragover", (_, event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
on("dragleave", () => document.body.classList.remove("dragging"));
on("drop", (target, event) => {
  document.body.classList.remove("dragging");
  if (!hasFiles(event)) return;
  event.preventDefault();
  const zones = [...document.querySelectorAll("[data-drop]")];
  const zone = zones.find((each) => each.closest(".step").contains(target)) ?? zones.at(-1);
  if (zone) return add(dropped(event.dataTransfer), zone.dataset.drop, zone);
});

async function open() {
  const folds = memory.unfolded ?? [];
  numberLines();
  try {
    if (memory.choices) await restore(memory.choices);
  } finally {
    byId("desk").inert = false;
  }
  for (const id of folds) byId(id)?.toggleAttribute("open", true);
  addEventListener("focus", () => followClass().then((hasChanged) => hasChanged && makeIfReady(), () => {}));
  if (memory.run) await resume();
  return makeIfReady();
}

open().catch(failed());
