import { json } from '@codemirror/lang-json';
import { useMutation } from '@tanstack/react-query';
import { graphql } from 'cm6-graphql';
import type { GraphQLSchema } from 'graphql';
import { Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import { refresh } from '../api/cache.ts';
import { send } from '../api/request.ts';
import { Panel } from '../ui/panel.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { Editor } from './editor.tsx';
import { type ExampleName, exampleTexts } from './examples.ts';

const JSON_LANGUAGE = json();

function readVariables(text: string): unknown {
  try {
    return JSON.parse(text.trim() || '{}');
  } catch (cause) {
    throw new Error('The variables are not valid JSON.', { cause });
  }
}

export function Workbench({ schema, example }: { schema: GraphQLSchema; example: ExampleName }) {
  const [initial] = useState(() => exampleTexts(example));
  const [query, setQuery] = useState(initial.query);
  const [variables, setVariables] = useState(initial.variables);
  const language = useMemo(() => graphql(schema), [schema]);
  const answer = useMutation({
    mutationFn: async () => JSON.stringify(await send({ query, variables: readVariables(variables) }), null, 2),
    onSuccess: () => void refresh(),
  });
  const run = () => answer.isPending || answer.mutate();

  return (
    <div className="workbench">
      <Panel
        title="Operation"
        hint="Ctrl + Space completes, Ctrl + Enter runs."
        actions={
          <button type="button" className="button primary" onClick={run}>
            <Play /> Run
          </button>
        }
      >
        <Editor label="Operation" initial={initial.query} language={language} onChange={setQuery} onRun={run} />
      </Panel>
      <Panel title="Variables">
        <Editor
          label="Variables"
          initial={initial.variables}
          language={JSON_LANGUAGE}
          onChange={setVariables}
          onRun={run}
        />
      </Panel>
      <Panel title="Answer" className="answer">
        {answer.isIdle && <Empty title="Nothing has been sent">Run the operation to see what the server says.</Empty>}
        {answer.isPending && <Loading label="Running" />}
        <Failure error={answer.error} />
        {answer.isSuccess && <Editor label="Answer" initial={answer.data} language={JSON_LANGUAGE} />}
      </Panel>
    </div>
  );
}
