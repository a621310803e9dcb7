/** Calls the server. The types in schema.d.ts are generated from its OpenAPI description. */
import createClient from "openapi-fetch";
import { create } from "zustand";
import { bearer, noteRefusal } from "./credential";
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

type Standing = "up" | "down" | "unauthorized" | "blocked";

const STANDINGS: Record<string, Standing> = {
  unauthorized: "unauthorized",
  "account-blocked": "blocked",
  "too-many-requests": "down",
  unavailable: "down",
};

/** `reason` is the server's own, where it gave one. */
export const useConnection = create<{ state: Standing; reason: string | null }>(() => ({
  state: "up",
  reason: null,
}));

export const api = createClient<paths>();

api.use({
  async onRequest({ request }) {
    request.headers.set("Authorization", `Bearer ${await bearer()}`);
  },
  onResponse: ({ response }) => noteRefusal(response.status === 401),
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
  const state = STANDINGS[fault?.code ?? ""] ?? "up";
  if (state === "down") throw unreachable(fault?.message);
  useConnection.setState({ state, reason: state === "up" ? null : (fault?.message ?? null) });
  if (fault) throw new Refusal(fault.code, fault.message);
  return data as Data;
}

function unreachable(reason: string | null = null): Unreachable {
  useConnection.setState({ state: "down", reason });
  return new Unreachable("The Wherein server is not answering. Nothing was changed.");
}

export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function isRefusal(error: unknown, code: string): error is Refusal {
  return error instanceof Refusal && error.code === code;
}
