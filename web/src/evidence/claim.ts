import type {
  AssociationFragment,
  ContextFilter,
  ContextKind,
  Outcome,
  Predicate,
  QuantityFragment,
  StatementFilter,
} from '../api/generated/operations.ts';
import { keyParam, numberParam, type Params } from '../routing/route.ts';
import { CONTEXT_NAMES, OUTCOME_NAMES, VERBS } from '../ui/wording.ts';

/** What one number counts. The same claim gives the number's query, its address and its passages, so they agree. */
export interface Claim {
  /** Documents that mention this concept in any way. No other field applies. */
  readonly mentioned?: string;
  readonly subject?: string;
  readonly predicate?: Predicate;
  readonly object?: string;
  readonly outcome?: Outcome;
  readonly denied?: boolean;
  readonly context?: { readonly kind?: ContextKind; readonly concept?: string };
  readonly dose?: { readonly of: string; readonly quantity?: QuantityFragment };
}

export const claimOf = ({ subject, predicate, object }: AssociationFragment, context?: Claim['context']): Claim => ({
  subject: subject.id,
  predicate,
  object: object.id,
  context,
});

export const takenFor = (condition: string | undefined): Claim['context'] =>
  condition ? { kind: 'CONDITION', concept: condition } : undefined;

export function filterOf({ outcome, context, dose }: Claim): StatementFilter {
  const pieces: ContextFilter[] = context ? [context] : [];
  if (dose?.quantity) pieces.push({ kind: 'DOSE', about: dose.of, quantity: dose.quantity });
  return { outcome, concept: dose?.of, context: pieces.length > 0 ? pieces : undefined };
}

export function variablesOf(claim: Claim) {
  const { subject, predicate, object } = claim;
  return { subject, predicate, object, filter: filterOf(claim) };
}

/** With an empty claim, the parameters that close the passages. */
export const claimParams = ({ context, dose, ...claim }: Claim): Params => ({
  'e.mentioned': claim.mentioned,
  'e.subject': claim.subject,
  'e.predicate': claim.predicate,
  'e.object': claim.object,
  'e.outcome': claim.outcome,
  'e.denied': claim.denied ? 1 : undefined,
  'e.kind': context?.kind,
  'e.context': context?.concept,
  'e.dosed': dose?.of,
  'e.dose': dose?.quantity?.value,
  'e.maxDose': dose?.quantity?.maxValue,
  'e.unit': dose?.quantity?.unit,
});

export function readClaim(params: URLSearchParams): Claim | undefined {
  const text = (name: string) => params.get(`e.${name}`) || undefined;
  const amount = (name: string) => numberParam(params.get(`e.${name}`), 0, Number.MAX_VALUE);
  const [mentioned, subject, object, concept, of, unit] = [
    'mentioned',
    'subject',
    'object',
    'context',
    'dosed',
    'unit',
  ].map(text);
  if (!mentioned && !subject && !object && !of) return undefined;
  const kind = keyParam(params.get('e.kind'), CONTEXT_NAMES);
  const value = amount('dose');
  const quantity = unit && value !== undefined ? { value, maxValue: amount('maxDose') ?? null, unit } : undefined;
  return {
    mentioned,
    subject,
    predicate: keyParam(params.get('e.predicate'), VERBS),
    object,
    outcome: keyParam(params.get('e.outcome'), OUTCOME_NAMES),
    denied: params.has('e.denied') || undefined,
    context: kind || concept ? { kind, concept } : undefined,
    dose: of ? { of, quantity } : undefined,
  };
}
