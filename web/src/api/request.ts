import type { TypedDocumentString } from './generated/operations.ts';
import { storedKey } from './tab-storage.ts';

export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const hasCode = (error: unknown, code: string): boolean => error instanceof ApiError && error.code === code;

export interface Answer<Result> {
  readonly data?: Result | null;
  readonly errors?: readonly { readonly message: string; readonly extensions?: { readonly code?: string } }[];
}

interface Operation {
  readonly query: string;
  readonly variables?: unknown;
  readonly operationName?: string;
}

/** The server's answer as it came, errors included. */
export async function send<Result>(operation: Operation, signal?: AbortSignal): Promise<Answer<Result>> {
  const key = storedKey.read();
  const response = await fetch('graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify(operation),
    signal,
  }).catch((cause: unknown) => {
    throw new ApiError('UNREACHABLE', 'The server cannot be reached. Check that it is running.', { cause });
  });
  // A gateway in front of the API answers in a shape of its own.
  const answer: Answer<Result> | null = await response.json().catch(() => null);
  if (answer?.data || answer?.errors) return answer;
  throw new ApiError('UNREACHABLE', `The server answered with HTTP status ${response.status}.`);
}

export async function request<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Result> {
  const { data, errors: [error] = [] } = await send<Result>({ query: document.toString(), variables }, signal);
  if (error) throw new ApiError(error.extensions?.code ?? 'UNKNOWN', error.message);
  return data!;
}
