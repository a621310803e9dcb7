/** Calls the server. The types in schema.d.ts are generated from its OpenAPI description. */
import createClient from "openapi-fetch";
import { create } from "zustand";
import { type components, type paths } from "./schema";

export type Schemas = components["schemas"];

/** The server answered, and said no. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export class Unreachable extends Error {}

export const useConnection = create<{ state: "up" | "down" | "unauthorized" }>(() => ({
  state: "up",
}));

// The manifest puts the token in the pane's address.
const token = new URLSearchParams(location.search).get("key") ?? "";

export const api = createClient<paths>({
  headers: { Authorization: `Bearer ${token.replace(/[^!-~]/g, "")}` },
});

interface Answer<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** The answer's body, or else a `Refusal` or `Unreachable`. */
export async function answer<Data>(request: Promise<Answer<Data>>): Promise<Data> {
  let answered;
  try {
    answered = await request;
  } catch (error) {
    if (isCancelled(error)) throw error;
    throw unreachable();
  }
  const { data, error, response } = answered;
  const fault = (error as Partial<Schemas["ErrorJson"]> | undefined)?.error;
  if (!response.ok && !fault) throw unreachable(); // a proxy's page, and not the server's
  useConnection.setState({ state: response.status === 401 ? "unauthorized" : "up" });
  if (fault) throw new Refusal(fault.code, fault.message);
  return data as Data;
}

function unreachable(): Unreachable {
  useConnection.setState({ state: "down" });
  return new Unreachable("The Wherein server is not answering. Nothing was changed.");
}

export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function isRefusal(error: unknown, code: string): error is Refusal {
  return error instanceof Refusal && error.code === code;
}
