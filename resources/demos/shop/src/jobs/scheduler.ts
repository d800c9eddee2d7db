import { all, run } from '../db/connection';
import { sqlTime } from '../utils/dates';
import { messageOf } from '../utils/errors';
import { log } from '../utils/logger';

export interface Job {
  name: string;
  /** Milliseconds from the end of one run to the start of the next. */
  every: number;
  run(): void | Promise<void>;
}

export function lastRuns(): {
  name: string;
  ranAt: string;
  error: string | null;
}[] {
  return all('SELECT * FROM job_runs ORDER BY name');
}

/** Run times are stored, so restarting the worker does not repeat the daily jobs. */
export async function runDueJobs(jobs: Job[]): Promise<void> {
  const ranAt = new Map(lastRuns().map((entry) => [entry.name, entry.ranAt]));

  for (const job of jobs) {
    if ((ranAt.get(job.name) ?? '') > sqlTime(-job.every)) continue;

    let failure: string | null = null;
    try {
      await job.run();
    } catch (error) {
      failure = messageOf(error);
      log.error('Job failed', { job: job.name, error });
    }
    run(
      'REPLACE INTO job_runs (name, ran_at, error) VALUES (?, ?, ?)',
      job.name,
      sqlTime(),
      failure,
    );
  }
}
