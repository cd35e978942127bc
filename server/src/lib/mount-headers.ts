// What a host application's handler tells the console's thread with each request.

export const SECRET_HEADER = 'x-queue-inspector-secret';
export const USER_HEADER = 'x-queue-inspector-user';
