/** The folds that this user has opened or shut, by message and fold. */
const chosen = new Map<string, boolean>();

/** A card is drawn anew whenever its message changes. Its folds stay as this user left them. */
export function keepFolds(message: ChatMessage.Implementation, content: HTMLElement): void {
  for (const fold of content.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    const key = `${message.id} ${fold.dataset.fold}`;
    fold.open = chosen.get(key) ?? fold.open;
    fold.addEventListener("toggle", () => chosen.set(key, fold.open));
  }
}
