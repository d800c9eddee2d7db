import express, { NextFunction, Request, Response } from 'express';
import { loadUsers } from './auth/login';
import { sweepSessions } from './auth/session';
import { attachUser, requireAdmin, requireUser } from './middleware/auth';
import { adminRouter } from './routes/admin';
import { indexRouter } from './routes/index';
import { userRouter } from './routes/user';

const SWEEP_INTERVAL_MS = 10 * 60 * 1000;

const app = express();
app.disable('x-powered-by');
app.use(express.urlencoded({ extended: false, limit: '10kb' }));
app.use(express.json({ limit: '10kb' }));
app.use(attachUser);

app.use('/', indexRouter);
app.use('/user', requireUser, userRouter);
app.use('/admin', requireUser, requireAdmin, adminRouter);

app.use((_req, res) => {
  res.status(404).json({ error: 'Not found' });
});

app.use((err: Error & { status?: number }, req: Request, res: Response, _next: NextFunction) => {
  const status = err.status ?? 500;
  if (status >= 500) console.error(`${req.method} ${req.path} failed`, err);
  res.status(status).json({ error: status >= 500 ? 'Something went wrong' : err.message });
});

const accounts = loadUsers(process.env.USERS_FILE ?? 'users.json');
const port = Number(process.env.PORT ?? 3000);

setInterval(sweepSessions, SWEEP_INTERVAL_MS).unref();
app.listen(port, () => {
  console.log(`Portal listening on port ${port} with ${accounts} accounts`);
});
