import { useMay } from '../access/viewer.ts';
import { JobsDocument, type JobsQuery } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { PageHead } from '../ui/page-head.tsx';
import { Panel } from '../ui/panel.tsx';
import { Empty, Loaded, NextPage } from '../ui/states.tsx';
import { FileImport } from './file-import.tsx';
import { isRunning, Job } from './job.tsx';

export function ImportsView({ collection }: { collection: string }) {
  const jobs = usePages(JobsDocument, { collection }, (data: JobsQuery) => data.jobs, { pollWhile: isRunning });
  const mayWrite = useMay('WRITE');
  return (
    <>
      <PageHead view="Imports">Work goes on if you leave this page. A row that fails costs no other row.</PageHead>
      <div className="starters">
        {mayWrite && <FileImport collection={collection} />}
        <Panel title="Jobs">
          <Loaded query={jobs}>
            {({ nodes }) =>
              nodes.length === 0 ? (
                <Empty title="No recent jobs" />
              ) : (
                <ul className="ruled">
                  {nodes.map((job) => (
                    <Job key={job.id} job={job} />
                  ))}
                </ul>
              )
            }
          </Loaded>
          <NextPage pages={jobs} />
        </Panel>
      </div>
    </>
  );
}
