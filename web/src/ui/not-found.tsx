import { to } from '../routing/addresses.ts';
import { PageHead } from './page-head.tsx';

export const NotFound = ({ what }: { what: string }) => (
  <PageHead view="Not found">
    There is no such {what}. <a href={to.collections()}>See the collections</a>.
  </PageHead>
);
