import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { AssociationModel, CollectionModel, ConceptModel, ConceptCountModel, ContextCountModel, DocumentModel, EvidenceModel, ImportedTerminologyModel, JobModel, MentionModel, RelationModel } from '../models.ts';
import type { Context } from '../context.ts';
export type Maybe<T> = T | null | undefined;
export type InputMaybe<T> = T | null | undefined;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: string; output: string; }
  JSON: { input: unknown; output: unknown; }
};

export type ApiKey = {
  readonly createdAt: Scalars['DateTime']['output'];
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly revokedAt?: Maybe<Scalars['DateTime']['output']>;
  readonly scopes: ReadonlyArray<Scope>;
};

export type ApiKeyPage = {
  readonly nodes: ReadonlyArray<ApiKey>;
  readonly pageInfo: PageInfo;
};

export type Association = {
  readonly authorCount: Scalars['Int']['output'];
  readonly category: Category;
  readonly contextCounts: ContextCountPage;
  readonly documentCount: Scalars['Int']['output'];
  readonly evidence: EvidencePage;
  readonly meanConfidence?: Maybe<Scalars['Float']['output']>;
  readonly negatedCount: Scalars['Int']['output'];
  readonly object: Concept;
  readonly outcomes: ReadonlyArray<OutcomeCount>;
  readonly predicate: Predicate;
  readonly subject: Concept;
  readonly uncertainCount: Scalars['Int']['output'];
};


export type AssociationContextCountsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  kind?: InputMaybe<ContextKind>;
};


export type AssociationEvidenceArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  stance?: Stance;
};

export type AssociationPage = {
  readonly nodes: ReadonlyArray<Association>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type Category =
  | 'ASSOCIATIVE'
  | 'CAUSAL'
  | 'FUNCTIONAL'
  | 'RISK_FACTOR'
  | 'STATISTICAL';

export type CategoryFigures = {
  readonly category: Category;
  readonly maxConfidence: Scalars['Float']['output'];
  readonly meanConfidence: Scalars['Float']['output'];
  readonly minConfidence: Scalars['Float']['output'];
  readonly relationCount: Scalars['Int']['output'];
};

export type Code = {
  readonly code: Scalars['String']['output'];
  readonly system: Scalars['String']['output'];
};

export type Collection = {
  readonly createdAt: Scalars['DateTime']['output'];
  readonly documentCount: Scalars['Int']['output'];
  readonly figures: CollectionFigures;
  readonly name: Scalars['String']['output'];
};

export type CollectionFigures = {
  readonly associationCount: Scalars['Int']['output'];
  readonly categories: ReadonlyArray<CategoryFigures>;
  readonly conceptCount: Scalars['Int']['output'];
  readonly density: Scalars['Float']['output'];
  readonly meanDegree: Scalars['Float']['output'];
  readonly negatedRelationCount: Scalars['Int']['output'];
  readonly relationCount: Scalars['Int']['output'];
  readonly ternaryRelationCount: Scalars['Int']['output'];
  readonly uncertainRelationCount: Scalars['Int']['output'];
};

export type CollectionPage = {
  readonly nodes: ReadonlyArray<Collection>;
  readonly pageInfo: PageInfo;
};

export type ColumnsInput = {
  readonly author?: InputMaybe<Scalars['String']['input']>;
  readonly date?: InputMaybe<Scalars['String']['input']>;
  readonly id?: InputMaybe<Scalars['String']['input']>;
  readonly source?: InputMaybe<Scalars['String']['input']>;
  readonly text?: InputMaybe<Scalars['String']['input']>;
  readonly title?: InputMaybe<Scalars['String']['input']>;
};

export type Concept = {
  readonly children: ConceptPage;
  readonly codes: ReadonlyArray<Code>;
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly parents: ReadonlyArray<Concept>;
  readonly synonyms: ReadonlyArray<Scalars['String']['output']>;
  readonly types: ReadonlyArray<MentionType>;
};


export type ConceptChildrenArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};

export type ConceptCandidate = {
  readonly concept: Concept;
  readonly score: Scalars['Float']['output'];
};

export type ConceptCount = {
  readonly concept: Concept;
  readonly documentCount: Scalars['Int']['output'];
};

export type ConceptCountPage = {
  readonly nodes: ReadonlyArray<ConceptCount>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type ConceptDocumentPage = {
  readonly nodes: ReadonlyArray<Document>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type ConceptPage = {
  readonly nodes: ReadonlyArray<Concept>;
  readonly pageInfo: PageInfo;
};

export type ContextCount = {
  readonly about: Concept;
  readonly concept?: Maybe<Concept>;
  readonly documentCount: Scalars['Int']['output'];
  readonly kind: ContextKind;
  readonly outcomes: ReadonlyArray<OutcomeCount>;
  readonly quantity?: Maybe<Quantity>;
};

export type ContextCountPage = {
  readonly nodes: ReadonlyArray<ContextCount>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type ContextFilter = {
  readonly about?: InputMaybe<Scalars['ID']['input']>;
  readonly concept?: InputMaybe<Scalars['ID']['input']>;
  readonly kind?: InputMaybe<ContextKind>;
  readonly outcome?: InputMaybe<Outcome>;
  readonly quantity?: InputMaybe<QuantityInput>;
};

export type ContextKind =
  | 'CONDITION'
  | 'CO_TREATMENT'
  | 'DOSE'
  | 'DURATION'
  | 'FREQUENCY'
  | 'PRIOR_TREATMENT'
  | 'SEVERITY'
  | 'SYMPTOM'
  | 'TIME'
  | 'TREATMENT';

export type ContextQualifier = {
  readonly appliesTo: RelationEnd;
  readonly concept?: Maybe<Concept>;
  readonly end: Scalars['Int']['output'];
  readonly kind: ContextKind;
  readonly outcome?: Maybe<Outcome>;
  readonly quantity?: Maybe<Quantity>;
  readonly start: Scalars['Int']['output'];
  readonly text: Scalars['String']['output'];
};

export type DateOrder =
  | 'DMY'
  | 'MDY';

export type DayUsage = {
  readonly characters: Scalars['Float']['output'];
  readonly day: Scalars['String']['output'];
  readonly documents: Scalars['Float']['output'];
  readonly exportBytes: Scalars['Float']['output'];
  readonly jobs: Scalars['Float']['output'];
};

export type Document = {
  readonly author?: Maybe<Scalars['String']['output']>;
  readonly date?: Maybe<Scalars['DateTime']['output']>;
  readonly failureReason?: Maybe<Scalars['String']['output']>;
  readonly id: Scalars['ID']['output'];
  readonly mentions: ReadonlyArray<Mention>;
  readonly metadata?: Maybe<Scalars['JSON']['output']>;
  readonly modelVersion?: Maybe<Scalars['String']['output']>;
  readonly relations: ReadonlyArray<Relation>;
  readonly source?: Maybe<Scalars['String']['output']>;
  readonly status: DocumentStatus;
  readonly submittedAt: Scalars['DateTime']['output'];
  readonly text: Scalars['String']['output'];
};

export type DocumentInput = {
  readonly author?: InputMaybe<Scalars['String']['input']>;
  readonly date?: InputMaybe<Scalars['DateTime']['input']>;
  readonly id: Scalars['ID']['input'];
  readonly metadata?: InputMaybe<Scalars['JSON']['input']>;
  readonly source?: InputMaybe<Scalars['String']['input']>;
  readonly text: Scalars['String']['input'];
};

export type DocumentPage = {
  readonly nodes: ReadonlyArray<Document>;
  readonly pageInfo: PageInfo;
};

export type DocumentStatus =
  | 'DONE'
  | 'FAILED'
  | 'QUEUED';

export type Evidence = {
  readonly document: Document;
  readonly passages: ReadonlyArray<Passage>;
  readonly relation: Relation;
};

export type EvidencePage = {
  readonly nodes: ReadonlyArray<Evidence>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type Experiencer =
  | 'OTHER'
  | 'SELF';

export type ExportFile = {
  readonly bytes: Scalars['Float']['output'];
  readonly expiresAt: Scalars['DateTime']['output'];
  readonly name: Scalars['String']['output'];
  readonly url: Scalars['String']['output'];
};

export type ExportFormat =
  | 'BRAT'
  | 'CSV'
  | 'FHIR'
  | 'HTML'
  | 'JSONL'
  | 'JSONLD'
  | 'KGX'
  | 'NEO4J'
  | 'NTRIPLES'
  | 'TURTLE'
  | 'WEB_ANNOTATION';

export type ExportOptions = {
  readonly baseIri?: InputMaybe<Scalars['String']['input']>;
  readonly excerpts?: InputMaybe<Scalars['Boolean']['input']>;
  readonly iris?: InputMaybe<IriStyle>;
};

export type Extraction = {
  readonly mentions: ReadonlyArray<Mention>;
  readonly modelVersion: Scalars['String']['output'];
  readonly rejectedRelations: ReadonlyArray<Relation>;
  readonly relations: ReadonlyArray<Relation>;
};

export type FileOptions = {
  readonly dateOrder?: InputMaybe<DateOrder>;
  readonly encoding?: InputMaybe<Scalars['String']['input']>;
  readonly metadata?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly sheet?: InputMaybe<Scalars['String']['input']>;
};

export type ImportedTerminology = {
  readonly conceptCount: Scalars['Int']['output'];
  readonly importedAt: Scalars['DateTime']['output'];
  readonly mergedCount: Scalars['Int']['output'];
  readonly name: Scalars['String']['output'];
  readonly pendingCount: Scalars['Int']['output'];
  readonly skippedAxiomCount: Scalars['Int']['output'];
  readonly termCount: Scalars['Int']['output'];
  readonly untypedCount: Scalars['Int']['output'];
  readonly version: Scalars['ID']['output'];
};

export type InlineFile = {
  readonly content: Scalars['String']['output'];
  readonly name: Scalars['String']['output'];
};

export type IriStyle =
  | 'BIO2RDF'
  | 'OBO';

export type Job = {
  readonly collection?: Maybe<Scalars['String']['output']>;
  readonly completed: Scalars['Int']['output'];
  readonly createdAt: Scalars['DateTime']['output'];
  readonly error?: Maybe<Scalars['String']['output']>;
  readonly failed: Scalars['Int']['output'];
  readonly failures: JobFailurePage;
  readonly files: ReadonlyArray<ExportFile>;
  readonly finishedAt?: Maybe<Scalars['DateTime']['output']>;
  readonly id: Scalars['ID']['output'];
  readonly kind: JobKind;
  readonly status: JobStatus;
  readonly total: Scalars['Int']['output'];
};


export type JobFailuresArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};

export type JobFailure = {
  readonly documentId?: Maybe<Scalars['ID']['output']>;
  readonly place?: Maybe<Scalars['String']['output']>;
  readonly reason: Scalars['String']['output'];
};

export type JobFailurePage = {
  readonly nodes: ReadonlyArray<JobFailure>;
  readonly pageInfo: PageInfo;
};

export type JobKind =
  | 'ALIGN'
  | 'DELETE_COLLECTION'
  | 'DELETE_DOCUMENT'
  | 'EXPORT'
  | 'EXTRACT'
  | 'IMPORT'
  | 'REEXTRACT'
  | 'SPARQL'
  | 'TERMINOLOGY';

export type JobPage = {
  readonly nodes: ReadonlyArray<Job>;
  readonly pageInfo: PageInfo;
};

export type JobStatus =
  | 'DONE'
  | 'QUEUED'
  | 'RUNNING';

export type Mapping = {
  readonly confidence: Scalars['Float']['output'];
  readonly objectId: Scalars['ID']['output'];
  readonly objectName?: Maybe<Scalars['String']['output']>;
  readonly reviewer?: Maybe<Scalars['String']['output']>;
  readonly status: MappingStatus;
  readonly subjectId: Scalars['ID']['output'];
  readonly subjectName?: Maybe<Scalars['String']['output']>;
};

export type MappingPage = {
  readonly nodes: ReadonlyArray<Mapping>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type MappingStatus =
  | 'ACCEPTED'
  | 'PENDING'
  | 'REJECTED';

export type Mention = {
  readonly alternatives: ReadonlyArray<ConceptCandidate>;
  readonly concept: Concept;
  readonly confidence: Scalars['Float']['output'];
  readonly end: Scalars['Int']['output'];
  readonly experiencer: Experiencer;
  readonly negated: Scalars['Boolean']['output'];
  readonly start: Scalars['Int']['output'];
  readonly text: Scalars['String']['output'];
  readonly type: MentionType;
  readonly uncertain: Scalars['Boolean']['output'];
};

export type MentionType =
  | 'CHEMICAL'
  | 'DISEASE'
  | 'FACTOR'
  | 'GENE'
  | 'SYMPTOM'
  | 'TEST'
  | 'TREATMENT';

export type Mutation = {
  readonly addTerm: TermEdit;
  readonly alignCollections: Job;
  readonly analyzeCollection: Job;
  readonly createApiKey: NewApiKey;
  readonly createTerminologyUpload: Upload;
  readonly createUpload: Upload;
  readonly deleteCollection: Job;
  readonly deleteDocument: Job;
  readonly exportCollection: Job;
  readonly exportMappings: Job;
  readonly exportModule: Job;
  readonly hideTerm: TermEdit;
  readonly importTerminology: Job;
  readonly importUpload: Job;
  readonly reextractCollection: Job;
  readonly relinkTerm: TermEdit;
  readonly removeTerminology: Job;
  readonly resetTerm: Scalars['Boolean']['output'];
  readonly retryDocuments: Job;
  readonly reviewMapping: Mapping;
  readonly revokeApiKey: ApiKey;
  readonly runSparql: Job;
  readonly submitDocuments: Job;
};


export type MutationAddTermArgs = {
  conceptId?: InputMaybe<Scalars['ID']['input']>;
  parentId?: InputMaybe<Scalars['ID']['input']>;
  text: Scalars['String']['input'];
  type?: InputMaybe<MentionType>;
};


export type MutationAlignCollectionsArgs = {
  collections: ReadonlyArray<Scalars['String']['input']>;
};


export type MutationAnalyzeCollectionArgs = {
  collection: Scalars['String']['input'];
};


export type MutationCreateApiKeyArgs = {
  name: Scalars['String']['input'];
  scopes: ReadonlyArray<Scope>;
};


export type MutationCreateTerminologyUploadArgs = {
  bytes: Scalars['Int']['input'];
};


export type MutationCreateUploadArgs = {
  bytes: Scalars['Int']['input'];
  fileName: Scalars['String']['input'];
};


export type MutationDeleteCollectionArgs = {
  collection: Scalars['String']['input'];
};


export type MutationDeleteDocumentArgs = {
  collection: Scalars['String']['input'];
  id: Scalars['ID']['input'];
};


export type MutationExportCollectionArgs = {
  collection: Scalars['String']['input'];
  documentId?: InputMaybe<Scalars['ID']['input']>;
  format: ExportFormat;
  options?: InputMaybe<ExportOptions>;
};


export type MutationExportMappingsArgs = {
  collections?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  source?: InputMaybe<Scalars['String']['input']>;
};


export type MutationExportModuleArgs = {
  collection?: InputMaybe<Scalars['String']['input']>;
  concepts: ReadonlyArray<Scalars['String']['input']>;
  source?: InputMaybe<Scalars['String']['input']>;
};


export type MutationHideTermArgs = {
  text: Scalars['String']['input'];
};


export type MutationImportTerminologyArgs = {
  encoding?: InputMaybe<Scalars['String']['input']>;
  files: ReadonlyArray<TerminologyFileInput>;
  language?: Scalars['String']['input'];
  name: Scalars['String']['input'];
  type?: InputMaybe<MentionType>;
};


export type MutationImportUploadArgs = {
  collection: Scalars['String']['input'];
  columns?: InputMaybe<ColumnsInput>;
  options?: InputMaybe<FileOptions>;
  uploadId: Scalars['ID']['input'];
};


export type MutationReextractCollectionArgs = {
  collection: Scalars['String']['input'];
};


export type MutationRelinkTermArgs = {
  conceptId: Scalars['ID']['input'];
  text: Scalars['String']['input'];
  type?: InputMaybe<MentionType>;
};


export type MutationRemoveTerminologyArgs = {
  name: Scalars['String']['input'];
};


export type MutationResetTermArgs = {
  text: Scalars['String']['input'];
};


export type MutationRetryDocumentsArgs = {
  collection: Scalars['String']['input'];
  ids?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
};


export type MutationReviewMappingArgs = {
  accept: Scalars['Boolean']['input'];
  objectId: Scalars['ID']['input'];
  subjectId: Scalars['ID']['input'];
};


export type MutationRevokeApiKeyArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRunSparqlArgs = {
  collections: ReadonlyArray<Scalars['String']['input']>;
  maxRows?: Scalars['Int']['input'];
  query: Scalars['String']['input'];
  seconds?: Scalars['Int']['input'];
};


export type MutationSubmitDocumentsArgs = {
  collection: Scalars['String']['input'];
  documents: ReadonlyArray<DocumentInput>;
};

export type NewApiKey = {
  readonly key: ApiKey;
  readonly secret: Scalars['String']['output'];
};

export type Outcome =
  | 'FAILED'
  | 'HELPED'
  | 'HELPED_PARTLY'
  | 'HELPED_TEMPORARILY';

export type OutcomeCount = {
  readonly documentCount: Scalars['Int']['output'];
  readonly outcome: Outcome;
};

export type PageInfo = {
  readonly endCursor?: Maybe<Scalars['String']['output']>;
  readonly hasNextPage: Scalars['Boolean']['output'];
};

export type Passage = {
  readonly end: Scalars['Int']['output'];
  readonly start: Scalars['Int']['output'];
  readonly text: Scalars['String']['output'];
};

export type Predicate =
  | 'AFFECTS'
  | 'ASSOCIATED_WITH'
  | 'CAUSES'
  | 'CAUSES_ON_STOPPING'
  | 'COMBINED_WITH'
  | 'FOLLOWED_BY'
  | 'HAS_SYMPTOM'
  | 'INTERACTS_WITH'
  | 'PREVENTS'
  | 'RISK_FACTOR_FOR'
  | 'SUGGESTS'
  | 'TREATS';

export type Quantity = {
  readonly maxValue?: Maybe<Scalars['Float']['output']>;
  readonly unit: Scalars['String']['output'];
  readonly value: Scalars['Float']['output'];
};

export type QuantityInput = {
  readonly maxValue?: InputMaybe<Scalars['Float']['input']>;
  readonly unit: Scalars['String']['input'];
  readonly value: Scalars['Float']['input'];
};

export type Query = {
  readonly apiKeys: ApiKeyPage;
  readonly associations: AssociationPage;
  readonly collection?: Maybe<Collection>;
  readonly collections: CollectionPage;
  readonly concept?: Maybe<Concept>;
  readonly conceptDocuments: ConceptDocumentPage;
  readonly concepts: ConceptPage;
  readonly contextCounts: ContextCountPage;
  readonly document?: Maybe<Document>;
  readonly documents: DocumentPage;
  readonly evidence: EvidencePage;
  readonly exportDocument: ReadonlyArray<InlineFile>;
  readonly extract: Extraction;
  readonly job?: Maybe<Job>;
  readonly jobs: JobPage;
  readonly mappings: MappingPage;
  readonly mentionedConcepts: ConceptCountPage;
  readonly neighbors: ConceptCountPage;
  readonly relatedTerms: RelatedTermPage;
  readonly sparql: SparqlResult;
  readonly sparqlExamples: ReadonlyArray<SparqlExample>;
  readonly termEdits: TermEditPage;
  readonly terminologies: ReadonlyArray<ImportedTerminology>;
  readonly uploadColumns: ReadonlyArray<Scalars['String']['output']>;
  readonly usage: Usage;
  readonly viewer: Viewer;
};


export type QueryApiKeysArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryAssociationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  filter?: InputMaybe<StatementFilter>;
  first?: Scalars['Int']['input'];
  minDocumentCount?: Scalars['Int']['input'];
  object?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Predicate>;
  subject?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryCollectionArgs = {
  name: Scalars['String']['input'];
};


export type QueryCollectionsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryConceptArgs = {
  collection?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
};


export type QueryConceptDocumentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  concept: Scalars['ID']['input'];
  first?: Scalars['Int']['input'];
  includeDescendants?: Scalars['Boolean']['input'];
};


export type QueryConceptsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  search: Scalars['String']['input'];
};


export type QueryContextCountsArgs = {
  about?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  filter?: InputMaybe<StatementFilter>;
  first?: Scalars['Int']['input'];
  kind?: InputMaybe<ContextKind>;
  object?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Predicate>;
  subject?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryDocumentArgs = {
  collection: Scalars['String']['input'];
  id: Scalars['ID']['input'];
};


export type QueryDocumentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  first?: Scalars['Int']['input'];
  status?: InputMaybe<DocumentStatus>;
};


export type QueryEvidenceArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  filter?: InputMaybe<StatementFilter>;
  first?: Scalars['Int']['input'];
  object?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Predicate>;
  stance?: Stance;
  subject?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryExportDocumentArgs = {
  collection: Scalars['String']['input'];
  format: ExportFormat;
  id: Scalars['ID']['input'];
  options?: InputMaybe<ExportOptions>;
};


export type QueryExtractArgs = {
  strategy?: InputMaybe<Strategy>;
  text: Scalars['String']['input'];
  threshold?: InputMaybe<Scalars['Float']['input']>;
};


export type QueryJobArgs = {
  id: Scalars['ID']['input'];
};


export type QueryJobsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryMappingsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collections?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  first?: Scalars['Int']['input'];
  source?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<MappingStatus>;
};


export type QueryMentionedConceptsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  first?: Scalars['Int']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<MentionType>;
};


export type QueryNeighborsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  concept: Scalars['ID']['input'];
  filter?: InputMaybe<StatementFilter>;
  first?: Scalars['Int']['input'];
};


export type QueryRelatedTermsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  collection: Scalars['String']['input'];
  first?: Scalars['Int']['input'];
  term: Scalars['String']['input'];
};


export type QuerySparqlArgs = {
  collections: ReadonlyArray<Scalars['String']['input']>;
  maxRows?: Scalars['Int']['input'];
  query: Scalars['String']['input'];
  seconds?: Scalars['Int']['input'];
};


export type QuerySparqlExamplesArgs = {
  condition?: InputMaybe<Scalars['String']['input']>;
};


export type QueryTermEditsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
};


export type QueryUploadColumnsArgs = {
  options?: InputMaybe<FileOptions>;
  uploadId: Scalars['ID']['input'];
};


export type QueryUsageArgs = {
  days?: Scalars['Int']['input'];
};

export type RelatedTerm = {
  readonly concept?: Maybe<Concept>;
  readonly similarity: Scalars['Float']['output'];
  readonly term: Scalars['String']['output'];
};

export type RelatedTermPage = {
  readonly nodes: ReadonlyArray<RelatedTerm>;
  readonly pageInfo: PageInfo;
};

export type Relation = {
  readonly category: Category;
  readonly confidence: Scalars['Float']['output'];
  readonly context: ReadonlyArray<ContextQualifier>;
  readonly experiencer: Experiencer;
  readonly negated: Scalars['Boolean']['output'];
  readonly object: Concept;
  readonly objectMention: Mention;
  readonly outcome?: Maybe<Outcome>;
  readonly predicate: Predicate;
  readonly subject: Concept;
  readonly subjectMention: Mention;
  readonly uncertain: Scalars['Boolean']['output'];
};

export type RelationEnd =
  | 'OBJECT'
  | 'SUBJECT';

export type Scope =
  | 'ADMIN'
  | 'CURATE'
  | 'READ'
  | 'WRITE';

export type SparqlExample = {
  readonly condition: Concept;
  readonly description: Scalars['String']['output'];
  readonly name: Scalars['String']['output'];
  readonly query: Scalars['String']['output'];
};

export type SparqlResult = {
  readonly boolean?: Maybe<Scalars['Boolean']['output']>;
  readonly rows: ReadonlyArray<Scalars['JSON']['output']>;
  readonly truncated: Scalars['Boolean']['output'];
  readonly variables: ReadonlyArray<Scalars['String']['output']>;
};

export type Stance =
  | 'ASSERTED'
  | 'NEGATED'
  | 'UNCERTAIN';

export type StatementFilter = {
  readonly author?: InputMaybe<Scalars['String']['input']>;
  readonly before?: InputMaybe<Scalars['DateTime']['input']>;
  readonly category?: InputMaybe<Category>;
  readonly concept?: InputMaybe<Scalars['ID']['input']>;
  readonly context?: InputMaybe<ReadonlyArray<ContextFilter>>;
  readonly experiencer?: InputMaybe<Experiencer>;
  readonly includeDescendants?: InputMaybe<Scalars['Boolean']['input']>;
  readonly minConfidence?: InputMaybe<Scalars['Float']['input']>;
  readonly outcome?: InputMaybe<Outcome>;
  readonly predicates?: InputMaybe<ReadonlyArray<Predicate>>;
  readonly since?: InputMaybe<Scalars['DateTime']['input']>;
  readonly source?: InputMaybe<Scalars['String']['input']>;
};

export type Strategy =
  | 'ADAPTIVE'
  | 'DICTIONARY'
  | 'NEURAL'
  | 'UNION';

export type TermEdit = {
  readonly concept?: Maybe<Concept>;
  readonly isEverydayWord: Scalars['Boolean']['output'];
  readonly isHidden: Scalars['Boolean']['output'];
  readonly text: Scalars['String']['output'];
  readonly type?: Maybe<MentionType>;
};

export type TermEditPage = {
  readonly nodes: ReadonlyArray<TermEdit>;
  readonly pageInfo: PageInfo;
};

export type TerminologyFileInput = {
  readonly name: Scalars['String']['input'];
  readonly uploadId: Scalars['ID']['input'];
};

export type Upload = {
  readonly expiresAt: Scalars['DateTime']['output'];
  readonly id: Scalars['ID']['output'];
  readonly url: Scalars['String']['output'];
};

export type Usage = {
  readonly characterQuota?: Maybe<Scalars['Float']['output']>;
  readonly days: ReadonlyArray<DayUsage>;
  readonly exportByteQuota?: Maybe<Scalars['Float']['output']>;
  readonly jobQuota?: Maybe<Scalars['Float']['output']>;
};

export type Viewer = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly scopes: ReadonlyArray<Scope>;
  readonly tenant: Scalars['String']['output'];
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  ApiKey: ResolverTypeWrapper<ApiKey>;
  ApiKeyPage: ResolverTypeWrapper<ApiKeyPage>;
  Association: ResolverTypeWrapper<AssociationModel>;
  AssociationPage: ResolverTypeWrapper<Omit<AssociationPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Association']> }>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Category: Category;
  CategoryFigures: ResolverTypeWrapper<CategoryFigures>;
  Code: ResolverTypeWrapper<Code>;
  Collection: ResolverTypeWrapper<CollectionModel>;
  CollectionFigures: ResolverTypeWrapper<CollectionFigures>;
  CollectionPage: ResolverTypeWrapper<Omit<CollectionPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Collection']> }>;
  ColumnsInput: ColumnsInput;
  Concept: ResolverTypeWrapper<ConceptModel>;
  ConceptCandidate: ResolverTypeWrapper<Omit<ConceptCandidate, 'concept'> & { concept: ResolversTypes['Concept'] }>;
  ConceptCount: ResolverTypeWrapper<ConceptCountModel>;
  ConceptCountPage: ResolverTypeWrapper<Omit<ConceptCountPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['ConceptCount']> }>;
  ConceptDocumentPage: ResolverTypeWrapper<Omit<ConceptDocumentPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Document']> }>;
  ConceptPage: ResolverTypeWrapper<Omit<ConceptPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Concept']> }>;
  ContextCount: ResolverTypeWrapper<ContextCountModel>;
  ContextCountPage: ResolverTypeWrapper<Omit<ContextCountPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['ContextCount']> }>;
  ContextFilter: ContextFilter;
  ContextKind: ContextKind;
  ContextQualifier: ResolverTypeWrapper<Omit<ContextQualifier, 'concept'> & { concept?: Maybe<ResolversTypes['Concept']> }>;
  DateOrder: DateOrder;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  DayUsage: ResolverTypeWrapper<DayUsage>;
  Document: ResolverTypeWrapper<DocumentModel>;
  DocumentInput: DocumentInput;
  DocumentPage: ResolverTypeWrapper<Omit<DocumentPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Document']> }>;
  DocumentStatus: DocumentStatus;
  Evidence: ResolverTypeWrapper<EvidenceModel>;
  EvidencePage: ResolverTypeWrapper<Omit<EvidencePage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Evidence']> }>;
  Experiencer: Experiencer;
  ExportFile: ResolverTypeWrapper<ExportFile>;
  ExportFormat: ExportFormat;
  ExportOptions: ExportOptions;
  Extraction: ResolverTypeWrapper<Omit<Extraction, 'mentions' | 'rejectedRelations' | 'relations'> & { mentions: ReadonlyArray<ResolversTypes['Mention']>, rejectedRelations: ReadonlyArray<ResolversTypes['Relation']>, relations: ReadonlyArray<ResolversTypes['Relation']> }>;
  FileOptions: FileOptions;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  ImportedTerminology: ResolverTypeWrapper<ImportedTerminologyModel>;
  InlineFile: ResolverTypeWrapper<InlineFile>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  IriStyle: IriStyle;
  JSON: ResolverTypeWrapper<Scalars['JSON']['output']>;
  Job: ResolverTypeWrapper<JobModel>;
  JobFailure: ResolverTypeWrapper<JobFailure>;
  JobFailurePage: ResolverTypeWrapper<JobFailurePage>;
  JobKind: JobKind;
  JobPage: ResolverTypeWrapper<Omit<JobPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['Job']> }>;
  JobStatus: JobStatus;
  Mapping: ResolverTypeWrapper<Mapping>;
  MappingPage: ResolverTypeWrapper<MappingPage>;
  MappingStatus: MappingStatus;
  Mention: ResolverTypeWrapper<MentionModel>;
  MentionType: MentionType;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  NewApiKey: ResolverTypeWrapper<NewApiKey>;
  Outcome: Outcome;
  OutcomeCount: ResolverTypeWrapper<OutcomeCount>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Passage: ResolverTypeWrapper<Passage>;
  Predicate: Predicate;
  Quantity: ResolverTypeWrapper<Quantity>;
  QuantityInput: QuantityInput;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  RelatedTerm: ResolverTypeWrapper<Omit<RelatedTerm, 'concept'> & { concept?: Maybe<ResolversTypes['Concept']> }>;
  RelatedTermPage: ResolverTypeWrapper<Omit<RelatedTermPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['RelatedTerm']> }>;
  Relation: ResolverTypeWrapper<RelationModel>;
  RelationEnd: RelationEnd;
  Scope: Scope;
  SparqlExample: ResolverTypeWrapper<Omit<SparqlExample, 'condition'> & { condition: ResolversTypes['Concept'] }>;
  SparqlResult: ResolverTypeWrapper<SparqlResult>;
  Stance: Stance;
  StatementFilter: StatementFilter;
  Strategy: Strategy;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  TermEdit: ResolverTypeWrapper<Omit<TermEdit, 'concept'> & { concept?: Maybe<ResolversTypes['Concept']> }>;
  TermEditPage: ResolverTypeWrapper<Omit<TermEditPage, 'nodes'> & { nodes: ReadonlyArray<ResolversTypes['TermEdit']> }>;
  TerminologyFileInput: TerminologyFileInput;
  Upload: ResolverTypeWrapper<Upload>;
  Usage: ResolverTypeWrapper<Usage>;
  Viewer: ResolverTypeWrapper<Viewer>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  ApiKey: ApiKey;
  ApiKeyPage: ApiKeyPage;
  Association: AssociationModel;
  AssociationPage: Omit<AssociationPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Association']> };
  Boolean: Scalars['Boolean']['output'];
  CategoryFigures: CategoryFigures;
  Code: Code;
  Collection: CollectionModel;
  CollectionFigures: CollectionFigures;
  CollectionPage: Omit<CollectionPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Collection']> };
  ColumnsInput: ColumnsInput;
  Concept: ConceptModel;
  ConceptCandidate: Omit<ConceptCandidate, 'concept'> & { concept: ResolversParentTypes['Concept'] };
  ConceptCount: ConceptCountModel;
  ConceptCountPage: Omit<ConceptCountPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['ConceptCount']> };
  ConceptDocumentPage: Omit<ConceptDocumentPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Document']> };
  ConceptPage: Omit<ConceptPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Concept']> };
  ContextCount: ContextCountModel;
  ContextCountPage: Omit<ContextCountPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['ContextCount']> };
  ContextFilter: ContextFilter;
  ContextQualifier: Omit<ContextQualifier, 'concept'> & { concept?: Maybe<ResolversParentTypes['Concept']> };
  DateTime: Scalars['DateTime']['output'];
  DayUsage: DayUsage;
  Document: DocumentModel;
  DocumentInput: DocumentInput;
  DocumentPage: Omit<DocumentPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Document']> };
  Evidence: EvidenceModel;
  EvidencePage: Omit<EvidencePage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Evidence']> };
  ExportFile: ExportFile;
  ExportOptions: ExportOptions;
  Extraction: Omit<Extraction, 'mentions' | 'rejectedRelations' | 'relations'> & { mentions: ReadonlyArray<ResolversParentTypes['Mention']>, rejectedRelations: ReadonlyArray<ResolversParentTypes['Relation']>, relations: ReadonlyArray<ResolversParentTypes['Relation']> };
  FileOptions: FileOptions;
  Float: Scalars['Float']['output'];
  ID: Scalars['ID']['output'];
  ImportedTerminology: ImportedTerminologyModel;
  InlineFile: InlineFile;
  Int: Scalars['Int']['output'];
  JSON: Scalars['JSON']['output'];
  Job: JobModel;
  JobFailure: JobFailure;
  JobFailurePage: JobFailurePage;
  JobPage: Omit<JobPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['Job']> };
  Mapping: Mapping;
  MappingPage: MappingPage;
  Mention: MentionModel;
  Mutation: Record<PropertyKey, never>;
  NewApiKey: NewApiKey;
  OutcomeCount: OutcomeCount;
  PageInfo: PageInfo;
  Passage: Passage;
  Quantity: Quantity;
  QuantityInput: QuantityInput;
  Query: Record<PropertyKey, never>;
  RelatedTerm: Omit<RelatedTerm, 'concept'> & { concept?: Maybe<ResolversParentTypes['Concept']> };
  RelatedTermPage: Omit<RelatedTermPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['RelatedTerm']> };
  Relation: RelationModel;
  SparqlExample: Omit<SparqlExample, 'condition'> & { condition: ResolversParentTypes['Concept'] };
  SparqlResult: SparqlResult;
  StatementFilter: StatementFilter;
  String: Scalars['String']['output'];
  TermEdit: Omit<TermEdit, 'concept'> & { concept?: Maybe<ResolversParentTypes['Concept']> };
  TermEditPage: Omit<TermEditPage, 'nodes'> & { nodes: ReadonlyArray<ResolversParentTypes['TermEdit']> };
  TerminologyFileInput: TerminologyFileInput;
  Upload: Upload;
  Usage: Usage;
  Viewer: Viewer;
};

export type RequiresDirectiveArgs = {
  anyOf: ReadonlyArray<Scope>;
};

export type RequiresDirectiveResolver<Result, Parent, ContextType = Context, Args = RequiresDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type ApiKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiKey'] = ResolversParentTypes['ApiKey']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  revokedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  scopes?: Resolver<ReadonlyArray<ResolversTypes['Scope']>, ParentType, ContextType>;
};

export type ApiKeyPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiKeyPage'] = ResolversParentTypes['ApiKeyPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['ApiKey']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type AssociationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Association'] = ResolversParentTypes['Association']> = {
  authorCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  category?: Resolver<ResolversTypes['Category'], ParentType, ContextType>;
  contextCounts?: Resolver<ResolversTypes['ContextCountPage'], ParentType, ContextType, RequireFields<AssociationContextCountsArgs, 'first'>>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  evidence?: Resolver<ResolversTypes['EvidencePage'], ParentType, ContextType, RequireFields<AssociationEvidenceArgs, 'first' | 'stance'>>;
  meanConfidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  negatedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  outcomes?: Resolver<ReadonlyArray<ResolversTypes['OutcomeCount']>, ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  uncertainCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AssociationPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssociationPage'] = ResolversParentTypes['AssociationPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Association']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CategoryFiguresResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CategoryFigures'] = ResolversParentTypes['CategoryFigures']> = {
  category?: Resolver<ResolversTypes['Category'], ParentType, ContextType>;
  maxConfidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  meanConfidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  minConfidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  relationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Code'] = ResolversParentTypes['Code']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  system?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type CollectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Collection'] = ResolversParentTypes['Collection']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  figures?: Resolver<ResolversTypes['CollectionFigures'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type CollectionFiguresResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CollectionFigures'] = ResolversParentTypes['CollectionFigures']> = {
  associationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  categories?: Resolver<ReadonlyArray<ResolversTypes['CategoryFigures']>, ParentType, ContextType>;
  conceptCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  density?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  meanDegree?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  negatedRelationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  relationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  ternaryRelationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  uncertainRelationCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CollectionPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CollectionPage'] = ResolversParentTypes['CollectionPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Collection']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type ConceptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Concept'] = ResolversParentTypes['Concept']> = {
  children?: Resolver<ResolversTypes['ConceptPage'], ParentType, ContextType, RequireFields<ConceptChildrenArgs, 'first'>>;
  codes?: Resolver<ReadonlyArray<ResolversTypes['Code']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  parents?: Resolver<ReadonlyArray<ResolversTypes['Concept']>, ParentType, ContextType>;
  synonyms?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  types?: Resolver<ReadonlyArray<ResolversTypes['MentionType']>, ParentType, ContextType>;
};

export type ConceptCandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConceptCandidate'] = ResolversParentTypes['ConceptCandidate']> = {
  concept?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ConceptCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConceptCount'] = ResolversParentTypes['ConceptCount']> = {
  concept?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ConceptCountPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConceptCountPage'] = ResolversParentTypes['ConceptCountPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['ConceptCount']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ConceptDocumentPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConceptDocumentPage'] = ResolversParentTypes['ConceptDocumentPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Document']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ConceptPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ConceptPage'] = ResolversParentTypes['ConceptPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Concept']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type ContextCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContextCount'] = ResolversParentTypes['ContextCount']> = {
  about?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  concept?: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ContextKind'], ParentType, ContextType>;
  outcomes?: Resolver<ReadonlyArray<ResolversTypes['OutcomeCount']>, ParentType, ContextType>;
  quantity?: Resolver<Maybe<ResolversTypes['Quantity']>, ParentType, ContextType>;
};

export type ContextCountPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContextCountPage'] = ResolversParentTypes['ContextCountPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['ContextCount']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ContextQualifierResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ContextQualifier'] = ResolversParentTypes['ContextQualifier']> = {
  appliesTo?: Resolver<ResolversTypes['RelationEnd'], ParentType, ContextType>;
  concept?: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ContextKind'], ParentType, ContextType>;
  outcome?: Resolver<Maybe<ResolversTypes['Outcome']>, ParentType, ContextType>;
  quantity?: Resolver<Maybe<ResolversTypes['Quantity']>, ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DayUsageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DayUsage'] = ResolversParentTypes['DayUsage']> = {
  characters?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  day?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  documents?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  exportBytes?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  jobs?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type DocumentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Document'] = ResolversParentTypes['Document']> = {
  author?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  date?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  failureReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  mentions?: Resolver<ReadonlyArray<ResolversTypes['Mention']>, ParentType, ContextType>;
  metadata?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  modelVersion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  relations?: Resolver<ReadonlyArray<ResolversTypes['Relation']>, ParentType, ContextType>;
  source?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['DocumentStatus'], ParentType, ContextType>;
  submittedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type DocumentPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DocumentPage'] = ResolversParentTypes['DocumentPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Document']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type EvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Evidence'] = ResolversParentTypes['Evidence']> = {
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  passages?: Resolver<ReadonlyArray<ResolversTypes['Passage']>, ParentType, ContextType>;
  relation?: Resolver<ResolversTypes['Relation'], ParentType, ContextType>;
};

export type EvidencePageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EvidencePage'] = ResolversParentTypes['EvidencePage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Evidence']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ExportFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExportFile'] = ResolversParentTypes['ExportFile']> = {
  bytes?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ExtractionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Extraction'] = ResolversParentTypes['Extraction']> = {
  mentions?: Resolver<ReadonlyArray<ResolversTypes['Mention']>, ParentType, ContextType>;
  modelVersion?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rejectedRelations?: Resolver<ReadonlyArray<ResolversTypes['Relation']>, ParentType, ContextType>;
  relations?: Resolver<ReadonlyArray<ResolversTypes['Relation']>, ParentType, ContextType>;
};

export type ImportedTerminologyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportedTerminology'] = ResolversParentTypes['ImportedTerminology']> = {
  conceptCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  importedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  mergedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pendingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  skippedAxiomCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  termCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  untypedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type InlineFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InlineFile'] = ResolversParentTypes['InlineFile']> = {
  content?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export interface JsonScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['JSON'], any> {
  name: 'JSON';
}

export type JobResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = {
  collection?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  completed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  failed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failures?: Resolver<ResolversTypes['JobFailurePage'], ParentType, ContextType, RequireFields<JobFailuresArgs, 'first'>>;
  files?: Resolver<ReadonlyArray<ResolversTypes['ExportFile']>, ParentType, ContextType>;
  finishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['JobKind'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['JobStatus'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type JobFailureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobFailure'] = ResolversParentTypes['JobFailure']> = {
  documentId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  place?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type JobFailurePageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobFailurePage'] = ResolversParentTypes['JobFailurePage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['JobFailure']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type JobPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JobPage'] = ResolversParentTypes['JobPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Job']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type MappingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mapping'] = ResolversParentTypes['Mapping']> = {
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  objectId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  objectName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reviewer?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MappingStatus'], ParentType, ContextType>;
  subjectId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  subjectName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type MappingPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MappingPage'] = ResolversParentTypes['MappingPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Mapping']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MentionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mention'] = ResolversParentTypes['Mention']> = {
  alternatives?: Resolver<ReadonlyArray<ResolversTypes['ConceptCandidate']>, ParentType, ContextType>;
  concept?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  experiencer?: Resolver<ResolversTypes['Experiencer'], ParentType, ContextType>;
  negated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['MentionType'], ParentType, ContextType>;
  uncertain?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  addTerm?: Resolver<ResolversTypes['TermEdit'], ParentType, ContextType, RequireFields<MutationAddTermArgs, 'text'>>;
  alignCollections?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationAlignCollectionsArgs, 'collections'>>;
  analyzeCollection?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationAnalyzeCollectionArgs, 'collection'>>;
  createApiKey?: Resolver<ResolversTypes['NewApiKey'], ParentType, ContextType, RequireFields<MutationCreateApiKeyArgs, 'name' | 'scopes'>>;
  createTerminologyUpload?: Resolver<ResolversTypes['Upload'], ParentType, ContextType, RequireFields<MutationCreateTerminologyUploadArgs, 'bytes'>>;
  createUpload?: Resolver<ResolversTypes['Upload'], ParentType, ContextType, RequireFields<MutationCreateUploadArgs, 'bytes' | 'fileName'>>;
  deleteCollection?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationDeleteCollectionArgs, 'collection'>>;
  deleteDocument?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationDeleteDocumentArgs, 'collection' | 'id'>>;
  exportCollection?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationExportCollectionArgs, 'collection' | 'format'>>;
  exportMappings?: Resolver<ResolversTypes['Job'], ParentType, ContextType, Partial<MutationExportMappingsArgs>>;
  exportModule?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationExportModuleArgs, 'concepts'>>;
  hideTerm?: Resolver<ResolversTypes['TermEdit'], ParentType, ContextType, RequireFields<MutationHideTermArgs, 'text'>>;
  importTerminology?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationImportTerminologyArgs, 'files' | 'language' | 'name'>>;
  importUpload?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationImportUploadArgs, 'collection' | 'uploadId'>>;
  reextractCollection?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationReextractCollectionArgs, 'collection'>>;
  relinkTerm?: Resolver<ResolversTypes['TermEdit'], ParentType, ContextType, RequireFields<MutationRelinkTermArgs, 'conceptId' | 'text'>>;
  removeTerminology?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationRemoveTerminologyArgs, 'name'>>;
  resetTerm?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationResetTermArgs, 'text'>>;
  retryDocuments?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationRetryDocumentsArgs, 'collection'>>;
  reviewMapping?: Resolver<ResolversTypes['Mapping'], ParentType, ContextType, RequireFields<MutationReviewMappingArgs, 'accept' | 'objectId' | 'subjectId'>>;
  revokeApiKey?: Resolver<ResolversTypes['ApiKey'], ParentType, ContextType, RequireFields<MutationRevokeApiKeyArgs, 'id'>>;
  runSparql?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationRunSparqlArgs, 'collections' | 'maxRows' | 'query' | 'seconds'>>;
  submitDocuments?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationSubmitDocumentsArgs, 'collection' | 'documents'>>;
};

export type NewApiKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewApiKey'] = ResolversParentTypes['NewApiKey']> = {
  key?: Resolver<ResolversTypes['ApiKey'], ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type OutcomeCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OutcomeCount'] = ResolversParentTypes['OutcomeCount']> = {
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PassageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Passage'] = ResolversParentTypes['Passage']> = {
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type QuantityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Quantity'] = ResolversParentTypes['Quantity']> = {
  maxValue?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  unit?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  apiKeys?: Resolver<ResolversTypes['ApiKeyPage'], ParentType, ContextType, RequireFields<QueryApiKeysArgs, 'first'>>;
  associations?: Resolver<ResolversTypes['AssociationPage'], ParentType, ContextType, RequireFields<QueryAssociationsArgs, 'collection' | 'first' | 'minDocumentCount'>>;
  collection?: Resolver<Maybe<ResolversTypes['Collection']>, ParentType, ContextType, RequireFields<QueryCollectionArgs, 'name'>>;
  collections?: Resolver<ResolversTypes['CollectionPage'], ParentType, ContextType, RequireFields<QueryCollectionsArgs, 'first'>>;
  concept?: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType, RequireFields<QueryConceptArgs, 'id'>>;
  conceptDocuments?: Resolver<ResolversTypes['ConceptDocumentPage'], ParentType, ContextType, RequireFields<QueryConceptDocumentsArgs, 'collection' | 'concept' | 'first' | 'includeDescendants'>>;
  concepts?: Resolver<ResolversTypes['ConceptPage'], ParentType, ContextType, RequireFields<QueryConceptsArgs, 'first' | 'search'>>;
  contextCounts?: Resolver<ResolversTypes['ContextCountPage'], ParentType, ContextType, RequireFields<QueryContextCountsArgs, 'collection' | 'first'>>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType, RequireFields<QueryDocumentArgs, 'collection' | 'id'>>;
  documents?: Resolver<ResolversTypes['DocumentPage'], ParentType, ContextType, RequireFields<QueryDocumentsArgs, 'collection' | 'first'>>;
  evidence?: Resolver<ResolversTypes['EvidencePage'], ParentType, ContextType, RequireFields<QueryEvidenceArgs, 'collection' | 'first' | 'stance'>>;
  exportDocument?: Resolver<ReadonlyArray<ResolversTypes['InlineFile']>, ParentType, ContextType, RequireFields<QueryExportDocumentArgs, 'collection' | 'format' | 'id'>>;
  extract?: Resolver<ResolversTypes['Extraction'], ParentType, ContextType, RequireFields<QueryExtractArgs, 'text'>>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<QueryJobArgs, 'id'>>;
  jobs?: Resolver<ResolversTypes['JobPage'], ParentType, ContextType, RequireFields<QueryJobsArgs, 'first'>>;
  mappings?: Resolver<ResolversTypes['MappingPage'], ParentType, ContextType, RequireFields<QueryMappingsArgs, 'first'>>;
  mentionedConcepts?: Resolver<ResolversTypes['ConceptCountPage'], ParentType, ContextType, RequireFields<QueryMentionedConceptsArgs, 'collection' | 'first'>>;
  neighbors?: Resolver<ResolversTypes['ConceptCountPage'], ParentType, ContextType, RequireFields<QueryNeighborsArgs, 'collection' | 'concept' | 'first'>>;
  relatedTerms?: Resolver<ResolversTypes['RelatedTermPage'], ParentType, ContextType, RequireFields<QueryRelatedTermsArgs, 'collection' | 'first' | 'term'>>;
  sparql?: Resolver<ResolversTypes['SparqlResult'], ParentType, ContextType, RequireFields<QuerySparqlArgs, 'collections' | 'maxRows' | 'query' | 'seconds'>>;
  sparqlExamples?: Resolver<ReadonlyArray<ResolversTypes['SparqlExample']>, ParentType, ContextType, Partial<QuerySparqlExamplesArgs>>;
  termEdits?: Resolver<ResolversTypes['TermEditPage'], ParentType, ContextType, RequireFields<QueryTermEditsArgs, 'first'>>;
  terminologies?: Resolver<ReadonlyArray<ResolversTypes['ImportedTerminology']>, ParentType, ContextType>;
  uploadColumns?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType, RequireFields<QueryUploadColumnsArgs, 'uploadId'>>;
  usage?: Resolver<ResolversTypes['Usage'], ParentType, ContextType, RequireFields<QueryUsageArgs, 'days'>>;
  viewer?: Resolver<ResolversTypes['Viewer'], ParentType, ContextType>;
};

export type RelatedTermResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RelatedTerm'] = ResolversParentTypes['RelatedTerm']> = {
  concept?: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  term?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RelatedTermPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RelatedTermPage'] = ResolversParentTypes['RelatedTermPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['RelatedTerm']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type RelationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Relation'] = ResolversParentTypes['Relation']> = {
  category?: Resolver<ResolversTypes['Category'], ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  context?: Resolver<ReadonlyArray<ResolversTypes['ContextQualifier']>, ParentType, ContextType>;
  experiencer?: Resolver<ResolversTypes['Experiencer'], ParentType, ContextType>;
  negated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  objectMention?: Resolver<ResolversTypes['Mention'], ParentType, ContextType>;
  outcome?: Resolver<Maybe<ResolversTypes['Outcome']>, ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  subjectMention?: Resolver<ResolversTypes['Mention'], ParentType, ContextType>;
  uncertain?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type SparqlExampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SparqlExample'] = ResolversParentTypes['SparqlExample']> = {
  condition?: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  query?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SparqlResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SparqlResult'] = ResolversParentTypes['SparqlResult']> = {
  boolean?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  rows?: Resolver<ReadonlyArray<ResolversTypes['JSON']>, ParentType, ContextType>;
  truncated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  variables?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type TermEditResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TermEdit'] = ResolversParentTypes['TermEdit']> = {
  concept?: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  isEverydayWord?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isHidden?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  type?: Resolver<Maybe<ResolversTypes['MentionType']>, ParentType, ContextType>;
};

export type TermEditPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TermEditPage'] = ResolversParentTypes['TermEditPage']> = {
  nodes?: Resolver<ReadonlyArray<ResolversTypes['TermEdit']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type UploadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Upload'] = ResolversParentTypes['Upload']> = {
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type UsageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Usage'] = ResolversParentTypes['Usage']> = {
  characterQuota?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  days?: Resolver<ReadonlyArray<ResolversTypes['DayUsage']>, ParentType, ContextType>;
  exportByteQuota?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  jobQuota?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type ViewerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Viewer'] = ResolversParentTypes['Viewer']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  scopes?: Resolver<ReadonlyArray<ResolversTypes['Scope']>, ParentType, ContextType>;
  tenant?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  ApiKey?: ApiKeyResolvers<ContextType>;
  ApiKeyPage?: ApiKeyPageResolvers<ContextType>;
  Association?: AssociationResolvers<ContextType>;
  AssociationPage?: AssociationPageResolvers<ContextType>;
  CategoryFigures?: CategoryFiguresResolvers<ContextType>;
  Code?: CodeResolvers<ContextType>;
  Collection?: CollectionResolvers<ContextType>;
  CollectionFigures?: CollectionFiguresResolvers<ContextType>;
  CollectionPage?: CollectionPageResolvers<ContextType>;
  Concept?: ConceptResolvers<ContextType>;
  ConceptCandidate?: ConceptCandidateResolvers<ContextType>;
  ConceptCount?: ConceptCountResolvers<ContextType>;
  ConceptCountPage?: ConceptCountPageResolvers<ContextType>;
  ConceptDocumentPage?: ConceptDocumentPageResolvers<ContextType>;
  ConceptPage?: ConceptPageResolvers<ContextType>;
  ContextCount?: ContextCountResolvers<ContextType>;
  ContextCountPage?: ContextCountPageResolvers<ContextType>;
  ContextQualifier?: ContextQualifierResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  DayUsage?: DayUsageResolvers<ContextType>;
  Document?: DocumentResolvers<ContextType>;
  DocumentPage?: DocumentPageResolvers<ContextType>;
  Evidence?: EvidenceResolvers<ContextType>;
  EvidencePage?: EvidencePageResolvers<ContextType>;
  ExportFile?: ExportFileResolvers<ContextType>;
  Extraction?: ExtractionResolvers<ContextType>;
  ImportedTerminology?: ImportedTerminologyResolvers<ContextType>;
  InlineFile?: InlineFileResolvers<ContextType>;
  JSON?: GraphQLScalarType;
  Job?: JobResolvers<ContextType>;
  JobFailure?: JobFailureResolvers<ContextType>;
  JobFailurePage?: JobFailurePageResolvers<ContextType>;
  JobPage?: JobPageResolvers<ContextType>;
  Mapping?: MappingResolvers<ContextType>;
  MappingPage?: MappingPageResolvers<ContextType>;
  Mention?: MentionResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  NewApiKey?: NewApiKeyResolvers<ContextType>;
  OutcomeCount?: OutcomeCountResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Passage?: PassageResolvers<ContextType>;
  Quantity?: QuantityResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  RelatedTerm?: RelatedTermResolvers<ContextType>;
  RelatedTermPage?: RelatedTermPageResolvers<ContextType>;
  Relation?: RelationResolvers<ContextType>;
  SparqlExample?: SparqlExampleResolvers<ContextType>;
  SparqlResult?: SparqlResultResolvers<ContextType>;
  TermEdit?: TermEditResolvers<ContextType>;
  TermEditPage?: TermEditPageResolvers<ContextType>;
  Upload?: UploadResolvers<ContextType>;
  Usage?: UsageResolvers<ContextType>;
  Viewer?: ViewerResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = Context> = {
  requires?: RequiresDirectiveResolver<any, any, ContextType>;
};
