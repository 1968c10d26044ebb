import { AssociationsDocument } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { ReportsNote } from '../evidence/count.tsx';
import { Loaded } from '../ui/states.tsx';
import { Ranking } from './ranking.tsx';

export function TestProfile({ collection, id }: { collection: string; id: string }) {
  const claim = { subject: id, predicate: 'SUGGESTS' } as const;
  const query = useApi(AssociationsDocument, { collection, ...claim, first: 8 });
  return (
    <>
      <ReportsNote />
      <Loaded query={query}>
        {({ associations }) => <Ranking collection={collection} title="Points to" head={associations} claim={claim} />}
      </Loaded>
    </>
  );
}
