export const FILE_FORMATS = ['text', 'jsonl', 'json', 'csv', 'tsv', 'xlsx'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const ROLES = ['id', 'text', 'title', 'date', 'author', 'source'] as const;
export type Role = (typeof ROLES)[number];

/** The column for each role, in any letter case. Left out, the role's own name is looked for; `false` reads none. */
export type Columns = { readonly [role in Role]?: string | false };

export interface ReadOptions {
  /** By default, what the file's name says. */
  readonly format?: FileFormat;
  readonly columns?: Columns;
  /** Columns to keep as metadata. No other column is read. */
  readonly metadata?: readonly string[];
  /** Settles dates such as 01/02/2024. */
  readonly dateOrder?: DateOrder;
  /** The one sheet of a workbook to read. By default, each visible sheet that has a text column. */
  readonly sheet?: string;
  /** A WHATWG encoding label. By default UTF-8. */
  readonly encoding?: string;
}

const EXTENSIONS: Readonly<Record<string, FileFormat>> = {
  txt: 'text',
  text: 'text',
  md: 'text',
  jsonl: 'jsonl',
  ndjson: 'jsonl',
  json: 'json',
  csv: 'csv',
  tsv: 'tsv',
  tab: 'tsv',
  xlsx: 'xlsx',
  xlsm: 'xlsx',
};

export const isGzipped = (name: string): boolean => /\.gz$/i.test(name);

export function formatOfName(name: string): FileFormat | undefined {
  const extension = /\.([a-z]+?)(?:\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? '';
  return Object.hasOwn(EXTENSIONS, extension) ? EXTENSIONS[extension] : undefined;
}
