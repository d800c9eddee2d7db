import { Router } from 'express';
import { publicProfile, users } from '../auth/login';
import { destroySession, sessionsOf } from '../auth/session';

export const adminRouter = Router();

adminRouter.get('/', (_req, res) => {
  const all = [...users.values()];
  res.json({
    accounts: all.length,
    disabled: all.filter((user) => user.disabled).length,
    online: all.filter((user) => sessionsOf(user.id).length > 0).length,
  });
});

adminRouter.get('/users', (req, res) => {
  const query = String(req.query.q ?? '').toLowerCase();
  const matches = [...users.values()]
    .filter((user) => `${user.email} ${user.displayName}`.toLowerCase().includes(query))
    .sort((a, b) => a.email.localeCompare(b.email));
  res.json(matches.map((user) => ({ ...publicProfile(user), disabled: !!user.disabled })));
});

adminRouter.post('/users/:id/:action(enable|disable)', (req, res) => {
  const { id, action } = req.params as Record<string, string>;
  const user = users.get(id);
  if (!user) {
    res.status(404).json({ error: 'No such user' });
    return;
  }
  if (user.id === req.user!.id) {
    res.status(409).json({ error: 'You cannot change your own account' });
    return;
  }

  user.disabled = action === 'disable';
  if (user.disabled) {
    for (const session of sessionsOf(user.id)) destroySession(session.id);
  }
  res.redirect(303, '/admin/users');
});
