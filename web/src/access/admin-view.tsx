import { PageHead } from '../ui/page-head.tsx';
import { Empty } from '../ui/states.tsx';
import { KeysPanel } from './keys-panel.tsx';
import { UsagePanel } from './usage-panel.tsx';
import { useMay } from './viewer.ts';

export function AdminView() {
  const isAdmin = useMay('ADMIN');
  return (
    <>
      <PageHead view="Keys and usage">
        Give each app or partner a key of its own, with only the scopes it needs.
      </PageHead>
      {isAdmin ? (
        <>
          <KeysPanel />
          <UsagePanel />
        </>
      ) : (
        <Empty title="For administrators">This page needs a key with the ADMIN scope.</Empty>
      )}
    </>
  );
}
