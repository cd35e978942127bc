export { createReader } from './reader.ts';
export { createWriter } from './writer.ts';
