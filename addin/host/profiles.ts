/** The editions of Word that the host can play, and the reported bugs that it can switch on. */

export interface Profile {
  name: string;
  wordApi: number;
  /** Annotations and paragraph events need one, whatever `isSetSupported` says (office-js 4953). */
  subscription: boolean;
  sharedRuntime: boolean;
}

export const PROFILES = {
  "365": { name: "Microsoft 365", wordApi: 1.9, subscription: true, sharedRuntime: true },
  "2024": { name: "Word 2024", wordApi: 1.8, subscription: false, sharedRuntime: true },
  "2019": { name: "Word 2019/2021", wordApi: 1.3, subscription: false, sharedRuntime: false },
} satisfies Record<string, Profile>;

export type ProfileName = keyof typeof PROFILES;

/** Numbers are reports in the OfficeDev/office-js tracker. */
export const BUGS = {
  invisibleAnnotations: "Annotations are accepted but never shown (6595, 4317)",
  vanishingAnnotations: "Annotations vanish after a moment (5364)",
  shiftedAnnotations: "Annotations land a few characters off (5672, 4997)",
  acceptDoesNothing: "The popup's Accept replaces nothing (6644)",
  acceptDuplicates: "The popup's Accept leaves the old words too (6358)",
  missedEvents: "Edits raise no event (3864, 4874, 2964)",
  textHasDeletions: "Paragraph.text includes tracked deletions (1267)",
  searchStopsAtDeletions: "Search misses a phrase split by a deletion (5874)",
  insertLosesFormat: "An inserted paragraph takes neither style nor numbering",
  insertFails: "insertParagraph fails",
} as const;

export type Bug = keyof typeof BUGS;

export interface Options {
  profile: ProfileName;
  bugs: Bug[];
  dark: boolean;
}

export function optionsFrom(query: URLSearchParams): Options {
  const profile = query.get("profile") ?? "";
  return {
    profile: profile in PROFILES ? (profile as ProfileName) : "365",
    bugs: query.getAll("bug").filter((bug): bug is Bug => bug in BUGS),
    dark: query.has("dark"),
  };
}
