export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'LIMIT_EXCEEDED'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'QUOTA_EXCEEDED'
  | 'RETRY_LATER'
  | 'MODEL_UNAVAILABLE';

/** A fault that the caller can act on. Its message is shown and logged, so it never holds patient text. */
export class AnamnesisError extends Error {
  override readonly name = 'AnamnesisError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
