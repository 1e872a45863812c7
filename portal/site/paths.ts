/** The paths that the site draws. The rest belong to the server and the back office. */
export const sitePaths = /^\/($|(games|rankings|me|account)(\/|$))/;
