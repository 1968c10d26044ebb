import type { ConceptRef, MentionType } from '../domain/concept.ts';
import type { Relation } from '../domain/relation.ts';
import type { Association } from '../graph/queries/associations.ts';
import type { ContextCount } from '../graph/queries/context-counts.ts';
import type { StoredDocument } from '../graph/read-documents.ts';
import type { Snapshot } from '../graph/snapshot/snapshot.ts';
import type { Job, Progress } from '../jobs/job.ts';
import type { MappingStatus } from '../ontology/layers/own-terms.ts';
import type { ImportItem } from '../ontology/store.ts';
import type { CollectionView } from './collection-view.ts';

/** What resolvers hand to the resolvers of a type's fields. codegen.ts maps the schema's types to these. */
export type { Mention as MentionModel } from '../domain/mention.ts';
export type { Relation as RelationModel } from '../domain/relation.ts';
export type { StoredDocument as DocumentModel } from '../graph/read-documents.ts';
export type { CollectionView as CollectionModel } from './collection-view.ts';

export interface ConceptModel extends ConceptRef {
  /** For a concept that the terminology lacks. */
  readonly types?: readonly MentionType[];
}

/** One snapshot of one collection. */
export interface Graph {
  readonly view: CollectionView;
  readonly snapshot: Snapshot;
  readonly segmentIds: readonly string[];
}

export interface AssociationModel extends Association {
  readonly graph: Graph;
  /** Names its query, for the cursors of its own lists. */
  readonly scope: string;
  /** Its statements in another snapshot, which a cursor may ask for. */
  statementsIn(snapshot: Snapshot): Association['statements'];
}

export interface ContextCountModel extends ContextCount {
  readonly view: CollectionView;
}

export interface ConceptCountModel {
  readonly view: CollectionView;
  readonly conceptId: string;
  readonly documentCount: number;
}

export interface EvidenceModel {
  readonly document: StoredDocument;
  readonly relation: Relation;
}

export interface ImportedTerminologyModel extends ImportItem {
  count(status: MappingStatus): Promise<number>;
}

export interface JobModel extends Job {
  progress(): Promise<Progress>;
}
