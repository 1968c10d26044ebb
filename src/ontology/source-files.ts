import { AnamnesisError } from '../domain/errors.ts';

/** What a file of a terminology holds, as its name says. The first that fits counts. */
const NAME_PATTERNS = {
  zip: /\.zip$/,
  'rf2-concepts': /^x?sct2_concept_.*snapshot.*\.txt$/,
  'rf2-descriptions': /^x?sct2_(description|textdefinition)_.*snapshot.*\.txt$/,
  'rf2-relationships': /^x?sct2_relationship_.*snapshot.*\.txt$/,
  'rf2-values': /^x?sct2_relationshipconcretevalues_.*snapshot.*\.txt$/,
  mrconso: /^mrconso\.rrf$/,
  mrsty: /^mrsty\.rrf$/,
  mrdef: /^mrdef\.rrf$/,
  mrrel: /^mrrel\.rrf$/,
  obo: /\.obo$/,
  obographs: /\.json$/,
  rdf: /\.(owl|rdf|xml|skos|ttl|nt|n3)$/,
  delimited: /\.(csv|tsv)$/,
  xlsx: /\.xlsx$/,
} as const;

export type FileKind = keyof typeof NAME_PATTERNS;

export const MAX_FILE_BYTES = 2_000_000_000;
export const MAX_FILES = 20;

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1)!;

export function kindOfFile(path: string): FileKind | undefined {
  const name = baseName(path).toLowerCase().replace(/\.gz$/, '');
  if (name.startsWith('.')) return undefined;
  return (Object.keys(NAME_PATTERNS) as FileKind[]).find((kind) => NAME_PATTERNS[kind].test(name));
}

const isOfRelease = (kind: FileKind) => /^(rf2-|mr)/.test(kind);

/** The files to read among those of a folder or an archive. A release's other files, such as its notes, are passed over. */
export function usefulFiles<File extends { readonly name: string }>(files: readonly File[]) {
  const known = files.flatMap((file) => {
    const kind = kindOfFile(file.name);
    return kind ? [{ ...file, kind }] : [];
  });
  const release = known.filter(({ kind }) => isOfRelease(kind));
  return release.length > 0 ? release : known;
}

export const unknownFormat = (): AnamnesisError =>
  new AnamnesisError(
    'BAD_USER_INPUT',
    'Expected a file that ends in .obo, .owl, .rdf, .ttl, .nt, .json, .csv, .tsv or .xlsx, the Snapshot files of an RF2 release, or MRCONSO.RRF with MRSTY.RRF. Any may be gzipped or in a .zip.',
  );
