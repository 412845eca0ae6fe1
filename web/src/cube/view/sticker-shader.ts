// Draws a block of layers as one rounded box, so the work of a frame does not grow with the cube's size.
// Colours stay in sRGB throughout, so that a well-lit sticker has just the colour that it has on the net.

/** Lengths are in cells: one cell is the width of a layer. */
const SHARED = /* glsl */ `
  uniform float size;
  varying vec3 place;
  varying vec3 restingNormal;
  varying vec3 seenNormal;
  varying vec3 seenPlace;
  const float BEVEL = 0.06;
`;

export const VERTEX_SHADER = /* glsl */ `
  ${SHARED}
  uniform vec3 low;
  uniform vec3 high;

  void main() {
    // The geometry only says which corner a vertex belongs to, so that bevels keep their shape.
    float bevel = BEVEL * 2.0 / size;
    place = mix(low + bevel, high - bevel, step(0.0, position)) + bevel * normal;
    restingNormal = normal;
    seenNormal = normalMatrix * normal;
    seenPlace = (modelViewMatrix * vec4(place, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(seenPlace, 1.0);
  }
`;

export const FRAGMENT_SHADER = /* glsl */ `
  ${SHARED}
  uniform mediump sampler2DArray stickers;
  // From space to the face's own axes: rightwards, downwards and outwards.
  uniform mat3 toFace;
  uniform float face;

  const vec3 BODY = vec3(0.14, 0.15, 0.185);
  const vec3 LIGHT = normalize(vec3(-0.1, 0.55, 0.83));
  const float MARGIN = 0.06;
  const float CORNER = 0.14;

  // How much of this pixel is sticker. Gaps fade away as they get too thin to draw without shimmer.
  float coverage(vec2 cell, float pixel) {
    vec2 beyond = abs(fract(cell) - 0.5) - (0.5 - MARGIN - CORNER);
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - CORNER;
    return mix(clamp(0.5 - outside / pixel, 0.0, 1.0), 0.94, smoothstep(0.08, 0.28, pixel));
  }

  // Blends two stickers only in the pixel where they meet.
  vec3 paint(vec2 cell, vec2 pixel) {
    vec2 seam = round(cell);
    return texture(stickers, vec3((seam + clamp((cell - seam) / pixel, -0.5, 0.5)) / size, face)).rgb;
  }

  void main() {
    vec3 onFace = toFace * place;
    vec2 cell = (onFace.xy + 1.0) * size / 2.0;
    vec2 pixel = max(fwidth(cell), 1e-6);
    float isSurface = step(1.0 - 1.0 / size, onFace.z);
    float sticker = isSurface * coverage(cell, 0.4 * (pixel.x + pixel.y));

    vec3 facing = normalize(seenNormal);
    float lit = max(dot(facing, LIGHT), 0.0);
    float gloss = pow(max(dot(facing, normalize(LIGHT - normalize(seenPlace))), 0.0), 12.0);
    // A glint along the bevels keeps the body's outline clear on a dark page.
    float glint = min(3.0 * (1.0 - (toFace * normalize(restingNormal)).z), 1.0);
    vec3 body = BODY * (0.7 + 0.5 * lit) + 0.08 * glint + 0.07 * gloss;
    vec3 colour = paint(cell, pixel) * min(0.85 + 0.19 * lit, 1.0) + 0.05 * gloss;
    gl_FragColor = vec4(mix(body, colour, sticker), 1.0);
  }
`;
