/** A blob's key is one of these, then the tenant. */
export const BLOB_PREFIXES = {
  /** Derived from the table, and kept until the code deletes it. */
  derived: 'derived/',
  /** Imported terminologies, compiled. The table cannot rebuild them. */
  terminologies: 'terminologies/',
  uploads: 'uploads/',
  exports: 'exports/',
} as const;

/** These hold patient text, so whatever is left under them is deleted after a day. */
export const EXPIRING_PREFIXES = [BLOB_PREFIXES.uploads, BLOB_PREFIXES.exports] as const;
export const BLOB_EXPIRY_DAYS = 1;
