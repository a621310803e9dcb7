/** Starts the real server, in a data folder of its own, for the tests and for `npm run dev`. */
import { execFile, spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

/**
 * A program of the checkout's virtual environment, or else of the PATH.
 * @param {string} name
 */
export function program(name) {
  const inside = process.platform === "win32" ? `Scripts/${name}.exe` : `bin/${name}`;
  const path = join(import.meta.dirname, "../../.venv", inside);
  return existsSync(path) ? path : name;
}

const COMMAND = process.env.WHEREIN_COMMAND ?? program("wherein");

export class Server {
  token = crypto.randomUUID();
  home = mkdtempSync(join(tmpdir(), "wherein-"));
  port = 0;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  #environment;

  /** @param {Record<string, string>} settings */
  constructor(settings = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("WHEREIN_"));
    this.#environment = {
      ...Object.fromEntries(inherited),
      WHEREIN_HOME: this.home,
      WHEREIN_TOKEN: this.token,
      ...settings,
    };
  }

  /** @param {string[]} words of another command, run with the server's settings */
  async run(...words) {
    return (await promisify(execFile)(COMMAND, words, { env: this.#environment })).stdout.trim();
  }

  get url() {
    return `http://127.0.0.1:${String(this.port)}`;
  }

  /** After a `stop`, it comes back on the same port with the same matters. */
  async start() {
    const child = spawn(COMMAND, ["serve", "--http", "--port", String(this.port)], {
      env: this.#environment,
      stdio: ["ignore", "inherit", "pipe"],
    });
    this.#process = child;
    process.once("exit", () => child.kill());
    await new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", () => {
        reject(new Error(`${COMMAND} serve ended before it was ready.`));
      });
      createInterface(child.stderr).on("line", (line) => {
        const port = /ready.*localhost:(\d+)/.exec(line)?.[1];
        if (port) resolve((this.port = Number(port)));
        else if (!line.includes('"level": "info"')) console.error(line);
      });
    });
  }

  async stop() {
    if (this.#process?.exitCode !== null || !this.#process.kill()) return;
    await once(this.#process, "exit");
    this.#process = undefined;
  }

  async remove() {
    await this.stop();
    rmSync(this.home, { recursive: true, force: true });
  }
}
