import request from 'supertest';
import { User } from '../../src/accounts/users';
import { createApp } from '../../src/app';
import { password } from './factories';

/** Keeps cookies between requests and fills in the CSRF field. It follows no redirect. */
export function openBrowser() {
  const agent = request.agent(createApp());

  async function submit(
    path: string,
    fields: Record<string, string | number> = {},
  ) {
    const page = await agent.get('/password/forgot');
    const _csrf = /name="_csrf" value="([^"]+)"/.exec(page.text)![1];
    return agent
      .post(path)
      .type('form')
      .send({ ...fields, _csrf });
  }

  return {
    agent,
    submit,
    visit: (path: string) => agent.get(path),
    login: (user: User) => submit('/login', { email: user.email, password }),
  };
}
