// What this tab has typed and chosen on this screen. It outlasts a reload, and no other tab sees it.

const key = new URL(document.body.dataset.screen, location.href).pathname;

export const memory = JSON.parse(sessionStorage.getItem(key) ?? "{}");

export function remember(changes) {
  Object.assign(memory, changes);
  try {
    sessionStorage.setItem(key, JSON.stringify(memory));
  } catch {
    // The browser has no room. The page works on, and asks before it is left.
    addEventListener("beforeunload", askFirst);
  }
}

const askFirst = (event) => event.preventDefault();

export const values = () => new URLSearchParams(new FormData(document.getElementById("choices"))).toString();
