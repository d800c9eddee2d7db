import nodemailer from 'nodemailer';
import { config } from '../config';
import { log } from '../utils/logger';
import { Mail } from './layout';

const smtp = config.mail.smtpUrl
  ? nodemailer.createTransport(config.mail.smtpUrl)
  : undefined;

export async function deliver(
  to: string,
  { subject, text, html }: Mail,
): Promise<void> {
  if (!smtp) {
    log.info('No SMTP server; mail not sent', {
      to,
      subject,
      ...(!config.production && { text }),
    });
    return;
  }
  await smtp.sendMail({
    from: { name: config.shopName, address: config.mail.from },
    to,
    subject,
    text,
    html,
    headers: { 'Auto-Submitted': 'auto-generated' },
  });
}
