import { useState } from 'react';
import { storedKey } from '../api/tab-storage.ts';
import { Input, onSubmit } from '../ui/fields.tsx';
import { PageHead } from '../ui/page-head.tsx';
import { Failure } from '../ui/states.tsx';
import { signIn } from './viewer.ts';

export function KeyForm() {
  const [key, setKey] = useState('');
  return (
    <form className="panel stack key-form" onSubmit={onSubmit(() => signIn(key))}>
      <PageHead view="Enter your key">This server needs an API key. Its administrator can make you one.</PageHead>
      {storedKey.read() && <Failure error={{ message: 'That key was not accepted. It may be mistyped or revoked.' }} />}
      <Input
        label="API key"
        type="password"
        required
        autoFocus
        value={key}
        // No key holds anything else, and a header could not: what is dropped came with the pasting.
        onChange={({ target }) => setKey(target.value.replace(/[^!-~]/g, ''))}
      />
      <button className="button primary">Continue</button>
      <p className="hint">The key is kept in this tab until you sign out or close it.</p>
    </form>
  );
}
