import { Router } from 'express';
import { publicProfile } from '../auth/login';
import { destroySession, sessionsOf } from '../auth/session';

const MAX_NAME_LENGTH = 60;

export const userRouter = Router();

userRouter.get('/profile', (req, res) => {
  res.json(publicProfile(req.user!));
});

userRouter.post('/profile', (req, res) => {
  const displayName = String(req.body.displayName ?? '').trim();
  if (!displayName || displayName.length > MAX_NAME_LENGTH) {
    res.status(422).json({ error: `A display name has 1 to ${MAX_NAME_LENGTH} characters` });
    return;
  }
  req.user!.displayName = displayName;
  res.redirect(303, '/user/profile');
});

userRouter.get('/devices', (req, res) => {
  res.json(
    sessionsOf(req.user!.id).map((session) => ({
      device: session.device,
      since: new Date(session.createdAt).toISOString(),
      current: session.id === req.sessionId,
    })),
  );
});

userRouter.post('/devices/sign-out-others', (req, res) => {
  const others = sessionsOf(req.user!.id).filter((session) => session.id !== req.sessionId);
  for (const session of others) destroySession(session.id);
  res.json({ signedOut: others.length });
});
