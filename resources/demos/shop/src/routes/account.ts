import { Router } from 'express';
import { closeAccount, exportPersonalData } from '../accounts/privacy';
import { profileForm } from '../accounts/registration';
import { passwordHashOf, updateProfile } from '../accounts/users';
import { verifyPassword } from '../auth/passwords';
import { isStaff } from '../auth/permissions';
import { clearCookie } from '../utils/cookies';
import { ShopError } from '../utils/errors';

export const accountRouter = Router();

accountRouter.get('/', (_req, res) => {
  res.render('account/profile');
});

accountRouter.post('/', (req, res) => {
  const { name, marketing } = profileForm.parse(req.body);
  updateProfile(req.user!.id, name, marketing);
  res.flash('Your details are saved.');
  res.redirect('/account');
});

accountRouter.get('/export', (req, res) => {
  res
    .attachment('my-data.json')
    .send(JSON.stringify(exportPersonalData(req.user!), null, 2));
});

accountRouter.post('/close', async (req, res) => {
  const user = req.user!;
  if (isStaff(user))
    throw new ShopError('Staff accounts cannot be closed from here.');
  if (
    !(await verifyPassword(
      String(req.body.password ?? ''),
      passwordHashOf(user.id),
    ))
  ) {
    throw new ShopError('That is not your current password.');
  }

  closeAccount(user.id);
  clearCookie(res, 'sid');
  res.flash('Your account is closed.');
  res.redirect('/');
});
