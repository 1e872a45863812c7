/** The folder of this build's files, with a final slash. The server writes it into the page. */
export const assets = document.documentElement.dataset.assets ?? '/';

export const art = (name: string): string => `${assets}portal/${name}`;

export const coverOf = (game: string): string => `${assets}games/${game}/cover.png`;
