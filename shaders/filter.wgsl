// Makes a cart's screen easier to see: colours are shifted apart, and fast changes of brightness are slowed.

// How many parts of the screen are watched for flashes. `filter.rs` makes a texture of this size.
const CELLS = vec2f(8.0, 6.0);
const TAPS = 16;

struct Settings {
    colors: mat3x3f,
    // The most that a part's mean level may change in one frame.
    fastest_change: f32,
}

@group(0) @binding(0) var current: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var<uniform> settings: Settings;
// What was shown last.
@group(0) @binding(3) var previous: texture_2d<f32>;
// For each part, how much of the new frame may show.
@group(0) @binding(4) var shares: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = vec2f(vec2u(index & 1u, index >> 1u));
    return Fragment(vec4f(corner * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), corner);
}

// Squaring is near enough to linear light.
fn corrected(color: vec3f) -> vec3f {
    return sqrt(saturate(settings.colors * (color * color)));
}

// A sprite that moves leaves its part's mean as it was, so only flashes are slowed.
@fragment
fn measure(in: Fragment) -> @location(0) vec4f {
    var change = vec3f(0.0);
    for (var tap = 0; tap < TAPS * TAPS; tap++) {
        let uv = in.uv + ((vec2f(vec2(tap % TAPS, tap / TAPS)) + 0.5) / f32(TAPS) - 0.5) / CELLS * 1.5;
        change += corrected(textureSampleLevel(current, smooth_sampler, uv, 0.0).rgb)
            - textureSampleLevel(previous, smooth_sampler, uv, 0.0).rgb;
    }
    let mean = abs(change) / f32(TAPS * TAPS);
    // The root keeps small shares exact in a byte.
    return vec4f(sqrt(saturate(settings.fastest_change / max(max(mean.r, mean.g), max(mean.b, 1e-4)))));
}

@fragment
fn apply(in: Fragment) -> @location(0) vec4f {
    let pixel = vec2u(in.position.xy);
    let share = textureSampleLevel(shares, smooth_sampler, in.uv, 0.0).r;
    let color = corrected(textureLoad(current, pixel, 0).rgb);
    return vec4f(mix(textureLoad(previous, pixel, 0).rgb, color, share * share), 1.0);
}
