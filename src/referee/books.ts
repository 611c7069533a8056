import { bookmarkSchema, parseJson, type Book, type Bookmark, type Stored } from "./stored.ts";

export interface OpenedBook {
  book: Book;
  bookmark: Bookmark;
}

/** Newest first. Of two that were opened at once, the one that was played on counted. */
export function openedBooks({ books }: Pick<Stored, "books">): OpenedBook[] {
  const ranked = Object.entries(books).flatMap(([claim, book]) => {
    if (book.head === undefined) return [];
    const bookmark = parseJson(bookmarkSchema, book.head);
    const playedOn = bookmark.last.startsWith(claim);
    return { book, bookmark, rank: bookmark.epoch + (playedOn ? 0.5 : 0) };
  });
  return ranked.sort((one, other) => other.rank - one.rank);
}

/** Earlier claims may yet be opened, so each of them leaves room. */
export function nextEpoch(stored: Pick<Stored, "books">): number {
  const [newest] = openedBooks(stored);
  const unopened = Object.values(stored.books).filter(({ head }) => !head);
  return (newest?.bookmark.epoch ?? 0) + unopened.length;
}

/** What a new book takes over from the old ones, besides their place in the log. */
export function carriedOver(stored: Pick<Stored, "books">): Book {
  const followed = Math.max(...Object.values(stored.books).map((book) => book.followed));
  const { settled, loan } = openedBooks(stored)[0]?.book ?? {};
  return { followed, ...(settled && { settled }), ...(loan && { loan }) };
}
