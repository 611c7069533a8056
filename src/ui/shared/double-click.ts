const OUR_BUTTONS = '[class*="dominoes"] :is(button, [data-action])';

/**
 * A button often gives way to another as it is pressed, and the second half of a double click would land on that.
 * A stepper, which is meant to be clicked quickly, has `data-repeat`.
 */
export function ignoreDoubleClicks(page: Document): void {
  const ignore = (event: MouseEvent): void => {
    const button = event.detail > 1 && (event.target as Element).closest(OUR_BUTTONS);
    if (!button || button.matches("[data-repeat], input")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  page.addEventListener("click", ignore, { capture: true });
}
