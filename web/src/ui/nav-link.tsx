import type { ReactNode } from 'react';

export const NavLink = ({ href, current, children }: { href: string; current: boolean; children: ReactNode }) => (
  <a href={href} aria-current={current ? 'page' : undefined}>
    {children}
  </a>
);
