import { getNamedType, type GraphQLNamedType, type GraphQLSchema, type GraphQLType, isEnumType } from 'graphql';
import { keyParam, setParams, useRoute, withParams } from '../routing/route.ts';
import { Select } from '../ui/fields.tsx';
import { Panel } from '../ui/panel.tsx';

interface Member {
  readonly name: string;
  readonly description?: string | null;
  readonly type?: GraphQLType;
  readonly args?: readonly Member[];
}

function membersOf(type: GraphQLNamedType): readonly Member[] {
  if (isEnumType(type)) return type.getValues();
  return 'getFields' in type ? Object.values(type.getFields()) : [];
}

function Members({ members }: { members: readonly Member[] }) {
  const route = useRoute();
  return members.map(({ name, description, type, args = [] }) => (
    <li key={name}>
      <code>
        <b>{name}</b>
        {type && (
          <>
            : <a href={withParams(route, { type: getNamedType(type).name })}>{String(type)}</a>
          </>
        )}
      </code>
      <p className="hint">{description}</p>
      {args.length > 0 && (
        <details>
          <summary>Arguments</summary>
          <ul className="arguments">
            <Members members={args} />
          </ul>
        </details>
      )}
    </li>
  ));
}

/** The schema's own descriptions, one type at a time. */
export function Reference({ schema }: { schema: GraphQLSchema }) {
  const types = schema.getTypeMap();
  const type = types[keyParam(useRoute().params.get('type'), types) ?? 'Query']!;
  const names = Object.keys(types)
    .filter((name) => !name.startsWith('__'))
    .sort();
  return (
    <Panel
      title={`Reference: ${type.name}`}
      hint={type.description}
      actions={
        <Select
          label="Type"
          value={type.name}
          choices={names.map((name) => [name, name])}
          onChange={(name) => setParams({ type: name })}
        />
      }
    >
      <ul className="reference">
        <Members members={membersOf(type)} />
      </ul>
    </Panel>
  );
}
