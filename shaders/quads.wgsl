// Draws a frame's quads, one instance each. Textures and output hold premultiplied alpha.

const FLIP_X = 1u;
const FLIP_Y = 2u;
const FLIP_DIAGONAL = 4u;
const ADDITIVE = 8u;

// A pixel's centre can land exactly between two texels. Looking slightly past it decides the same way on every GPU.
const NUDGE = 1.0 / 64.0;

// The target's size, in x and y.
@group(0) @binding(0) var<uniform> screen: vec4f;
// Where each of the frame's pictures lies on its atlas page, 256 to a row.
@group(0) @binding(1) var placements: texture_2d<u32>;
@group(1) @binding(0) var page: texture_2d<f32>;
@group(1) @binding(1) var page_sampler: sampler;
// One texel of the page, in x and y. z is 1 for an atlas page and 0 for a layer, which has no placements.
@group(1) @binding(2) var<uniform> page_texel: vec4f;

struct Quad {
    @location(0) position: vec2i,
    @location(1) size: vec2u,
    @location(2) source: vec4u,
    @location(3) color: vec4f,
    // The picture's index in two bytes, the flags, and the flash.
    @location(4) details: vec4u,
    @location(5) pivot: vec2i,
    @location(6) angle: f32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
    @location(2) @interpolate(flat, either) flash: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let corner = vec2f(vec2u(index & 1u, index >> 1u));
    let size = vec2f(quad.size);
    let flags = quad.details.z;
    let turned = quad.angle != 0.0;

    let pivot = vec2f(quad.pivot) / 2.0;
    let arm = corner * size - pivot;
    let turn = select(vec2f(1.0, 0.0), vec2f(cos(quad.angle), sin(quad.angle)), turned);
    let pixel = vec2f(quad.position) + pivot + vec2f(arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x);

    var along = select(corner, 1.0 - corner, vec2((flags & FLIP_X) != 0u, (flags & FLIP_Y) != 0u));
    // A turned quad's edges pass through pixel centres, so both are drawn in to keep the neighbouring frame out.
    along += select(vec2f(NUDGE), (1.0 - 2.0 * along) * 2.0 * NUDGE, turned) / size;
    along = select(along, along.yx, (flags & FLIP_DIAGONAL) != 0u);
    let placement = vec2f(textureLoad(placements, quad.details.xy, 0).xy) * page_texel.z;

    let flash = f32(quad.details.w) / 255.0;
    let opacity = quad.color.a;
    var out: Fragment;
    out.position = vec4f(pixel / screen.xy * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
    out.uv = (placement + vec2f(quad.source.xy) + along * vec2f(quad.source.zw)) * page_texel.xy;
    // With no alpha, premultiplied colour is simply added.
    out.color = vec4f(quad.color.rgb * opacity * (1.0 - flash), select(opacity, 0.0, (flags & ADDITIVE) != 0u));
    out.flash = flash * opacity;
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureSample(page, page_sampler, in.uv);
    return texel * in.color + vec4f(vec3f(texel.a * in.flash), 0.0);
}
