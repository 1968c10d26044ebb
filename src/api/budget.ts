import { AnamnesisError } from '../domain/errors.ts';

export const MAX_READ_CHARACTERS = 5_000_000;
const MAX_CHARACTERS_READ_FOR_NAMES = 100_000_000;
const MAX_SENT_CHARACTERS = 30_000_000;
const MAX_LISTED_OBJECTS = 500_000;

export type Budget = ReturnType<typeof createBudget>;

function allowance(limit: number, what: string): (amount: number) => void {
  let spent = 0;
  let refusal: AnamnesisError | undefined;
  return (amount) => {
    if ((spent += amount) <= limit) return;
    throw (refusal ??= new AnamnesisError(
      'LIMIT_EXCEEDED',
      `The answer needs more than ${limit.toLocaleString('en-US')} ${what}. Ask for smaller pages or fewer fields.`,
    ));
  };
}

/** Bounds what a query's own text cannot show: how long its documents and its lists turn out to be. */
export const createBudget = () => ({
  readCharacters: allowance(MAX_READ_CHARACTERS, 'characters of documents'),
  /** These documents are not kept, so only time is at stake. */
  readForNames: allowance(MAX_CHARACTERS_READ_FOR_NAMES, 'characters of documents to name its concepts'),
  sendCharacters: allowance(MAX_SENT_CHARACTERS, 'characters'),
  listObjects: allowance(MAX_LISTED_OBJECTS, 'objects'),
});
