/** What the server has shown this browser to be. It learns that it is a guest when the list of games is refused. */
export const visitor = $state({ isGuest: false });
