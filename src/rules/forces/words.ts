import WORDS from "./words.json" with { type: "json" };

/** A column's heading; a ready profile, a type of troops or a class; yes or no; and the words for nothing and a sum. */
export type WordSet = "heading" | "profile" | "type" | "class" | "answer" | "mark";

/** One language's words: in each set, by what they mean, parted by commas and with the usual one first. */
export type Vocabulary = Record<WordSet, Record<string, string>>;

/** `npm run lang -- --words` gathers these from the translations, since a reader has only one language loaded. */
const VOCABULARIES: Record<string, Vocabulary> = WORDS;

export interface Word {
  text: string;
  meaning: string;
  /** Its place among its language's words for the same thing. */
  rank: number;
}

function wordsIn(vocabulary: Vocabulary, set: WordSet): Word[] {
  return Object.entries(vocabulary[set]).flatMap(([meaning, words]) =>
    words.split(", ").map((text, rank) => ({ text, meaning, rank })),
  );
}

/** The words of all the translations. */
export function translatedWords(set: WordSet): Word[] {
  return Object.values(VOCABULARIES).flatMap((vocabulary) => wordsIn(vocabulary, set));
}

/** The words of one translation. English has none here. */
export function wordsOf(language: string, set: WordSet): Word[] {
  const vocabulary = VOCABULARIES[language];
  return vocabulary ? wordsIn(vocabulary, set) : [];
}
