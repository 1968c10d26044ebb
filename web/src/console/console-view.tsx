import { useQuery } from '@tanstack/react-query';
import { buildClientSchema, getIntrospectionQuery, type IntrospectionQuery } from 'graphql';
import { TypedDocumentString } from '../api/generated/operations.ts';
import { apiQuery } from '../api/hooks.ts';
import { keyParam, setParams, useRoute } from '../routing/route.ts';
import { keysOf } from '../ui/format.ts';
import { PageHead } from '../ui/page-head.tsx';
import { Loaded } from '../ui/states.tsx';
import { EXAMPLES } from './examples.ts';
import { Reference } from './reference.tsx';
import { Workbench } from './workbench.tsx';

const INTROSPECTION = new TypedDocumentString<IntrospectionQuery, object>(getIntrospectionQuery());

export default function ConsoleView() {
  const example = keyParam(useRoute().params.get('example'), EXAMPLES) ?? 'Extract';
  // A new schema would rebuild the editor, so this one is never fetched again.
  const schema = useQuery({ ...apiQuery(INTROSPECTION, {}), select: buildClientSchema, staleTime: 'static' });
  return (
    <>
      <PageHead view="API console">
        All that the explorer shows comes from the GraphQL API at <code>{new URL('graphql', location.href).href}</code>.
      </PageHead>
      <fieldset className="field">
        <legend>Examples, in the order in which to try them</legend>
        <div className="choices">
          {keysOf(EXAMPLES).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === example}
              onClick={() => setParams({ example: name })}
            >
              {EXAMPLES[name].title}
            </button>
          ))}
        </div>
      </fieldset>
      <Loaded query={schema}>
        {(data) => (
          <>
            <Workbench key={example} schema={data} example={example} />
            <Reference schema={data} />
          </>
        )}
      </Loaded>
    </>
  );
}
