/** A value that survives a reload, stays out of the address, and goes when the tab is closed. */
const tabValue = (name: string) => ({
  read: (): string => sessionStorage.getItem(name) ?? '',
  write: (value: string): void => sessionStorage.setItem(name, value),
});

export const storedKey = tabValue('anamnesis.key');
export const storedDraft = tabValue('anamnesis.draft');

export const forgetTab = (): void => sessionStorage.clear();
