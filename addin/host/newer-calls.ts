/**
 * Adds the calls that Microsoft's npm copy of office.js is too old to have. They follow
 * `@types/office-js`, but their wire names are ours: none is verified against real Word.
 */

/** Numbers of our own for the events that the host raises. */
export const EVENTS = {
  ParagraphAdded: 9001,
  ParagraphChanged: 9002,
  ParagraphDeleted: 9003,
  AnnotationClicked: 9004,
  AnnotationPopupAction: 9005,
};

type Loaded = Record<string, unknown> | null;

interface ClientObject {
  context: unknown;
  _handleResult(value: Loaded): void;
}

type ClientClass = (new (...rest: unknown[]) => ClientObject) & { prototype: object };

/** The undocumented parts of office.js that its own classes are built from. */
export interface Internals {
  Word: Record<"Document" | "Paragraph" | "Range", ClientClass>;
  OfficeExtension: {
    ClientObject: ClientClass;
    GenericEventHandlers: new (
      context: unknown,
      parent: unknown,
      name: string,
      info: object,
    ) => unknown;
    BatchApiHelper: Record<
      "invokeMethod" | "createMethodObject" | "createPropertyObject" | "createChildItemObject",
      (...rest: unknown[]) => ClientObject
    >;
    Utility: {
      load(target: unknown, options: unknown): unknown;
      fixObjectPathIfNecessary(target: unknown, value: Loaded): void;
      throwIfNotLoaded(name: string, value: unknown): void;
    };
  };
}

const [WRITES, READS] = [0, 1];

export function addNewerCalls({ Word, OfficeExtension }: Internals): void {
  const { BatchApiHelper: batch, Utility } = OfficeExtension;

  class Loadable extends OfficeExtension.ClientObject {
    protected loaded: Record<string, unknown> = {};

    load(options: unknown) {
      return Utility.load(this, options);
    }

    override _handleResult(value: Loaded) {
      super._handleResult(value);
      Utility.fixObjectPathIfNecessary(this, value);
      Object.assign(this.loaded, value);
    }

    protected read(name: string) {
      Utility.throwIfNotLoaded(name, this.loaded[name]);
      return this.loaded[name];
    }
  }

  class CritiqueAnnotation extends Loadable {
    get range() {
      return batch.createPropertyObject(Word.Range, this, "Range", false, 4);
    }
  }

  class Annotation extends Loadable {
    get id() {
      return this.read("Id");
    }

    get critiqueAnnotation() {
      return batch.createPropertyObject(CritiqueAnnotation, this, "CritiqueAnnotation", false, 4);
    }

    delete() {
      batch.invokeMethod(this, "Delete", WRITES, [], 0, 0);
    }
  }

  class AnnotationCollection extends Loadable {
    get items() {
      return (this.read("_Items") as Loaded[]).map((data, index) => {
        const item = batch.createChildItemObject(Annotation, true, this, data, index);
        item._handleResult(data);
        return item;
      });
    }
  }

  Object.assign(Word.Paragraph.prototype, {
    getText() {
      return batch.invokeMethod(this, "GetText", READS, [], 4, 0);
    },
    insertAnnotations(annotations: unknown) {
      return batch.invokeMethod(this, "InsertAnnotations", WRITES, [annotations], 0, 0);
    },
    getAnnotations() {
      const rest = [READS, [], true, false, null, 4];
      return batch.createMethodObject(AnnotationCollection, this, "GetAnnotations", ...rest);
    },
  });

  for (const [name, eventType] of Object.entries(EVENTS)) {
    Object.defineProperty(Word.Document.prototype, `on${name}`, {
      get(this: ClientObject) {
        return new OfficeExtension.GenericEventHandlers(this.context, this, name, {
          eventType,
          registerFunc: () => batch.invokeMethod(this, "_RegisterEvent", READS, [name], 4, 0),
          unregisterFunc: () => undefined,
          getTargetIdFunc: () => "",
          eventArgsTransformFunc: (value: unknown) => Promise.resolve(value),
        });
      },
    });
  }
}
