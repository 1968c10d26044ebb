import { useQuery } from '@tanstack/react-query';
import { UsageDocument, type UsageQuery } from '../api/generated/operations.ts';
import { apiQuery } from '../api/hooks.ts';
import { counted, formatDay, formatNumber } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Empty, Loaded } from '../ui/states.tsx';

function describeQuotas({ characterQuota, jobQuota }: UsageQuery['usage']): string {
  const quotas = [
    ...(characterQuota === null ? [] : [counted(characterQuota, 'character')]),
    ...(jobQuota === null ? [] : [counted(jobQuota, 'job')]),
  ];
  return quotas.length > 0 ? `At most ${quotas.join(' and ')} a day.` : 'There is no daily quota.';
}

const Days = ({ days }: UsageQuery['usage']) => (
  <table className="numbers">
    <thead>
      <tr>
        {['Day (UTC)', 'Characters', 'Documents', 'Jobs'].map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {days.map(({ day, characters, documents, jobs }) => (
        <tr key={day}>
          <th scope="row">{formatDay(day)}</th>
          <td>{formatNumber(characters)}</td>
          <td>{formatNumber(documents)}</td>
          <td>{formatNumber(jobs)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

export function UsagePanel() {
  const query = useQuery({ ...apiQuery(UsageDocument, {}), staleTime: 0 });
  return (
    <Panel title="Usage in the last 30 days" hint={query.data && describeQuotas(query.data.usage)}>
      <Loaded query={query}>
        {({ usage }) => (usage.days.length === 0 ? <Empty title="Nothing used yet" /> : <Days {...usage} />)}
      </Loaded>
    </Panel>
  );
}
