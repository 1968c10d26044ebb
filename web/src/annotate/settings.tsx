import { useId } from 'react';
import type { Strategy } from '../api/generated/operations.ts';
import { keyParam, numberParam, setParams, useRoute } from '../routing/route.ts';
import { Select } from '../ui/fields.tsx';
import { formatPercent } from '../ui/format.ts';

const DEFAULT_THRESHOLD = 0.4;

const STRATEGY_NAMES: Readonly<Record<Strategy, string>> = {
  ADAPTIVE: 'Adaptive',
  NEURAL: 'Model only',
  DICTIONARY: 'Dictionary only',
  UNION: 'Union of both',
};

export function useSettings() {
  const { params } = useRoute();
  return {
    strategy: keyParam(params.get('strategy'), STRATEGY_NAMES),
    threshold: numberParam(params.get('threshold'), 0, 1),
  };
}

export function Settings() {
  const { strategy, threshold = DEFAULT_THRESHOLD } = useSettings();
  const id = useId();
  return (
    <div className="controls">
      <Select
        label="Strategy"
        none="Default"
        value={strategy}
        choices={Object.entries(STRATEGY_NAMES)}
        onChange={(value) => setParams({ strategy: value })}
      />
      <div className="field">
        <label htmlFor={id}>Threshold: {formatPercent(threshold)}</label>
        <input
          id={id}
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={threshold}
          onChange={({ target }) => setParams({ threshold: target.value })}
        />
      </div>
    </div>
  );
}
