import { RelationContext } from '../annotation/relation-sentence.tsx';
import { EvidenceDocument, type EvidenceFragment } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { counted, formatPercent } from '../ui/format.ts';
import { Empty, Loaded, NextPage } from '../ui/states.tsx';
import { verbOf } from '../ui/wording.ts';
import { type Claim, variablesOf } from './claim.ts';
import { Passage, Source } from './passage.tsx';

/** A dose belongs to each statement that its post makes about the drug, but the post is one report. */
function onePerDocument(statements: readonly EvidenceFragment[]): EvidenceFragment[] {
  const seen = new Set<string>();
  return statements.filter(({ document }) => !seen.has(document.id) && seen.add(document.id));
}

function Statement({ collection, document, relation, passages }: EvidenceFragment & { collection: string }) {
  const marks = [relation.subjectMention, relation.objectMention, ...relation.context];
  return (
    <li className="stack tight">
      {passages.map((passage) => (
        <Passage key={passage.start} passage={passage} marks={marks} />
      ))}
      <RelationContext relation={relation} />
      <Source collection={collection} document={document}>
        {` · ${relation.subject.name} ${verbOf(relation)} ${relation.object.name}, ${formatPercent(relation.confidence)} sure`}
      </Source>
    </li>
  );
}

export function Statements({ collection, claim }: { collection: string; claim: Claim }) {
  const stance = claim.denied ? 'NEGATED' : 'ASSERTED';
  const pages = usePages(EvidenceDocument, { collection, stance, ...variablesOf(claim) }, ({ evidence }) => evidence);
  return (
    <Loaded query={pages}>
      {({ nodes, totalCount = 0 }) =>
        totalCount === 0 ? (
          <Empty title="No passages">No post in this collection says this.</Empty>
        ) : (
          <>
            <p className="hint">
              {claim.dose ? 'One passage from each report' : counted(totalCount, 'statement')}, the surest first. These
              are reports, not incidence.
            </p>
            <ul className="ruled">
              {(claim.dose ? onePerDocument(nodes) : nodes).map((node, index) => (
                <Statement key={index} collection={collection} {...node} />
              ))}
            </ul>
            <NextPage pages={pages} />
          </>
        )
      }
    </Loaded>
  );
}
