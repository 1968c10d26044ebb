import { useState } from 'react';
import { onSubmit } from '../ui/fields.tsx';
import { Panel } from '../ui/panel.tsx';

export function TextForm({ initial, onAnnotate }: { initial: string; onAnnotate: (text: string) => void }) {
  const [text, setText] = useState(initial);
  return (
    <Panel title="Your text" hint="It is read by this server and not stored there.">
      <form className="stack" onSubmit={onSubmit(() => onAnnotate(text))}>
        <textarea
          className="post"
          aria-label="Text to annotate"
          placeholder="Type or paste a review, a forum post or a diary entry."
          rows={8}
          dir="auto"
          required
          autoFocus
          // Some browsers check spelling by sending the text to their maker.
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form!.requestSubmit();
          }}
        />
        <div className="row">
          <button className="button primary">Annotate</button>
          <span className="hint">or Ctrl + Enter</span>
        </div>
      </form>
    </Panel>
  );
}
