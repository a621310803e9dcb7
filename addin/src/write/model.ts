/** A model's wordings of the offered paragraphs. None is shown until the attorney turns to it. */
import { EventSourceParserStream } from "eventsource-parser/stream";
import { create } from "zustand";
import { answer, api, isCancelled, type Schemas } from "../api/client";
import { withDraft } from "../api/draft";
import { followJob, type Job } from "../api/jobs";
import { useMatter } from "../matter/matter";
import { explain, notify } from "../shell/notices";
import { type Prose } from "../text/paragraph";
import { bodyOf, type Request, type Writing } from "./offers";

export interface Candidate extends Prose {
  /** What the verifier mended. */
  repairs: string[];
  score: number;
}

type Event = Schemas["CandidateJson" | "NoticeJson" | "DoneJson"];

/** Each map is by the composer's text, so nothing outlives the offer that it rewords. */
interface ModelState {
  /** Whether the server has a model. Null until it has said. */
  isOn: boolean | null;
  asking: string | null;
  /** Best first. */
  candidates: ReadonlyMap<string, Candidate[]>;
  chosen: ReadonlyMap<string, Candidate | null>;
  notices: ReadonlyMap<string, string>;
  job: Job | null;
}

export const useModel = create<ModelState>(() => ({
  isOn: null,
  asking: null,
  candidates: new Map(),
  chosen: new Map(),
  notices: new Map(),
  job: null,
}));

let controller = new AbortController();

/** Hanging up is what stops the model. */
export function stopAsking(): void {
  controller.abort();
  useModel.setState({ asking: null });
}

export function turnTo(offered: string, candidate: Candidate | null): void {
  useModel.setState(({ chosen }) => ({ chosen: new Map(chosen).set(offered, candidate) }));
}

/** One paragraph at a time, since a browser has few connections and checking needs one. */
export async function askModel(request: Request, writing: Writing, offered: string): Promise<void> {
  if (useModel.getState().isOn === false) return;
  stopAsking();
  const { signal } = (controller = new AbortController());
  useModel.setState({ asking: offered });
  const paragraphs = [writing.paragraphs.findIndex(({ text }) => text === offered)];
  let [notice, isAnyNew] = ["", false];
  try {
    const stream = await withDraft(writing.draft, (draft) => {
      const body = { ...draft, ...bodyOf(request), paragraphs };
      return answer(api.POST("/api/v1/candidates", { body, signal, parseAs: "stream" }));
    });
    for await (const event of eventsOf(stream)) {
      if (event.kind === "done") useModel.setState({ isOn: event.engine });
      else if (event.kind === "notice") notice = event.message;
      else if (event.source === "model")
        isAnyNew = add(offered, { ...event, score: event.score.total }) || isAnyNew;
      else if (event.text === offered) useModel.setState({ isOn: true });
      else return; // The matter changed meanwhile, and these would be another paragraph's.
    }
    if (!isAnyNew) notice ||= "The model wrote nothing new that passed the checks.";
  } catch (error) {
    if (!isCancelled(error))
      notice = error instanceof TypeError ? "The answer broke off." : explain(error);
  } finally {
    if (!signal.aborted) stopAsking();
    useModel.setState(({ notices }) => ({ notices: new Map(notices).set(offered, notice) }));
  }
}

/** The attorney has asked for the model's wording throughout, so each is turned to as it comes. */
export async function rewordAll(writing: Writing): Promise<void> {
  stopAsking();
  const { id: matter } = useMatter.getState();
  const { id } = await withDraft(writing.draft, (draft) =>
    answer(api.POST("/api/v1/jobs/description", { body: { ...draft, matter } })),
  );
  const notices = new Set<string>();
  try {
    const { error } = await followJob(id, (job, first) => {
      useModel.setState({ job });
      for (const notice of job.notices) notices.add(notice);
      if (job.total !== writing.paragraphs.length) return;
      job.paragraphs.forEach(({ text, bold, added, source }, index) => {
        const offered = writing.paragraphs[first + index]?.text;
        if (source !== "model" || offered === undefined) return;
        const candidate = { text, bold, added, repairs: [], score: Infinity };
        add(offered, candidate);
        turnTo(offered, candidate);
      });
    });
    if (error) notices.add(error);
    if (notices.size > 0) notify({ intent: "warning", text: [...notices].join("\n") });
  } finally {
    useModel.setState({ job: null });
  }
}

function add(offered: string, candidate: Candidate): boolean {
  const { candidates } = useModel.getState();
  const earlier = candidates.get(offered) ?? [];
  if ([offered, ...earlier.map(({ text }) => text)].includes(candidate.text)) return false;
  const ranked = [...earlier, candidate].sort((one, other) => other.score - one.score);
  useModel.setState({ candidates: new Map(candidates).set(offered, ranked) });
  return true;
}

/** Word on a Mac cannot iterate over a stream by itself. */
async function* eventsOf(stream: ReadableStream<BufferSource> | null): AsyncGenerator<Event> {
  const reader = stream
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    yield JSON.parse(next.value.data) as Event;
  }
}
