// Asking handoutkit, and saying what it answers.

const GONE =
  "handoutkit is not answering. What you typed is still on this page: " +
  "copy anything that you want to keep, then start handoutkit again.";

export async function ask(address, body) {
  let response, text;
  try {
    response = await fetch(address, body === undefined ? {} : { method: "POST", body });
    text = await response.text();
  } catch {
    throw new Error(GONE);
  }
  // A refusal means that another start of handoutkit, with another secret, now has this address.
  if (!response.ok) throw new Error(response.status === 403 ? GONE : text);
  return text;
}

export async function askForPage(address, body) {
  return new DOMParser().parseFromString(await ask(address, body), "text/html");
}

export const byId = (id) => document.getElementById(id);

export function announce(text, isUrgent = false) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  if (!isUrgent) byId("alert").replaceChildren();
  byId(isUrgent ? "alert" : "status").replaceChildren(line);
}

// Shown beside the control that was used, which is where the user is looking.
export function complain(text, near = byId("make")) {
  byId("trouble")?.remove();
  const notice = Object.assign(document.createElement("p"), { id: "trouble", className: "notice wrong", textContent: text });
  (near.closest(".drop, .buttons") ?? near).after(notice);
  notice.scrollIntoView({ block: "nearest" });
  announce(text, true);
}

// The new part takes over the focus, and whatever was unfolded in the old one.
export function replace(old, fresh) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const folds = [...old.querySelectorAll("details[id]")];
  old.replaceWith(fresh);
  for (const fold of folds) byId(fold.id)?.toggleAttribute("open", fold.open || byId(fold.id).open);
  const successor = focused && byId(focused.id);
  successor?.focus({ preventScroll: true });
  if (successor && focused.selectionStart != null) successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}
