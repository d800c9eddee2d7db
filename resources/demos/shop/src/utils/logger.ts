import { config } from '../config';

const LEVELS = ['debug', 'info', 'warn', 'error'] as const;
const SENSITIVE = /password|token|cookie|authorization/i;

type Level = (typeof LEVELS)[number];
type Fields = Record<string, unknown>;

function scrub(key: string, value: unknown): unknown {
  if (SENSITIVE.test(key)) return '[hidden]';
  if (value instanceof Error)
    return { message: value.message, stack: value.stack };
  return value;
}

function writer(level: Level) {
  const enabled = LEVELS.indexOf(level) >= LEVELS.indexOf(config.logLevel);
  const stream = level === 'error' ? process.stderr : process.stdout;
  return (message: string, fields: Fields = {}): void => {
    if (!enabled) return;
    const entry = { time: new Date().toISOString(), level, message, ...fields };
    stream.write(JSON.stringify(entry, scrub) + '\n');
  };
}

export const log = {
  debug: writer('debug'),
  info: writer('info'),
  warn: writer('warn'),
  error: writer('error'),
};
