import { onSubmit } from '../ui/fields.tsx';
import { Panel } from '../ui/panel.tsx';

interface Props {
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onAnnotate: () => void;
}

export function TextForm({ text, onChange, onAnnotate }: Props) {
  return (
    <Panel title="Your text" hint="It is read by this server and not stored there.">
      <form className="stack" onSubmit={onSubmit(onAnnotate)}>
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
          onChange={({ target }) => onChange(target.value)}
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
