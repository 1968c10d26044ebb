import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension, Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import { useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';

const LOOK = [
  EditorView.lineWrapping,
  EditorView.theme({
    '&': { height: '100%', fontSize: '13px' },
    '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
    '.cm-gutters': { border: 'none', color: 'var(--muted)', background: 'var(--surface)' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'transparent' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--disease-ink)' },
      { tag: tags.propertyName, color: 'var(--treatment-ink)' },
      { tag: [tags.string, tags.variableName], color: 'var(--factor-ink)' },
      { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.typeName], color: 'var(--symptom-ink)' },
      { tag: tags.comment, color: 'var(--muted)' },
    ]),
  ),
];

/** Left to type over highlighted text, Chromium copies its colour into an inline style, which the policy reports. */
const TYPE_OVER_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== 'insertText' || !data || state.selection.main.empty || state.readOnly) return false;
    view.dispatch(state.replaceSelection(data), { userEvent: 'input.type' });
    return true;
  },
});

interface Props {
  readonly label: string;
  /** A new one replaces what has been typed. */
  readonly initial: string;
  readonly language: Extension;
  /** Without it, the text is read-only. */
  readonly onChange?: (text: string) => void;
  readonly onRun?: () => void;
}

export function Editor({ label, initial, language, onChange, onRun }: Props) {
  const host = useRef<HTMLDivElement>(null);
  // At once, or a Ctrl-Enter straight after typing would run the text as it was before.
  const change = useEffectEvent((text: string) => flushSync(() => onChange?.(text)));
  const run = useEffectEvent(() => onRun?.());
  const isReadOnly = !onChange;

  useEffect(() => {
    // In a shadow root CodeMirror adopts its style sheets, and needs no inline style from the content security policy.
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    const view = new EditorView({
      root,
      parent: root,
      doc: initial,
      extensions: [
        basicSetup,
        LOOK,
        TYPE_OVER_SELECTION,
        language,
        Prec.highest(keymap.of([{ key: 'Mod-Enter', run: () => (run(), true) }])),
        EditorState.readOnly.of(isReadOnly),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && change(state.doc.toString())),
      ],
    });
    return () => view.destroy();
  }, [label, initial, language, isReadOnly]);

  return <div ref={host} className="editor" />;
}
