/** What search is told of one language, beyond the text of the rules. */
export interface Words {
  /** Question words and the like, which say nothing about the rule that is wanted. */
  readonly ignored: readonly string[];
  /** Words and phrases that stand for each other. A Korean verb is given by its stem and a hyphen. */
  readonly synonyms: readonly (readonly string[])[];
  /** Each is a general word, then the kinds that a question may name in its place. */
  readonly kinds: readonly (readonly string[])[];
  /** Further Korean words, so that text can be cut into words however it is spaced. */
  readonly known: readonly string[];
}
