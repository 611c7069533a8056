import { viewer } from "../../foundry/settings.ts";

/** Whether this screen shows the token of a piece. */
export function inSight(token: Token.Implementation | null | undefined): token is Token.Implementation {
  if (!token?.isVisible || token.renderable === false) return false;
  if (!token.document.hidden) return true;
  // Foundry shows a hidden token to every GM, even one who has taken a player's view.
  const takesPlayersView = game.user.isGM && !viewer().gm;
  return !takesPlayersView;
}
