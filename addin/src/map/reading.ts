/** Hands drawings to the server, and follows it as it reads them. */
import { create } from "zustand";
import { answer, api, isRefusal } from "../api/client";
import { lastRevision } from "../api/draft";
import { followJob, isUnfinished, type Job } from "../api/jobs";
import { changeMatter, matterChanged, useMatter } from "../matter/matter";
import { attempt, notify } from "../shell/notices";

/** The job is null while its files are on their way. */
export const useReading = create<{ isReading: boolean; job: Job | null }>(() => ({
  isReading: false,
  job: null,
}));

/** Reads every file that can be read, and returns whether all could. */
export async function addDrawings(files: File[], largest: number): Promise<boolean> {
  if (files.length === 0) return false;
  if (files.reduce((sum, { size }) => sum + size, 0) > largest) {
    notify({
      intent: "error",
      text: `That is more than ${String(largest / 1e6)} MB. Add fewer or smaller files at a time.`,
    });
    return false;
  }
  return read(() =>
    changeMatter((matter) =>
      upload(matter, files, lastRevision()).catch((error: unknown) => {
        if (!isRefusal(error, "unknown-revision")) throw error;
        return upload(matter, files, null); // The draft only helps with doubtful OCR.
      }),
    ),
  );
}

/** A long set of scans may still be being read when the pane is opened again. */
export function resumeReading(): void {
  const resume = async (matter: string) => {
    const jobs = await answer(api.GET("/api/v1/jobs", { params: { query: { matter } } }));
    const job = jobs.find((one) => one.kind === "drawings" && isUnfinished(one));
    if (job && !useReading.getState().isReading)
      await attempt(() => read(() => Promise.resolve(job)));
  };
  useMatter.subscribe(({ id }, before) => {
    if (id !== null && id !== before.id && !useReading.getState().isReading)
      resume(id).catch(() => undefined);
  });
}

async function read(start: () => Promise<{ id: string }>): Promise<boolean> {
  const refusals: string[] = [];
  useReading.setState({ isReading: true });
  try {
    const { state, error } = await followJob((await start()).id, (job) => {
      useReading.setState({ job });
      refusals.push(...job.drawings.flatMap(({ refusal }) => refusal ?? []));
      if (job.drawings.length > 0) matterChanged();
    });
    if (error) refusals.push(error);
    if (refusals.length > 0) notify({ intent: "error", text: refusals.join("\n") });
    return state === "done" && refusals.length === 0;
  } finally {
    useReading.setState({ isReading: false, job: null });
  }
}

function upload(matter: string, files: File[], revision: string | null) {
  const form = new FormData();
  for (const file of files) form.append("files", file);
  form.set("matter", matter);
  if (revision) form.set("revision", revision);
  return answer(
    api.POST("/api/v1/jobs/drawings", { body: { files: [] }, bodySerializer: () => form }),
  );
}
