/** ICU messages, nested by dotted key. */
export interface Catalog {
  readonly [key: string]: string | Catalog;
}
