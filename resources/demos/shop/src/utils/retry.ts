import { setTimeout as sleep } from 'node:timers/promises';
import { UpstreamError } from './errors';

function isTemporary(error: unknown): boolean {
  if (error instanceof UpstreamError) {
    return error.upstreamStatus === 429 || error.upstreamStatus >= 500;
  }
  // fetch reports a network failure as a TypeError.
  return (
    error instanceof TypeError || (error as Error)?.name === 'TimeoutError'
  );
}

/** Only for calls that are safe to repeat. */
export async function withRetry<T>(
  call: () => Promise<T>,
  attempts = 3,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt >= attempts || !isTemporary(error)) throw error;
      await sleep(200 * 2 ** attempt * (0.5 + Math.random()));
    }
  }
}
