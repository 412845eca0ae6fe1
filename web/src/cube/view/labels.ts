// A letter in the middle of each face. They name places, not stickers, so they stay put as layers turn.
import { CanvasTexture, Matrix4, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { letterFont, PLASTIC } from '../paints.js';
import type { Face } from './faces.js';

export type Label = Mesh<PlaneGeometry, MeshBasicMaterial>;

const PIXELS = 128;
const WIDTH = 0.36;
/** Just clear of the stickers. */
const HEIGHT = 1.003;

function drawLetter(letter: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  pen.font = letterFont(0.75 * PIXELS);
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 0.13 * PIXELS;
  // White in a dark outline can be read on every colour.
  pen.strokeStyle = PLASTIC;
  pen.fillStyle = '#fff';
  const baseline = (PIXELS + pen.measureText(letter).actualBoundingBoxAscent) / 2;
  pen.strokeText(letter, PIXELS / 2, baseline);
  pen.fillText(letter, PIXELS / 2, baseline);
  return canvas;
}

export function labelOf({ letter, normal, right, down }: Face): Label {
  const map = new CanvasTexture(drawLetter(letter));
  map.colorSpace = SRGBColorSpace;
  map.anisotropy = 4;
  const label = new Mesh(new PlaneGeometry(WIDTH, WIDTH), new MeshBasicMaterial({ map, transparent: true }));
  label.setRotationFromMatrix(new Matrix4().makeBasis(right, down.clone().negate(), normal));
  label.position.copy(normal).multiplyScalar(HEIGHT);
  return label;
}
