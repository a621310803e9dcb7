/** What surrounds a firm's server: an issuer of tokens, Office's side of sign-in, and a model. */
import { type BrowserContext } from "@playwright/test";
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export const CLIENT_ID = "0b0c7a52-1f4e-4c58-9d0a-6a1f6f0e2c11";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

export class Firm {
  url = "";
  /** What the model makes of the composer's text. Null leaves the request unanswered. */
  reword: ((text: string) => string[]) | null = null;
  /** The model's requests that are still open. */
  waiting = 0;
  #server = createServer((request, response) => void this.#answer(request, response));

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${String((this.#server.address() as AddressInfo).port)}`;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }

  /** Office's bridge for nested app authentication. It is silent only once the user has agreed. */
  async lendAccount(context: BrowserContext, username: string): Promise<void> {
    const token = this.#token(username);
    await context.addInitScript(
      ([jwt, name]) => {
        const account = { environment: "login.example.com", username: name };
        const granted = { token: { access_token: jwt, id_token: jwt, expires_in: 3600 }, account };
        let listener: (answer: string) => void;
        const postMessage = (message: string) => {
          const { method, requestId } = JSON.parse(message) as Record<string, string>;
          if (method === "GetTokenPopup") localStorage.setItem("agreed", "yes");
          const success = method !== "GetToken" || localStorage.getItem("agreed") !== null;
          const error = { status: "USER_INTERACTION_REQUIRED" };
          const initContext = { sdkName: "simulated", sdkVersion: "1" };
          setTimeout(
            listener,
            0,
            JSON.stringify({ requestId, success, initContext, ...(success ? granted : { error }) }),
          );
        };
        const addEventListener = (_: string, added: typeof listener) => (listener = added);
        Object.assign(window, { nestedAppAuthBridge: { addEventListener, postMessage } });
      },
      [token, username],
    );
  }

  #token(name: string): string {
    const exp = Math.floor(Date.now() / 1000) + 3600;
    const claims = {
      iss: this.url,
      aud: CLIENT_ID,
      exp,
      oid: "1",
      tid: "2",
      scp: "access_as_user",
      preferred_username: name,
    };
    const signed = [{ alg: "RS256", kid: "1" }, claims]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method === "GET") {
      const pages: Record<string, object> = {
        "/.well-known/openid-configuration": { jwks_uri: `${this.url}/keys` },
        "/keys": { keys: [{ ...publicKey.export({ format: "jwk" }), kid: "1", use: "sig" }] },
        "/v1/models": { data: [{ id: "scripted" }] },
      };
      response.end(JSON.stringify(pages[request.url ?? ""] ?? {}));
      return;
    }
    const { messages } = (await json(request)) as { messages: { content: string }[] };
    this.waiting++;
    response.on("close", () => this.waiting--);
    const texts = this.reword?.(messages.at(-1)?.content.split("Draft paragraph: ")[1] ?? "");
    if (!texts) return;
    const choices = texts.map((content, index) => ({
      index,
      delta: { content },
      finish_reason: "stop",
    }));
    response.setHeader("Content-Type", "text/event-stream");
    response.end(`data: ${JSON.stringify({ choices })}\n\ndata: [DONE]\n\n`);
  }
}
