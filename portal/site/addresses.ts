import { withQuery } from '../common/router';

export const gamePage = (game: string): string => `/games/${game}`;

export const playAddress = (game: string, mode?: string): string =>
  withQuery(`/games/${game}/play`, { mode });

export const watchAddress = (game: string, run: string): string => `/games/${game}/watch/${run}`;

export const rankingPage = (game: string, mode?: string): string =>
  withQuery(`/rankings/${game}`, { mode });

/** The sign-in page, which afterwards returns to `next`. */
export const signInPage = (next?: string): string => withQuery('/account', { next });

export const registerPage = (next?: string): string => withQuery('/account/new', { next });

export const challengeLink = (game: string, run: string): string =>
  `${location.origin}/play/${game}?challenge=${run}`;
