import { SampleNotice } from '../collections/sample.tsx';
import { useConceptName } from '../concept/use-concept-name.ts';
import { setParams, useRoute } from '../routing/route.ts';
import { Dialog } from '../ui/dialog.tsx';
import { formatQuantity } from '../ui/format.ts';
import { CONTEXT_NAMES, verbOf } from '../ui/wording.ts';
import { type Claim, claimParams, readClaim } from './claim.ts';
import { MentioningPosts } from './mentioning-posts.tsx';
import { Statements } from './statements.tsx';

function ClaimTitle({ collection, claim }: { collection: string; claim: Claim }) {
  const { mentioned, predicate, outcome = null, denied = false, context, dose } = claim;
  const subject = useConceptName(collection, mentioned ?? claim.subject ?? dose?.of);
  const object = useConceptName(collection, claim.object);
  const third = useConceptName(collection, context?.concept);
  if (mentioned) return `Posts that mention ${subject}`;
  const sentence = [
    subject,
    dose?.quantity && `at ${formatQuantity(dose.quantity)}`,
    predicate && verbOf({ predicate, outcome, negated: denied, uncertain: false }),
    object,
    third && `(${context?.kind ? CONTEXT_NAMES[context.kind] : 'in the context of'} ${third})`,
  ];
  return sentence.filter(Boolean).join(' ');
}

/** The passages behind the number that the address names, over whichever view shows it. */
export function EvidenceSheet({ collection }: { collection: string }) {
  const claim = readClaim(useRoute().params);
  if (!claim) return null;
  return (
    <Dialog
      title={<ClaimTitle collection={collection} claim={claim} />}
      className="sheet"
      onClose={() => setParams(claimParams({}))}
    >
      <div className="stack tight">
        <SampleNotice collection={collection} />
        {claim.mentioned ? (
          <MentioningPosts collection={collection} concept={claim.mentioned} />
        ) : (
          <Statements collection={collection} claim={claim} />
        )}
      </div>
    </Dialog>
  );
}
