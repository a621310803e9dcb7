import { readFile } from "node:fs/promises";

const DIST = new URL("../node_modules/@microsoft/office-js/dist/", import.meta.url);

/**
 * A file of Microsoft's office.js, exactly as published. Its licence forbids changing it.
 * @param {string} path what follows "hosted" in its address
 */
export async function readOfficeJs(path) {
  const name = /^\/((?:[\w-]+\/)?[\w.-]+\.js)(?:\?|$)/.exec(path)?.[1];
  if (!name) throw new Error(`office.js has no ${path}`);
  return readFile(new URL(name.toLowerCase(), DIST));
}
