// Made from bindings/api.json by bindings/generate. Do not edit.
import * as check from '../check.js';
import * as memory from '../memory.js';
import * as values from '../values.js';
import * as enums from './enums.js';
import * as structs from './structs.js';
import { addressOf, View } from '../view.js';

class EventPointView extends View<structs.Vec> implements structs.Vec {
  get x(): number { return memory.getF64(addressOf(this.place) + 32 + 0); }
  get y(): number { return memory.getF64(addressOf(this.place) + 32 + 8); }
  get z(): number { return memory.getF64(addressOf(this.place) + 32 + 16); }
  copy(): structs.Vec { return structs.readVec(addressOf(this.place) + 32); }
}

class EventLaunchView extends View<structs.Vec> implements structs.Vec {
  get x(): number { return memory.getF64(addressOf(this.place) + 56 + 0); }
  get y(): number { return memory.getF64(addressOf(this.place) + 56 + 8); }
  get z(): number { return memory.getF64(addressOf(this.place) + 56 + 16); }
  copy(): structs.Vec { return structs.readVec(addressOf(this.place) + 56); }
}

class EventSurfaceNormalView extends View<structs.Vec> implements structs.Vec {
  get x(): number { return memory.getF64(memory.getU32(addressOf(this.place) + 128) + 0 + 0); }
  get y(): number { return memory.getF64(memory.getU32(addressOf(this.place) + 128) + 0 + 8); }
  get z(): number { return memory.getF64(memory.getU32(addressOf(this.place) + 128) + 0 + 16); }
  copy(): structs.Vec { return structs.readVec(memory.getU32(addressOf(this.place) + 128) + 0); }
}

class EventSurfaceView extends View<structs.Surface> implements structs.Surface {
  readonly normal = new EventSurfaceNormalView(this.place);
  get column(): number { return memory.getI32(memory.getU32(addressOf(this.place) + 128) + 24); }
  get row(): number { return memory.getI32(memory.getU32(addressOf(this.place) + 128) + 28); }
  get tile(): number { return memory.getU16(memory.getU32(addressOf(this.place) + 128) + 32); }
  get solid(): number { return memory.getU32(memory.getU32(addressOf(this.place) + 128) + 36); }
  get categories(): number[] { return values.fromBits(memory.getU32(memory.getU32(addressOf(this.place) + 128) + 40)); }
  get user(): number { return values.exact(memory.getU64(memory.getU32(addressOf(this.place) + 128) + 48)); }
  copy(): structs.Surface { return structs.readSurface(memory.getU32(addressOf(this.place) + 128)); }
}

export class EventView extends View<structs.Event, 'attacker' | 'target' | 'attackerMember' | 'targetMember' | 'point.x' | 'point.y' | 'point.z' | 'launch.x' | 'launch.y' | 'launch.z' | 'time' | 'damage' | 'health' | 'attackZone' | 'targetZone' | 'user' | 'attackerAnimation' | 'attackerFrame' | 'targetAnimation' | 'targetFrame'> implements structs.Event {
  get kind(): enums.EventKind { return enums.eventKind.fromC(memory.getI32(addressOf(this.place) + 0)); }
  get facing(): enums.Facing { return enums.facing.fromC(memory.getI32(addressOf(this.place) + 4)); }
  get attacker(): values.Entity { return values.exact(memory.getU64(addressOf(this.place) + 8)); }
  get target(): values.Entity { return values.exact(memory.getU64(addressOf(this.place) + 16)); }
  get attackerMember(): number { return memory.getI32(addressOf(this.place) + 24); }
  get targetMember(): number { return memory.getI32(addressOf(this.place) + 28); }
  readonly point = new EventPointView(this.place);
  readonly launch = new EventLaunchView(this.place);
  get time(): number { return memory.getU32(addressOf(this.place) + 80); }
  get damage(): number { return memory.getI32(addressOf(this.place) + 84); }
  get health(): number { return memory.getI32(addressOf(this.place) + 88); }
  get attackZone(): number { return memory.getU16(addressOf(this.place) + 92); }
  get targetZone(): number { return memory.getU16(addressOf(this.place) + 94); }
  get knockdown(): boolean { return memory.getU8(addressOf(this.place) + 96) !== 0; }
  get attack(): Readonly<structs.AttackInfo> | undefined { return this.place.loan.lasting(memory.getU32(addressOf(this.place) + 100), structs.readAttack); }
  get flash(): string { return this.place.loan.lasting(memory.getU32(addressOf(this.place) + 104), memory.getText) ?? ''; }
  get sound(): string { return this.place.loan.lasting(memory.getU32(addressOf(this.place) + 108), memory.getText) ?? ''; }
  get user(): number { return values.exact(memory.getI64(addressOf(this.place) + 112)); }
  get attackerAnimation(): number { return memory.getU16(addressOf(this.place) + 120); }
  get attackerFrame(): number { return memory.getU16(addressOf(this.place) + 122); }
  get targetAnimation(): number { return memory.getU16(addressOf(this.place) + 124); }
  get targetFrame(): number { return memory.getU16(addressOf(this.place) + 126); }
  readonly surface = new EventSurfaceView(this.place);
  copy(): structs.Event { return structs.readEvent(addressOf(this.place), this.place.loan); }
  /** @internal */
  static readonly size = 144;
  /** @internal */
  static readonly columns = { 'attacker': ['U64', 8], 'target': ['U64', 16], 'attackerMember': ['I32', 24], 'targetMember': ['I32', 28], 'point.x': ['F64', 32], 'point.y': ['F64', 40], 'point.z': ['F64', 48], 'launch.x': ['F64', 56], 'launch.y': ['F64', 64], 'launch.z': ['F64', 72], 'time': ['U32', 80], 'damage': ['I32', 84], 'health': ['I32', 88], 'attackZone': ['U16', 92], 'targetZone': ['U16', 94], 'user': ['I64', 112], 'attackerAnimation': ['U16', 120], 'attackerFrame': ['U16', 122], 'targetAnimation': ['U16', 124], 'targetFrame': ['U16', 126] } as const;
}

class ProposalPointView extends View<structs.Vec> implements structs.Vec {
  get x(): number { return memory.getF64(addressOf(this.place) + 72 + 0); }
  get y(): number { return memory.getF64(addressOf(this.place) + 72 + 8); }
  get z(): number { return memory.getF64(addressOf(this.place) + 72 + 16); }
  copy(): structs.Vec { return structs.readVec(addressOf(this.place) + 72); }
}

class ProposalNormalView extends View<structs.Vec> implements structs.Vec {
  get x(): number { return memory.getF64(addressOf(this.place) + 96 + 0); }
  get y(): number { return memory.getF64(addressOf(this.place) + 96 + 8); }
  get z(): number { return memory.getF64(addressOf(this.place) + 96 + 16); }
  copy(): structs.Vec { return structs.readVec(addressOf(this.place) + 96); }
}

export class ProposalView extends View<structs.Proposal, 'damage' | 'knockdown' | 'attackerPause' | 'targetPause' | 'immunity' | 'user' | 'attacker' | 'target' | 'attackerMember' | 'targetMember' | 'point.x' | 'point.y' | 'point.z' | 'normal.x' | 'normal.y' | 'normal.z' | 'time' | 'attackZone' | 'targetZone' | 'attackerAnimation' | 'attackerFrame' | 'targetAnimation' | 'targetFrame'> implements structs.Proposal {
  get outcome(): enums.Outcome { return enums.outcome.fromC(memory.getI32(addressOf(this.place) + 0)); }
  set outcome(value: enums.Outcome) { memory.setI32(addressOf(this.place) + 0, enums.outcome.toC('outcome', value)); }
  get damage(): number { return memory.getI32(addressOf(this.place) + 4); }
  set damage(value: number) { memory.setI32(addressOf(this.place) + 4, check.i32('damage', value)); }
  get knockdown(): number { return memory.getF64(addressOf(this.place) + 8); }
  set knockdown(value: number) { memory.setF64(addressOf(this.place) + 8, check.number('knockdown', value)); }
  get attackerPause(): number { return memory.getI32(addressOf(this.place) + 16); }
  set attackerPause(value: number) { memory.setI32(addressOf(this.place) + 16, check.i32('attackerPause', value)); }
  get targetPause(): number { return memory.getI32(addressOf(this.place) + 20); }
  set targetPause(value: number) { memory.setI32(addressOf(this.place) + 20, check.i32('targetPause', value)); }
  get immunity(): number { return memory.getI32(addressOf(this.place) + 24); }
  set immunity(value: number) { memory.setI32(addressOf(this.place) + 24, check.i32('immunity', value)); }
  get user(): number { return values.exact(memory.getI64(addressOf(this.place) + 32)); }
  set user(value: number) { memory.setI64(addressOf(this.place) + 32, check.i64('user', value)); }
  get attack(): Readonly<structs.AttackInfo> | undefined { return this.place.loan.lasting(memory.getU32(addressOf(this.place) + 40), structs.readAttack); }
  get targetAttack(): Readonly<structs.AttackInfo> | undefined { return this.place.loan.lasting(memory.getU32(addressOf(this.place) + 44), structs.readAttack); }
  get attacker(): values.Entity { return values.exact(memory.getU64(addressOf(this.place) + 48)); }
  get target(): values.Entity { return values.exact(memory.getU64(addressOf(this.place) + 56)); }
  get attackerMember(): number { return memory.getI32(addressOf(this.place) + 64); }
  get targetMember(): number { return memory.getI32(addressOf(this.place) + 68); }
  readonly point = new ProposalPointView(this.place);
  readonly normal = new ProposalNormalView(this.place);
  get time(): number { return memory.getU32(addressOf(this.place) + 120); }
  get facing(): enums.Facing { return enums.facing.fromC(memory.getI32(addressOf(this.place) + 124)); }
  get attackZone(): number { return memory.getU16(addressOf(this.place) + 128); }
  get targetZone(): number { return memory.getU16(addressOf(this.place) + 130); }
  get attackerAnimation(): number { return memory.getU16(addressOf(this.place) + 132); }
  get attackerFrame(): number { return memory.getU16(addressOf(this.place) + 134); }
  get targetAnimation(): number { return memory.getU16(addressOf(this.place) + 136); }
  get targetFrame(): number { return memory.getU16(addressOf(this.place) + 138); }
  copy(): structs.Proposal { return structs.readProposal(addressOf(this.place), this.place.loan); }
  /** @internal */
  static readonly size = 192;
  /** @internal */
  static readonly columns = { 'damage': ['I32', 4], 'knockdown': ['F64', 8], 'attackerPause': ['I32', 16], 'targetPause': ['I32', 20], 'immunity': ['I32', 24], 'user': ['I64', 32], 'attacker': ['U64', 48], 'target': ['U64', 56], 'attackerMember': ['I32', 64], 'targetMember': ['I32', 68], 'point.x': ['F64', 72], 'point.y': ['F64', 80], 'point.z': ['F64', 88], 'normal.x': ['F64', 96], 'normal.y': ['F64', 104], 'normal.z': ['F64', 112], 'time': ['U32', 120], 'attackZone': ['U16', 128], 'targetZone': ['U16', 130], 'attackerAnimation': ['U16', 132], 'attackerFrame': ['U16', 134], 'targetAnimation': ['U16', 136], 'targetFrame': ['U16', 138] } as const;
}

export class PairView extends View<structs.Pair, 'attacker' | 'target' | 'attackZone' | 'targetZone' | 'time'> implements structs.Pair {
  get attacker(): number { return memory.getU32(addressOf(this.place) + 0); }
  get target(): number { return memory.getU32(addressOf(this.place) + 4); }
  get attackZone(): number { return memory.getU16(addressOf(this.place) + 8); }
  get targetZone(): number { return memory.getU16(addressOf(this.place) + 10); }
  get time(): number { return memory.getU32(addressOf(this.place) + 12); }
  copy(): structs.Pair { return structs.readPair(addressOf(this.place)); }
  /** @internal */
  static readonly size = 24;
  /** @internal */
  static readonly columns = { 'attacker': ['U32', 0], 'target': ['U32', 4], 'attackZone': ['U16', 8], 'targetZone': ['U16', 10], 'time': ['U32', 12] } as const;
}

class FoundPointView extends View<structs.Vec> implements structs.Vec {
  get x(): number { return memory.getF64(addressOf(this.place) + 8 + 0); }
  get y(): number { return memory.getF64(addressOf(this.place) + 8 + 8); }
  get z(): number { return memory.getF64(addressOf(this.place) + 8 + 16); }
  copy(): structs.Vec { return structs.readVec(addressOf(this.place) + 8); }
}

class FoundSurfaceNormalView extends View<structs.Vec> implements structs.Vec {
  get x(): number { return memory.getF64(memory.getU32(addressOf(this.place) + 56) + 0 + 0); }
  get y(): number { return memory.getF64(memory.getU32(addressOf(this.place) + 56) + 0 + 8); }
  get z(): number { return memory.getF64(memory.getU32(addressOf(this.place) + 56) + 0 + 16); }
  copy(): structs.Vec { return structs.readVec(memory.getU32(addressOf(this.place) + 56) + 0); }
}

class FoundSurfaceView extends View<structs.Surface> implements structs.Surface {
  readonly normal = new FoundSurfaceNormalView(this.place);
  get column(): number { return memory.getI32(memory.getU32(addressOf(this.place) + 56) + 24); }
  get row(): number { return memory.getI32(memory.getU32(addressOf(this.place) + 56) + 28); }
  get tile(): number { return memory.getU16(memory.getU32(addressOf(this.place) + 56) + 32); }
  get solid(): number { return memory.getU32(memory.getU32(addressOf(this.place) + 56) + 36); }
  get categories(): number[] { return values.fromBits(memory.getU32(memory.getU32(addressOf(this.place) + 56) + 40)); }
  get user(): number { return values.exact(memory.getU64(memory.getU32(addressOf(this.place) + 56) + 48)); }
  copy(): structs.Surface { return structs.readSurface(memory.getU32(addressOf(this.place) + 56)); }
}

export class FoundView extends View<structs.Found, 'entity' | 'point.x' | 'point.y' | 'point.z' | 'member' | 'time' | 'zone' | 'query'> implements structs.Found {
  get entity(): values.Entity { return values.exact(memory.getU64(addressOf(this.place) + 0)); }
  readonly point = new FoundPointView(this.place);
  get member(): number { return memory.getI32(addressOf(this.place) + 32); }
  get time(): number { return memory.getU32(addressOf(this.place) + 36); }
  get zone(): number { return memory.getU16(addressOf(this.place) + 40); }
  get query(): number { return values.exact(memory.getU64(addressOf(this.place) + 48)); }
  readonly surface = new FoundSurfaceView(this.place);
  copy(): structs.Found { return structs.readFound(addressOf(this.place)); }
  /** @internal */
  static readonly size = 80;
  /** @internal */
  static readonly columns = { 'entity': ['U64', 0], 'point.x': ['F64', 8], 'point.y': ['F64', 16], 'point.z': ['F64', 24], 'member': ['I32', 32], 'time': ['U32', 36], 'zone': ['U16', 40], 'query': ['U64', 48] } as const;
}
