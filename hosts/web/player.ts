export type { Player } from './launch';
