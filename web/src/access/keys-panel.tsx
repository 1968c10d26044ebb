import { refresh } from '../api/cache.ts';
import { type ApiKeyFragment, ApiKeysDocument, RevokeApiKeyDocument } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { request } from '../api/request.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { formatDay } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Empty, Loaded, NextPage } from '../ui/states.tsx';
import { NewKeyForm, SCOPE_NAMES } from './new-key-form.tsx';

const Key = ({ id, name, scopes, createdAt, revokedAt }: ApiKeyFragment) => (
  <li className="row spread">
    <div>
      <strong>{name}</strong>
      <p className="hint">
        {scopes.map((scope) => SCOPE_NAMES[scope]).join(', ')} · made {formatDay(createdAt)}
      </p>
    </div>
    {revokedAt ? (
      <span className="chip">Revoked {formatDay(revokedAt)}</span>
    ) : (
      <ConfirmButton
        label="Revoke"
        question="Revoke this key?"
        action={() => request(RevokeApiKeyDocument, { id }).then(refresh)}
      >
        Whatever uses “{name}” loses its access at once.
      </ConfirmButton>
    )}
  </li>
);

export function KeysPanel() {
  const keys = usePages(ApiKeysDocument, {}, ({ apiKeys }) => apiKeys);
  return (
    <Panel title="API keys">
      <NewKeyForm />
      <Loaded query={keys}>
        {({ nodes }) =>
          nodes.length === 0 ? (
            <Empty title="No keys yet" />
          ) : (
            <ul className="ruled">
              {nodes.map((key) => (
                <Key key={key.id} {...key} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <NextPage pages={keys} />
    </Panel>
  );
}
