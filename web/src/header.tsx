import { signOut, useMay, useViewer } from './access/viewer.ts';
import { storedKey } from './api/tab-storage.ts';
import { to } from './routing/addresses.ts';
import { NavLink } from './ui/nav-link.tsx';

export function Header({ section }: { section: string | undefined }) {
  const { data, isSuccess } = useViewer();
  const isAdmin = useMay('ADMIN');
  return (
    <header className="masthead">
      <div className="page">
        <a className="brand" href={to.annotate()}>
          <img src="logo.svg" alt="" width={28} height={28} />
          Anamnesis
        </a>
        <nav className="tabs" aria-label="Main">
          <NavLink href={to.annotate()} current={!section}>
            Annotate
          </NavLink>
          <NavLink href={to.collections()} current={section === 'collections'}>
            Collections
          </NavLink>
          <NavLink href={to.console()} current={section === 'console'}>
            API
          </NavLink>
          {isAdmin && (
            <NavLink href={to.admin()} current={section === 'admin'}>
              Keys and usage
            </NavLink>
          )}
        </nav>
        {isSuccess && storedKey.read() && (
          <div className="row viewer">
            <span className="hint">
              {data.viewer.name} · {data.viewer.tenant}
            </span>
            <button type="button" className="button small" onClick={signOut}>
              Sign out
            </button>
          </div>
        )}
      </div>
    </header>
  );
}
