import { setTimeout as sleep } from 'node:timers/promises';
import { db } from './db/connection';
import { remindAbandonedCarts } from './jobs/abandonedCarts';
import { cleanUp } from './jobs/cleanUp';
import { expireUnpaidOrders } from './jobs/expireOrders';
import { reportLowStock } from './jobs/lowStock';
import { pollTracking } from './jobs/pollTracking';
import { Job, runDueJobs } from './jobs/scheduler';
import { sendQueuedMail } from './jobs/sendMail';
import { DAY, HOUR, MINUTE } from './utils/dates';
import { log } from './utils/logger';

const jobs: Job[] = [
  { name: 'send-mail', every: MINUTE / 4, run: sendQueuedMail },
  { name: 'expire-orders', every: 5 * MINUTE, run: expireUnpaidOrders },
  { name: 'poll-tracking', every: HOUR, run: pollTracking },
  { name: 'abandoned-carts', every: 6 * HOUR, run: remindAbandonedCarts },
  { name: 'low-stock', every: DAY, run: reportLowStock },
  { name: 'clean-up', every: DAY, run: cleanUp },
];

let stopping = false;
for (const signal of ['SIGTERM', 'SIGINT']) {
  process.once(signal, () => (stopping = true));
}

log.info('Worker started', { jobs: jobs.length });
while (!stopping) {
  await runDueJobs(jobs);
  await sleep(2000);
}
db.close();
