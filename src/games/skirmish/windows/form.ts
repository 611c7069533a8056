/** An entry of a list, or one of a row of buttons. */
export interface FormOption<Id = string> {
  id: Id;
  label: string;
  chosen: boolean;
}

/** A number field takes a plain number, whatever the reader's language. */
export function fieldNumber(value: number): number {
  return Math.round(value * 100) / 100;
}
