import { randomBytes, randomInt } from 'node:crypto';

export type Range = readonly [from: number, to: number];

export const within = ([from, to]: Range) => randomInt(from, to + 1);

/** Give or take a half. */
export const roughly = (value: number) => Math.round(value * (0.5 + Math.random()));

export const oneIn = (odds: number) => randomInt(odds) === 0;

export const pick = <Item>(...items: [Item, ...Item[]]) => items[randomInt(items.length)] ?? items[0];

export const times = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);

export const id = (kind: string) => `${kind}_${randomBytes(6).toString('hex')}`;

/** From a small pool, so that one customer turns up in several queues. */
export const customerId = () => `cus_${4000 + 37 * randomInt(40)}`;

export const emailAddress = () => `contact-${within([1000, 99_999])}@example.com`;

/** In a range reserved for documentation. */
export const ipAddress = () => `203.0.113.${within([2, 60])}`;
