/** Word as office.js meets it on Windows: the `window.external` bridge, and the user's actions. */
import { type Annotation, type Document, type Paragraph, spell } from "./document";
import { addNewerCalls, EVENTS, type Internals } from "./newer-calls";
import { type Host, WordDocument } from "./objects";
import { type Bug, type Options, type Profile, PROFILES } from "./profiles";
import { type Batch, Interpreter } from "./protocol";

const METHOD = { fileProperties: 86, batch: 93, commandCompleted: 94 };
const EVENT = { selection: 2, rich: 33, command: 39 };
const [SUCCESS, INTERNAL_ERROR] = [0, 5001];

type Reply = (values: { toArray(): unknown[] }) => void;
type Handler = (event: number, values: { toArray(): unknown[] }) => void;

const safeArray = (values: unknown[]) => ({ toArray: () => values });

export class SimulatedWord implements Host {
  readonly profile: Profile;
  readonly bugs: Set<Bug>;
  /** The names of the calls in each batch so far, for tests to count. */
  readonly batches: string[][] = [];
  completedCommands = 0;
  #handlers = new Map<number, Handler>();

  constructor(
    readonly document: Document,
    private readonly options: Options,
  ) {
    this.profile = PROFILES[options.profile];
    this.bugs = new Set(options.bugs);
    const announce = (name: string, raise: () => void) => {
      document.addEventListener(name, () => {
        if (!this.bugs.has("missedEvents")) setTimeout(raise);
      });
    };
    announce("selection", () => {
      this.#raise(EVENT.selection, []);
    });
    announce("text", () => {
      this.#raiseRich("ParagraphChanged", { source: "Local" });
    });
    announce("structure", () => {
      this.#raiseRich("ParagraphAdded", { source: "Local" });
    });
  }

  /** What the pane's window must have as `external` before office.js loads. */
  bridge(pane: Window) {
    const interpreter = new Interpreter(new WordDocument(this));
    let completed = false;
    this.#handlers.clear();
    return {
      GetHostInfo: () => "Word$Win32$16.01$en-US$$$disableLogging$0",
      GetContext: () => {
        // office.js asks for this once its Word classes exist, and before the pane can use them.
        if (!completed && "Word" in pane) {
          addNewerCalls(pane as unknown as Internals);
          completed = true;
        }
        return this.#context();
      },
      Execute: (method: number, parameters: string[][], reply: Reply) => {
        setTimeout(() => {
          reply(safeArray(this.#execute(method, parameters, interpreter)));
        });
      },
      RegisterEvent: (event: number, _target: string, handler: Handler, reply: Reply) => {
        this.#handlers.set(event, handler);
        reply(safeArray([SUCCESS]));
      },
      UnregisterEvent: (event: number, _target: string, reply: Reply) => {
        this.#handlers.delete(event);
        reply(safeArray([SUCCESS]));
      },
    };
  }

  /** A ribbon button or its shortcut. */
  command(name: string): void {
    this.#raise(EVENT.command, [
      crypto.randomUUID(),
      name,
      JSON.stringify({ source: { id: name } }),
    ]);
  }

  click(annotation: Annotation): void {
    this.#raiseRich("AnnotationClicked", { id: annotation.id });
  }

  /** The popup's buttons. Null is Dismiss. */
  answer(paragraph: Paragraph, annotation: Annotation, suggestion: string | null): void {
    paragraph.annotations = paragraph.annotations.filter((other) => other !== annotation);
    if (suggestion !== null && !this.bugs.has("acceptDoesNothing")) {
      const start = paragraph.chars.findIndex((char) => annotation.chars.includes(char));
      const end = paragraph.chars.findLastIndex((char) => annotation.chars.includes(char)) + 1;
      const doubled = this.bugs.has("acceptDuplicates") ? spell(annotation.chars) : "";
      this.document.replace(paragraph, start, end, suggestion + doubled);
    }
    this.document.changed(paragraph, "look");
    this.#raiseRich("AnnotationPopupAction", {
      id: annotation.id,
      action: suggestion === null ? "Reject" : "Accept",
      critiqueSuggestion: suggestion ?? "",
    });
  }

  #execute(method: number, parameters: string[][], interpreter: Interpreter): unknown[] {
    if (method === METHOD.fileProperties) return [SUCCESS, [this.document.url]];
    if (method === METHOD.commandCompleted) return [SUCCESS, ++this.completedCommands];
    if (method !== METHOD.batch) return [INTERNAL_ERROR];
    const batch = JSON.parse(parameters[0]?.[4] ?? "") as Batch;
    const calls = [...batch.Actions, ...Object.values(batch.ObjectPaths)].map(({ Name }) => Name);
    this.batches.push([...new Set(calls.filter((name) => /^[A-Z]\w+$/.test(name)))]);
    return [SUCCESS, [200, [], JSON.stringify(interpreter.run(batch))]];
  }

  #raise(event: number, values: unknown[]): void {
    this.#handlers.get(event)?.(event, safeArray(values));
  }

  #raiseRich(name: keyof typeof EVENTS, details: object): void {
    this.#raise(EVENT.rich, [[65536, EVENTS[name], "", JSON.stringify(details), "message"]]);
  }

  #context() {
    const { document, profile } = this;
    const sets = {
      wordapi: profile.wordApi,
      ...(profile.sharedRuntime && { sharedruntime: 1.1 }),
      ...(profile.subscription && { nestedappauth: 1.1 }),
    };
    const [paper, ink] = this.options.dark ? [0x262626, 0xffffff] : [0xffffff, 0x262626];
    return {
      GetAppType: () => 2,
      GetSolutionRef: () => "wherein",
      GetAppVersionMajor: () => 16,
      GetAppVersionMinor: () => 1,
      GetAppUILocale: () => "en-US",
      GetAppDataLocale: () => "en-US",
      GetDocUrl: () => document.url,
      GetAppCapabilities: () => 0,
      GetActivationMode: () => 0,
      GetControlIntegrationLevel: () => 1,
      GetSolutionToken: () => "",
      GetHostFullVersion: () => "16.0.0.0",
      GetSupportedMatrix: () => JSON.stringify(sets),
      GetOfficeThemeInfo: () =>
        JSON.stringify({ bodyBackgroundColor: paper, bodyForegroundColor: ink }),
      GetSettings: () => ({
        Read(names: string[], values: string[]) {
          names.push(...Object.keys(document.settings));
          values.push(...Object.values(document.settings));
        },
        Write(names: string[], values: string[]) {
          document.settings = Object.fromEntries(names.map((name, i) => [name, values[i] ?? ""]));
        },
      }),
    };
  }
}
