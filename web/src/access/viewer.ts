import { useQuery } from '@tanstack/react-query';
import { type Scope, ViewerDocument } from '../api/generated/operations.ts';
import { apiQuery } from '../api/hooks.ts';
import { forgetTab, storedKey } from '../api/tab-storage.ts';

export const useViewer = () => useQuery({ ...apiQuery(ViewerDocument, {}), staleTime: Infinity, retryOnMount: false });

/** Whether to offer an action. The server decides whether it is allowed. */
export function useMay(scope: Scope): boolean {
  const { data, isSuccess } = useViewer();
  return isSuccess && data.viewer.scopes.some((held) => held === scope || held === 'ADMIN');
}

/** A reload drops all that was read with the last key, which may be another tenant's. */
function startOver(key: string): void {
  forgetTab();
  storedKey.write(key);
  location.reload();
}

export const signIn = (key: string): void => startOver(key);
export const signOut = (): void => startOver('');
