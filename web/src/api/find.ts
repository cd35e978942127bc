import { queryClient } from './client.ts';

/** Asking for the id that is already on screen changes no address, and must search again all the same. */
export const forgetMatches = () => void queryClient.resetQueries({ queryKey: ['find'] });
