import { z } from 'zod';
import { hashPassword, passwordField } from '../auth/passwords';
import { transaction } from '../db/connection';
import { queueMail } from '../email/outbox';
import { welcomeMail } from '../email/templates/account';
import { ShopError } from '../utils/errors';
import { createUser, findUserByEmail, updateProfile, User } from './users';

export const profileForm = z.object({
  name: z.string().trim().min(1, 'Tell us what to call you').max(80),
  marketing: z.coerce.boolean(),
});

export const registrationForm = profileForm.extend({
  email: z.string().trim().toLowerCase().email().max(254),
  password: passwordField,
});

export async function register(
  form: z.infer<typeof registrationForm>,
): Promise<User> {
  const hash = await hashPassword(form.password);

  return transaction(() => {
    if (findUserByEmail(form.email)) {
      throw new ShopError(
        'That address already has an account. Try signing in.',
      );
    }
    const user = createUser(form.email, form.name, hash);
    updateProfile(user.id, form.name, form.marketing);
    queueMail(user.email, welcomeMail(user.name));
    return user;
  });
}
