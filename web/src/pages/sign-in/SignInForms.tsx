import type { SignIn } from '@queue-inspector/shared/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { signIn } from '../../api/session.ts';
import { changeQueryString } from '../../lib/location.ts';
import { Field, TextInput } from '../../ui/Fields.tsx';
import { Notice } from '../../ui/Notice.tsx';

interface Props {
  isPrimary: boolean;
}

function Form({ body, isPrimary, children }: Props & { body: SignIn; children: ReactNode }) {
  const { mutate, error, isPending } = useMutation({
    mutationFn: signIn,
    onSuccess: () => changeQueryString({ 'sign-in': null }, { replace: true }),
  });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    mutate(body);
  };

  return (
    <form onSubmit={submit}>
      {children}
      {error && <Notice tone="danger">{error.message}</Notice>}
      <button className={isPrimary ? 'button primary' : 'button'} disabled={isPending}>
        Sign in
      </button>
    </form>
  );
}

export function PasswordForm({ isPrimary }: Props) {
  const [user, setUser] = useState('');
  const [password, setPassword] = useState('');
  return (
    <Form body={{ user, password }} isPrimary={isPrimary}>
      <Field label="User">
        <TextInput autoComplete="username" required value={user} onChange={setUser} />
      </Field>
      <Field label="Password">
        <TextInput
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={setPassword}
        />
      </Field>
    </Form>
  );
}

export function TokenForm({ isPrimary, offersLink }: Props & { offersLink: boolean }) {
  const [token, setToken] = useState('');
  return (
    <>
      {offersLink && <p className="muted">Open a sign-in link, or paste it or a token here.</p>}
      <Form body={{ token }} isPrimary={isPrimary}>
        <Field label={offersLink ? 'Sign-in link or API token' : 'API token'}>
          <TextInput type="password" required value={token} onChange={setToken} />
        </Field>
      </Form>
      <p className="muted">
        Nothing at hand? Create a {offersLink ? 'link' : 'token'} where the console runs:
      </p>
      <pre className="code">
        queue-inspector {offersLink ? 'sign-in-link' : 'token create --user YOUR_NAME --role operator'}
      </pre>
    </>
  );
}
