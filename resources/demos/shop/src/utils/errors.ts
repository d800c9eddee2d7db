/** An error whose message is written for the person using the shop. */
export class ShopError extends Error {
  constructor(
    message: string,
    readonly status = 422,
  ) {
    super(message);
    this.name = new.target.name;
  }
}

export class NotFoundError extends ShopError {
  constructor(what = 'page') {
    super(`We could not find that ${what}.`, 404);
  }
}

/** A failed call to the payment provider or the carrier. */
export class UpstreamError extends Error {
  constructor(
    service: string,
    readonly upstreamStatus: number,
  ) {
    super(`${service} answered with status ${upstreamStatus}`);
  }
}

export function found<T>(value: T | undefined, what?: string): T {
  if (value === undefined) throw new NotFoundError(what);
  return value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
