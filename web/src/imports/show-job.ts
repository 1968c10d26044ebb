import { followJob, refresh } from '../api/cache.ts';
import { navigate } from '../routing/route.ts';

/** Goes to a view that shows the progress of a job that has just been made. */
export function showJob(id: string, view: string): void {
  navigate(view);
  void refresh();
  void followJob(id);
}
