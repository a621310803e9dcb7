/** Carries out one batch, which is what office.js sends for each `context.sync()`. */

export class HostError extends Error {}

interface Arguments {
  Arguments?: unknown[];
  ReferencedObjectPathIds?: number[];
}

interface ObjectPath {
  ObjectPathType: number;
  Name: string;
  ParentObjectPathId: number;
  ArgumentInfo?: Arguments;
}

interface Action {
  Id: number;
  ActionType: number;
  Name: string;
  ObjectPathId: number;
  ArgumentInfo?: Arguments;
  QueryInfo?: { Select?: string[]; Top?: number };
}

export interface Batch {
  Actions: Action[];
  ObjectPaths: Record<number, ObjectPath>;
}

type Member = Record<string, unknown>;

const PATH = { root: 1, new: 2, method: 3, property: 4, index: 5, reference: 6 };
const ACTION = { instantiate: 1, load: 2, call: 3, set: 4, trace: 5 };

export class Collection<Item> {
  constructor(readonly items: Item[]) {}

  GetFirst() {
    if (this.items.length === 0) throw new HostError("ItemNotFound");
    return this.items[0];
  }

  GetLast() {
    return this.items.at(-1);
  }
}

export class Interpreter {
  #references = new Map<string, unknown>();
  #lastReference = 0;

  constructor(private readonly root: object) {}

  run(batch: Batch) {
    const objects = new Map<number, unknown>();
    const Results: { ActionId: number; Value: unknown }[] = [];
    const TraceIds: number[] = [];
    for (const action of batch.Actions) {
      try {
        if (action.ActionType === ACTION.trace) TraceIds.push(action.Id);
        Results.push({ ActionId: action.Id, Value: this.#act(action, batch, objects) ?? null });
      } catch (error) {
        if (!(error instanceof HostError)) reportError(error);
        const Code = error instanceof HostError ? error.message : "GeneralException";
        return { Error: { Code, Message: Code, Location: action.Name }, Results, TraceIds };
      }
    }
    return { Results, TraceIds };
  }

  #act(action: Action, batch: Batch, objects: Map<number, unknown>): unknown {
    if (action.ActionType === ACTION.trace) return null;
    const resolve = (id: number) => this.#resolve(id, batch, objects);
    const target = resolve(action.ObjectPathId) as Member | null;
    const values = valuesOf(action.ArgumentInfo, resolve);
    if (action.ActionType === ACTION.instantiate) return target && this.#identify(target);
    if (action.ActionType === ACTION.load)
      return this.#load(target, action.QueryInfo?.Select ?? []);
    if (action.Name === "_KeepReference") return null;
    if (action.Name === "_RemoveReference") return void this.#references.delete(String(values[0]));
    if (action.ActionType === ACTION.call) return call(target, action.Name, values);
    if (!target) throw new HostError("ItemNotFound");
    target[action.Name] = values[0];
    return null;
  }

  #resolve(id: number, batch: Batch, objects: Map<number, unknown>): unknown {
    const path = batch.ObjectPaths[id];
    if (!path) throw new HostError("InvalidObjectPath");
    if (!objects.has(id)) {
      objects.set(
        id,
        this.#follow(path, (other) => this.#resolve(other, batch, objects)),
      );
    }
    return objects.get(id);
  }

  #follow(path: ObjectPath, resolve: (id: number) => unknown): unknown {
    switch (path.ObjectPathType) {
      case PATH.root:
        return this.root;
      case PATH.new: // search options, and the services that office.js greets and shows the pane with
        return { NotifyActionHandlerReady: () => null, SetAppRuntimeState: () => null };
      case PATH.reference:
        if (!this.#references.has(path.Name)) throw new HostError("InvalidObjectPath");
        return this.#references.get(path.Name);
      case PATH.method:
        return call(
          resolve(path.ParentObjectPathId),
          path.Name,
          valuesOf(path.ArgumentInfo, resolve),
        );
      case PATH.property:
        return member(resolve(path.ParentObjectPathId), path.Name);
      default:
        throw new HostError("InvalidObjectPath");
    }
  }

  /** office.js asks for an object by this name from then on, and releases it after `Word.run`. */
  #identify(target: object): Member {
    if (target === this.root) return {};
    const _ReferenceId = String(++this.#lastReference);
    this.#references.set(_ReferenceId, target);
    return { _ReferenceId };
  }

  #load(target: unknown, selected: string[]): unknown {
    if (target === null) return null;
    if (target instanceof Collection) {
      const names = selected.map((name) => name.replace(/^items\/?/i, "")).filter(Boolean);
      const load = (item: object) => Object.assign(this.#identify(item), this.#load(item, names));
      return { _Items: (target.items as object[]).map(load) };
    }
    const loaded: Member = {};
    for (const name of selected) {
      const wireName = name.charAt(0).toUpperCase() + name.slice(1);
      loaded[wireName] = member(target, wireName);
    }
    return loaded;
  }
}

function valuesOf(info: Arguments | undefined, resolve: (id: number) => unknown): unknown[] {
  return (info?.Arguments ?? []).map((value, index) => {
    const path = info?.ReferencedObjectPathIds?.[index];
    return path ? resolve(path) : value;
  });
}

function member(target: unknown, name: string): unknown {
  if (target === null) throw new HostError("ItemNotFound");
  if (!(name in (target as Member))) throw new Error(`The simulated Word has no ${name}.`);
  return (target as Member)[name];
}

function call(target: unknown, name: string, values: unknown[]): unknown {
  return Reflect.apply(member(target, name) as () => unknown, target, values);
}
