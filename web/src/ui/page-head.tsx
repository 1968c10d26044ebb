import { type ReactNode, useEffect } from 'react';

/** Browsers keep titles in their history, so a title names the view and nothing that a user wrote. */
export function useTitle(view: string): void {
  useEffect(() => {
    document.title = `${view} · Anamnesis`;
  }, [view]);
}

interface Props {
  readonly view: string;
  readonly title?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function PageHead({ view, title = view, actions, children }: Props) {
  useTitle(view);
  return (
    <div className="page-head">
      <div>
        <h1>{title}</h1>
        {children && <p className="lead">{children}</p>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
