// List prices in us-east-1, in dollars.
const WRITE_UNIT = 0.625e-6;
const READ_UNIT = 0.125e-6;
const GB_SECOND = 0.0000166667;
/** One whole core. */
const FUNCTION_GB = 1769 / 1024;
/** Not measured. It covers a batch's 3 SQS calls, 4 S3 writes, 10 S3 reads, an event and 10 API requests. */
const REQUESTS_PER_100_POSTS = 0.00004;

interface Work {
  readonly posts: number;
  readonly characters: number;
  readonly writeUnits: number;
  readonly readUnits: number;
  readonly cpuSeconds: number;
}

export function dollarsPerMillionCharacters({ posts, characters, writeUnits, readUnits, cpuSeconds }: Work) {
  const scale = 1e6 / characters;
  const table = scale * (writeUnits * WRITE_UNIT + readUnits * READ_UNIT);
  const functions = scale * cpuSeconds * FUNCTION_GB * GB_SECOND;
  const requests = scale * (posts / 100) * REQUESTS_PER_100_POSTS;
  return { table, functions, requests, total: table + functions + requests };
}
