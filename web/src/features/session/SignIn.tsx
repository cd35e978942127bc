import './session.css';
import { useMutation } from '@tanstack/react-query';
import { type SubmitEvent, useState } from 'react';
import { signIn } from '../../api/session.ts';
import { Field, TextInput } from '../../ui/Fields.tsx';
import { changeQueryString, useQueryString } from '../../ui/location.ts';
import { Notice } from '../../ui/Notice.tsx';
import logo from '../../logo.svg';

export function SignIn() {
  const linkExpired = useQueryString()['sign-in'] === 'expired';
  const [token, setToken] = useState('');
  const { mutate, error, isPending } = useMutation({
    mutationFn: signIn,
    onSuccess: () => changeQueryString({ 'sign-in': null }, { replace: true }),
  });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    mutate(token);
  };

  return (
    <form className="sign-in panel" onSubmit={submit}>
      <img src={logo} alt="" width={36} height={36} />
      <h1>Sign in to Queue Inspector</h1>
      <p className="muted">
        The console printed a sign-in link when it started. Open that link, or paste it here.
      </p>
      {linkExpired && !error && (
        <Notice tone="warning">That sign-in link has expired. Use the latest one, or a token.</Notice>
      )}
      <Field label="Sign-in link or API token">
        <TextInput type="password" required value={token} onChange={setToken} />
      </Field>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <button className="button primary" disabled={isPending}>
        Sign in
      </button>
      <p className="muted">No link at hand? Create a token where the console runs:</p>
      <pre className="code">queue-inspector token create --user YOUR_NAME --role operator</pre>
    </form>
  );
}
