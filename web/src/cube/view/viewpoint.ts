// The camera, which circles the cube and keeps U upwards. The picture runs from −1 to 1, rightwards and upwards.
import { Box3, MathUtils, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import { FACELET_FACES } from './faces.js';

const FIELD_DEGREES = 22;
/** However it is turned, the cube stays inside a ball of this radius. */
const REACH = Math.sqrt(3);
const DISTANCE = REACH / Math.sin(MathUtils.degToRad(FIELD_DEGREES / 2));
const HOME = { yaw: 33, pitch: 27 };
const CUBE = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));

export class Viewpoint {
  readonly camera = new PerspectiveCamera(FIELD_DEGREES, 1, DISTANCE - 2 * REACH, DISTANCE + 2 * REACH);
  #yaw = 0;
  #pitch = 0;

  constructor() {
    this.reset();
  }

  get isHome(): boolean {
    return this.#yaw === HOME.yaw && this.#pitch === HOME.pitch;
  }

  /** The letters of the faces in sight. */
  get facesSeen(): string[] {
    return FACELET_FACES.filter(({ normal }) => normal.dot(this.camera.position) > 1).map(
      ({ letter }) => letter,
    );
  }

  /** Swings the near side of the cube by so many degrees. */
  orbit(rightwards: number, upwards: number): void {
    this.#moveTo(this.#yaw - rightwards, this.#pitch - upwards);
  }

  reset(): void {
    this.#moveTo(HOME.yaw, HOME.pitch);
  }

  /** Where a point in space is in the picture. */
  project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2(x, y);
  }

  /** The point of the cube's surface that is seen at this spot in the picture, if any. */
  pick(spot: Vector2): Vector3 | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(spot, this.camera);
    return caster.ray.intersectBox(CUBE, new Vector3()) ?? undefined;
  }

  #moveTo(yaw: number, pitch: number): void {
    this.#yaw = MathUtils.euclideanModulo(yaw, 360);
    this.#pitch = MathUtils.clamp(pitch, -90, 90);
    const { camera } = this;
    camera.rotation.set(MathUtils.degToRad(-this.#pitch), MathUtils.degToRad(this.#yaw), 0, 'YXZ');
    camera.position.set(0, 0, DISTANCE).applyEuler(camera.rotation);
    camera.updateMatrixWorld();
  }
}
