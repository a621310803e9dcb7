/** Long work, which goes on at the server while the pane is closed or cut off. */
import { answer, api, type Schemas, Unreachable } from "./client";

export type Job = Schemas["JobJson"];

const POLL = 400;

const pathOf = (job: string) => ({ path: { job } });

export const isUnfinished = ({ state }: Pick<Job, "state">) =>
  state === "queued" || state === "running";

/**
 * Reports each new stretch of a job's results, and the number of the first of them. When the job
 * has ended it is erased, since it holds the draft's words.
 */
export async function followJob(
  id: string,
  report: (job: Job, first: number) => void,
): Promise<Job> {
  for (let after = 0; ; await new Promise((resolve) => setTimeout(resolve, POLL))) {
    try {
      const params = { ...pathOf(id), query: { after } };
      // openapi-fetch widens pairs to arrays.
      const job = (await answer(api.GET("/api/v1/jobs/{job}", { params }))) as Job;
      report(job, after);
      after = job.done;
      if (isUnfinished(job)) continue;
      api.DELETE("/api/v1/jobs/{job}", { params: pathOf(id) }).catch(() => undefined);
      return job;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
  }
}

export function cancelJob(id: string): Promise<unknown> {
  return answer(api.POST("/api/v1/jobs/{job}/cancel", { params: pathOf(id) }));
}
