// Handing files to handoutkit, whether they were chosen or dropped.

import { announce, ask } from "./server.js";

const mostMegabytes = Number(document.body.dataset.mostMegabytes);
const MEGABYTE = 1024 * 1024;

export const chosen = (input) => [...input.files].map((file) => ({ file, path: file.webkitRelativePath || file.name }));

// The browser gives a drop's items only until the first wait, so they are all taken first.
export async function dropped(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const taken = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = taken.map(({ entry, file }) => (entry?.isDirectory ? within(entry) : { file, path: file.name }));
  return (await Promise.all(found)).flat();
}

async function within(entry) {
  if (entry.isFile) return [{ file: await new Promise((...ends) => entry.file(...ends)), path: entry.fullPath.slice(1) }];
  const reader = entry.createReader();
  const found = [];
  // A large folder comes a hundred entries at a time.
  for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const each of some) found.push(...(await within(each)));
  }
  return found;
}

// Gives what the form is to hold of each file, and why any was refused.
export async function upload(files, onProgress) {
  const arrivals = [];
  const refusals = [];
  if (files.length > 1) announce(`Adding ${files.length} files.`);
  for (const [index, { file, path }] of files.entries()) {
    onProgress(`Adding ${file.name}` + (files.length > 1 ? `, ${index + 1} of ${files.length}` : ""));
    if (file.size > mostMegabytes * MEGABYTE) {
      refusals.push(`${path} is over the limit of ${mostMegabytes} MB. Make its pictures smaller, or split it.`);
    } else if (!(await isReadable(file))) {
      refusals.push(`${path} cannot be read. Check that it is still there, and close it if it is open.`);
    } else {
      arrivals.push(`${await ask("uploads", file)}/${path}`);
    }
  }
  return { arrivals, refusals };
}

const isReadable = (file) => file.slice(0, 1).arrayBuffer().then(() => true, () => false);
