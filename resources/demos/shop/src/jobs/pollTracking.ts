import { isDelivered } from '../shipping/carrier';
import { markDelivered, shipmentsInTransit } from '../shipping/shipments';
import { DAY, sqlTime } from '../utils/dates';
import { log } from '../utils/logger';
import { withRetry } from '../utils/retry';

const OVERDUE_DAYS = 14;
const MAX_FAILURES_IN_A_ROW = 5;

export async function pollTracking(): Promise<void> {
  let failures = 0;

  for (const { orderId, tracking, shippedAt } of shipmentsInTransit()) {
    try {
      if (await withRetry(() => isDelivered(tracking))) {
        markDelivered(orderId);
      } else if (shippedAt < sqlTime(-OVERDUE_DAYS * DAY)) {
        log.warn('Parcel is overdue', { tracking, shippedAt });
      }
      failures = 0;
    } catch (error) {
      // One unknown parcel should not stop the rest, but an outage should.
      if (++failures >= MAX_FAILURES_IN_A_ROW) throw error;
      log.warn('Could not track parcel', { tracking, error });
    }
  }
}
