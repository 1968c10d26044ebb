/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** A family of predicates. */
export type Category =
  /** HAS_SYMPTOM, SUGGESTS and ASSOCIATED_WITH. */
  | 'ASSOCIATIVE'
  /** CAUSES, CAUSES_ON_STOPPING and AFFECTS. */
  | 'CAUSAL'
  /** TREATS, PREVENTS, INTERACTS_WITH, COMBINED_WITH and FOLLOWED_BY. */
  | 'FUNCTIONAL'
  /** RISK_FACTOR_FOR. */
  | 'RISK_FACTOR'
  /** Those computed over a collection. */
  | 'STATISTICAL';

/** Which columns of a file hold what. Left out, the usual names are looked for. An empty name reads no column. */
export type ColumnsInput = {
  /** The writer's key. */
  author?: string | null | undefined;
  /** When it was written. */
  date?: string | null | undefined;
  /** The document's id. */
  id?: string | null | undefined;
  /** Where it came from. */
  source?: string | null | undefined;
  /** Its text. */
  text?: string | null | undefined;
  /** Its title, which becomes the first line of the text. */
  title?: string | null | undefined;
};

/** Describes a piece of context. All that is given must hold of the same piece. */
export type ContextFilter = {
  /** Describing this concept, as a dose does a drug. */
  about?: string | null | undefined;
  /** With this third concept. */
  concept?: string | null | undefined;
  /** Of this kind. */
  kind?: ContextKind | null | undefined;
  /** With this outcome. */
  outcome?: Outcome | null | undefined;
  /** With exactly this amount. */
  quantity?: QuantityInput | null | undefined;
};

/** What a piece of context tells. The last five are third concepts. */
export type ContextKind =
  /** What else the treatment was taken for. */
  | 'CONDITION'
  /** What was used together with the treatment. */
  | 'CO_TREATMENT'
  /** The amount. */
  | 'DOSE'
  /** How long. */
  | 'DURATION'
  /** How often, or at what time of day. */
  | 'FREQUENCY'
  /** What was tried before the treatment. */
  | 'PRIOR_TREATMENT'
  /** How bad. */
  | 'SEVERITY'
  /** A symptom of the disease that was treated. */
  | 'SYMPTOM'
  /** When it began, ended or took effect. */
  | 'TIME'
  /** What the disease was treated with. */
  | 'TREATMENT';

/** Which number comes first in a date such as 01/02/2024. */
export type DateOrder =
  /** The day. */
  | 'DMY'
  /** The month. */
  | 'MDY';

/** A text to store. */
export type DocumentInput = {
  /** A key that is the same for all of one writer's documents: at most 1,000 characters. */
  author?: string | null | undefined;
  /** When it was written. */
  date?: string | null | undefined;
  /** The caller's own id, unique in its collection: 1 to 256 characters. It appears in events, so keep personal data out of it. */
  id: string;
  /** Anything else to keep with it: at most 16,000 characters as JSON. */
  metadata?: unknown;
  /** Where it came from: at most 1,000 characters. */
  source?: string | null | undefined;
  /** At most 200,000 characters. */
  text: string;
};

/** How far a document has come. */
export type DocumentStatus =
  /** Extracted. */
  | 'DONE'
  /** Extraction kept failing. It can be retried. */
  | 'FAILED'
  /** Stored, and waiting for extraction. */
  | 'QUEUED';

/** Whom a statement is about. */
export type Experiencer =
  /** Someone else: a relative, a friend, a pet. */
  | 'OTHER'
  /** The writer. */
  | 'SELF';

/** How to read a file, where the file itself does not say. */
export type FileOptions = {
  /** Settles dates that could be read both ways. */
  dateOrder?: DateOrder | null | undefined;
  /** Such as windows-1252. The default is UTF-8. */
  encoding?: string | null | undefined;
  /** Columns to keep as metadata. */
  metadata?: Array<string> | null | undefined;
  /** The one sheet of a workbook to read. */
  sheet?: string | null | undefined;
};

/** What a job does. */
export type JobKind =
  /** Aligns two collections' local concepts. Its `completed` counts mappings. */
  | 'ALIGN'
  /** Erases a deleted collection. */
  | 'DELETE_COLLECTION'
  /** Takes a deleted document out of the graph. */
  | 'DELETE_DOCUMENT'
  /** Writes files in a standard format. */
  | 'EXPORT'
  /** Extracts submitted or retried documents. */
  | 'EXTRACT'
  /** Reads an uploaded file. */
  | 'IMPORT'
  /** Goes through a collection, extracting again. */
  | 'REEXTRACT'
  /** Runs a SPARQL query. */
  | 'SPARQL'
  /** Imports or removes a terminology. An import's `completed` counts concepts. */
  | 'TERMINOLOGY';

/** How far a job has come. */
export type JobStatus =
  /** Over: every query shows what it did. See `failed` and `error` for what it could not do. */
  | 'DONE'
  /** No worker has begun it. */
  | 'QUEUED'
  /** Under way. */
  | 'RUNNING';

/** What kind of thing a mention names. */
export type MentionType =
  /** A chemical that is no treatment. The shipped model does not tag these. */
  | 'CHEMICAL'
  /** A named condition. */
  | 'DISEASE'
  /** A food, substance, habit, event or circumstance. */
  | 'FACTOR'
  /** A gene. The shipped model does not tag these. */
  | 'GENE'
  /** A complaint of body or mind, side effects included. */
  | 'SYMPTOM'
  /** A named examination. */
  | 'TEST'
  /** A drug, therapy, procedure, device or self-care. */
  | 'TREATMENT';

/** How a treatment worked out. */
export type Outcome =
  /** It did nothing, or made things worse. */
  | 'FAILED'
  /** It worked. */
  | 'HELPED'
  /** It worked in part. */
  | 'HELPED_PARTLY'
  /** It worked, then stopped working. */
  | 'HELPED_TEMPORARILY';

/** How a subject relates to an object. */
export type Predicate =
  /** It impairs a function, or aggravates what was already there. */
  | 'AFFECTS'
  /** The text links them and nothing else fits. It has no direction. */
  | 'ASSOCIATED_WITH'
  /** It brings that on, as a drug does a side effect. */
  | 'CAUSES'
  /** That comes on when it is stopped, cut down or missed. */
  | 'CAUSES_ON_STOPPING'
  /** They were used at the same time. It has no direction. */
  | 'COMBINED_WITH'
  /** The first treatment was given up before the second began. */
  | 'FOLLOWED_BY'
  /** The complaint is told as part of the disease. */
  | 'HAS_SYMPTOM'
  /** Together they have an effect of their own. It has no direction. */
  | 'INTERACTS_WITH'
  /** It keeps that from arising. */
  | 'PREVENTS'
  /** It makes that more likely. */
  | 'RISK_FACTOR_FOR'
  /** A sign or a test is taken to point to the disease. */
  | 'SUGGESTS'
  /** It was used for that, or is said to ease it. The outcome says whether it worked. */
  | 'TREATS';

/** A normalised amount, as `Quantity` gives it. */
export type QuantityInput = {
  /** The upper end of a range. */
  maxValue?: number | null | undefined;
  /** A UCUM unit. */
  unit: string;
  /** The amount, or the lower end of a range. */
  value: number;
};

/** What a credential may do. */
export type Scope =
  /** Everything, and manage keys. */
  | 'ADMIN'
  /** Correct annotations. */
  | 'CURATE'
  /** Extract, and query documents and the graph. */
  | 'READ'
  /** Extract, submit and delete. */
  | 'WRITE';

/** How a statement is made. */
export type Stance =
  /** Neither negated nor uncertain. */
  | 'ASSERTED'
  /** Denied. */
  | 'NEGATED'
  /** Asked about, feared or guessed, and not denied. */
  | 'UNCERTAIN';

/** Narrows the statements, each a relation in one document. All that is given must hold. */
export type StatementFilter = {
  /** From documents with exactly this author key. */
  author?: string | null | undefined;
  /** From documents dated before this. */
  before?: string | null | undefined;
  /** Of this category. */
  category?: Category | null | undefined;
  /** With this concept at either end. */
  concept?: string | null | undefined;
  /** With a piece of context that fits each of these: at most 10. */
  context?: Array<ContextFilter> | null | undefined;
  /** About the writer, or about someone else. */
  experiencer?: Experiencer | null | undefined;
  /** Whether every concept of the query also stands for all that lies below it, as in any SSRI. */
  includeDescendants?: boolean | null | undefined;
  /** At least this confident. */
  minConfidence?: number | null | undefined;
  /** With this outcome. */
  outcome?: Outcome | null | undefined;
  /** With one of these predicates. */
  predicates?: Array<Predicate> | null | undefined;
  /** From documents dated at or after this. */
  since?: string | null | undefined;
  /** From documents with exactly this source. */
  source?: string | null | undefined;
};

/** How mentions are found. */
export type Strategy =
  /** By a rule for each type of mention. */
  | 'ADAPTIVE'
  /** By the dictionary alone. */
  | 'DICTIONARY'
  /** By the tagger alone. */
  | 'NEURAL'
  /** By both: the widest. */
  | 'UNION';

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { tenant: string, id: string, name: string, scopes: Array<Scope> } };

export type ApiKeyFragment = { id: string, name: string, scopes: Array<Scope>, createdAt: string, revokedAt: string | null };

export type ApiKeysQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ApiKeysQuery = { apiKeys: { nodes: Array<{ id: string, name: string, scopes: Array<Scope>, createdAt: string, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type UsageQueryVariables = Exact<{ [key: string]: never; }>;


export type UsageQuery = { usage: { characterQuota: number | null, jobQuota: number | null, days: Array<{ day: string, characters: number, documents: number, jobs: number }> } };

export type CreateApiKeyMutationVariables = Exact<{
  name: string;
  scopes: Array<Scope> | Scope;
}>;


export type CreateApiKeyMutation = { createApiKey: { secret: string } };

export type RevokeApiKeyMutationVariables = Exact<{
  id: string;
}>;


export type RevokeApiKeyMutation = { revokeApiKey: { id: string } };

export type ConceptNameFragment = { id: string, name: string };

export type TypedConceptFragment = { id: string, name: string, types: Array<MentionType> };

export type MentionFragment = { start: number, end: number, type: MentionType, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, concept: { id: string, name: string } };

export type QuantityFragment = { value: number, maxValue: number | null, unit: string };

export type RelationFragment = { predicate: Predicate, outcome: Outcome | null, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, subject: { id: string, name: string }, object: { id: string, name: string }, subjectMention: { start: number, end: number, type: MentionType }, objectMention: { start: number, end: number, type: MentionType }, context: Array<{ kind: ContextKind, text: string, start: number, end: number, outcome: Outcome | null, concept: { id: string, name: string } | null }> };

export type ExtractQueryVariables = Exact<{
  text: string;
  strategy?: Strategy | null | undefined;
  threshold?: number | null | undefined;
}>;


export type ExtractQuery = { extract: { modelVersion: string, mentions: Array<{ start: number, end: number, type: MentionType, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, concept: { id: string, name: string } }>, relations: Array<{ predicate: Predicate, outcome: Outcome | null, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, subject: { id: string, name: string }, object: { id: string, name: string }, subjectMention: { start: number, end: number, type: MentionType }, objectMention: { start: number, end: number, type: MentionType }, context: Array<{ kind: ContextKind, text: string, start: number, end: number, outcome: Outcome | null, concept: { id: string, name: string } | null }> }>, rejectedRelations: Array<{ predicate: Predicate, outcome: Outcome | null, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, subject: { id: string, name: string }, object: { id: string, name: string }, subjectMention: { start: number, end: number, type: MentionType }, objectMention: { start: number, end: number, type: MentionType }, context: Array<{ kind: ContextKind, text: string, start: number, end: number, outcome: Outcome | null, concept: { id: string, name: string } | null }> }> } };

export type ConceptFactsFragment = { synonyms: Array<string>, id: string, name: string, types: Array<MentionType>, codes: Array<{ system: string, code: string }>, parents: Array<{ id: string, name: string }> };

export type ConceptQueryVariables = Exact<{
  id: string;
  collection?: string | null | undefined;
}>;


export type ConceptQuery = { concept: { synonyms: Array<string>, id: string, name: string, types: Array<MentionType>, codes: Array<{ system: string, code: string }>, parents: Array<{ id: string, name: string }> } | null };

export type PageInfoFragment = { hasNextPage: boolean, endCursor: string | null };

export type CollectionsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type CollectionsQuery = { collections: { nodes: Array<{ name: string, createdAt: string, documentCount: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ConceptCountsFragment = { nodes: Array<{ documentCount: number, concept: { id: string, name: string, types: Array<MentionType> } }> };

export type OverviewQueryVariables = Exact<{
  collection: string;
}>;


export type OverviewQuery = { collection: { documentCount: number, figures: { conceptCount: number, relationCount: number, associationCount: number } } | null, mentionedConcepts: { nodes: Array<{ documentCount: number, concept: { id: string, name: string, types: Array<MentionType> } }> } };

export type MentionedConceptsQueryVariables = Exact<{
  collection: string;
  search?: string | null | undefined;
  type?: MentionType | null | undefined;
}>;


export type MentionedConceptsQuery = { mentionedConcepts: { nodes: Array<{ documentCount: number, concept: { id: string, name: string, types: Array<MentionType> } }> } };

export type DeleteCollectionMutationVariables = Exact<{
  collection: string;
}>;


export type DeleteCollectionMutation = { deleteCollection: { id: string } };

export type DocumentsQueryVariables = Exact<{
  collection: string;
  status?: DocumentStatus | null | undefined;
  after?: string | null | undefined;
}>;


export type DocumentsQuery = { documents: { nodes: Array<{ id: string, text: string, date: string | null, status: DocumentStatus, failureReason: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type StoredDocumentQueryVariables = Exact<{
  collection: string;
  id: string;
}>;


export type StoredDocumentQuery = { document: { id: string, text: string, source: string | null, date: string | null, author: string | null, status: DocumentStatus, failureReason: string | null, mentions: Array<{ start: number, end: number, type: MentionType, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, concept: { id: string, name: string } }>, relations: Array<{ predicate: Predicate, outcome: Outcome | null, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, subject: { id: string, name: string }, object: { id: string, name: string }, subjectMention: { start: number, end: number, type: MentionType }, objectMention: { start: number, end: number, type: MentionType }, context: Array<{ kind: ContextKind, text: string, start: number, end: number, outcome: Outcome | null, concept: { id: string, name: string } | null }> }> } | null };

export type SubmitDocumentsMutationVariables = Exact<{
  collection: string;
  documents: Array<DocumentInput> | DocumentInput;
}>;


export type SubmitDocumentsMutation = { submitDocuments: { id: string } };

export type RetryDocumentsMutationVariables = Exact<{
  collection: string;
}>;


export type RetryDocumentsMutation = { retryDocuments: { id: string } };

export type DeleteDocumentMutationVariables = Exact<{
  collection: string;
  id: string;
}>;


export type DeleteDocumentMutation = { deleteDocument: { id: string } };

export type AssociationFragment = { predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> };

export type AssociationsFragment = { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> };

export type AssociationsQueryVariables = Exact<{
  collection: string;
  subject?: string | null | undefined;
  predicate?: Predicate | null | undefined;
  object?: string | null | undefined;
  filter?: StatementFilter | null | undefined;
  minDocumentCount?: number;
  first: number;
  after?: string | null | undefined;
}>;


export type AssociationsQuery = { associations: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> } };

export type ConceptPageQueryVariables = Exact<{
  collection: string;
  id: string;
}>;


export type ConceptPageQuery = { concept: { synonyms: Array<string>, id: string, name: string, types: Array<MentionType>, codes: Array<{ system: string, code: string }>, parents: Array<{ id: string, name: string }> } | null, conceptDocuments: { totalCount: number } };

export type TreatmentProfileQueryVariables = Exact<{
  collection: string;
  id: string;
  filter?: StatementFilter | null | undefined;
  first?: number;
}>;


export type TreatmentProfileQuery = { takenFor: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, sideEffects: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, withdrawal: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, worsens: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, switchedFrom: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, switchedTo: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, combinedWith: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> } };

export type ConditionProfileQueryVariables = Exact<{
  collection: string;
  id: string;
  first?: number;
}>;


export type ConditionProfileQuery = { treatments: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, symptoms: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, symptomOf: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, triggers: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, worsenedBy: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, afterStopping: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, leadsTo: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> } };

export type DosesQueryVariables = Exact<{
  collection: string;
  subject?: string | null | undefined;
  predicate?: Predicate | null | undefined;
  object?: string | null | undefined;
  filter?: StatementFilter | null | undefined;
  about: string;
  after?: string | null | undefined;
}>;


export type DosesQuery = { contextCounts: { nodes: Array<{ documentCount: number, quantity: { value: number, maxValue: number | null, unit: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ComparedTreatmentQueryVariables = Exact<{
  collection: string;
  id: string;
  condition?: string | null | undefined;
  filter?: StatementFilter | null | undefined;
  first?: number;
}>;


export type ComparedTreatmentQuery = { conceptDocuments: { totalCount: number }, uses: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, outcomes: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, sideEffects: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> }, withdrawal: { totalCount: number, nodes: Array<{ predicate: Predicate, category: Category, documentCount: number, negatedCount: number, subject: { id: string, name: string, types: Array<MentionType> }, object: { id: string, name: string, types: Array<MentionType> }, outcomes: Array<{ outcome: Outcome, documentCount: number }> }> } };

export type EvidenceFragment = { document: { id: string, date: string | null }, relation: { predicate: Predicate, outcome: Outcome | null, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, subject: { id: string, name: string }, object: { id: string, name: string }, subjectMention: { start: number, end: number, type: MentionType }, objectMention: { start: number, end: number, type: MentionType }, context: Array<{ kind: ContextKind, text: string, start: number, end: number, outcome: Outcome | null, concept: { id: string, name: string } | null }> }, passages: Array<{ text: string, start: number, end: number }> };

export type EvidenceQueryVariables = Exact<{
  collection: string;
  subject?: string | null | undefined;
  predicate?: Predicate | null | undefined;
  object?: string | null | undefined;
  filter?: StatementFilter | null | undefined;
  stance?: Stance;
  after?: string | null | undefined;
}>;


export type EvidenceQuery = { evidence: { totalCount: number, nodes: Array<{ document: { id: string, date: string | null }, relation: { predicate: Predicate, outcome: Outcome | null, negated: boolean, uncertain: boolean, experiencer: Experiencer, confidence: number, subject: { id: string, name: string }, object: { id: string, name: string }, subjectMention: { start: number, end: number, type: MentionType }, objectMention: { start: number, end: number, type: MentionType }, context: Array<{ kind: ContextKind, text: string, start: number, end: number, outcome: Outcome | null, concept: { id: string, name: string } | null }> }, passages: Array<{ text: string, start: number, end: number }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ConceptDocumentsQueryVariables = Exact<{
  collection: string;
  concept: string;
  after?: string | null | undefined;
}>;


export type ConceptDocumentsQuery = { conceptDocuments: { totalCount: number, nodes: Array<{ id: string, date: string | null, text: string, mentions: Array<{ start: number, end: number, type: MentionType, concept: { id: string } }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CreateUploadMutationVariables = Exact<{
  fileName: string;
  bytes: number;
}>;


export type CreateUploadMutation = { createUpload: { id: string, url: string } };

export type UploadColumnsQueryVariables = Exact<{
  uploadId: string;
  options?: FileOptions | null | undefined;
}>;


export type UploadColumnsQuery = { uploadColumns: Array<string> };

export type ImportUploadMutationVariables = Exact<{
  collection: string;
  uploadId: string;
  columns?: ColumnsInput | null | undefined;
  options?: FileOptions | null | undefined;
}>;


export type ImportUploadMutation = { importUpload: { id: string } };

export type JobFragment = { id: string, kind: JobKind, status: JobStatus, total: number, completed: number, failed: number, error: string | null, createdAt: string };

export type JobsQueryVariables = Exact<{
  collection: string;
  after?: string | null | undefined;
}>;


export type JobsQuery = { jobs: { nodes: Array<{ id: string, kind: JobKind, status: JobStatus, total: number, completed: number, failed: number, error: string | null, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type JobStatusQueryVariables = Exact<{
  id: string;
}>;


export type JobStatusQuery = { job: { status: JobStatus } | null };

export type JobFailuresQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type JobFailuresQuery = { job: { failures: { nodes: Array<{ documentId: string | null, place: string | null, reason: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ApiKeyFragmentDoc = new TypedDocumentString(`
    fragment ApiKey on ApiKey {
  id
  name
  scopes
  createdAt
  revokedAt
}
    `, {"fragmentName":"ApiKey"}) as unknown as TypedDocumentString<ApiKeyFragment, unknown>;
export const ConceptNameFragmentDoc = new TypedDocumentString(`
    fragment ConceptName on Concept {
  id
  name
}
    `, {"fragmentName":"ConceptName"}) as unknown as TypedDocumentString<ConceptNameFragment, unknown>;
export const MentionFragmentDoc = new TypedDocumentString(`
    fragment Mention on Mention {
  start
  end
  type
  negated
  uncertain
  experiencer
  confidence
  concept {
    ...ConceptName
  }
}
    fragment ConceptName on Concept {
  id
  name
}`, {"fragmentName":"Mention"}) as unknown as TypedDocumentString<MentionFragment, unknown>;
export const QuantityFragmentDoc = new TypedDocumentString(`
    fragment Quantity on Quantity {
  value
  maxValue
  unit
}
    `, {"fragmentName":"Quantity"}) as unknown as TypedDocumentString<QuantityFragment, unknown>;
export const TypedConceptFragmentDoc = new TypedDocumentString(`
    fragment TypedConcept on Concept {
  id
  name
  types
}
    `, {"fragmentName":"TypedConcept"}) as unknown as TypedDocumentString<TypedConceptFragment, unknown>;
export const ConceptFactsFragmentDoc = new TypedDocumentString(`
    fragment ConceptFacts on Concept {
  ...TypedConcept
  synonyms
  codes {
    system
    code
  }
  parents {
    ...ConceptName
  }
}
    fragment ConceptName on Concept {
  id
  name
}
fragment TypedConcept on Concept {
  id
  name
  types
}`, {"fragmentName":"ConceptFacts"}) as unknown as TypedDocumentString<ConceptFactsFragment, unknown>;
export const PageInfoFragmentDoc = new TypedDocumentString(`
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"PageInfo"}) as unknown as TypedDocumentString<PageInfoFragment, unknown>;
export const ConceptCountsFragmentDoc = new TypedDocumentString(`
    fragment ConceptCounts on ConceptCountPage {
  nodes {
    documentCount
    concept {
      ...TypedConcept
    }
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}`, {"fragmentName":"ConceptCounts"}) as unknown as TypedDocumentString<ConceptCountsFragment, unknown>;
export const AssociationFragmentDoc = new TypedDocumentString(`
    fragment Association on Association {
  subject {
    ...TypedConcept
  }
  predicate
  object {
    ...TypedConcept
  }
  category
  documentCount
  negatedCount
  outcomes {
    outcome
    documentCount
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}`, {"fragmentName":"Association"}) as unknown as TypedDocumentString<AssociationFragment, unknown>;
export const AssociationsFragmentDoc = new TypedDocumentString(`
    fragment Associations on AssociationPage {
  totalCount
  nodes {
    ...Association
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}
fragment Association on Association {
  subject {
    ...TypedConcept
  }
  predicate
  object {
    ...TypedConcept
  }
  category
  documentCount
  negatedCount
  outcomes {
    outcome
    documentCount
  }
}`, {"fragmentName":"Associations"}) as unknown as TypedDocumentString<AssociationsFragment, unknown>;
export const RelationFragmentDoc = new TypedDocumentString(`
    fragment Relation on Relation {
  subject {
    ...ConceptName
  }
  predicate
  object {
    ...ConceptName
  }
  outcome
  negated
  uncertain
  experiencer
  confidence
  subjectMention {
    start
    end
    type
  }
  objectMention {
    start
    end
    type
  }
  context {
    kind
    text
    start
    end
    outcome
    concept {
      ...ConceptName
    }
  }
}
    fragment ConceptName on Concept {
  id
  name
}`, {"fragmentName":"Relation"}) as unknown as TypedDocumentString<RelationFragment, unknown>;
export const EvidenceFragmentDoc = new TypedDocumentString(`
    fragment Evidence on Evidence {
  document {
    id
    date
  }
  relation {
    ...Relation
  }
  passages {
    text
    start
    end
  }
}
    fragment ConceptName on Concept {
  id
  name
}
fragment Relation on Relation {
  subject {
    ...ConceptName
  }
  predicate
  object {
    ...ConceptName
  }
  outcome
  negated
  uncertain
  experiencer
  confidence
  subjectMention {
    start
    end
    type
  }
  objectMention {
    start
    end
    type
  }
  context {
    kind
    text
    start
    end
    outcome
    concept {
      ...ConceptName
    }
  }
}`, {"fragmentName":"Evidence"}) as unknown as TypedDocumentString<EvidenceFragment, unknown>;
export const JobFragmentDoc = new TypedDocumentString(`
    fragment Job on Job {
  id
  kind
  status
  total
  completed
  failed
  error
  createdAt
}
    `, {"fragmentName":"Job"}) as unknown as TypedDocumentString<JobFragment, unknown>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    tenant
    id
    name
    scopes
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const ApiKeysDocument = new TypedDocumentString(`
    query ApiKeys($after: String) {
  apiKeys(after: $after) {
    nodes {
      ...ApiKey
    }
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment ApiKey on ApiKey {
  id
  name
  scopes
  createdAt
  revokedAt
}
fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ApiKeysQuery, ApiKeysQueryVariables>;
export const UsageDocument = new TypedDocumentString(`
    query Usage {
  usage(days: 30) {
    characterQuota
    jobQuota
    days {
      day
      characters
      documents
      jobs
    }
  }
}
    `) as unknown as TypedDocumentString<UsageQuery, UsageQueryVariables>;
export const CreateApiKeyDocument = new TypedDocumentString(`
    mutation CreateApiKey($name: String!, $scopes: [Scope!]!) {
  createApiKey(name: $name, scopes: $scopes) {
    secret
  }
}
    `) as unknown as TypedDocumentString<CreateApiKeyMutation, CreateApiKeyMutationVariables>;
export const RevokeApiKeyDocument = new TypedDocumentString(`
    mutation RevokeApiKey($id: ID!) {
  revokeApiKey(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<RevokeApiKeyMutation, RevokeApiKeyMutationVariables>;
export const ExtractDocument = new TypedDocumentString(`
    query Extract($text: String!, $strategy: Strategy, $threshold: Float) {
  extract(text: $text, strategy: $strategy, threshold: $threshold) {
    modelVersion
    mentions {
      ...Mention
    }
    relations {
      ...Relation
    }
    rejectedRelations {
      ...Relation
    }
  }
}
    fragment ConceptName on Concept {
  id
  name
}
fragment Mention on Mention {
  start
  end
  type
  negated
  uncertain
  experiencer
  confidence
  concept {
    ...ConceptName
  }
}
fragment Relation on Relation {
  subject {
    ...ConceptName
  }
  predicate
  object {
    ...ConceptName
  }
  outcome
  negated
  uncertain
  experiencer
  confidence
  subjectMention {
    start
    end
    type
  }
  objectMention {
    start
    end
    type
  }
  context {
    kind
    text
    start
    end
    outcome
    concept {
      ...ConceptName
    }
  }
}`) as unknown as TypedDocumentString<ExtractQuery, ExtractQueryVariables>;
export const ConceptDocument = new TypedDocumentString(`
    query Concept($id: ID!, $collection: String) {
  concept(id: $id, collection: $collection) {
    ...ConceptFacts
  }
}
    fragment ConceptName on Concept {
  id
  name
}
fragment TypedConcept on Concept {
  id
  name
  types
}
fragment ConceptFacts on Concept {
  ...TypedConcept
  synonyms
  codes {
    system
    code
  }
  parents {
    ...ConceptName
  }
}`) as unknown as TypedDocumentString<ConceptQuery, ConceptQueryVariables>;
export const CollectionsDocument = new TypedDocumentString(`
    query Collections($after: String) {
  collections(first: 24, after: $after) {
    nodes {
      name
      createdAt
      documentCount
    }
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<CollectionsQuery, CollectionsQueryVariables>;
export const OverviewDocument = new TypedDocumentString(`
    query Overview($collection: String!) {
  collection(name: $collection) {
    documentCount
    figures {
      conceptCount
      relationCount
      associationCount
    }
  }
  mentionedConcepts(collection: $collection, first: 200) {
    ...ConceptCounts
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}
fragment ConceptCounts on ConceptCountPage {
  nodes {
    documentCount
    concept {
      ...TypedConcept
    }
  }
}`) as unknown as TypedDocumentString<OverviewQuery, OverviewQueryVariables>;
export const MentionedConceptsDocument = new TypedDocumentString(`
    query MentionedConcepts($collection: String!, $search: String, $type: MentionType) {
  mentionedConcepts(
    collection: $collection
    search: $search
    type: $type
    first: 8
  ) {
    ...ConceptCounts
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}
fragment ConceptCounts on ConceptCountPage {
  nodes {
    documentCount
    concept {
      ...TypedConcept
    }
  }
}`) as unknown as TypedDocumentString<MentionedConceptsQuery, MentionedConceptsQueryVariables>;
export const DeleteCollectionDocument = new TypedDocumentString(`
    mutation DeleteCollection($collection: String!) {
  deleteCollection(collection: $collection) {
    id
  }
}
    `) as unknown as TypedDocumentString<DeleteCollectionMutation, DeleteCollectionMutationVariables>;
export const DocumentsDocument = new TypedDocumentString(`
    query Documents($collection: String!, $status: DocumentStatus, $after: String) {
  documents(collection: $collection, status: $status, first: 20, after: $after) {
    nodes {
      id
      text
      date
      status
      failureReason
    }
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DocumentsQuery, DocumentsQueryVariables>;
export const StoredDocumentDocument = new TypedDocumentString(`
    query StoredDocument($collection: String!, $id: ID!) {
  document(collection: $collection, id: $id) {
    id
    text
    source
    date
    author
    status
    failureReason
    mentions {
      ...Mention
    }
    relations {
      ...Relation
    }
  }
}
    fragment ConceptName on Concept {
  id
  name
}
fragment Mention on Mention {
  start
  end
  type
  negated
  uncertain
  experiencer
  confidence
  concept {
    ...ConceptName
  }
}
fragment Relation on Relation {
  subject {
    ...ConceptName
  }
  predicate
  object {
    ...ConceptName
  }
  outcome
  negated
  uncertain
  experiencer
  confidence
  subjectMention {
    start
    end
    type
  }
  objectMention {
    start
    end
    type
  }
  context {
    kind
    text
    start
    end
    outcome
    concept {
      ...ConceptName
    }
  }
}`) as unknown as TypedDocumentString<StoredDocumentQuery, StoredDocumentQueryVariables>;
export const SubmitDocumentsDocument = new TypedDocumentString(`
    mutation SubmitDocuments($collection: String!, $documents: [DocumentInput!]!) {
  submitDocuments(collection: $collection, documents: $documents) {
    id
  }
}
    `) as unknown as TypedDocumentString<SubmitDocumentsMutation, SubmitDocumentsMutationVariables>;
export const RetryDocumentsDocument = new TypedDocumentString(`
    mutation RetryDocuments($collection: String!) {
  retryDocuments(collection: $collection) {
    id
  }
}
    `) as unknown as TypedDocumentString<RetryDocumentsMutation, RetryDocumentsMutationVariables>;
export const DeleteDocumentDocument = new TypedDocumentString(`
    mutation DeleteDocument($collection: String!, $id: ID!) {
  deleteDocument(collection: $collection, id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<DeleteDocumentMutation, DeleteDocumentMutationVariables>;
export const AssociationsDocument = new TypedDocumentString(`
    query Associations($collection: String!, $subject: ID, $predicate: Predicate, $object: ID, $filter: StatementFilter, $minDocumentCount: Int! = 1, $first: Int!, $after: String) {
  associations(
    collection: $collection
    subject: $subject
    predicate: $predicate
    object: $object
    filter: $filter
    minDocumentCount: $minDocumentCount
    first: $first
    after: $after
  ) {
    ...Associations
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}
fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment Association on Association {
  subject {
    ...TypedConcept
  }
  predicate
  object {
    ...TypedConcept
  }
  category
  documentCount
  negatedCount
  outcomes {
    outcome
    documentCount
  }
}
fragment Associations on AssociationPage {
  totalCount
  nodes {
    ...Association
  }
}`) as unknown as TypedDocumentString<AssociationsQuery, AssociationsQueryVariables>;
export const ConceptPageDocument = new TypedDocumentString(`
    query ConceptPage($collection: String!, $id: ID!) {
  concept(id: $id, collection: $collection) {
    ...ConceptFacts
  }
  conceptDocuments(collection: $collection, concept: $id, first: 1) {
    totalCount
  }
}
    fragment ConceptName on Concept {
  id
  name
}
fragment TypedConcept on Concept {
  id
  name
  types
}
fragment ConceptFacts on Concept {
  ...TypedConcept
  synonyms
  codes {
    system
    code
  }
  parents {
    ...ConceptName
  }
}`) as unknown as TypedDocumentString<ConceptPageQuery, ConceptPageQueryVariables>;
export const TreatmentProfileDocument = new TypedDocumentString(`
    query TreatmentProfile($collection: String!, $id: ID!, $filter: StatementFilter, $first: Int! = 8) {
  takenFor: associations(
    collection: $collection
    subject: $id
    predicate: TREATS
    filter: $filter
    first: 10
  ) {
    ...Associations
  }
  sideEffects: associations(
    collection: $collection
    subject: $id
    predicate: CAUSES
    filter: $filter
    first: $first
  ) {
    ...Associations
  }
  withdrawal: associations(
    collection: $collection
    subject: $id
    predicate: CAUSES_ON_STOPPING
    filter: $filter
    first: $first
  ) {
    ...Associations
  }
  worsens: associations(
    collection: $collection
    subject: $id
    predicate: AFFECTS
    filter: $filter
    first: $first
  ) {
    ...Associations
  }
  switchedFrom: associations(
    collection: $collection
    object: $id
    predicate: FOLLOWED_BY
    first: $first
  ) {
    ...Associations
  }
  switchedTo: associations(
    collection: $collection
    subject: $id
    predicate: FOLLOWED_BY
    first: $first
  ) {
    ...Associations
  }
  combinedWith: associations(
    collection: $collection
    subject: $id
    predicate: COMBINED_WITH
    first: $first
  ) {
    ...Associations
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}
fragment Association on Association {
  subject {
    ...TypedConcept
  }
  predicate
  object {
    ...TypedConcept
  }
  category
  documentCount
  negatedCount
  outcomes {
    outcome
    documentCount
  }
}
fragment Associations on AssociationPage {
  totalCount
  nodes {
    ...Association
  }
}`) as unknown as TypedDocumentString<TreatmentProfileQuery, TreatmentProfileQueryVariables>;
export const ConditionProfileDocument = new TypedDocumentString(`
    query ConditionProfile($collection: String!, $id: ID!, $first: Int! = 8) {
  treatments: associations(
    collection: $collection
    object: $id
    predicate: TREATS
    first: 10
  ) {
    ...Associations
  }
  symptoms: associations(
    collection: $collection
    subject: $id
    predicate: HAS_SYMPTOM
    first: $first
  ) {
    ...Associations
  }
  symptomOf: associations(
    collection: $collection
    object: $id
    predicate: HAS_SYMPTOM
    first: $first
  ) {
    ...Associations
  }
  triggers: associations(
    collection: $collection
    object: $id
    predicate: CAUSES
    first: $first
  ) {
    ...Associations
  }
  worsenedBy: associations(
    collection: $collection
    object: $id
    predicate: AFFECTS
    first: $first
  ) {
    ...Associations
  }
  afterStopping: associations(
    collection: $collection
    object: $id
    predicate: CAUSES_ON_STOPPING
    first: $first
  ) {
    ...Associations
  }
  leadsTo: associations(
    collection: $collection
    subject: $id
    predicate: CAUSES
    first: $first
  ) {
    ...Associations
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}
fragment Association on Association {
  subject {
    ...TypedConcept
  }
  predicate
  object {
    ...TypedConcept
  }
  category
  documentCount
  negatedCount
  outcomes {
    outcome
    documentCount
  }
}
fragment Associations on AssociationPage {
  totalCount
  nodes {
    ...Association
  }
}`) as unknown as TypedDocumentString<ConditionProfileQuery, ConditionProfileQueryVariables>;
export const DosesDocument = new TypedDocumentString(`
    query Doses($collection: String!, $subject: ID, $predicate: Predicate, $object: ID, $filter: StatementFilter, $about: ID!, $after: String) {
  contextCounts(
    collection: $collection
    subject: $subject
    predicate: $predicate
    object: $object
    filter: $filter
    kind: DOSE
    about: $about
    first: 8
    after: $after
  ) {
    nodes {
      documentCount
      quantity {
        ...Quantity
      }
    }
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment Quantity on Quantity {
  value
  maxValue
  unit
}
fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DosesQuery, DosesQueryVariables>;
export const ComparedTreatmentDocument = new TypedDocumentString(`
    query ComparedTreatment($collection: String!, $id: ID!, $condition: ID, $filter: StatementFilter, $first: Int! = 300) {
  conceptDocuments(collection: $collection, concept: $id, first: 1) {
    totalCount
  }
  uses: associations(
    collection: $collection
    subject: $id
    predicate: TREATS
    first: 25
  ) {
    ...Associations
  }
  outcomes: associations(
    collection: $collection
    subject: $id
    predicate: TREATS
    object: $condition
    first: $first
  ) {
    ...Associations
  }
  sideEffects: associations(
    collection: $collection
    subject: $id
    predicate: CAUSES
    filter: $filter
    first: $first
  ) {
    ...Associations
  }
  withdrawal: associations(
    collection: $collection
    subject: $id
    predicate: CAUSES_ON_STOPPING
    filter: $filter
    first: $first
  ) {
    ...Associations
  }
}
    fragment TypedConcept on Concept {
  id
  name
  types
}
fragment Association on Association {
  subject {
    ...TypedConcept
  }
  predicate
  object {
    ...TypedConcept
  }
  category
  documentCount
  negatedCount
  outcomes {
    outcome
    documentCount
  }
}
fragment Associations on AssociationPage {
  totalCount
  nodes {
    ...Association
  }
}`) as unknown as TypedDocumentString<ComparedTreatmentQuery, ComparedTreatmentQueryVariables>;
export const EvidenceDocument = new TypedDocumentString(`
    query Evidence($collection: String!, $subject: ID, $predicate: Predicate, $object: ID, $filter: StatementFilter, $stance: Stance! = ASSERTED, $after: String) {
  evidence(
    collection: $collection
    subject: $subject
    predicate: $predicate
    object: $object
    filter: $filter
    stance: $stance
    first: 15
    after: $after
  ) {
    totalCount
    nodes {
      ...Evidence
    }
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment ConceptName on Concept {
  id
  name
}
fragment Relation on Relation {
  subject {
    ...ConceptName
  }
  predicate
  object {
    ...ConceptName
  }
  outcome
  negated
  uncertain
  experiencer
  confidence
  subjectMention {
    start
    end
    type
  }
  objectMention {
    start
    end
    type
  }
  context {
    kind
    text
    start
    end
    outcome
    concept {
      ...ConceptName
    }
  }
}
fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment Evidence on Evidence {
  document {
    id
    date
  }
  relation {
    ...Relation
  }
  passages {
    text
    start
    end
  }
}`) as unknown as TypedDocumentString<EvidenceQuery, EvidenceQueryVariables>;
export const ConceptDocumentsDocument = new TypedDocumentString(`
    query ConceptDocuments($collection: String!, $concept: ID!, $after: String) {
  conceptDocuments(
    collection: $collection
    concept: $concept
    first: 10
    after: $after
  ) {
    totalCount
    nodes {
      id
      date
      text
      mentions {
        start
        end
        type
        concept {
          id
        }
      }
    }
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ConceptDocumentsQuery, ConceptDocumentsQueryVariables>;
export const CreateUploadDocument = new TypedDocumentString(`
    mutation CreateUpload($fileName: String!, $bytes: Int!) {
  createUpload(fileName: $fileName, bytes: $bytes) {
    id
    url
  }
}
    `) as unknown as TypedDocumentString<CreateUploadMutation, CreateUploadMutationVariables>;
export const UploadColumnsDocument = new TypedDocumentString(`
    query UploadColumns($uploadId: ID!, $options: FileOptions) {
  uploadColumns(uploadId: $uploadId, options: $options)
}
    `) as unknown as TypedDocumentString<UploadColumnsQuery, UploadColumnsQueryVariables>;
export const ImportUploadDocument = new TypedDocumentString(`
    mutation ImportUpload($collection: String!, $uploadId: ID!, $columns: ColumnsInput, $options: FileOptions) {
  importUpload(
    collection: $collection
    uploadId: $uploadId
    columns: $columns
    options: $options
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<ImportUploadMutation, ImportUploadMutationVariables>;
export const JobsDocument = new TypedDocumentString(`
    query Jobs($collection: String!, $after: String) {
  jobs(collection: $collection, first: 50, after: $after) {
    nodes {
      ...Job
    }
    pageInfo {
      ...PageInfo
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment Job on Job {
  id
  kind
  status
  total
  completed
  failed
  error
  createdAt
}`) as unknown as TypedDocumentString<JobsQuery, JobsQueryVariables>;
export const JobStatusDocument = new TypedDocumentString(`
    query JobStatus($id: ID!) {
  job(id: $id) {
    status
  }
}
    `) as unknown as TypedDocumentString<JobStatusQuery, JobStatusQueryVariables>;
export const JobFailuresDocument = new TypedDocumentString(`
    query JobFailures($id: ID!, $after: String) {
  job(id: $id) {
    failures(first: 10, after: $after) {
      nodes {
        documentId
        place
        reason
      }
      pageInfo {
        ...PageInfo
      }
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<JobFailuresQuery, JobFailuresQueryVariables>;