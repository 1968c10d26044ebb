import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import {
  type ColumnsInput,
  type DateOrder,
  type FileOptions,
  ImportUploadDocument,
  UploadColumnsDocument,
} from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { request } from '../api/request.ts';
import { to } from '../routing/addresses.ts';
import { Input, onSubmit, Select } from '../ui/fields.tsx';
import { keysOf } from '../ui/format.ts';
import { Failure, Loading } from '../ui/states.tsx';
import { useSettled } from '../ui/use-settled.ts';
import { inFormWords } from './form-words.ts';
import { showJob } from './show-job.ts';

type Role = keyof ColumnsInput;

const ROLES: Readonly<Record<Role, { label: string; guess: RegExp }>> = {
  text: { label: 'Text column', guess: /^(text|body|review|content|post|comment|message|selftext)$/i },
  title: { label: 'Title column', guess: /^title$/i },
  id: { label: 'Id column', guess: /^id$/i },
  date: { label: 'Date column', guess: /^date$/i },
  author: { label: 'Author column', guess: /^author$/i },
  source: { label: 'Source column', guess: /^source$/i },
};

const DATE_ORDERS: Readonly<Record<DateOrder, string>> = { DMY: 'Day first', MDY: 'Month first' };

interface Props {
  readonly uploadId: string;
  readonly collection: string | undefined;
  readonly onClose: () => void;
}

export function ImportForm({ uploadId, collection: given, onClose }: Props) {
  const [typedName, setTypedName] = useState('');
  const [chosen, setChosen] = useState<ColumnsInput>({});
  const [options, setOptions] = useState<FileOptions>({});
  const [optionsAreOpen, setOptionsAreOpen] = useState(false);
  const header = useApi(UploadColumnsDocument, { uploadId, options: useSettled(options, 400) }, { keepPrevious: true });
  const names = header.data?.uploadColumns ?? [];
  const columnFor = (role: Role) => chosen[role] ?? names.find((name) => ROLES[role].guess.test(name.trim())) ?? '';
  const setOption = (name: keyof FileOptions, value: string) => setOptions({ ...options, [name]: value || undefined });

  const collection = given ?? typedName.trim();
  const columns = names.length > 0 ? Object.fromEntries(keysOf(ROLES).map((role) => [role, columnFor(role)])) : null;
  const start = useMutation({
    mutationFn: () => request(ImportUploadDocument, { collection, uploadId, columns, options }),
    onSuccess: ({ importUpload }) => {
      onClose();
      showJob(importUpload.id, to.imports(collection));
    },
  });

  return (
    <form className="stack" onSubmit={onSubmit(start.mutate)}>
      {given === undefined && (
        <Input
          label="Collection"
          placeholder="A new name, or one to add to"
          required
          autoFocus
          value={typedName}
          onChange={({ target }) => setTypedName(target.value)}
        />
      )}
      {header.isPending && <Loading label="Reading the columns" />}
      <Failure error={header.error && { message: inFormWords(header.error.message) }} />
      {names.length > 0 && (
        <>
          <div className="field-grid">
            {keysOf(ROLES).map((role) => (
              <Select
                key={role}
                label={ROLES[role].label}
                none={role === 'text' ? 'Choose…' : 'None'}
                required={role === 'text'}
                value={columnFor(role)}
                choices={names.map((name) => [name, name])}
                onChange={(name) => setChosen({ ...chosen, [role]: name })}
              />
            ))}
          </div>
          <p className="hint">
            A title, such as the name of the drug under review, becomes the first line of the text. A row replaces the
            document that has its id.
          </p>
        </>
      )}
      {header.isSuccess && names.length === 0 && <p className="hint">This file has no columns to choose from.</p>}
      <details
        open={optionsAreOpen || header.isError}
        onToggle={({ currentTarget }) => setOptionsAreOpen(currentTarget.open)}
      >
        <summary>How to read the file</summary>
        <div className="field-grid">
          <Select
            label="Date order"
            none="As the file shows"
            value={options.dateOrder}
            choices={Object.entries(DATE_ORDERS)}
            onChange={(value) => setOption('dateOrder', value)}
          />
          <Input
            label="Encoding"
            placeholder="utf-8"
            value={options.encoding ?? ''}
            onChange={({ target }) => setOption('encoding', target.value)}
          />
          <Input
            label="Sheet"
            placeholder="All sheets"
            value={options.sheet ?? ''}
            onChange={({ target }) => setOption('sheet', target.value)}
          />
        </div>
      </details>
      <Failure error={start.error} />
      <div className="row">
        <button className="button primary" disabled={!header.isSuccess || start.isPending}>
          Import
        </button>
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
