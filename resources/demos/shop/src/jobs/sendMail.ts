import { dueMail, markFailed, markSent, MAX_ATTEMPTS } from '../email/outbox';
import { deliver } from '../email/transport';
import { messageOf } from '../utils/errors';
import { log } from '../utils/logger';

// Four batches a minute stay under the mail host's limit of 100.
const BATCH = 20;

export async function sendQueuedMail(): Promise<void> {
  for (const mail of dueMail(BATCH)) {
    try {
      await deliver(mail.recipient, mail);
      markSent(mail.id);
    } catch (error) {
      markFailed(mail, messageOf(error));
      if (mail.attempts + 1 >= MAX_ATTEMPTS)
        log.error('Gave up on mail', { id: mail.id, error });
      else log.warn('Mail will be retried', { id: mail.id, error });
    }
  }
}
