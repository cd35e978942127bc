// A real BullMQ worker that never runs dry: each job adds the next.
import { Queue, Worker } from 'bullmq';

const [port, name] = process.argv.slice(2);
const connection = { host: '127.0.0.1', port: Number(port) };
const queue = new Queue(name, { connection, defaultJobOptions: { removeOnComplete: true } });
const add = () => queue.add('job', {}).then(() => {});

await Promise.all(Array.from({ length: 100 }, add));
await new Worker(name, add, { connection, concurrency: 10 }).waitUntilReady();
console.log(`Ready ${name}`);
