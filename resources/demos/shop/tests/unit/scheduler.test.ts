import { expect, it, vi } from 'vitest';
import { lastRuns, runDueJobs } from '../../src/jobs/scheduler';
import { HOUR } from '../../src/utils/dates';
import { log } from '../../src/utils/logger';

it('waits for the interval before running a job again', async () => {
  vi.useFakeTimers();
  const job = { name: 'hourly', every: HOUR, run: vi.fn() };

  await runDueJobs([job]);
  await runDueJobs([job]);
  expect(job.run).toHaveBeenCalledTimes(1);

  vi.advanceTimersByTime(HOUR);
  await runDueJobs([job]);
  expect(job.run).toHaveBeenCalledTimes(2);
});

it('records a failure and goes on to the next job', async () => {
  vi.spyOn(log, 'error').mockImplementation(() => {});
  await runDueJobs([
    {
      name: 'a',
      every: HOUR,
      run: () => Promise.reject(new Error('Disk full')),
    },
    { name: 'b', every: HOUR, run: () => {} },
  ]);
  expect(lastRuns().map((entry) => entry.error)).toEqual(['Disk full', null]);
});
