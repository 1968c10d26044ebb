import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh } from '../api/cache.ts';
import { CreateApiKeyDocument, type Scope } from '../api/generated/operations.ts';
import { request } from '../api/request.ts';
import { Input, onSubmit } from '../ui/fields.tsx';
import { keysOf } from '../ui/format.ts';
import { Failure } from '../ui/states.tsx';

export const SCOPE_NAMES: Readonly<Record<Scope, string>> = {
  READ: 'Read',
  WRITE: 'Write',
  CURATE: 'Curate',
  ADMIN: 'Admin',
};

export function NewKeyForm() {
  const [name, setName] = useState('');
  const [scopes, setScopes] = useState<Scope[]>(['READ']);
  const create = useMutation({
    mutationFn: () => request(CreateApiKeyDocument, { name, scopes }),
    onSuccess: () => {
      setName('');
      void refresh();
    },
  });
  const toggle = (scope: Scope) =>
    setScopes(scopes.includes(scope) ? scopes.filter((other) => other !== scope) : [...scopes, scope]);

  return (
    <form className="stack" onSubmit={onSubmit(create.mutate)}>
      <div className="controls">
        <Input
          label="Name"
          required
          placeholder="Whom it is for"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <fieldset className="field">
          <legend>Scopes</legend>
          <div className="row checks">
            {keysOf(SCOPE_NAMES).map((scope) => (
              <label key={scope}>
                <input type="checkbox" checked={scopes.includes(scope)} onChange={() => toggle(scope)} />
                {SCOPE_NAMES[scope]}
              </label>
            ))}
          </div>
        </fieldset>
        <button className="button primary" disabled={create.isPending || scopes.length === 0}>
          Create key
        </button>
      </div>
      <Failure error={create.error} />
      {create.data && (
        <div className="secret">
          <Input
            key={create.submittedAt}
            label="The new key. Copy it now: it is never shown again."
            readOnly
            autoFocus
            value={create.data.createApiKey.secret}
            onFocus={({ target }) => target.select()}
          />
        </div>
      )}
    </form>
  );
}
