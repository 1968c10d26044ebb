const RELEASE = 'xr|er|xl|sr|cr|ir|la|odt|(?:extended|slow|immediate|sustained|delayed|controlled) release';
const SALT =
  'hcl|hbr|(?:di)?hydrochloride|hydrobromide|sodium|potassium|calcium|oxalate|succinate|fumarate|maleate|(?:di)?mesylate|tartrate|pamoate|besylate|citrate|sulfate|acetate|palmitate|phosphate|propionate';
const FORM = 'tablet|capsule|pill|patch|cream|gel|ointment|injection|shot|spray|drop|syrup|infusion|supplement|soltab';
const SUFFIXES = new RegExp(`(?: (?:${RELEASE}|${SALT}|${FORM}))+$`);

/** The key of a drug without its salt, release suffix or form: "venlafaxine hcl er" is "venlafaxine". */
export const withoutDrugForm = (key: string): string => key.replace(/^generic /, '').replace(SUFFIXES, '');

const MARK = new RegExp(`^(?:${RELEASE}|hcl|hbr|hydrochloride)$`);

/** Whether a word after a drug's name belongs to the mention, as in "Effexor XR". */
export const isDrugSuffix = (token: string): boolean => MARK.test(token);
