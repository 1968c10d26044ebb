/** The tenant of whoever calls the local server with no key. */
export const LOCAL_TENANT = 'local';

/** The credential of a command that has read the folder's token, and so may act for any tenant in it. */
export const folderKey = (tenant: string, token: string): string => `folder.${tenant}.${token}`;
