// Puts a module together from routines. Each is written when it is first called, so a module holds only what it needs.
import {
  block,
  type Code,
  INSTRUCTIONS_OF,
  jump,
  jumpIf,
  type Label,
  type Local,
  type Operand,
  operand,
  RETURN,
  set,
  TRAP,
  unsigned,
  type ValueType,
  writeBytes,
} from "./code.ts";

/** A word of memory that each function keeps in a local, and hands over only around calls that use it. */
export interface Register {
  address: number;
  type: ValueType;
}

interface Signature {
  params: ValueType[];
  result?: ValueType;
}

export interface Import extends Signature {
  uses: Register[];
}

export interface Routine<Setting> extends Signature {
  body(fn: FunctionWriter<Setting>, ...params: Local[]): Code;
}

interface Declared {
  index: number;
  signature: Signature;
  uses: Set<Register>;
  bytes?: number[];
}

/** What every engine accepts of one function. */
const MOST = { locals: 50_000, bytes: 7_000_000 };

export class ModuleTooLarge extends Error {}

export class FunctionWriter<Setting> {
  readonly setting: Setting;
  /** A jump here traps. */
  failure: Label = Symbol();
  /** A jump here returns. */
  exit: Label = Symbol();
  readonly types: ValueType[] = [];
  readonly registers = new Map<Register, Local>();
  private readonly module: ModuleWriter<Setting>;
  private readonly uses: Set<Register>;
  private readonly spare: Local[] = [];
  private readonly taken: Local[] = [];

  constructor(module: ModuleWriter<Setting>, uses: Set<Register>) {
    this.module = module;
    this.setting = module.setting;
    this.uses = uses;
  }

  /** A local for the whole function. */
  variable(type: ValueType): Local {
    const index = this.types.push(type) - 1;
    return Object.assign([0x20, ...unsigned(index)], { index, type });
  }

  /** A local until the `scope` around it ends. It may start with any value. */
  temporary(type: ValueType): Local {
    const at = this.spare.findLastIndex((local) => local.type === type);
    const local = at < 0 ? this.variable(type) : this.spare.splice(at, 1)[0];
    this.taken.push(local);
    return local;
  }

  scope(write: () => Code): Code {
    const { length } = this.taken;
    const code = write();
    this.spare.push(...this.taken.splice(length));
    return code;
  }

  /** Evaluates a value once, for code that reads it more than once. */
  hold(type: ValueType, value: Operand, use: (held: Local) => Code): Code {
    const held = this.temporary(type);
    return [set(held, value), use(held)];
  }

  register(register: Register): Local {
    const local = this.registers.get(register) ?? this.variable(register.type);
    this.registers.set(register, local);
    this.uses.add(register);
    return local;
  }

  fail(): Code {
    return jump(this.failure);
  }

  failIf(test: Code): Code {
    return jumpIf(this.failure, test);
  }

  return(value: Code): Code {
    return [value, jump(this.exit)];
  }

  /** A routine that calls itself must have asked for its registers by then. */
  call(callee: Routine<Setting> | Import, ...args: Operand[]): Code {
    const { index, uses } = this.module.declare(callee);
    const given = args.map((arg, at) => operand(callee.params[at], arg));
    return [given, this.save([...uses]), 0x10, unsigned(index), this.restore([...uses])];
  }

  save(registers: Register[]): Code {
    return registers.map((each) => INSTRUCTIONS_OF[each.type].store(0, each.address, this.register(each)));
  }

  restore(registers: Register[]): Code {
    return registers.map((each) => set(this.register(each), INSTRUCTIONS_OF[each.type].load(0, each.address)));
  }
}

/** The module imports `host.memory`, and each of `imports` from `host` by its name. */
export class ModuleWriter<Setting> {
  readonly setting: Setting;
  private readonly imports: Record<string, Import>;
  private readonly declared = new Map<Signature, Declared>();

  constructor(setting: Setting, imports: Record<string, Import>) {
    this.setting = setting;
    this.imports = imports;
    for (const each of Object.values(imports))
      this.declared.set(each, { index: this.declared.size, signature: each, uses: new Set(each.uses) });
  }

  declare(callee: Routine<Setting> | Import): Declared {
    const known = this.declared.get(callee);
    if (known) return known;
    const declared: Declared = { index: this.declared.size, signature: callee, uses: new Set() };
    this.declared.set(callee, declared);
    declared.bytes = this.write(callee as Routine<Setting>, declared.uses);
    return declared;
  }

  bytes(exports: Record<string, Routine<Setting>>): Uint8Array<ArrayBuffer> {
    const exported = Object.entries(exports).map(([name, each]) => [text(name), 0, unsigned(this.declare(each).index)]);
    const all = [...this.declared.values()];
    const own = all.filter(({ bytes }) => bytes);
    const types = all.map(({ signature: { params, result } }) => [
      0x60,
      vector(params),
      vector(result ? [result] : []),
    ]);
    const imported = Object.keys(this.imports).map((name, index) => [text("host"), text(name), 0, unsigned(index)]);
    return new Uint8Array(
      writeBytes([
        [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
        section(1, types),
        section(2, [...imported, [text("host"), text("memory"), 2, 0, 1]]),
        section(
          3,
          own.map(({ index }) => unsigned(index)),
        ),
        section(7, exported),
        section(
          10,
          own.map(({ bytes = [] }) => vector(bytes)),
        ),
      ]),
    );
  }

  private write({ params, result, body }: Routine<Setting>, uses: Set<Register>): number[] {
    const fn = new FunctionWriter(this, uses);
    const given = params.map((type) => fn.variable(type));
    const code = block((failure) => {
      fn.failure = failure;
      const work = block((exit) => {
        fn.exit = exit;
        return body(fn, ...given);
      }, result);
      return [fn.restore([...uses]), work, fn.save([...uses]), RETURN];
    });
    const locals = fn.types.slice(params.length).map((type) => [1, type]);
    const bytes = writeBytes([vector(locals), code, TRAP, 0x0b]);
    if (fn.types.length > MOST.locals || bytes.length > MOST.bytes) throw new ModuleTooLarge();
    return bytes;
  }
}

function vector(items: Code): Code {
  return [unsigned(items.length), items];
}

function text(name: string): Code {
  return vector([...new TextEncoder().encode(name)]);
}

function section(id: number, items: Code): Code {
  return [id, vector(writeBytes(vector(items)))];
}
