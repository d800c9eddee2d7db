import { config } from '../../config';
import { compose, Mail } from '../layout';

export function welcomeMail(name: string): Mail {
  return compose(
    `Welcome to ${config.shopName}`,
    `Hello ${name},`,
    'Your account is ready. Your login is the address this message was sent to.',
    { label: 'Add a delivery address', href: '/account/addresses' },
  );
}

export function passwordResetMail(token: string): Mail {
  return compose(
    'Choose a new password',
    'Someone asked to reset the password of your account. The link works once, for an hour.',
    { label: 'Choose a new password', href: `/password/reset/${token}` },
    'If that was not you, ignore this message. Your password stays as it is.',
  );
}

export function passwordChangedMail(): Mail {
  return compose(
    'Your password was changed',
    'We have signed you out on all devices.',
    { label: 'Sign in again', href: '/login' },
    'If you did not make this change, please reply to this message straight away.',
  );
}
