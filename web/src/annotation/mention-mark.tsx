import { Users } from 'lucide-react';
import { memo } from 'react';
import type { MentionFragment } from '../api/generated/operations.ts';
import { classes } from '../ui/format.ts';
import { TypeIcon } from '../ui/type-icon.tsx';
import { TYPE_NAMES } from '../ui/wording.ts';

type Flags = Partial<Pick<MentionFragment, 'negated' | 'uncertain' | 'experiencer'>>;
type Look = Flags & Partial<Pick<MentionFragment, 'type'>>;

export const flagNames = ({ negated, uncertain, experiencer }: Flags): string[] =>
  [negated && 'negated', uncertain && 'uncertain', experiencer === 'OTHER' && 'someone else’s'].filter(
    (name) => typeof name === 'string',
  );

const classOf = ({ negated, uncertain, experiencer }: Look, lit = false): string =>
  classes('mention', negated && 'negated', uncertain && 'uncertain', experiencer === 'OTHER' && 'other', lit && 'lit');

const Face = ({ look, words }: { look: Look; words: string }) => (
  <>
    <TypeIcon type={look.type} />
    <span className="words">{words}</span>
    {look.experiencer === 'OTHER' && <Users />}
  </>
);

interface Props {
  readonly mention: MentionFragment;
  readonly words: string;
  readonly lit: boolean;
  readonly chosen: boolean;
  readonly onChoose: (mention: MentionFragment) => void;
}

export const MentionMark = memo(({ mention, words, lit, chosen, onChoose }: Props) => (
  <button
    type="button"
    className={classOf(mention, lit)}
    data-type={mention.type}
    aria-label={[words, TYPE_NAMES[mention.type].toLowerCase(), ...flagNames(mention)].join(', ')}
    aria-pressed={chosen}
    onClick={() => onChoose(mention)}
  >
    <Face look={mention} words={words} />
  </button>
));

const TYPE_LOOKS = (['TREATMENT', 'DISEASE', 'SYMPTOM', 'FACTOR', 'TEST'] as const).map((type) => ({ type }));
const LOOKS: readonly Look[] = [...TYPE_LOOKS, { negated: true }, { uncertain: true }, { experiencer: 'OTHER' }];

export const Legend = () => (
  <ul className="legend" aria-label="Legend">
    {LOOKS.map((look, index) => (
      <li key={index} className={classOf(look)} data-type={look.type}>
        <Face look={look} words={look.type ? TYPE_NAMES[look.type].toLowerCase() : flagNames(look).join()} />
      </li>
    ))}
    <li className="qualifier">context</li>
  </ul>
);
