import { z } from 'zod';
import { createUser, findUserByEmail, setRole } from '../src/accounts/users';
import { issueResetToken } from '../src/auth/passwordReset';
import { absoluteUrl } from '../src/utils/urls';

const args = z
  .tuple([z.string().email(), z.enum(['warehouse', 'support', 'owner'])])
  .safeParse(process.argv.slice(2));

if (!args.success) {
  console.error(
    'Usage: npm run create-staff -- <e-mail> <warehouse|support|owner>',
  );
  process.exit(2);
}

const [email, role] = args.data;
const existing = findUserByEmail(email);
const user = existing ?? createUser(email, email.split('@')[0], null);
setRole(user.id, role);

console.log(
  `${email} now has the role "${role}" and can open ${absoluteUrl('/admin')}.`,
);
if (!existing) {
  const link = absoluteUrl(`/password/reset/${issueResetToken(user.id)}`);
  console.log(`Choose a password within the hour: ${link}`);
}
