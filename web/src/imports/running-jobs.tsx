import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { followJob, POLL_MILLISECONDS } from '../api/cache.ts';
import { JobsDocument } from '../api/generated/operations.ts';
import { apiQuery } from '../api/hooks.ts';
import { isRunning, Job } from './job.tsx';

const MOST_SHOWN = 3;

/** Tells any view of a collection that its numbers are about to change, and changes them when they have. */
export function RunningJobs({ collection, hidden }: { collection: string; hidden: boolean }) {
  const { data } = useQuery({
    ...apiQuery(JobsDocument, { collection }),
    refetchInterval: ({ state }) => (state.data?.jobs.nodes.some(isRunning) ? POLL_MILLISECONDS : false),
  });
  const running = data?.jobs.nodes.filter(isRunning).slice(0, MOST_SHOWN) ?? [];
  useEffect(() => running.forEach(({ id }) => void followJob(id)));
  if (hidden || running.length === 0) return null;
  return (
    <ul className="panel ruled" aria-label="Work in progress">
      {running.map((job) => (
        <Job key={job.id} job={job} />
      ))}
    </ul>
  );
}
