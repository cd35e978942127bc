import { createHash, randomBytes } from 'node:crypto';

export const createSecret = () => randomBytes(32).toString('base64url');

/** Secrets are random and long, so a fast hash is enough to keep them out of the file. */
export const hashSecret = (secret: string) => createHash('sha256').update(secret).digest('hex');
