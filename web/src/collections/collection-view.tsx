import { Library } from 'lucide-react';
import { lazy } from 'react';
import { CompareView } from '../compare/compare-view.tsx';
import { ConceptPicker } from '../concept/concept-picker.tsx';
import { ConceptView } from '../concept/concept-view.tsx';
import { DocumentView } from '../documents/document-view.tsx';
import { DocumentsView } from '../documents/documents-view.tsx';
import { EvidenceSheet } from '../evidence/evidence-sheet.tsx';
import { ImportsView } from '../imports/imports-view.tsx';
import { RunningJobs } from '../imports/running-jobs.tsx';
import { to } from '../routing/addresses.ts';
import { navigate } from '../routing/route.ts';
import { NavLink } from '../ui/nav-link.tsx';
import { NotFound } from '../ui/not-found.tsx';
import { OverviewView } from './overview-view.tsx';
import { SampleNotice } from './sample.tsx';

const GraphView = lazy(() => import('../graph/graph-view.tsx'));

interface Props {
  readonly collection: string;
  readonly path: readonly string[];
}

function Section({ collection, path: [section, id] }: Props) {
  switch (section) {
    case undefined:
      return <OverviewView collection={collection} />;
    case 'concepts':
      return id ? <ConceptView collection={collection} id={id} /> : <NotFound what="concept" />;
    case 'compare':
      return <CompareView collection={collection} />;
    case 'graph':
      return <GraphView collection={collection} />;
    case 'documents':
      return id ? <DocumentView collection={collection} id={id} /> : <DocumentsView collection={collection} />;
    case 'imports':
      return <ImportsView collection={collection} />;
    default:
      return <NotFound what="page" />;
  }
}

export function CollectionView({ collection, path }: Props) {
  const [section] = path;
  return (
    <>
      <div className="collection-bar">
        <strong className="collection-name">
          <Library /> {collection}
        </strong>
        <nav className="tabs" aria-label="Collection">
          <NavLink href={to.overview(collection)} current={!section}>
            Overview
          </NavLink>
          <NavLink href={to.graph(collection)} current={section === 'graph'}>
            Graph
          </NavLink>
          <NavLink href={to.compare(collection)} current={section === 'compare'}>
            Compare
          </NavLink>
          <NavLink href={to.documents(collection)} current={section === 'documents'}>
            Documents
          </NavLink>
          <NavLink href={to.imports(collection)} current={section === 'imports'}>
            Imports
          </NavLink>
        </nav>
        <ConceptPicker
          collection={collection}
          label="Find a concept"
          placeholder="Find a treatment or condition"
          onPick={(id) => navigate(to.concept(collection, id))}
        />
      </div>
      <SampleNotice collection={collection} />
      <RunningJobs collection={collection} hidden={section === 'imports'} />
      <Section collection={collection} path={path} />
      <EvidenceSheet collection={collection} />
    </>
  );
}
