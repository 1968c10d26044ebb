import { useMay } from '../access/viewer.ts';
import { CollectionsDocument } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { FileImport } from '../imports/file-import.tsx';
import { to } from '../routing/addresses.ts';
import { counted, formatDay } from '../ui/format.ts';
import { PageHead } from '../ui/page-head.tsx';
import { Empty, Loaded, NextPage } from '../ui/states.tsx';
import { SAMPLE, SampleOffer } from './sample.tsx';

export function CollectionsView() {
  const pages = usePages(CollectionsDocument, {}, ({ collections }) => collections);
  const mayWrite = useMay('WRITE');
  const lacksSample = pages.data?.nodes.every(({ name }) => name !== SAMPLE);
  return (
    <>
      <PageHead view="Collections">
        A collection is a set of posts and the knowledge graph that they add up to: what people take, whether it helps,
        and with which side effects.
      </PageHead>
      <Loaded query={pages}>
        {({ nodes }) =>
          nodes.length === 0 ? (
            <Empty title="No collections yet">
              {mayWrite
                ? 'Load the sample, or import a file of your own.'
                : 'Adding one needs a key with the WRITE scope.'}
            </Empty>
          ) : (
            <ul className="cards">
              {nodes.map(({ name, documentCount, createdAt }) => (
                <li key={name}>
                  <a className="panel" href={to.overview(name)}>
                    <strong>{name}</strong>
                    <span className="hint">
                      {counted(documentCount, 'document')} · since {formatDay(createdAt)}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <NextPage pages={pages} />
      {mayWrite && (
        <div className="starters">
          {lacksSample && <SampleOffer />}
          <FileImport />
        </div>
      )}
    </>
  );
}
